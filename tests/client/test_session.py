"""What the client sends, and when. The test speaks for the server."""

import re

import pytest

from foxnet.terminal.styled import plain
from foxnet.terminal.view import guide, layout
from foxnet.terminal.view.picture import picture
from tests.client.on_air import FOXY, GAME, on_air, sealed
from tests.client.playing import Desk


def test_it_answers_by_itself_only_if_asked_to(tmp_path):
    desk, sent = sealed(tmp_path, "24680 auto")
    assert (sent, desk.rings) == (["@7 R FHH #1"], 1)
    desk.hear("OK")
    desk.type("auto off")
    assert (desk.hear("G 12345 #2 BOB", "GO R 30"), desk.rings) == ([], 2)
    assert desk.type("auto") == ["@7 R HH #2"]


def test_a_refused_answer_of_its_own_is_not_sent_over_and_over(tmp_path):
    desk, _ = sealed(tmp_path, "24680 auto")
    assert desk.hear("E BUSY ; the disk is full") == []
    assert desk.hear("GO R 30") == ["@7 R FHH #1"]


def test_a_slip_is_caught_unless_fouls_are_classic(tmp_path):
    desk, _ = sealed(tmp_path / "auto", "24680")
    assert desk.type("hh") == []
    assert desk.said[-1].endswith("R FHH")
    desk, _ = sealed(tmp_path / "classic", "24680", GAME.replace("=auto", "=classic"))
    assert desk.type("hh") == ["@7 R HH #1"]
    desk.hear("OK")
    desk.type("auto")
    assert desk.hear("FOUL CALLED BOB", "GO ADMIT 120") == []


def test_it_denies_a_foul_when_all_its_answers_were_right(tmp_path):
    desk, _ = sealed(tmp_path, "24680 auto")
    assert desk.hear("OK", "FOUL CALLED BOB", "GO ADMIT 120") == ["@7 DENY"]


def test_after_a_lost_link_it_waits_for_the_whole_game_before_it_answers(tmp_path):
    desk, _ = sealed(tmp_path, "24680 auto")
    desk.reconnect()
    assert desk.hear("HI N1CALL", GAME, "G 12345 #2 BOB", "GO R 30")[-2:] == ["LOG 7", "PING"]
    log = [GAME, "G 67890 #1 BOB", "R FHH #1 N1CALL", "G 12345 #2 BOB"]
    assert desk.hear("OK", "OK", "OK", "OK", *(f"@7 {line}" for line in log)) == []
    assert desk.hear("OK") == ["@7 R HH #2"]
    assert desk.said.count("BOB guesses 12345.") == 1


def test_a_player_who_has_typed_bye_leaves_though_the_link_ends_first(tmp_path):
    desk = on_air(tmp_path)
    assert desk.type("bye") == ["B"]
    desk.hear("CLOSING STOP")
    desk.session.lost()
    assert desk.session.input.leaving
    assert desk.said[-1] == "The server is shutting down."


def test_the_prompt_counts_free_guesses(tmp_path):
    desk, _ = sealed(tmp_path, "24680 auto")
    desk.hear("OK", "FOUL CONCEDED BOB free=2", "GO G 120")
    assert guide.prompt(desk.state) == "Your extra guess, 2 to go."


def test_a_ping_ends_the_silence_that_follows_many_errors(tmp_path):
    desk = on_air(tmp_path)
    assert desk.type("join", "join") == ["join"]
    assert desk.hear("E LIMIT ; too many errors") == ["PING"]
    assert desk.hear("OK") == ["join"]


def test_alone_a_new_game_replaces_the_old_but_a_slip_does_not(tmp_path):
    desk = Desk(tmp_path, "N1CALL", local=True)
    desk.hear("OK", "OK", "HI N1CALL", "OK", GAME, "GO S 0", "OK", f"@7 {GAME}", "OK")
    assert desk.type("new foxxy", "new level=9") == []
    assert desk.type("new foxy") == ["RESIGN", "NEW BOT foxy"]


@pytest.mark.parametrize("terms", ["FOXY level=3", "level = 1 fh", "bot level=3", "step=5m"])
def test_alone_the_house_need_not_be_named(tmp_path, terms):
    desk = Desk(tmp_path, "N1CALL", local=True)
    desk.hear("OK", "OK", "HI N1CALL", "OK")
    [sent] = desk.type(f"NEW {terms}")
    assert sent.endswith(terms) and sent.upper().split().count("BOT") == 1


@pytest.mark.parametrize("verb", ["WAGER", "T"])
def test_a_step_that_it_does_not_know(tmp_path, verb):
    desk = on_air(tmp_path, GAME, f"GO {verb} 120")
    assert desk.type("xyzzy") == []
    assert desk.said[-1].startswith("Unknown command")
    assert desk.type(f"{verb.lower()} 3") == [f"{verb} 3"]


def test_h_is_one_hound_when_an_answer_is_due(tmp_path):
    desk = on_air(tmp_path, GAME, "GO G 120")
    desk.type("12345", "h")
    assert desk.hear("OK", "R - #1 BOB", "G 67890 #1 BOB", "GO R 30") == ["@7 R H #1"]
    desk.hear("OK", "GO G 120")
    assert desk.type("h") == []
    assert "Guess 5 different digits: G 01234" in desk.said


def test_all_the_notes_of_a_long_game_can_be_seen(tmp_path):
    def shown(size):
        return "\n".join(map(plain, layout.draw(desk.state, scrollback, *size)))

    desk, scrollback = on_air(tmp_path, GAME, "GO S 120"), layout.Scrollback()
    desk.type("24680")
    desk.hear("OK")
    for n in range(1, 51):
        desk.hear(f"G 987{n:02} #{n} N1CALL", f"R HHHHH #{n} BOB")
        desk.hear(f"G 876{n:02} #{n} BOB", f"R FFHHH #{n} N1CALL")
        cells = re.findall(r"987\d\d HHHHH *>?876\d\d FFHHH", screen := shown((80, 23)))
        assert len(cells) == n if n <= 36 else f"SHOW has 1 to {n - len(cells)} too" in screen
    assert "SHOW has 1 to" in shown((40, 12))
    desk.said.clear()
    desk.type("show")
    assert len(re.findall("HHHHH", "".join(desk.said))) == 50


def test_a_square_is_a_move(tmp_path):
    desk = on_air(tmp_path, *FOXY, "GO T 120")
    assert desk.type("b3") == []
    assert guide.completions(desk.state, "t ne ") == ["1", "2", "3", "4"]
    assert desk.type("d4") == ["@7 T NE 3 #1"]


def test_a_watcher_follows_one_game_and_takes_it_up_again(tmp_path):
    desk = on_air(tmp_path)
    desk.type("watch 3")
    desk.hear("OK", "@3 GAME 3 FH AL BO step=0", "@3 G 12345 #1 AL")
    desk.type("log 2")
    desk.hear("OK", "@2 GAME 2 FH AL BO step=0", "@2 G 67890 #1 AL", "@3 R H #1 BO", "OK")
    assert desk.state.table.notes.defences[1].clues == (("12345", "H"),)
    desk.reconnect()
    assert desk.hear("HI N1CALL") == ["TERSE", "GAMES", "PING", "WATCH 3", "PING"]


def test_the_lobby_shows_whole_terms_and_drops_what_is_gone(tmp_path):
    def shown():
        return " ".join(" ".join(map(plain, picture(desk.state, 20))).split())

    desk = on_air(tmp_path, "OPEN 3 FH N2CALL step=900 away=600 first=them fouls=classic")
    desk.hear("OFFER 4 FOXY BOB step=0")
    assert "3 FH N2CALL 15 minutes a step, the taker starts, classic fouls" in shown()
    assert "4 FOXY BOB no clock" in shown()
    desk.hear("GONE 4")
    assert "BOB" not in shown()


def test_an_empty_list_says_so(tmp_path):
    desk = on_air(tmp_path)
    desk.type("top", "list")
    rank = "RANK 1 FH AL rating=1516 wins=1 losses=0 draws=0 fouls=0 guesses=7.0 side=TCP"
    desk.hear("OK", rank, "OK")
    desk.hear("OK", "OK")
    assert desk.said[-3:] == [
        " 1 FH AL 1516 +1 -0 =0, 7.0 guesses",
        "> list",
        "No offers, and no games.",
    ]
