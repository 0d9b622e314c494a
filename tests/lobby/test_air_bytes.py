"""What a round with the house costs on air, for a station that plays as the hints teach."""

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting, score

SECRET = "24680"


def rounds(world, station):
    """The lines that each round of a game brings, up to the last one."""
    station.do("NEW BOT level=1", f"S {SECRET}")
    answer, clues = "", []
    while True:
        station.heard.clear()
        guess = world.dice.choice(fitting(clues))
        given, asked, due, *_ = *station.do(f"{answer} {guess}".strip()), ""
        if not due.startswith("GO R") or "FFFFF" in given or SECRET in asked:
            break
        clues.append(Clue(guess, given.split()[1]))
        yield station.heard
        answer = score(SECRET, asked.split()[1])
    station.type("RESIGN")


@pytest.mark.parametrize(("mode", "most_bytes"), [("TERSE OFF", 100), ("TERSE", 45)])
def test_no_round_takes_more_than_its_bytes(world, mode, most_bytes):
    station = world.air("N1CALL")
    station.do(mode)
    sizes = [len("\r".join([*lines, ""])) for _ in range(10) for lines in rounds(world, station)]
    assert len(sizes) > 30
    assert max(sizes) <= most_bytes, sizes


def test_the_first_round_explains_the_marks_once(world):
    lines = next(rounds(world, world.air("N1CALL")))
    assert "\n".join(lines).count("in place") == 1
