"""The real daemon on a mesh. Its radio and the players' are openhop-core's."""

import json
import re
import signal
import subprocess
import sys
import unicodedata

import pytest
from openhop_core.companion import Contact

from tests.aprs.peers import play_the_house
from tests.harness import FOXNET
from tests.mesh.peers import (
    ADVERT,
    EUROPE,
    TEXT,
    Cable,
    Mesh,
    MeshDaemon,
    Person,
    is_flood,
    kind_of,
    until,
)

# The daemon, with its long waits cut short.
HURRIED = (
    sys.executable,
    "-c",
    """
from foxnet.messaging import profile
profile.MESH = profile.MESH._replace(retry_gaps_s=(1.5, 1.5, 3600))
from foxnet.server.links.mesh import station
from foxnet.tnc import companion
station.POLL_S, companion.ANSWER_WAIT_S = 0.5, 3
from foxnet.__main__ import main
main()
""",
)


@pytest.fixture
def mesh():
    with Mesh() as mesh:
        yield mesh


@pytest.fixture
def station(mesh):
    return mesh.radio("Foxnet")


@pytest.fixture(params=["tcp"])
def cable(request, station, tmp_path):
    return Cable(station, tmp_path / "ttyACM0" if request.param == "pty" else None)


@pytest.fixture
def daemon(tmp_path, cable):
    with MeshDaemon(tmp_path, cable, "--house-think-s=0.05", command=HURRIED) as daemon:
        yield daemon
    assert "fault" not in daemon.log


both_cables = pytest.mark.parametrize("cable", ["tcp", "pty"], indirect=True)


def foxnet(daemon, *words):
    command = [*FOXNET, *words, "--db", daemon.db]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def slow_game(daemon, ann):
    """Ann is to guess."""
    ann.ask("NEW")
    bob = daemon.connect("BOB")
    bob.do("JOIN")
    bob.do("S 21905 AUTO")
    assert "BOB" in ann.take()
    return bob


def guesses(bob):
    bob.drain()
    return [line.split()[1] for line in bob.heard if re.match(r"G \d+ #\d+ ANN", line)]


def off(person):
    person.radio.antenna.loses = lambda _: True


def on(person):
    person.radio.antenna.loses = lambda _: False


@both_cables
def test_a_newcomer_is_answered_at_once_and_plays_both_games(station, daemon):
    ann = Person(station, "🦊 Änn's T-Deck")
    assert ann.ask("hello").endswith("You play as ANN. To change that, send I and a name")
    assert "BOT had" in play_the_house(ann)

    def ask(line):
        """The end of game 1 is told again if its ack is overtaken."""
        text = ann.ask(line)
        while text.startswith("#1 "):
            text = ann.take()
        return text

    text = ask("NEW FOXY BOT")
    while "AGAIN" not in text:
        hint = ask("HINT")
        assert hint.startswith("Try ")
        text = ask(hint.removeprefix("Try ").partition(".")[0])
        if "Move" in text:
            rows = text.split("\n")[:6]
            widths = {unicodedata.east_asian_width(it) for row in rows for it in row.rstrip("/")}
            assert widths == {"F"} and [len(row) for row in rows] == [7] * 5 + [6], text
    assert f"mesh node {ann.radio.key.hex()[:12]}" in foxnet(daemon, "player", "ann")


def test_nodes_with_one_name_are_two_players_and_get_their_own_text_whole(station, daemon):
    first, second = Person(station), Person(station)
    assert "as ANN." in first.ask("PING")
    other = re.search(r"as (ANN\d+)\.", second.ask("PING"))[1]
    bob = daemon.connect("BOB")
    bob.do("UTF8")
    bob.do(f"TELL {other} {(text := '🦊' * 20 + 'Привет' * 6)}")
    assert (second.take() + second.take()).startswith(f"BOB says: {text}")
    assert first.ask("TELL BOB Grüße 🦊").startswith("Sent to BOB")
    assert bob.until("TOLD").encode("latin-1").decode() == "TOLD ANN Grüße 🦊"


def test_a_message_that_two_keys_could_have_sent_is_not_acted_on(station, daemon):
    ann = Person(station)
    station.core.add_update_contact(Contact(ann.radio.key[:6] + bytes(26), "Twin", adv_type=1))
    daemon.restart()
    ann.write("NEW")
    daemon.wait_for("2 of its contacts could be the node")
    assert "no game" in Person(station, "Bob").ask("GAMES").lower()
    assert foxnet(daemon, "player", "ann") == foxnet(daemon, "player", "twin") == ""


def test_a_move_counts_once_whatever_copies_come_and_whoever_restarts(station, daemon):
    bob = slow_game(daemon, ann := Person(station))
    timestamp = ann.write("12345")
    ann.write("12345", timestamp, attempt=1)
    assert ann.take().startswith("12345 FHH")
    bob.do("G 67890")
    assert "Your guess" in ann.take()
    assert "add a full stop" in ann.ask("12345")  # a retry with a new timestamp
    assert guesses(bob) == ["12345"]
    daemon.stop(signal.SIGKILL)
    ann.write("12345", timestamp, attempt=2)  # it waits in the radio
    ann.await_new_timestamps()
    daemon.start()
    assert "Your guess" in ann.take()
    assert ann.ask("SHOW").count("12345") == 1


def test_a_move_that_the_radio_acked_and_lost_is_asked_for_again(station, cable, daemon):
    bob, lost = slow_game(daemon, ann := Person(station)), []
    cable.alter = lambda frame: lost.append(frame) or b">\1\0\x0a" if frame[3] == 16 else frame
    ann.write("12345")
    until(lambda: lost)
    cable.alter = lambda frame: frame
    assert ann.ask("SAY your turn").startswith("Sent to BOB. Your move is due in game 1")
    assert ann.ask("12345").startswith("12345 FHH") and guesses(bob) == ["12345"]


def test_a_lost_reply_is_tried_again_and_at_last_by_flood(station, daemon):
    (ann := Person(station)).ask("PING")
    until(lambda: station.has(ann.radio).out_path_len == 0)
    before = len(station.antenna.sent)
    ann.radio.antenna.loses = lambda packet: kind_of(packet) == TEXT and not is_flood(packet)
    assert "Offered" in ann.ask("NEW")
    tries = [is_flood(each) for each in station.antenna.sent[before:] if kind_of(each) == TEXT]
    assert tries == [False, False, True]


@pytest.mark.parametrize("when", ["early", "late"])
def test_an_ack_counts_however_early_or_late(station, cable, daemon, when):
    (ann := Person(station)).ask("PING")
    held = []

    def alter(frame):
        """Early, the ack overtakes the reply that names it. Late, it comes after the next try."""
        if frame[3] == (6 if when == "early" else 0x82):
            held.append(frame)
            return held.pop(0) if when == "late" and len(held) > 1 else b""
        return frame + held.pop() if when == "early" and frame[3] == 0x82 and held else frame

    bob = daemon.connect("BOB")
    until(lambda: station.has(ann.radio).out_path_len == 0)
    cable.alter = alter
    bob.do("TELL ANN one")
    bob.do("TELL ANN two")
    assert ann.take().startswith("BOB says: one")
    while not ann.take().startswith("BOB says: two"):  # which only an ack of the first lets out
        pass


@pytest.mark.parametrize("sign", ["advert", "message", "restart"])
def test_an_alert_reaches_a_node_that_was_off(station, daemon, sign):
    bob = slow_game(daemon, ann := Person(station))
    ann.ask("12345")
    off(ann)
    before = station.count(TEXT)
    bob.do("RESIGN")
    until(lambda: station.count(TEXT) >= before + 3)  # and the next try is an hour off
    on(ann)
    {"advert": ann.radio.advertise, "message": lambda: ann.ask("PING"), "restart": daemon.restart}[
        sign
    ]()
    assert ann.take().startswith("You win by resignation. BOB had 21905")


@both_cables
def test_an_unplugged_stalled_or_noisy_radio_is_a_line_in_the_log(station, cable, daemon):
    bob = slow_game(daemon, ann := Person(station))
    cable.unplug()
    daemon.wait_for(r"MeshCore .*\(will keep trying\)")
    assert "MeshCore" in json.loads(foxnet(daemon, "status", "--json"))["problems"][0]
    bob.do("SAY still here")
    cable.plug()
    assert ann.take().startswith("BOB says: still here")

    cable.alter = lambda frame: b"DEBUG> noise floor -110\r\n> " + frame
    assert ann.ask("12345").startswith("12345 FHH")
    daemon.wait_for("writes text between its frames")

    cable.alter = lambda frame: b""
    daemon.wait_for("has stopped answering")
    bob.do("G 67890")
    cable.alter = lambda frame: frame
    assert "BOB 67890" in ann.take()


def test_a_radio_that_has_rebooted_and_says_nothing_unasked_is_still_heard(station, cable, daemon):
    def rebooted(frame):
        """It has forgotten our version, and the time."""
        if frame[3] == 16:
            return bytes([frame[0], frame[1] - 3, 0, 7]) + frame[7:]
        return {9: frame[:4] + bytes(4), 0x83: b""}.get(frame[3], frame)

    ann, cable.alter = Person(station), rebooted
    assert "Offered" in ann.ask("NEW")
    daemon.wait_for("as after a reboot")


def test_it_advertises_only_to_neighbours_at_a_start_and_answers_no_channel(station, daemon):
    ann = Person(station)
    for radio in (station, ann.radio):
        radio.core.set_channel(0, "Public", bytes(range(16)))
    station.mesh.run(ann.app.commands.send_chan_msg(0, "NEW BOT"))
    assert "no game" in ann.ask("GAMES").lower()
    adverts = [packet for packet in station.antenna.sent if kind_of(packet) == ADVERT]
    assert list(map(is_flood, adverts)) == [False] and station.count(TEXT) == 1


def test_two_stations_do_not_keep_each_other_talking(mesh, station, daemon, tmp_path):
    other = mesh.radio("Other")
    station.advertise(), other.advertise()
    until(lambda: other.has(station) and station.has(other))
    mesh.run(station.core.send_text_message(other.key, "hello", wait_for_ack=False))
    (folder := tmp_path / "other").mkdir()
    with MeshDaemon(folder, Cable(other), command=HURRIED):
        until(lambda: other.count(TEXT) >= 3)
        ann, counts = Person(station), [None]
        for _ in range(12):  # each round trip takes longer than one of theirs
            ann.ask("PING")
            counts.append(other.count(TEXT))
        assert counts[-1] == counts[-5] < 12


def test_a_full_table_takes_newcomers_and_keeps_a_player(mesh, tmp_path):
    station = mesh.radio("Foxnet", max_contacts=4)
    with MeshDaemon(tmp_path, Cable(station), command=HURRIED) as daemon:
        slow_game(daemon, ann := Person(station))
        for number in range(5):
            assert f"as NEW{number}" in Person(station, f"New{number}").ask("PING")
        assert ann.ask("12345").startswith("12345 FHH")
        station.core.contacts.clear()  # as in a radio that was flashed anew
        daemon.restart()
        assert ann.ask("SHOW").startswith("12345=FHH")


def test_the_duty_cap_suits_the_band_and_a_reload_changes_it(mesh, tmp_path):
    """A thousandth of an hour is three such messages."""
    station = mesh.radio("Foxnet", modem=EUROPE | {"frequency": 868_900_000})
    (settings := tmp_path / "foxnet.toml").write_text("")
    with MeshDaemon(tmp_path, Cable(station), "--config", settings, command=HURRIED) as daemon:
        (ann := Person(station)).ask("PING")
        ann.write("NEW")
        daemon.wait_for("has reached its duty cap")
        assert station.count(TEXT) == 1
        settings.write_text("meshcore.duty = 0.1")
        assert "meshcore.duty changed" in foxnet(daemon, "reload")
        assert "Offered" in ann.take()


def test_the_sysop_sees_who_writes_but_not_what_and_can_ban_them(station, daemon):
    ann, bob = Person(station), Person(station, "Bob")
    command = [*FOXNET, "monitor", "--db", daemon.db]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as monitor:
        try:
            assert b"MeshCore" in monitor.stdout.readline()
            ann.ask("TELL ANN psst")
            assert monitor.stdout.readline().endswith(b" Ann: 13 bytes\n")
        finally:
            monitor.terminate()
    assert re.search(r"MeshCore \S+ +up +transmitting", foxnet(daemon, "status"))
    foxnet(daemon, "ban", "ann")
    ann.write("NEW")
    assert "Offered" not in bob.ask("LIST") and "ANN" not in bob.ask("LIST")


def test_init_and_check(station, cable, tmp_path):
    def run(*words):
        return subprocess.run([*FOXNET, *words], capture_output=True, text=True, check=False).stdout

    run("init", tmp_path, "--meshcore", cable.device, "--tcp", "off")
    report = run("check", "--config", tmp_path / "foxnet.toml")
    assert "is Foxnet, on 869.618 MHz, 62.5 kHz wide, SF8" in report
    assert station.key.hex() in report and "0 of 100 contacts; its duty cap is 10.0%" in report
    assert station.antenna.sent == []
    cable.unplug()
    assert re.search("FIX +meshcore", run("check", "--config", tmp_path / "foxnet.toml"))
