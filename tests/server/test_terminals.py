"""Real terminals and real sockets against the real daemon."""

import os
import re
import socket
import subprocess

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting, score
from tests.harness import Daemon
from tests.programs import need, with_faketime


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("terminals")) as daemon:
        yield daemon


class Terminal:
    """A program on a pseudo-terminal."""

    def __init__(self, *command):
        self.master, slave = os.openpty()
        self.process = subprocess.Popen(
            [need("setsid", "util-linux"), "--ctty", *command],
            stdin=slave,
            stdout=slave,
            stderr=slave,
        )
        os.close(slave)
        self.unread = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def type(self, keys, then):
        os.write(self.master, keys.encode())
        while not (found := re.search(then, self.unread)):
            self.unread += os.read(self.master, 4096).decode()
        self.unread = self.unread[found.end() :]
        return found


def test_a_game_between_telnet_and_netcat(daemon):
    address = ("127.0.0.1", str(daemon.port))
    with (
        Terminal(need("telnet"), *address) as alice,
        Terminal(need("nc", "netcat-openbsd"), *address) as bob,
    ):
        alice.type("", "FOXNET 1 -")
        alice.type("alice\r", "HI ALICE")
        alice.type("half a line\x03", r"\^C")
        game = alice.type("new\r", r"OK (\d+)")[1]
        bob.type(f"bob\rjoin {game}\rs 21905\r", r"(?s)GO S.*OK")
        alice.type("s 24680 auto\r", "GO G")
        alice.type("g 21906\x7f5\r", "OK")
        bob.type("", "GO R")
        bob.type("r ffff\r", r"(?s)FOUL FIXED BOB #1.*R FFFFF #1 BOB.*GO G")
        bob.type("12345\r", "END ALICE SOLVED ALICE=24680 BOB=21905")
        alice.type("", "END ALICE SOLVED")
        alice.type("bye\r", "Connection closed")


def test_piped_lines_are_all_answered_before_the_link_closes(daemon):
    lines = "I AB\nPASS hay\n" + 30 * "PING\n" + "NEW BOT"
    command = [need("nc", "netcat-openbsd"), "-N", "127.0.0.1", str(daemon.port)]
    output = subprocess.run(command, input=lines.encode(), capture_output=True, check=True).stdout
    assert output.count(b"\r\nOK") == 33
    assert b"\r\nGO S 0" in output
    assert re.fullmatch(rb"([ -~]+\r\n)+", output)


def test_the_last_words_arrive_although_the_peer_sends_on(daemon):
    player = daemon.connect()
    player.socket.sendall(b"BYE\r" + 10_000 * b"\n")
    assert (player.read(), player.read()) == ("OK", None)


def test_telnet_options_are_refused_and_ctrl_d_leaves(daemon):
    with socket.create_connection(("127.0.0.1", daemon.port)) as link, link.makefile("rb") as file:
        assert file.readline().startswith(b"FOXNET 1 ")
        link.sendall(b"\xff\xfb\x1f\xff\xfd\x01PING 1\r\0\x04")
        assert (
            file.read().partition(b"have one.\r\n")[2]
            == b"\xff\xfe\x1f\xff\xfc\x01OK 1\r\nOK ; 73\r\n"
        )


def test_a_newcomer_gets_to_the_end_by_typing_what_the_hints_show(daemon):
    player = daemon.connect("newcomer")
    player.drain()
    player.do(re.search(r"NEW BOT", "\n".join(player.heard))[0])
    player.until("GO S")
    secret = re.search(r"like S (\d{5})", player.heard[-1])[1]
    player.do(f"S {secret}")
    player.until("GO G")
    player.do(f"G {(guess := re.search(r'like G ([0-9]{5})', player.heard[-1])[1])}")
    clues = []
    while (words := player.until("R ", "G ", "GO ", "END").split())[0] != "END":
        match words:
            case ["R", answer, _, "BOT"]:
                clues.append(Clue(guess, answer))
            case ["G", asked, *_]:
                player.expect("GO R")
                assert secret in player.heard[-1]
                player.do(f"R {score(secret, asked)}")
            case ["GO", "G", _]:
                player.do(f"G {(guess := fitting(clues)[0])}")
    assert words[2] == "SOLVED"


def test_setting_the_wall_clock_changes_no_step(tmp_path):
    (offset := tmp_path / "offset").write_text("+0d")
    env = {
        **with_faketime(),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    with Daemon(tmp_path, env=env) as daemon:
        alice = daemon.connect("alice")
        alice.do("NEW BOT step=1h")
        offset.write_text("+800d")
        left = int(daemon.connect("alice", alice.key).until("GO S", "END").split()[2])
    years = {line[:4] for line in daemon.lines}
    assert len(years) > 1, "the wall clock did not jump"
    assert 3500 < left <= 3600


def test_a_script_against_the_house_needs_no_pauses(daemon):
    command = [need("nc", "netcat-openbsd"), "-N", "127.0.0.1", str(daemon.port)]
    script = b"Ann.\nNew bot. \nS\nG 12345\nG 67890\n"
    output = subprocess.run(command, input=script, capture_output=True, check=True).stdout
    assert (output.count(b"\r\nOK"), output.count(b"\r\nE ")) == (5, 0)


def test_telnets_synch_spoils_no_line(daemon):
    player = daemon.connect()
    player.socket.sendall(b"\xff")
    player.socket.sendall(b"\xf2", socket.MSG_OOB)
    assert player.ask("PING whole") == "OK whole"
