import re
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from foxnet.games.common import Started, Timeout, Transcript
from foxnet.games.foxhound.numbers import Clue, count_fitting
from foxnet.games.foxy.moves import Slide, Swap
from foxnet.house.budget import Budget
from foxnet.house.foxhound import tree
from foxnet.house.foxhound.review import MOST_ROWS
from foxnet.house.foxy.review import MOST_SLIPS
from foxnet.house.requests import StudyRequest
from foxnet.protocol.terms import make_terms
from foxnet.text.house import REVIEW_WIDTH
from tests.house.playing import AMPLE_S, SETUP, ask_review, new_game, play, step, typed

MANUAL = Path(__file__).parents[2] / "docs" / "house.md"
LONG_NAMES = ("ABCDEFGHIJKL", "MNOPQRSTUVWX")


def reviewed(game, script, budget_s=AMPLE_S):
    return ask_review(typed(game, script), budget_s)


def foxhound(script, fouls="classic"):
    return reviewed(new_game("FH", fouls=fouls), script)


def better_guess(lines):
    return re.search(r"(\d{5}) was better", "\n".join(lines))[1]


def test_the_published_sample():
    lines = foxhound(
        "S 24680, S 21905, G 12345, R FHH, G 12345, R HH, G 34589, R HH, G 67890, R HH,"
        " G 35891, R HHH, G 67345, R HH, G 16705, R FFH, FOUL, DENY, INSIST"
    )
    assert "\n".join(lines) in MANUAL.read_text()
    assert [re.sub(r"\d{5} was", "... was", line) for line in lines] == [
        "ANN guessed:",
        "#1 12345 FHH   4200 numbers fit",
        "#2 34589 HH    1032 numbers fit",
        "   #1 ruled it out",
        "#3 35891 HHH   255 numbers fit",
        "   #1 ruled it out; ... was better",
        "#4 16705 FFH   18 numbers fit",
        "   #1 ruled it out; ... was better",
        "BOB guessed:",
        "#1 12345 HH    7800 numbers fit",
        "#2 67890 HH    no number fits",
        "   #1 ruled it out; ... was better",
        "#3 67345 HH    no number fits",
        "   #1 ruled it out",
        "BOB called foul after #3",
        "ANN denied it",
        "Foul: ANN #2 should be FHH",
    ]


def test_a_wasted_guess_gets_a_better_one_and_a_good_guess_none():
    def worst_left(guess):
        answers = ["F" * f + "H" * h or "-" for f in range(6) for h in range(6 - f)]
        return max(count_fitting([Clue("12345", "FHH"), Clue(guess, a)]) for a in answers)

    start = "S 24680 AUTO, S 21905 AUTO, G 12345, G 12345"
    better = better_guess(foxhound(f"{start}, G 12346, RESIGN"))
    assert worst_left(better) < worst_left("12346") / 1.5
    assert "better" not in "".join(foxhound(f"{start}, G {better}, RESIGN"))


def test_the_better_guess_is_the_trees_while_the_game_is_in_it():
    better = better_guess(foxhound("S 24680 AUTO, S 21905 AUTO, G 12345, G 12345, G 12346, RESIGN"))
    assert tree.next_guess([Clue("12345", "FHH"), Clue(better, "HH")], Random(0))


def test_struck_guesses_stay_in_sight_and_the_count_goes_back_to_the_correction():
    lines = foxhound(
        "S, S 21905, G 12345, R HH, G 01234, G 34589, R HH, G 01235, FOUL, ADMIT, G 21905, R FFFFF"
    )
    assert [line for line in lines if not line.startswith(" ")][1:7] == [
        "#1 12345 HH    7800 numbers fit",
        f"#2 34589 HH    {count_fitting([Clue('12345', 'HH'), Clue('34589', 'HH')])} numbers fit",
        "#1 12345 FHH   4200 numbers fit",
        "#2 21905 FFFFF solved",
        "ANN called foul after #2",
        "Foul: BOB fixed #1",
    ]


def test_a_foul_that_the_daemon_fixed_and_a_guess_that_was_never_answered():
    lines = foxhound("S PAPER, S 21905, G 12345, R HH, G 01234, RESIGN", fouls="auto")
    assert lines == [
        "ANN guessed:",
        "#1 12345 FHH   4200 numbers fit",
        "Foul: BOB fixed #1",
        "BOB guessed:",
        "#1 01234       not answered",
    ]


def test_a_game_that_never_started():
    game = step(new_game("FH"), Timeout())
    assert ask_review(game, 1) == ["ANN made no guess.", "BOB made no guess."]
    game = step(new_game("FOXY"), Timeout())
    assert ask_review(game, 1) == ["It ended before colours were picked."]


@pytest.mark.parametrize(("me", "first"), [("ANN", "ANN"), ("BOB", "BOB"), ("CAL", "ANN")])
def test_my_own_half_comes_first(me, first):
    game = typed(new_game("FH"), "S, S, G 12345, G 12345, RESIGN")
    assert ask_review(game, 0, me)[0] == f"{first} guessed:"


def test_free_guesses_are_their_makers():
    lines = foxhound(
        "S 24680, S 21905, G 12345, R FHH, G 12345, R HH, FOUL, DENY, CONCEDE, G 24680, R FFFFF"
    )
    assert [line[:16].rstrip() for line in lines[2:]] == [
        "ANN called foul",
        "BOB denied it",
        "ANN conceded",
        "BOB guessed:",
        "#1 12345 HH    7",
        "#2 24680 FFFFF s",
    ]


def test_fifty_rounds_fit_the_air():
    game = new_game("FH", LONG_NAMES)
    lines = reviewed(game, "S 24680 AUTO, S 21905 AUTO" + ", G 12345" * 100, budget_s=0)
    assert sum(line.startswith("#") for line in lines) == 2 * MOST_ROWS
    assert "(25 more guesses)" in lines
    assert max(map(len, lines)) <= REVIEW_WIDTH


SOUND = f"{SETUP}, T E 5, T N 4, T SW 4, T SW 4, T N 2, T E 4, T SE 2"
THROWN_AWAY = f"{SOUND}, T N 5, T N 4, T SW 2, T SW 3"


def test_foxy_names_the_move_that_lost_the_win_and_one_that_kept_it():
    lines = reviewed(new_game("FOXY", LONG_NAMES), THROWN_AWAY)
    assert lines == [
        "MNOPQRSTUVWX took blue, which wins.",
        "#8 MNOPQRSTUVWX T N 5 lost the win;",
        " T NW 4 kept it.",
    ]
    assert max(map(len, lines)) <= REVIEW_WIDTH
    assert "\n".join(lines).replace(LONG_NAMES[1], "BOB") in MANUAL.read_text()
    kept = reviewed(new_game("FOXY"), f"{SOUND}, T NW 4, RESIGN")
    assert kept[1:] == ["No move threw a win away."]


def test_foxy_says_what_it_had_no_time_to_prove():
    lines = reviewed(new_game("FOXY"), THROWN_AWAY, budget_s=0)
    assert lines == [
        "BOB took blue.",
        "I can't tell which colour was better.",
        "Too hard to judge: move 2 3 4 5 6 ...",
        "No other move threw a win away.",
    ]
    lines = reviewed(new_game("FOXY", LONG_NAMES), f"{SETUP}, T E 5, SWAP, RESIGN", budget_s=0)
    assert lines[2:] == ["I saw no sure win when it ended."]


def test_foxy_tells_only_the_last_slips_of_an_aimless_game():
    def dawdle(view):
        position = view.board.position
        return Slide(*max(position.moves(), key=lambda move: position.play(move).idle))

    game = play(typed(new_game("FOXY", LONG_NAMES), f"{SOUND}, T NW 4, T W 1"), dawdle, dawdle)
    lines = ask_review(game, AMPLE_S)
    assert game.end.reason == "LIMIT"
    assert lines[1].startswith(f"The last {MOST_SLIPS} of ")
    assert sum("lost the win" in line for line in lines) == MOST_SLIPS
    assert max(map(len, lines)) <= REVIEW_WIDTH


# Yellow's first move drops four stones, and wins.
LOPSIDED = "P b1 c1 d1 e1 a2 a3 a4 a5 f2 f3 f4, D a1, T NE 4"


@pytest.mark.parametrize(
    ("rest", "lines"),
    [
        ("SWAP, RESIGN", ["BOB took yellow, which wins."]),
        ("T W 1, RESIGN", ["BOB took blue, which loses;", " SWAP would have won."]),
        ("RESIGN", ["It ended before colours were picked."]),
    ],
)
def test_foxy_judges_the_choice_of_colour(rest, lines):
    assert reviewed(new_game("FOXY"), f"{LOPSIDED}, {rest}")[:2] == lines


@pytest.mark.parametrize(
    ("played", "stands"),
    [
        (f"{SOUND}, T N 5, T N 4, UNDO, T NW 4", f"{SOUND}, T NW 4"),
        (f"{SOUND}, T NW 4, T W 1, UNDO, T N 5, T N 4", f"{SOUND}, T N 5, T N 4"),
        (f"{SOUND}, T N 5, T N 4, UNDO, UNDO", SOUND.removesuffix(", T E 4, T SE 2")),
        (f"{LOPSIDED}, SWAP, T W 1, UNDO, T W 1", f"{LOPSIDED}, T W 1"),
        (f"{LOPSIDED}, T W 1, T S 1, UNDO, SWAP", f"{LOPSIDED}, SWAP"),
        (f"{LOPSIDED}, SWAP, UNDO", LOPSIDED.removesuffix(", T NE 4")),
    ],
)
def test_foxy_leaves_out_what_was_taken_back(played, stands):
    game = new_game("FOXY", level="1")
    assert reviewed(game, f"{played}, RESIGN") == reviewed(game, f"{stands}, RESIGN")


def test_foxy_tells_of_a_win_that_was_resigned():
    lines = reviewed(new_game("FOXY"), f"{LOPSIDED}, T W 1, RESIGN")
    assert lines[-1].startswith("ANN still had a win: T ")


def studied(game, script):
    game = typed(game, script)
    transcript = Transcript(
        Started(1, game.names, make_terms(game.code, {})), game.events, game.end
    )
    return game.events, StudyRequest(transcript).run(Budget(AMPLE_S, time.monotonic))


def test_a_study_has_every_guess_with_its_place_in_the_replay():
    start = "S 24680 AUTO, S 21905 AUTO, G 12345, G 12345"
    events, study = studied(new_game("FH"), f"{start}, G 12346, G 67890, G 21905, G 13579")
    assert [(it.name, it.ordinal) for it in study[:3]] == [("ANN", 1), ("BOB", 1), ("ANN", 2)]
    assert [events[it.step - 1].marks for it in study] == [it.clue.answer for it in study]
    first, _, wasted, _, solved, _ = study
    assert (first.fit_before, first.fit, first.against, first.better) == (30240, 4200, None, None)
    assert wasted.fit == count_fitting([first.clue, wasted.clue]) and wasted.fit_before == 4200
    assert wasted.better and wasted.saving > 0.1
    assert (solved.fit, solved.better) == (1, None) and study[3].against == (1, Clue("12345", "HH"))


@pytest.mark.parametrize("rest", ["SWAP", "SWAP, T W 1"])
def test_a_study_of_foxy_judges_a_swap_as_a_turn(rest):
    _, (pick, after, *_) = studied(new_game("FOXY"), f"{SETUP}, T E 5, {rest}, RESIGN")
    assert pick[:4] == (3, "BOB", Swap(), "BOB") and isinstance(pick.better, Slide)
    assert (after.step, after.name, after.winner) == (4, "ANN", "ANN")


def test_a_study_of_foxy_shows_a_swap_that_was_missed():
    _, (pick, after) = studied(new_game("FOXY"), f"{LOPSIDED}, T W 1, RESIGN")
    assert (pick.winner, pick.better, after.winner) == ("BOB", Swap(), "ANN")


def test_in_a_study_of_foxy_the_win_changes_hands_where_there_was_a_better_move():
    events, study = studied(new_game("FOXY"), f"{SOUND}, T N 5, T N 4, RESIGN")
    changes = [now for now, then in pairwise(study) if now.winner != then.winner]
    assert changes and changes == [it for it in study if it.better and it.played]
    assert all(it.winner == it.name == events[it.step].name for it in changes)
