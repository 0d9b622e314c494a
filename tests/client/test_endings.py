"""The player is told how the game has ended, and why."""

import pytest

from tests.client.playing import ARRIVED, Desk, Piped, run
from tests.harness import Daemon

GAME = "GAME 7 FH AL BO step=120 fouls=classic"
ROUND = "G 12345 #1 AL", "R FHH #1 BO", "G 67890 #1 BO", "R HH #1 AL"
WRONG = "Your answer #1 was wrong: 67890 is FHH, not HH."


@pytest.mark.parametrize(
    ("events", "why"),
    [
        (
            ["END BO FOUL AL=24680 BO=21905"],
            ["BO wins by a foul. You had 24680. BO had 21905.", WRONG],
        ),
        (
            ["END - FOUL AL=24680 BO=12345"],
            [f"{WRONG} BO's answer #1 was wrong: 12345 is FFFFF, not FHH."],
        ),
        (["SECRET BO PAPER", "END AL FOUL AL=24681"], ["BO's secret was not shown."]),
        (
            ["FOUL CALLED AL", "FOUL DENIED BO", "END BO FOUL AL=24681 BO=21905"],
            ["BO's answers were all right."],
        ),
        (
            ["FOUL CALLED AL", "FOUL DENIED BO", "SHOWN BO 21950", "END BO FOUL AL=24680 BO=21950"],
            ["That answer was right. #1 12345 should have been HHH."],
        ),
        (["END AL SOLVED"], ["You win!", "You found the number first."]),
        (["END BO TIME"], ["You ran out of time."]),
        (["END AL RESIGN"], ["BO resigned."]),
        (["END - DRAW"], ["A draw by agreement."]),
    ],
)
def test_why(tmp_path, events, why):
    desk = Desk(tmp_path, on_air=True)
    desk.hear("HI AL", GAME, "OK", *ARRIVED, "OK", *(f"@7 {line}" for line in (GAME, *ROUND)), "OK")
    desk.hear(*events)
    assert desk.said[-len(why) :] == why


def test_the_end_of_an_earlier_game_names_it(tmp_path):
    desk = Desk(tmp_path, on_air=True)
    desk.hear("HI AL", "@6 END BO TIME", GAME)
    assert "Game 6: BO wins on time." in desk.said


def test_on_the_air_only_a_foul_is_worth_asking_for_the_game(tmp_path):
    assert "LOG" not in Desk(tmp_path, on_air=True).hear("HI AL", "END BO TIME")
    assert "LOG" in Desk(tmp_path, on_air=True).hear("HI AL", "END BO FOUL")


def test_a_foul_is_explained_to_a_player_who_was_away_at_the_end(tmp_path):
    with Daemon(tmp_path) as daemon:
        bob = daemon.connect("bob")
        bob.do("NEW fouls=classic")
        with Piped(tmp_path, daemon.address, "--name", "al") as al:
            al.type("join", "24680", "hh")
            bob.until("GO S")
            bob.do("S 21905 AUTO")
            bob.until("GO G")
            bob.do("G 67890")
            al.until("Your guess")
        bob.until("AWAY")
        bob.do("RESIGN")
        shown = run(tmp_path, daemon.address).stdout
    assert "BOB wins by a foul" in shown
    assert shown.count(WRONG) == 1
