"""The client's picture of a game, against the referee's own, over random play."""

import pytest

from foxnet.protocol.message_lines import format_event, parse_message
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import plain
from foxnet.terminal.view.picture import picture
from tests.games.playouts import STARTS, playouts


def table(code, me, *lines):
    made = Table(parse_message(f"GAME 1 {code} AL BO step=0".split()), me)
    for line in lines:
        made.apply(parse_message(line.split()))
    return made


@pytest.mark.parametrize(
    ("kind", "rare"), [("auto", "FIXED"), ("classic", "replay="), ("foxy", "SWAP")]
)
def test_players_and_watchers_keep_the_referees_public_state(kind, rare):
    """A player's own move comes back as a bare OK, even if it is then corrected."""
    start, heard = STARTS[kind], []
    for moves in playouts(start, 30):
        tables = [Table(start, me) for me in (*start.names, None)]
        for seat, move, before, game in moves:
            tables[seat].play(move)
            since = len(before.events)
            news = game.news(0, since), game.news(1, since), game.events[since:]
            for each, events in zip(tables, news, strict=True):
                for line in map(format_event, events):
                    each.apply(parse_message(line.split()))
                    heard.append(line)
                assert each.public == game.public
    assert rare in " ".join(heard)


def drawn(table, height):
    return [plain(row).rstrip() for row in picture(SessionState(table=table), height)]


def test_the_last_move_is_marked_without_colour():
    stones = "P b1,c1,d1,e1,a2,b2,c2,d2,e2,f2,a3 AL"
    slide = "T NE 3 #1 AL at=d4 left=9"
    assert drawn(table("FOXY", "BO", stones, "D a1 AL", slide, "SWAP BO"), 7) == [
        " 6  +  o  o  o  o  B  NW N NE",
        " 5  o  o  o  o  o  o  W  +  E",
        " 4  o  o  o (Y) o  o  SW S SE",
        " 3  •  o (•) o  o  o",
        " 2  • (•) •  •  •  •  Y  9 You",
        " 1 (+) •  •  •  •  +  B 11 AL",
        "    a  b  c  d  e  f",
    ]


def test_long_notes_show_their_latest_rows():
    lines = [f"{verb} #{n} {name}" for n in (1, 2, 3) for verb, name in ROUND]
    assert drawn(table("FH", "BO", *lines[:-1]), 3) == [
        "    You            AL",
        " SHOW has 1 to 2 too.",
        " 3 >67890 ?        12345 FHH",
    ]


ROUND = [("G 12345", "AL"), ("R FHH", "BO"), ("G 67890", "BO"), ("R -", "AL")]
