import gc
import weakref

import pytest

from foxnet.lobby.policy import Limits
from foxnet.server.settings import Settings
from foxnet.text import help as help_text

GAME = "GAME 1 FH ALICE BOB step=120 away=600 first=me fouls=auto hints=off"


def test_a_watcher_gets_the_game_so_far_and_then_its_events(world):
    alice, bob = world.table()
    alice.do("G 12345")
    carol = world.tcp("carol")
    assert carol.do("WATCH 1") == [f"@1 {GAME}", "@1 G 12345 #1 ALICE"]
    assert carol.do("WHO")[-1] == "HERE CAROL TCP WATCHING 1"
    carol.do("SHOW")
    bob.do("R FHH", "BYE")
    assert carol.read() == ["@1 R FHH #1 BOB", "@1 AWAY BOB"]
    assert not [line for line in carol.heard if "24680" in line or "21905" in line]
    alice.do("RESIGN")
    assert carol.read() == ["@1 END BOB RESIGN ALICE=24680 BOB=21905"]


@pytest.mark.parametrize("line", ["WATCH", "NEW BOT", "I dave", "WATCH 2"])
def test_watching_stops(world, line):
    alice, _ = world.table()
    world.tcp("erin").do("NEW BOT")
    carol = world.tcp("carol")
    carol.do("WATCH 1", line)
    alice.do("G 12345")
    assert carol.read() == []


def test_players_hear_watchers_only_after_the_game(world):
    alice, bob = world.table()
    carol, dave = world.tcp("carol"), world.tcp("dave")
    dave.do("WATCH 1")
    carol.do("WATCH 1", "SAY try 21905")
    assert (alice.read(), dave.read()) == ([], ["@1 SAY CAROL try 21905"])
    alice.do("SAY Hm; hard", "RESIGN")
    assert (bob.read()[0], carol.read()[0]) == ("SAY ALICE Hm; hard", "@1 SAY ALICE Hm; hard")
    carol.do("SAY well played")
    bob.do("SAY thanks")
    assert alice.read() == ["SAY CAROL well played", "SAY BOB thanks"]


def test_an_offer_of_a_draw_survives_a_restart_and_lapses_at_the_others_move(world):
    alice, bob = world.table()
    assert (alice.do("DRAW", "DRAW", "G 12345"), bob.read()[:2]) == (
        [],
        ["DRAW ALICE", "G 12345 #1 ALICE"],
    )
    assert bob.do("R FHH", "DRAW") == []
    world.restart()
    assert world.tcp("alice", alice.key).do("DRAW") == ["END - DRAW ALICE=24680 BOB=21905"]


def test_resigning_over_and_over_while_a_reveal_is_due_does_not_grow_the_game(world):
    alice, bob = world.table(secrets=("PAPER", "21905"))
    bob.do("RESIGN")
    [before] = world.query("SELECT moves FROM tables")
    bob.do("RESIGN", "RESIGN")
    assert world.query("SELECT moves FROM tables") == [before]
    assert alice.do("REVEAL 24680") == ["END ALICE RESIGN ALICE=24680 BOB=21905"]


def test_an_ok_that_did_nothing_says_so(world):
    alice, bob = world.table()
    carol = world.tcp("carol")
    assert "WATCH <id>" in carol.shown("WATCH")
    carol.do("WATCH 1")
    assert "players don't hear" in carol.shown("SAY hello")
    assert (carol.shown("WATCH"), alice.shown("SAY hello")) == ("OK", "OK")
    bob.drop()
    assert "kept until BOB comes" in alice.shown("SAY hello")


def test_the_log_of_a_finished_game_is_what_was_said_of_it(world):
    alice, bob = world.table()
    alice.do("G 12345")
    bob.do("R HH", "RESIGN")
    world.restart()
    assert world.tcp("carol").do("LOG 1") == [
        f"@1 {GAME}",
        "@1 G 12345 #1 ALICE",
        "@1 FOUL FIXED BOB #1",
        "@1 R FHH #1 BOB",
        "@1 END ALICE RESIGN ALICE=24680 BOB=21905",
    ]


def test_the_ladder_lists_every_rated_player_with_their_figures(world):
    station, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    station.do("G 12345")
    bob.do("R -", "G 12345")
    station.do("R HH", "G 21905")
    bob.do("R FFFFF", "G 12345")
    station.do("R HH")
    first = "RANK 1 FH N1CALL rating=1516 wins=1 losses=0 draws=0 fouls=0 guesses=2.0 side=AIR"
    second = "RANK 2 FH BOB rating=1484 wins=0 losses=1 draws=0 fouls=1 guesses=0.0 side=TCP"
    assert bob.do("TOP") == bob.do("TOP FH") == [first, second]
    assert bob.do("TOP FOXY") == []
    station.do("AGAIN")
    bob.do("AGAIN", "S")
    station.do("S")
    bob.do("G 12345")
    station.do("G 12345")
    bob.do("DRAW")
    assert station.do("DRAW", "TOP")[0].startswith(
        "RANK 1 FH N1CALL rating=1515 wins=1 losses=0 draws=1"
    )


@pytest.mark.parametrize("terms", ["BOT hints=off", "hints=on"])
def test_games_with_the_house_or_with_hints_are_not_rated(world, terms):
    station = world.air("N1CALL")
    station.do(f"NEW {terms}")
    world.air("N2CALL").type("JOIN")
    assert station.do("RESIGN", "TOP") == []


def test_a_name_given_afresh_has_no_rating(world):
    alice, bob = world.table()
    bob.do("RESIGN")
    alice.do("BYE")
    assert world.tcp("alice").do("PASS hay", "TOP") == []


def test_hint_and_review_are_refused_where_they_would_cheat(world):
    alice, bob = world.table()
    assert (alice.type("HINT"), bob.type("HINT")) == (["E RULE"], ["E TURN"])
    assert alice.type("REVIEW") == world.tcp("carol").type("REVIEW 1") == ["E TURN"]
    assert alice.type("REVIEW 2") == ["E UNKNOWN"]


def test_show_gives_the_notes_the_step_and_the_time(world):
    alice, bob = world.table()
    alice.do("G 12345")
    bob.do("R FHH", "G 67890")
    world.wait(15)
    assert alice.shown("SHOW").splitlines() == [
        "OK",
        ";    You           BOB",
        ";  1 12345 FHH     67890 ?",
        "; Your secret: 24680",
        "; Your move, 105 s left",
    ]
    assert alice.shown("H").splitlines()[1].startswith("; One hound is R H")


def test_a_dealt_secret_is_told_to_nobody_before_the_end(world):
    alice = world.tcp("alice")
    alice.do("NEW BOT", "S", "G 12345", "SHOW", "HINT", "LOG", "?")
    before = "".join(alice.heard)
    secrets = [field.split("=")[1] for field in alice.do("RESIGN")[0].split()[3:]]
    assert len(secrets) == 2
    assert not [secret for secret in secrets if secret in before]


def test_all_that_is_only_for_people_fits_forty_columns(world):
    players = (world.tcp("ABCDEFGHIJKL"), world.tcp("MNOPQRSTUVWX"))
    watcher = world.stranger()
    watcher.do("?", "watcher", "?", "? NONSENSE", *(f"? {topic}" for topic in help_text.TOPICS))
    for game, terms, moves in [(1, "FH", ["G 12345"]), (2, "FOXY", ["P", "D a1", "T N 1"])]:
        secrets = ("24680", "21905") * (game == 1)
        first, second = world.table(f"{terms} step=30d hints=on", secrets, players)
        watcher.do(f"WATCH {game}")
        for move in moves:
            for guest in (first, second, watcher):
                guest.do("?", "SHOW", "? RULES")
            first.do(move)
        second.do("?", "SHOW", "RESIGN", "REVIEW")
    heard = [line for guest in (*players, watcher) for line in guest.heard if line[0] == ";"]
    assert [line for line in heard if len(line) > 40] == []


def test_the_sysop_can_turn_seals_off(world):
    world.restart(seals=Settings(seals=False).policy().seals)
    alice, _ = world.table(secrets=())
    assert alice.type(f"S SEAL {'a' * 32}") == ["E RULE"]
    alice.do("S PAPER")


def test_chat_and_coming_and_going_cannot_flood_an_opponent(world):
    world.restart(limits=Limits(per_hour=2))
    alice, bob = world.table()
    assert [alice.type("SAY hi") for _ in range(3)] == [["OK"], ["OK"], ["E LIMIT"]]
    for _ in range(5):
        alice.drop()
        alice = world.tcp("alice", alice.key)
    assert bob.read() == 2 * ["SAY ALICE hi"] + 2 * ["AWAY ALICE", "BACK ALICE"]
    alice.do("G 12345")


@pytest.mark.parametrize("leave", ["BYE", "NEW BOT"])
def test_a_finished_game_leaves_memory_without_a_search_for_cycles(world, leave):
    players = world.table()
    game = weakref.ref(world.lobby.state.tables.get(1).game)
    gc.disable()
    try:
        players[0].do("RESIGN")
        for player in players:
            player.do(leave)
        assert game() is None
    finally:
        gc.enable()


def test_a_callsign_first_heard_while_the_disk_was_full_is_rated(world):
    world.stall()
    station = world.air("N1CALL")
    world.lobby.resume()
    _, bob = world.table(players=(station, world.tcp("bob")))
    station.do("G 12345")
    bob.do("R FHH G 12345")
    assert bob.do("RESIGN", "TOP")[0].startswith("RANK 1 FH N1CALL rating=1516")
