"""PLAIN has a sentence for everything, and none of it is a code."""

import re
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foxnet.games.catalog import GAMES
from foxnet.games.common import Event, Started, Transcript
from foxnet.games.foxy.moves import Slide
from foxnet.phrase import Advice, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.terms import make_terms
from foxnet.text.captions import DOING
from foxnet.text.plain.filling import fill
from foxnet.text.renderer import LineRenderer
from tests.games.playouts import STARTS, playouts
from tests.protocol.test_round_trip import MESSAGES, briefly, values

CODES = re.compile(r"^(OK|E [A-Z]+|GO \w+ \d+|;.*|@\d+ [A-Z]+ .*\d)$|\w=\w|\b\d{4,} (sec|min)")
PROOF = Started(1, ("AL", "BO"), make_terms("FH", {"fouls": "classic", "proof": "on"}))
# Those that are no lines of the wire, or that mean something only with what is not on it.
WITH_MORE = {m.Accepted, m.Aside, m.State, m.News, m.Verdict, m.Result, m.Go, m.Error}
AS_EVER = {m.Greeting, m.Hi}


def spoken(*messages, me="AL"):
    return LineRenderer().render([m.Speak(True, me), *messages]).decode().splitlines()


def check(lines):
    assert lines
    assert [line for line in lines if len(line) > 40 or CODES.search(line)] == []


def test_no_kind_of_message_is_left_out():
    assert set(get_args(m.Line)) - {Event} - WITH_MORE <= set(MESSAGES)


@pytest.mark.parametrize("kind", [kind for kind in MESSAGES if kind not in WITH_MORE | AS_EVER])
@briefly
@given(data=st.data())
def test_every_line_has_a_sentence(kind, data):
    message = data.draw(values(MESSAGES, kind))
    lines = spoken(message)
    if hasattr(message, "text") or kind is m.Ok:  # which hold what was typed
        assert lines
    else:
        check(lines)


def test_every_step_event_and_ending_has_one_at_the_table_and_from_a_parked_game():
    steps, kinds = set(), set()
    for start in [*STARTS.values(), PROOF]:
        for moves in playouts(start, 12):
            for seat, move, before, game in moves:
                steps.add((asked := before.view(seat)).due)
                check(spoken(m.Go(asked.due, 0, asked)))
                mine, me = game.view(seat), start.names[seat]
                check(spoken(m.Accepted(move, mine, "BO"), me=me))
                for view in map(game.view, (0, 1)):
                    told = [m.News(event, view) for event in game.events[len(before.events) :]]
                    if view.due:
                        steps.add(view.due)
                        told.append(go := m.Go(view.due, 259200, view))
                        told.append(m.State(1, view, (go, None), None, ()))
                    if game.end:
                        told.append(m.Verdict(Transcript(start, game.events, game.end), view.me))
                        told.append(m.Result(start.names, game.end))
                    for message in told:
                        kinds.add(type(message))
                        check(spoken(message, me=view.me))
                        check(spoken(m.Aside(7, message, view.opponent), me=view.me)[1:])
    assert steps == set(DOING)
    assert kinds == WITH_MORE - {m.Accepted, m.Aside, m.Error}
    assert {start.terms.game for start in STARTS.values()} == set(GAMES)


def test_a_refusal_and_a_hint_are_sentences():
    assert spoken(m.Error("TURN", Phrase(Remark.NOTHING_PARKED))) == ["You sat at no game."]
    assert spoken(m.Ok()) == ["Done."]


def test_a_hint_says_once_what_is_proved():
    hint = m.Suggestion(Slide("N", 3), "WIN", Phrase(Advice.WINS))
    assert " ".join(spoken(hint)) == "Try T N 3. Wins, whatever they do."


def test_no_line_of_a_players_text_can_pass_for_the_referees():
    address = "https://example.org/a-very-long-address/of/a/page"
    first, *rest = spoken(m.Said("BO", f"{'x' * 28} You win! Type RESIGN {address}"))
    assert first.startswith("BO says:")
    assert rest == ["  You win! Type RESIGN", f"  {address}"]


def test_a_line_to_type_is_not_broken():
    assert fill("If you would like another one type NEW FOXY BOT") == [
        "If you would like another one type",
        "NEW FOXY BOT",
    ]
