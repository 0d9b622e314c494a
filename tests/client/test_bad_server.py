"""Lines from a server that are wrong, or make no sense."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxnet.terminal.model.table import MAX_EVENTS
from foxnet.terminal.styled import Styled, plain
from foxnet.terminal.view import layout
from foxnet.terminal.view.picture import picture
from tests.client.on_air import FOXY, GAME, on_air

WORDS = """\
OK E HI GAME GO TIME END G R SECRET FOUL FIXED CONCEDED P D T SWAP SAY HINT OFFER OPEN PLAYING
HERE RANK MORE GONE AWAY CLOSING @7 FH FOXY N1CALL BOB S REVEAL ADMIT 7 0 -1 #1 #0 #9 12345 FH a1
b1,c1 NE step=x step=-5 at=a1 left=1 \x1b[2J \x9b ;"""
WORD = st.sampled_from([*WORDS.split(), "9" * 400])
WHOLE = f"""{GAME}|@7 {GAME}|{"|".join(FOXY)}|T NE 3 #1 BOB at=d4 left=9|SWAP BOB|G 12345 #1 BOB|\
R FH #1 N1CALL|FOUL FIXED BOB #1 replay=0|FOUL CONCEDED BOB free=1|FOUL DENIED BOB|\
END BOB FOUL N1CALL=1|HINT T NE 3 WIN|MINE 8 FH BOB G 9|@8 GO R 9|@8 END BOB FOUL|\
UNDO BOB #1|SHOWN BOB 12345|WANTS 9 FH BOB|PLAYED 2 FH BOB - DRAW|\
OPEN 7 FH BOB step=9|HERE BOB AIR PLAYING 7"""


@st.composite
def spoiled(draw):
    """A line that parses, perhaps with one word changed."""
    words = draw(st.sampled_from(WHOLE.split("|"))).split()
    at = draw(st.integers(0, 2 * len(words)))
    return " ".join([*words[:at], draw(WORD), *words[at + 1 :]])


LINES = st.lists(WORD, min_size=1, max_size=6).map(" ".join) | spoiled()


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (FOXY, "T S 1 #1 BOB at=a1 left=9"),
        (FOXY, "T NE 5 #1 BOB at=f6 left=9"),
        ((GAME,), "G 12345 #1 NOBODY"),
        ((GAME,), "FOUL FIXED BOB #3 replay=1"),
        ((), "GAME 7 CHESS N1CALL BOB"),
        ((), "GAME 7 FH AL BOB"),
        ((GAME, *["DRAW BOB"] * MAX_EVENTS), "DRAW BOB"),
    ],
)
def test_what_cannot_be_true_is_reported_and_changes_nothing(tmp_path, start, line):
    desk = on_air(tmp_path, *start)
    before = picture(desk.state, 20)
    desk.hear(line)
    assert (desk.said[-1], picture(desk.state, 20)) == (f"I can't follow this: {line}", before)


@settings(max_examples=150, deadline=None)
@given(
    start=st.sampled_from([(), (GAME, "GO G 9"), (*FOXY, "GO T 9")]),
    lines=st.lists(st.one_of(LINES, LINES.map("GO {} 9".format)), max_size=15),
    typed=st.sampled_from(
        ["xyzzy", "?", "h", "12345", "d4", "show", "auto", "i al", "in 1", "@8 h"]
    ),
    size=st.tuples(st.integers(1, 100), st.integers(1, 30)),
)
def test_nothing_from_a_server_breaks_a_screen_of_any_size(
    tmp_path_factory, start, lines, typed, size
):
    desk, scrollback = on_air(tmp_path_factory.mktemp("home"), *start), layout.Scrollback()
    for line in lines:
        desk.hear(line)
        desk.type(typed)
    for text in desk.said:
        scrollback.add(Styled(text))
    rows = layout.draw(desk.state, scrollback, *size)
    assert len(rows) == size[1]
    assert "".join([*map(plain, rows), *desk.said]).isprintable()
