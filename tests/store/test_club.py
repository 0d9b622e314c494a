"""A whole club, as version 1.1 stored it, opens whole: its database and its clients' files.

`unpack(folder, CLUB)` gives the database, and `facts(CLUB)` what is known of it:

    games    the games 1 to 21, one at each step of both games, as in version_2.json
    proofs   the key of each other name on TCP
    ids      the id of each game, offer and tournament that is named below in quotes
    survey   what 1.1 itself told each player from this file; see `survey`
    files    what `foxnet play` and `run_bot` stored, for a server on 127.0.0.1 at `port`

make_club.py shows each command that was sent. A game in play has 30 days a step. Unless it is in
a tournament, the opponent is RIVAL, whose secret is 21905, and the first guess is the player's.

On both sides. N1PASS is the same as N1BOTH, with the password "open sesame" on TCP.
    N1BOTH on TCP   two wins, a streak of 3, "N1BOTH/TCP plays", a message, entered in "open"
    N1BOTH on air   one loss, a streak of 2, "N1BOTH plays", a message
    N4TCP           one win on TCP. Its callsign came only from the internet: "N4TCP plays",
                    a message, and an entry in "open"

Seats passed with AIR, each by the name on TCP that the callsign spells:
    N2OFFR   "N2OFFR passed": offered. The station has never connected
    N2LENT   "N2LENT passed": the station has connected, and has not moved
    N2TOOK   "N2TOOK passed": the station has guessed, so the seat is its own
    N2TOUR   "N2TOUR passed": the same, in "league", which the name on TCP entered

By APRS:
    N3RF     by radio only: one win, a streak of 2, "N3RF plays", "N3RF offers", a message
    N4NET    from the internet only: the same, as "N4NET plays" and "N4NET offers"
    N4GATE   from the internet only, but through a gateway to our radio: "N4GATE plays"
    N5OPEN   connected: "N5OPEN did not open", and "N5OPEN opened", in which it sent APRS and
             then guessed from the internet
    N6MIX    began "N6MIX by radio", and later "N6MIX from the internet"
    N7CONN   connected once, and did nothing. Later it wrote from the internet
    N8STOP   by radio: began "N8STOP plays", and then sent STOP

Tournaments:
    "league"    running. HOST organises; HOST, N0PAL (connected), N2TOUR, N3RF and N4NET play
    "evening"   running and locked, at 50 minutes a step: GUEST1 to GUEST3, two of them called
    "closed"    over
    "open"      not started. N4NET organises it from the internet
    24          running, and one player has left

The rest:
    HOST     has a message from N0PAL by radio, and one from N4NET from the internet
    PLAYER   uses foxnet play: "PLAYER sealed" behind a seal, and "PLAYER marked" with pencil marks
    ROBOT    uses run_bot: one game against the house is reported, and one is in play
    FORGOT   had its password reset while the daemon was off, to `facts(CLUB)["reset"]`
    Banned   SPAMMER, N9BAN, 203.0.113.0/24 and 2001:db8::/32
"""

import json
import re
import subprocess
import sys
from contextlib import closing

import pytest

from tests.air.node import FLAGS, node_player
from tests.client.playing import Piped, environment
from tests.harness import PATIENCE_S, Daemon
from tests.lobby.world import World
from tests.store.fixture import HERE, facts, foxnet, query, unpack
from tests.store.make_fixture import told
from tests.store.test_versions import assert_listed

CLUB = "2_club"
STATIONS = (
    "N0PAL N1BOTH N1PASS N2LENT N2OFFR N2TOOK N2TOUR N3RF N4GATE N4NET N4TCP N5OPEN N6MIX N8STOP"
)


def own_things(player):
    """A player's messages, games, results and streak, without the times."""
    player.drain()
    return {
        "messages": [line for line in player.heard if line.startswith("TOLD ")],
        "games": sorted(line.rsplit(" ", 1)[0] for line in rows(player, "GAMES")),
        "played": rows(player, "PLAYED"),
        "streak": int(told(player, "PUZZLE")[-1].split()[1]),
    }


def rows(player, command, page=1):
    lines = told(player, f"{command} {page}")
    if lines and lines[-1].startswith("MORE"):
        return lines[:-1] + rows(player, command, page + 1)
    return lines


def survey(daemon, known):
    """What everybody can see, and then what each name on TCP and each station is told."""
    reader, ids = daemon.connect("READER"), known["ids"]
    tournaments = {label: ids[label] for label in ("league", "evening", "closed", "open")}
    games = {
        label: n for label, n in ids.items() if label not in tournaments and "offers" not in label
    }
    found = {command: rows(reader, command) for command in ("TOP FH", "LIST")}
    found |= {label: told(reader, f"TOUR {n}") for label, n in tournaments.items()}
    found |= {label: told(reader, f"LOG {n}") for label, n in games.items()}
    for name, proof in known["proofs"].items():
        found[f"{name}/TCP"] = own_things(player := daemon.connect(name, proof))
        player.do("BYE")
    for call in STATIONS.split():
        with closing(node_player(daemon, call)) as station:
            found[call] = own_things(station)
    return found


@pytest.fixture
def daemon(tmp_path):
    unpack(tmp_path, CLUB)
    with Daemon(tmp_path, *FLAGS) as daemon:
        yield daemon
    assert "set aside" not in daemon.log


@pytest.fixture
def home(tmp_path, daemon):
    """The clients' files, under the names that they would have for this daemon's port."""
    known = facts(CLUB)
    for name, text in known["files"].items():
        old, new = f"_{known['port']}", f"_{daemon.port}"
        (path := tmp_path / "foxnet" / name.replace(old, new)).parent.mkdir(parents=True)
        path.write_text(text.replace(old, new))
    return tmp_path


def test_everybody_is_told_what_was_stored(daemon):
    found, stored = survey(daemon, facts(CLUB)), facts(CLUB)["survey"]
    assert_listed(found.pop("TOP FH"), stored.pop("TOP FH"))
    stored["N2OFFR"]["games"] = []  # no seat passes any more, so it stays with the name on TCP
    labels = {  # where the bare name now means somebody else (16.5, 16.15)
        "league": ("N2TOUR/TCP", "N4NET/APRS"),
        "open": ("N1BOTH/TCP", "N4NET/APRS", "N4TCP/APRS"),
    }
    for tournament, label in ((it, label) for it in labels for label in labels[it]):
        name = label.partition("/")[0]
        stored[tournament] = [it.replace(f" {name} ", f" {label} ") for it in stored[tournament]]
    assert found == stored


def test_the_upgrade_joins_nobody_and_ties_what_can_be_lost(daemon):
    for name in ("N1BOTH", "N4TCP", "HOST"):
        assert (caller := daemon.connect()).ask(f"I {name}") == "E LOGIN"
        assert "why=taken" in caller.heard[-1]
    assert foxnet("player", "n1pass", "--db", daemon.db).stdout.splitlines() == [
        "N1PASS: radio",
        "N1PASS/TCP: 1 key, a password",
    ]
    unheard = query(daemon.db, "SELECT name FROM accounts WHERE side = 'AIR' AND NOT heard")
    assert unheard == [("N4TCP",), ("N6MIX",), ("N7CONN",)]


def test_what_was_open_to_the_internet_stays_so_and_nothing_else_opens(tmp_path):
    ids = facts(CLUB)["ids"]
    with closing(World(unpack(tmp_path, CLUB))) as world:
        for label in ("N4NET plays", "N4GATE plays", "N5OPEN opened", "N5OPEN did not open"):
            answer = world.aprs(label.split()[0], forgeable=True).send(f"#{ids[label]} DRAW")
            assert answer.startswith("Not from the internet") == ("did not" in label)


def test_a_game_at_each_step_plays_on(daemon):
    reader = daemon.connect("READER")
    for game in facts(CLUB)["games"]:
        assert told(reader, f"LOG {game['id']}") == game["log"]
        if game["then"]:
            name, move = game["then"]
            daemon.connect(name, game["proofs"][name]).do(move)


def test_passwords_and_bans_hold(daemon):
    daemon.connect("N1PASS", "open sesame")
    daemon.connect("FORGOT", facts(CLUB)["reset"]).do("BYE")
    for login in ("FORGOT open sesame", "N1PASS", "SPAMMER", "N9BAN"):
        assert daemon.connect().ask(f"I {login}").startswith("E LOGIN")
    bans = foxnet("ban", "--db", daemon.db).stdout.split()
    assert {"SPAMMER", "N9BAN", "203.0.113.0/24", "2001:db8::/32"} <= set(bans)


def test_foxnet_play_finds_its_key_its_sealed_secret_and_its_pencil_marks(daemon, home):
    known = facts(CLUB)
    sealed, marked = known["ids"]["PLAYER sealed"], known["ids"]["PLAYER marked"]
    rival = daemon.connect("RIVAL", known["proofs"]["RIVAL"])
    rival.do(f"SIT {sealed}")
    with Piped(home, daemon.address) as client:
        client.type(f"SIT {marked}", "IN 9", f"SIT {sealed}", "21905", "HH")
        client.until("In 129 +Out 34")
        rival.until("GO G")
        rival.do("G 12345")
        assert rival.until("R ") == "R HH #1 PLAYER"
        assert rival.until("END") == "END PLAYER SOLVED PLAYER=24680 RIVAL=21905"


def test_foxnet_play_finds_the_key_and_the_secret_that_version_1_0_stored(tmp_path):
    with Daemon(tmp_path) as daemon:
        alice, bob = daemon.connect("alice"), daemon.connect("bob")
        alice.do("NEW first=me")
        bob.do("JOIN")
        alice.do("S SEAL 4d5fd56eed39b307e1b4995ad78974be")
        bob.do("S 21905 AUTO")
        alice.do("G 21905")
        alice.do("BYE")
        bob.do("G 12345")

        (folder := tmp_path / "foxnet/servers" / daemon.address.replace(":", "_")).mkdir(
            parents=True
        )
        saved = (HERE / "version_1_play.json").read_text().replace("THEKEY23", alice.key)
        (folder / "as-ALICE.json").write_text(saved)
        with Piped(tmp_path, daemon.address):
            assert bob.until("R ") == "R HH #1 ALICE"
            assert bob.until("END") == "END ALICE SOLVED ALICE=24680 BOB=21905"


def test_run_bot_finishes_its_game_and_reports_no_other_again(daemon, home):
    [path] = home.glob("foxnet/bots/*")
    before = json.loads(path.read_text())
    script = f"""
from foxnet.client import run_bot
run_bot(lambda state: state.moves[0], "ROBOT", "FH BOT level=1", "{daemon.address}")
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=environment(home), text=True, timeout=PATIENCE_S
    )
    assert before["reported"]
    assert [int(n) for n in re.findall(r"Game (\d+)", printed)] == before["games"]
