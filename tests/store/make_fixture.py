"""Makes the database of this version that every later version must open whole.

    python -m tests.store.make_fixture

A real daemon plays the games below. The .sql file is a dump of its database, and the .json file
is what its players were told. Once a version is released, its two files are never made again.
"""

import json
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.games.foxhound.seals import seal
from foxnet.store import schema
from tests.harness import FOXNET, Player
from tests.mesh.peers import Cable, Mesh, MeshDaemon, Person

SALT = "ABCDEFGHIJKLMNOP"
SECRETS = "1 S 24680; 2 S 21905"
ROUND = f"{SECRETS}; 1 G 12345; 2 R FHH; 2 G 67890; 1 R FHH"
FOUL = f"{SECRETS}; 1 G 12345; 2 R FH; 2 G 67890; 1 R FHH; 1 FOUL"
PROOF = "fouls=classic proof=on"
STONES = "1 P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3"

# By the phase that they stop in: the terms, the moves by seat, and a move that can follow.
GAMES = [
    ("secrets", "FH", "", "1 S 24680"),
    ("secrets", "FH", "1 S 24680 AUTO", "2 S PAPER"),
    ("guess", "FH", f"{ROUND}; 2 DRAW", "1 DRAW"),
    ("guess", "FH hints=on", "1 S; 2 S 21905 AUTO; 1 G 12345", "2 G 12345"),
    ("guess", "FH fouls=classic", f"{FOUL}; 2 ADMIT", "1 G 21905"),
    ("answer", "FH", f"{SECRETS}; 1 G 12345; 2 R F; 2 G 67890", "1 R FHH"),
    ("admit", "FH fouls=classic", FOUL, "2 ADMIT"),
    ("insist", "FH fouls=classic", f"{FOUL}; 2 DENY", "1 INSIST"),
    (
        "reveal",
        "FH",
        f"1 S SEAL {seal('24680', SALT)}; 2 S PAPER; 2 RESIGN",
        f"1 REVEAL 24680 {SALT}",
    ),
    ("over", "FH", f"{ROUND}; 1 G 21905; 2 R FFFFF; 2 G 13579; 1 R -", ""),
    ("over", "FH fouls=classic", f"{FOUL}; 2 DENY; 1 INSIST", ""),
    ("stones", "FOXY", "", "1 P"),
    ("diagonal", "FOXY", "1 P", "1 D a1"),
    ("opening", "FOXY", f"{STONES}; 1 D a1", "1 T N 1"),
    ("colours", "FOXY", f"{STONES}; 1 D a1; 1 T N 1", "2 SWAP"),
    ("moves", "FOXY", f"{STONES}; 1 D a1; 1 T N 1; 2 SWAP; 1 T S 2", "2 T E 1"),
    ("over", "FOXY", f"{STONES}; 1 D a1; 1 T N 1; 2 DRAW; 1 DRAW", ""),
    ("prove", f"FH {PROOF}", f"{FOUL}; 2 DENY; 1 INSIST", "1 PROVE 1"),
    (
        "show",
        f"FH {PROOF}",
        f"{FOUL.replace('21905', 'PAPER')}; 2 DENY; 1 INSIST",
        "2 REVEAL 21905",
    ),
    ("answer", "FH fouls=classic", f"{FOUL}; 2 DENY; 1 CONCEDE; 2 AUTO; 2 G 13579", "1 R -"),
]


def told(player, command):
    player.drain()
    player.do(command)
    return player.drain()


def play(daemon, number, phase, terms, moves, then):
    names = {"1": f"FIRST{number}", "2": f"SECOND{number}"}
    seats = {seat: daemon.connect(name) for seat, name in names.items()}
    game_id = int(seats["1"].do(f"NEW {terms} step=30d").split()[1])
    seats["2"].do(f"JOIN {game_id}")
    if phase == "over":
        seats["1"].do("PASS open sesame")
        seats["1"].key = "open sesame"
    for move in filter(None, moves.split("; ")):
        seats[move[0]].do(move[2:])
    return {
        "id": game_id,
        "phase": phase,
        "proofs": {names[seat]: player.key for seat, player in seats.items()},
        "log": told(seats["1"], f"LOG {game_id}"),
        "then": [names[then[0]], then[2:]] if then else None,
    }


def fill(daemon, node_port, radio):
    games = [play(daemon, number, *game) for number, game in enumerate(GAMES, 1)]

    alone = daemon.connect("ALONE")
    game_id = int(alone.do("NEW BOT level=1").split()[1])
    alone.do("S 24680 AUTO")
    alone.until("GO G")
    log = told(alone, "LOG")
    then = ["ALONE", "G 12345"]
    games.append(
        {"id": game_id, "phase": "guess", "proofs": {"ALONE": alone.key}, "log": log, "then": then}
    )

    with closing(Player(node_port)) as station:
        station.send("N0AIR-7")
        station.until("HI")
        station.do("NEW FOXY step=2d")
        joined = daemon.connect("N0BOTH")
        joined.do("NEW FOXY BOT")
    with closing(Player(node_port)) as station:
        station.send("N0BOTH")
        station.until("HI")
        station.do(f"AIR {joined.do('AIR').split()[1]}")
    joined = daemon.connect("N0BOTH", joined.key)
    Person(radio, "Portable").ask(f"AIR N0BOTH {joined.do('AIR MESH').split()[1]}")
    Person(radio, "Meshed").ask("NEW BOT")
    daemon.connect("N0SOON").do("AIR")
    asked = daemon.connect("ASKED")
    asker = daemon.connect("ASKER")
    asker.do("NEW ASKED step=3d")
    asker.do("PARK")
    [solution] = fitting(Clue(*line.split()[1:]) for line in told(asked, "PUZZLE")[:-1])
    asked.do(f"PUZZLE {solution}")
    tour = asked.do("TOUR NEW FOXY step=1d").split()[1]
    for name in ("ENTERED", "STAYED", "LEFT"):
        (entrant := daemon.connect(name)).do("TOUR JOIN")
    asked.do("TOUR START")
    entrant.do("TOUR LEAVE")
    alone.do("BYE")
    asker.do("TELL ALONE your move")
    subprocess.run([*FOXNET, "ban", "SPAMMER", "203.0.113.0/24", "--db", daemon.db], check=True)
    commands = "LIST", "LIST 2", "TOP", "TOUR", f"TOUR {tour}"
    asked.drain()
    lists = {command: told(asked, command) for command in commands}
    return {
        "games": games,
        "reader": ["ASKED", asked.key],
        "lists": lists,
        "told": "ALONE",
        "joined": ["N0BOTH", joined.key],
        "solution": solution,
    }


def main():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        node_port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder, Mesh() as mesh:
        cable = Cable(radio := mesh.radio("Foxnet"))
        with MeshDaemon(Path(folder), cable, "--node", f"127.0.0.1:{node_port}") as daemon:
            facts = fill(daemon, node_port, radio)
        with closing(sqlite3.connect(daemon.db)) as db:
            dump = list(db.iterdump())
    version = len(schema.STEPS)
    dump += [
        f"PRAGMA application_id = {schema.APPLICATION_ID};",
        f"PRAGMA user_version = {version};",
    ]
    stem = Path(__file__).with_name(f"version_{version}")
    stem.with_suffix(".sql").write_text("\n".join([*dump, ""]))
    stem.with_suffix(".json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    main()
