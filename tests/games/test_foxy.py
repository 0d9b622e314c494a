from random import Random
from textwrap import dedent

import pytest

from foxnet.games.foxy.position import STONES
from foxnet.text import foxy as text
from tests.games.script import Script

GREY = "b1 c1 d1 e1 a2 a3 a4 a5 c3 f2 f3"


def game(then=None, grey=GREY):
    script = Script("FOXY")
    script.play(f"A P {grey}|A D a1" + (f"|{then}" if then else ""))
    return script


def picture(script, seat):
    return "".join(f"{line}\n" for line in text.picture(script.game.view(seat), asked=True))


def test_a_tube_fills_the_empty_holes_that_it_enters():
    g = game()
    assert g.play("A T NE 3") == ["T NE 3 #1 A at=d4 left=9"]
    assert picture(g, 0) == dedent("""\
        6 + o o o o B  NW N NE
        5 . o o o o o  W  +  E
        4 . o o Y o o  SW S SE
        3 . o . o o .  o empty
        2 . . o o o .  Y 9 you
        1 + . . . . +  B 11
          a b c d e f
        """)


def test_the_small_picture_drops_what_the_next_move_does_not_need():
    def small(script):
        return "|".join(text.small_picture(script.game.view(0)))

    g = Script("FOXY")
    assert small(g) == ""
    g.play(f"A P {GREY}")
    assert small(g) == "6 +oooo+ o empty|5 .ooooo|4 .ooooo|3 .o.oo.|2 .oooo.|1 +....+|  abcdef"
    g.play("A D a1|A T NE 3")
    assert small(g) == "+ooooB Y 9 you|.ooooo B 11|.ooYoo N is up|.o.oo.|..ooo.|+....+"
    g.play("B T S 2|A T N 1")
    assert small(g) == "+oooo+ Y 8 you|.ooYo. B 9|.oo.oB|.o.oo.|..ooo.|+....+"


def test_swap_takes_the_tube_that_has_moved():
    g = game("A T NE 3")
    assert (g.state, g.play("B SWAP"), g.state) == ("B SWAP", ["SWAP B"], "A T")
    assert g.play("A T W 5") == ["T W 5 #2 A at=a6 left=7"]
    assert picture(g, None) == dedent("""\
        6 B . . . . +  NW N NE
        5 . o o o o o  W  +  E
        4 . o o Y o o  SW S SE
        3 . o . o o .  o empty
        2 . . o o o .  Y 9 B
        1 + . . . . +  B 7 A
          a b c d e f
        """)


def test_a_move_keeps_blue_and_ends_the_choice():
    g = game("A T NE 3")
    assert g.play("B T S 2") == ["T S 2 #2 B at=f4 left=9"]
    assert g.refused("A SWAP").startswith("TURN")
    g.play("A T N 1")
    assert g.refused("B SWAP").startswith("TURN")


@pytest.mark.parametrize(
    ("then", "line", "cause"),
    [
        (None, "A T N 9", "off the board. Farthest is T N 5"),
        (None, "A T S 1", "off the board. You can go N NE E"),
        (None, "A T N 0", "you must move. Farthest is T N 5"),
        (None, "A T NE 5", "blocked by the other tube on f6. Farthest is T NE 4"),
        ("A T NE 4", "B T SW 2", "blocked by the other tube on e5. You can go S W"),
    ],
)
def test_a_refused_move_says_what_would_do(then, line, cause):
    assert game(then).refused(line) == f"RULE {cause}"


@pytest.mark.parametrize(
    ("squares", "cause"),
    [
        (GREY.replace("c3", "f6"), "RULE f6 is a corner"),
        (GREY.replace("c3", "b1"), "RULE b1 is named twice"),
        (GREY.replace("c3", ""), "RULE too few: 10 of 11"),
        (f"{GREY} e5", "RULE too many: 12 of 11, from e5"),
        (GREY.replace("c3", "g3"), "SYNTAX g3 is no square"),
    ],
)
def test_a_refused_placement_names_the_square(squares, cause):
    assert Script("FOXY").refused(f"A P {squares}").startswith(cause)


@pytest.mark.parametrize(("corner", "blue"), [("a1", 35), ("f1", 30), ("a6", 5), ("f6", 0)])
def test_blue_takes_the_opposite_corner(corner, blue):
    g = Script("FOXY")
    g.play("A P")
    assert g.refused("A D b2").startswith("RULE")
    g.play(f"A D {corner}")
    assert g.game.public.position.other == blue


def test_the_last_stones_fill_the_nearest_holes_and_win():
    g = game("A T NE 1|B T S 1|A T E 3|B T N 1|A T N 2|B T S 1|A T W 3|B T N 1|A T N 1|B T S 1")
    assert (g.play("A T E 3"), g.state) == (["T E 3 #11 A at=e5 left=0"], "END A EMPTY")
    assert picture(g, 0).splitlines()[1].startswith("5 . . . o Y B")


def test_forty_moves_with_no_stone_dropped_are_a_draw():
    g = game("A T E 1|B T S 1")
    g.play("|".join(9 * ["A T E 1|B T N 1|A T W 1|B T S 1"]) + "|A T E 1|B T N 1|A T W 1")
    assert (g.state, g.play("B T S 1"), g.state) == (
        "B T",
        ["T S 1 #42 B at=f5 left=10"],
        "END - LIMIT",
    )


@pytest.mark.parametrize("seed", range(5))
def test_random_games_keep_the_invariants(seed):
    dice = Random(seed)
    for _ in range(20):
        holes = [f + r for f in "abcdef" for r in "123456" if f + r not in ("a1", "a6", "f1", "f6")]
        g = game(grey=" ".join(dice.sample(holes, STONES)))
        while not g.game.end:
            moves = g.game.public.position.moves()
            assert 10 <= len(moves) <= 19
            direction, distance = dice.choice(moves)
            g.play(f"{g.state[0]} T {direction} {distance}")
            after = g.game.public.position
            assert after.free.bit_count() == after.mover_stones + after.other_stones - 1
            assert after.mover != after.other
            assert after.mover_stones > 0
        assert (g.game.end.reason == "EMPTY") == (after.other_stones == 0)


def test_the_example_move_fills_a_hole():
    g = Script("FOXY")
    g.play("A P a2 a3 b1 c1 d1 e1 b2 c2 d2 e2 f2|A D a1")
    assert text.prompt(g.game.view(0)) == "fill the o's, like T N 3. They may SWAP and take Y"
