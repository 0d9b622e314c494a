"""The wording that every way of playing shares."""

import pytest

from foxnet.games.common import Ended, Started
from foxnet.protocol.message_lines import parse_message
from foxnet.protocol.terms import make_terms
from foxnet.text import captions
from foxnet.text.catalog import TEXTS
from tests.protocol.test_round_trip import EVENTS

LINES = {
    "DRAW AL": "AL offers a draw",
    "G 01234 #1 AL": "AL guesses 01234",
    "R FH #1 AL": "AL answers FH",
    "R - #1 AL": "AL answers nothing",
    "SECRET AL PAPER": "AL keeps the secret on paper",
    "SECRET AL SEAL 00": "AL keeps the secret under a seal",
    "SHOWN AL 01234": "AL shows the secret: 01234",
    "FOUL CALLED AL": "AL calls a foul",
    "FOUL DENIED AL": "AL denies the foul",
    "FOUL CONCEDED AL free=2": "AL concedes. Free guesses for the other: 2",
    "FOUL FIXED AL #2 replay=0": "AL's answer 2 was wrong, and is corrected",
    "FOUL FIXED AL #2 replay=1": "AL's answer 2 was wrong, and is corrected. Guesses to replay: 1",
    "P b1 AL": "AL lays the grey stones",
    "D f1 AL": "AL stands yellow on f1",
    "T NE 2 #1 AL at=c3 left=9": "AL moves NE 2 to c3: 9 left",
    "SWAP AL": "AL swaps, and takes yellow",
    "UNDO AL #3": "AL takes a move back",
}


@pytest.mark.parametrize("line", LINES)
def test_an_event_is_told_of_another_and_of_me(line):
    event = parse_message(line.split())
    assert captions.caption(event, "BO") == LINES[line]
    assert captions.caption(event, "AL").startswith("You")


def test_every_event_and_step_has_words():
    assert {type(parse_message(line.split())) for line in LINES} == {*EVENTS} - {Started, Ended}
    assert {*captions.DOING} == {due for text in TEXTS.values() for due in text.DUE}


def test_an_ending_names_the_winner():
    end = Ended("AL", "TIME")
    assert [captions.ending(end, me) for me in ("AL", "BO")] == [
        "You win on time",
        "AL wins on time",
    ]
    assert captions.why_won(end, ("AL", "BO"), "BO") == "You ran out of time"


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("step=15", "15 seconds a step"),
        ("step=4000", "1 hour 6 minutes 40 seconds a step"),
        ("step=3d first=them", "3 days a step, the taker starts"),
        ("step=0 fouls=classic proof=on", "no clock, classic fouls, proof required"),
        ("step=1m away=1h hints=on", "1 minute a step, 1 hour away, hints"),
    ],
)
def test_terms(given, words):
    terms = make_terms("FH", dict(pair.split("=") for pair in given.split()))
    assert ", ".join(captions.terms_in_words(terms, is_offer=True)) == words


def test_time_that_is_left_is_never_overstated():
    said = [captions.roughly(seconds) for seconds in (1, 119, 120, 7199, 3 * 86400 - 1)]
    assert said == ["1 second", "119 seconds", "2 minutes", "119 minutes", "71 hours"]
