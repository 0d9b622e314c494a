"""The grammar of the specification, held against what a real daemon sends and takes."""

import itertools
import re
from functools import cache

import abnf
import pytest

from foxnet.conform import suite
from foxnet.conform.pattern import EVENTS, STATUSES, ServerLine
from tests.harness import Daemon
from tests.protocol.scripts import play, trouble
from tests.protocol.spec import ROOT, SPEC, blocks

# These scripts send what people and terminals do, and not only the plain forms.
LOOSE = re.compile(
    r"terminal-.*|shortcuts-forms|.*-eight-bit|.*-typing|lines-(case|endings|length|order)"
)


@cache
def grammar():
    class Grammar(abnf.Rule):
        pass

    Grammar.load_grammar(*blocks(SPEC, "abnf"))
    return Grammar


def fits(rule, line):
    try:
        grammar()(rule).parse_all(line)
    except abnf.ParseError:
        return False
    return True


def one_of_each_shape(lines):
    """Parsing is slow, and most lines differ only in their made-up names and their numbers."""
    return {re.sub("[A-Z]{11}|[1-9][0-9]*", "", line): line for line in lines}.values()


def accepted(transcript):
    """The whole lines that were sent and had their OK at once."""
    talk = [
        said
        for said in transcript
        if said.way == ">" or ServerLine.read(said.text).word in STATUSES
    ]
    for sent, reply in itertools.pairwise(talk):
        if sent.way == ">" and str(reply).startswith(f"{sent.link}< OK") and "\\" not in sent.text:
            yield sent.text


@pytest.mark.long
def test_a_new_daemon_passes_every_script_within_the_grammar(tmp_path):
    with Daemon(tmp_path, "--call", "N0CALL-1") as daemon:
        results = play(daemon, suite.select([]))
    assert trouble(results) == {}

    in_lines = (result for result in results if "shortcuts-plain" not in result.script.name)
    heard = [said.text for result in in_lines for said in result.transcript if said.way == "<"]
    misfits = [line for line in one_of_each_shape(heard) if not fits("server-line", line)]
    assert [line for line in misfits if not line.startswith("IAC ")] == []
    # TIME takes most of a minute to come, and UNSENT a radio.
    assert (EVENTS | STATUSES) - {ServerLine.read(line).word for line in heard} == {"UNSENT"}

    plain = (result for result in results if not LOOSE.fullmatch(result.script.name))
    taken = one_of_each_shape(line for result in plain for line in accepted(result.transcript))
    lone_words = [line for line in taken if not fits("command", line)]
    assert lone_words and all(fits("name", word) for word in lone_words)  # 4.3 and 4.12


def test_the_moves_on_the_rules_page_are_commands():
    text = (ROOT / "docs/rules.md").read_text()
    moves = re.findall(r"`((?:[SGRPDT]|NEW|ADMIT|REVEAL) [^`]+)`", text)
    assert len(moves) > 10
    assert [move for move in moves if not fits("command", move)] == []


@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        ("command", "g 12345", "G 1234"),
        ("command", "R FFH", "R FFX"),
        ("command", "T ne 3", "T X 3"),
        ("command", "NEW foxy bot level=3", "NEW foxy bot level=4"),
        ("server-line", "TIME 30 ; hurry", "time 30"),
        ("server-line", "UNSENT N1CALL", "UNSENT n1call"),
        ("server-line", "R FFH #1 BOB", "R HFF #1 BOB"),
        ("server-line", "@7 G 12345 #1 BOB", "@7 HI BOB"),
        ("server-line", "OK 7", "OK  7"),
    ],
)
def test_the_grammar_tells_good_from_bad(rule, good, bad):
    assert fits(rule, good)
    assert not fits(rule, bad)
