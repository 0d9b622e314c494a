import pytest

from foxnet import house
from foxnet.games.foxhound.numbers import Clue, count_fitting
from foxnet.games.foxhound.rules import FoxAndHound
from foxnet.games.foxy.position import Move
from foxnet.games.foxy.rules import Foxy
from foxnet.house.advice import REVIEW_WIDTH
from foxnet.house.foxhound.review import MOST_ROWS
from foxnet.house.foxy.proof import Prover
from tests.house.playing import AMPLE_S, at_level, newcomer, play, steps, transcript, type_in

LONG_NAMES = ("ABCDEFGHIJKL", "MNOPQRSTUVWX")


def reviewed(game, script, budget_s=AMPLE_S):
    """Commands go to whoever is due."""
    for command in script.split(", "):
        type_in(game, 0 if game.due(0) else 1, command)
    return house.review(transcript(game), budget_s)


def foxhound(script, classic=True):
    return reviewed(FoxAndHound(("ANN", "BOB"), classic), script)


def test_the_published_sample():
    lines = foxhound(
        "S 24680, S 21905, G 12345, R FHH, G 12345, R HH, G 34589, R HH, G 67890, R HH,"
        " G 35891, R HHH, G 67345, R HH, G 16705, R FFH, FOUL, DENY, INSIST"
    )
    assert [line.partition(" try")[0] for line in lines] == [
        "ANN: fit before>after",
        " 1 12345 FHH   30240>4200",
        " 2 34589 HH    4200>1032 x1",
        " 3 35891 HHH   1032>255 x1",
        " 4 16705 FFH   255>18",
        "BOB: fit before>after",
        " 1 12345 HH    30240>7800",
        " 2 67890 HH    7800>0 x1",
        " 3 67345 HH    0>0 x1",
        "BOB called foul after #3",
        "ANN denied it",
        "Foul: ANN #2 should be FHH",
        "xN: answer #N had ruled that guess out",
    ]


def test_a_wasted_guess_gets_a_better_one_and_a_good_guess_none():
    def worst_left(guess):
        answers = ["F" * f + "H" * h or "-" for f in range(6) for h in range(6 - f)]
        return max(count_fitting([Clue("12345", "FHH"), Clue(guess, a)]) for a in answers)

    start = "S 24680 AUTO, S 21905 AUTO, G 12345, G 12345"
    wasted = foxhound(f"{start}, G 12346, RESIGN")[2]
    better = wasted.partition(" try ")[2]
    assert worst_left(better) < worst_left("12346") / 1.5
    assert "try" not in foxhound(f"{start}, G {better}, RESIGN")[2]


def test_struck_guesses_stay_in_sight_and_the_count_goes_back_to_the_correction():
    lines = foxhound(
        "S, S 21905, G 12345, R HH, G 01234, G 34589, R HH, G 01235, FOUL, ADMIT, G 21905, R FFFFF"
    )
    assert [line[:25].rstrip() for line in lines[1:2] + lines[3:7]] == [
        " 1 12345 HH    30240>7800",
        " 1 12345 FHH   30240>4200",
        " 2 21905 FFFFF 4200>1",
        "ANN called foul after #2",
        "Foul: BOB fixed #1",
    ]
    assert lines[2].startswith(" 2 34589 HH    7800>")


def test_a_foul_that_the_daemon_fixed_and_a_guess_that_was_never_answered():
    lines = foxhound("S PAPER, S 21905, G 12345, R HH, G 01234, RESIGN", classic=False)
    assert lines == [
        "ANN: fit before>after",
        " 1 12345 FHH   30240>4200",
        "Foul: BOB fixed #1",
        "BOB: fit before>after",
        " 1 01234 ?     30240>?",
    ]


def test_a_game_that_never_started_and_lines_from_the_future():
    lines = ["GAME 1 FH ANN BOB", "CHEER ANN", "", "END - TIME rated=no"]
    assert house.review(lines, 1) == ["ANN: no guesses", "BOB: no guesses"]
    lines[0] = "GAME 1 FOXY ANN BOB"
    assert house.review(lines, 1) == ["It ended before colours were picked."]


def test_fifty_rounds_fit_the_air():
    game = FoxAndHound(LONG_NAMES, classic=False)
    lines = reviewed(game, "S 24680 AUTO, S 21905 AUTO" + ", G 12345" * 100, budget_s=0)
    assert len(lines) == 2 * (MOST_ROWS + 2) + 1
    assert "(25 more)" in lines
    assert max(map(len, lines)) <= REVIEW_WIDTH


@pytest.fixture(scope="module")
def thrown_away():
    """A game whose loser had a win."""
    return play(Foxy(LONG_NAMES), at_level(1)(4), newcomer)


def test_foxy_names_the_move_that_lost_the_win_and_one_that_kept_it(thrown_away):
    lines = house.review(transcript(thrown_away), AMPLE_S)
    assert max(map(len, lines)) <= REVIEW_WIDTH
    number, name, _, *played = lines[-2].removesuffix(" lost the win;").split()
    kept = lines[-1].removesuffix(" kept it.").split()[1:]
    assert name != LONG_NAMES[thrown_away.outcome.winner]

    game = Foxy(LONG_NAMES)
    for event in thrown_away.events:
        if event.line.startswith(f"T {' '.join(played)} {number} {name}"):
            break
        type_in(game, event.seat, event.line.split(" #")[0].removesuffix(LONG_NAMES[event.seat]))
    for (direction, distance), for_other in [(played, "WIN"), (kept, "LOSS")]:
        after = game.position.play(Move(direction, int(distance)))
        assert Prover().verdict(after, steps(100_000)).proved == for_other


def test_foxy_says_what_it_had_no_time_to_prove(thrown_away):
    assert house.review(transcript(thrown_away), 0)[-1].startswith("Not proved: ")


# Yellow's first move drops four stones, and wins.
LOPSIDED = "P b1 c1 d1 e1 a2 a3 a4 a5 f2 f3 f4, D a1, T NE 4"


@pytest.mark.parametrize(
    ("rest", "lines"),
    [
        ("SWAP, RESIGN", ["BOB took yellow, which wins.", "No move threw a win away."]),
        ("T W 1, RESIGN", ["BOB took blue, which loses;", " SWAP would have won."]),
        ("RESIGN", ["It ended before colours were picked."]),
    ],
)
def test_foxy_judges_the_choice_of_colour(rest, lines):
    assert reviewed(Foxy(("ANN", "BOB")), f"{LOPSIDED}, {rest}")[:2] == lines


def test_foxy_tells_of_a_win_that_was_resigned():
    lines = reviewed(Foxy(("ANN", "BOB")), f"{LOPSIDED}, T W 1, RESIGN")
    assert lines[-1].startswith("ANN still had a win: T ")
