"""`foxnet attach`, started as each kind of host starts it: with an empty environment."""

import errno
import os
import signal
import socket
import struct
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.air.node import FLAGS, node_port
from tests.air.players import LinePlayer, whole_game
from tests.harness import PATIENCE_S, Daemon

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="its hosts run on Linux")


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("attach"), *FLAGS) as daemon:
        yield daemon


def host(refusal=None, over_bytes=0):
    """The program, on a system whose log is standard error, and that may refuse long writes.

    tests/system/test_ax25.py has the kernel's own AX.25 and the real log.
    """
    code = f"""
import os, runpy, sys, syslog

def write(descriptor, data, write=os.write):
    if {refusal} and len(data) > {over_bytes}:
        raise OSError({refusal}, "refused")
    return write(descriptor, data)

os.write = write
syslog.syslog = lambda _, text: print("syslog:", text, file=sys.stderr)
runpy.run_module("foxnet", run_name="__main__")
"""
    return sys.executable, "-c", code


HOST = host()


def run(*arguments, typed=b"", python=HOST):
    command = [*python, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, env={}, cwd=ROOT)


class PacketCaller(LinePlayer):
    """At the far end of the socket that ax25d hands over, which keeps packets apart."""

    def __init__(self, link, process):
        super().__init__()
        self.link, self.process = link, process
        self.packets, self._text = [], b""

    def write(self, data):
        self.link.send(data)

    def readline(self):
        while b"\r" not in self._text and (packet := self.link.recv(65536)):
            self.packets.append(packet)
            self._text += packet
        line, end, self._text = self._text.partition(b"\r")
        return line + end


@contextmanager
def ax25d(daemon, call, kind=socket.SOCK_SEQPACKET, blocking=True, python=HOST):
    link, handed_over = socket.socketpair(type=kind)
    link.settimeout(PATIENCE_S)
    with handed_over:
        handed_over.setblocking(blocking)
        command = [*python, "attach", call, "--node", f"127.0.0.1:{node_port(daemon)}"]
        process = subprocess.Popen(
            command, stdin=handed_over, stdout=handed_over, stderr=subprocess.PIPE, env={}, cwd=ROOT
        )
    with process, link:
        yield PacketCaller(link, process)


@pytest.mark.parametrize(("call", "blocking"), [("n1aaa-7", True), ("N1BBB", False)])
def test_a_game_on_a_packet_socket(daemon, call, blocking):
    with ax25d(daemon, call, blocking=blocking) as caller:
        ending = whole_game(caller.greeted(), daemon.connect(f"X{call[:5]}"))
        assert ending.startswith(f"END {call[:5].upper()} SOLVED")
        caller.write(b"? COMMANDS\r? RULES\rPI")
        caller.write(b"NG whole\r")
        caller.until("OK whole")
        caller.do("BYE")
        assert caller.read() is None
        assert caller.process.wait(PATIENCE_S) == 0
    assert max(map(len, caller.packets)) == 256
    assert b"\n" not in b"".join(caller.packets)


@pytest.mark.parametrize("paclen", [255, 128, 20])
def test_writes_fill_the_ports_paclen_and_never_pass_it(daemon, paclen):
    with ax25d(daemon, "N1CCC", python=host(errno.EMSGSIZE, paclen)) as caller:
        caller.greeted().write(b"? COMMANDS\r? TERMS\rPING whole\r")
        caller.until("OK whole")
    assert max(map(len, caller.packets)) == paclen
    typed = b"? COMMANDS\r? TERMS\rPING whole\r"
    on_pipes = run("attach", "N1CCC", "--node", node_port(daemon), typed=typed).stdout.decode()
    assert caller.heard[-20:] == on_pipes.splitlines()[-20:]


def test_a_slow_caller_gets_all_the_text_before_the_disconnect(daemon):
    """As with AX.25, what the caller has not taken when the program ends counts as lost."""
    with ax25d(daemon, "N1DDD") as caller:
        caller.greeted().write(b"? COMMANDS\r? TERMS\rPING whole\rBYE\r")
        daemon.wait_for("N1DDD leaves")
        with suppress(subprocess.TimeoutExpired):
            caller.process.wait(2)  # the daemon closes half a second after that
        assert caller.process.poll() is None
        caller.write(b"typed too late\r")
        caller.until("OK whole")
        caller.expect("OK")
        assert caller.process.wait(PATIENCE_S) == 0


def test_a_caller_who_hangs_up_on_the_last_text_is_not_waited_for(daemon):
    with ax25d(daemon, "N1EEE") as caller:
        caller.greeted().write(b"? COMMANDS\rBYE\r")
        daemon.wait_for("N1EEE leaves")
        caller.link.shutdown(socket.SHUT_RDWR)
        assert caller.process.wait(PATIENCE_S) == 0


def test_an_error_that_is_no_hang_up_is_logged(daemon):
    done = run("attach", "N1FFF", "--node", node_port(daemon), python=host(errno.ENOBUFS))
    assert done.returncode == 1
    assert b"syslog: attach N1FFF: can't write to the caller: No buffer space" in done.stderr


def test_when_the_link_to_the_daemon_fails_both_caller_and_sysop_are_told():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [*HOST, "attach", "N1GGG", "--node", str(listener.getsockname()[1])]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, **pipes, env={}, cwd=ROOT) as process:
            with listener.accept()[0] as link:
                assert link.recv(100) == b"N1GGG\r\n"
                link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            assert process.wait(PATIENCE_S) == 1
            assert process.stdout.read() == b"; The link to the game has failed. Call again.\n"
            assert b"syslog: attach N1GGG: lost the daemon at" in process.stderr.read()


@pytest.mark.parametrize(
    ("typed_end", "flags", "end"),
    [(b"\n", (), b"\n"), (b"\r", (), b"\n"), (b"\r\n", ("--newline", "CR"), b"\r")],
)
def test_on_pipes_the_replies_outlast_the_input(daemon, typed_end, flags, end):
    typed = b"PING one" + typed_end + b"PING two" + typed_end
    done = run("attach", "N2AAA", "--node", node_port(daemon), *flags, typed=typed)
    lines = [line for line in done.stdout.split(end) if not line.startswith(b";")]
    assert (lines[1], lines[-3:]) == (b"HI N2AAA", [b"OK one", b"OK two", b""])
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_telnet_user_gets_cr_lf(daemon):
    with ax25d(daemon, "N2BBB", socket.SOCK_STREAM) as caller:
        assert caller.link.makefile("rb").readline() == b"FOXNET 1 -\r\n"


def close_with_text_unread(caller):
    """The program's next read fails, as it does when an AX.25 link is lost."""
    caller.link.recv(1, socket.MSG_PEEK)
    caller.link.close()


@pytest.mark.parametrize(
    ("call", "hang_up"),
    [
        ("N3AAA", lambda caller: caller.link.shutdown(socket.SHUT_WR)),
        ("N3BBB", close_with_text_unread),
        ("N3CCC", lambda caller: os.kill(caller.process.pid, signal.SIGTERM)),
        ("N3DDD", lambda caller: os.kill(caller.process.pid, signal.SIGKILL)),
    ],
)
def test_a_hang_up_means_away_and_a_half_typed_line_is_not_run(daemon, call, hang_up):
    other = daemon.connect(f"X{call}")
    with ax25d(daemon, call) as caller:
        caller.greeted().do(f"NEW X{call}")
        other.do("JOIN")
        caller.drain()
        caller.write(b"SAY whole\rRESIGN")
        other.until("SAY")
        hang_up(caller)
        other.expect(f"AWAY {call}")
        caller.link.close()
        assert caller.process.communicate(timeout=PATIENCE_S)[1] == b""


def test_without_a_daemon_both_caller_and_sysop_are_told():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = run("attach", "N4AAA", "--node", deaf.getsockname()[1])
    assert done.returncode == 1
    assert done.stdout == b"E BUSY ; the game is not running; try later\n"
    assert b"syslog: attach N4AAA: can't reach" in done.stderr
    assert b"Connection refused. Is foxnet serve running with --node?" in done.stderr


@pytest.mark.parametrize("call", ["%S", "N1AAA\nRESIGN", ""])
def test_a_bad_callsign(daemon, call):
    done = run("attach", call, "--node", node_port(daemon))
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"expected a callsign" in done.stderr


def imported(*arguments):
    done = run(*arguments, python=(sys.executable, "-X", "importtime", "-m", "foxnet"))
    assert done.returncode == 0
    return {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}


def test_help_and_attach_import_only_what_they_use(daemon):
    for_help = imported("--help")
    assert {name for name in for_help if name.startswith("foxnet.")} == {"foxnet.cli"}
    for_attach = imported("attach", "N5AAA", "--node", node_port(daemon))
    assert "foxnet.radio.node" in for_attach
    assert not for_attach & {"asyncio", "logging", "foxnet.server", "foxnet.games"}
