"""Reading scripts: as people save them, and when they are wrong."""

import dataclasses
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxnet.conform import steps
from foxnet.conform.pattern import EVENTS, Pattern, ServerLine
from foxnet.conform.script import ScriptError, parse
from foxnet.conform.shorthand import unescape

SAMPLE = """\
# A café's script
checks 2.1, 2.3

login alice bob
repeat 2
alice> PING {n} => OK {n}
end
alice, bob< ... GO S
"""


def test_shorthands_are_spelled_out_and_keep_their_line():
    script = parse(SAMPLE.encode())
    assert (script.title, script.checks) == ("A café's script", ("2.1", "2.3"))
    assert [(step.line, step.link, step.action) for step in script.steps] == [
        (4, "alice", steps.Login()),
        (4, "bob", steps.Login()),
        (6, "alice", steps.Send("PING 1")),
        (6, "alice", steps.Expect("OK 1")),
        (6, "alice", steps.Send("PING 2")),
        (6, "alice", steps.Expect("OK 2")),
        (8, "alice", steps.Expect("GO S", skips=EVENTS)),
        (8, "bob", steps.Expect("GO S", skips=EVENTS)),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", " \t\r\n", "\n    "])
def test_a_script_reads_alike_however_it_was_saved(encoding, newline):
    saved = parse(SAMPLE.replace("\n", newline).encode(encoding))
    plain = parse(SAMPLE.encode())
    assert saved == dataclasses.replace(plain, title=saved.title)
    assert saved.title.startswith("A caf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "script:1: the script has no steps"),
        ("# title\n\nlogn alice", "script:3: 'logn' is no step"),
        ("login alice\nalice> I {alcie}", "script:2: {alcie} has no value"),
        ("alice> JOIN {id}\nalice< OK {?id}", "script:1: {id} has no value"),
        ("alice> PING {?x}", "script:1: {?x} can't be read here"),
        ("alice< OK {?x} {?x}", "script:1: {?x} is captured twice"),
        ("alice< OK {?x}|b", "script:1: nothing can be captured"),
        ("miss alice LIST => OPEN {?x}", "script:1: nothing can be captured"),
        ("alice> PING =>", "script:1: the line to expect is missing"),
        ("alice> SAY \u201chello\u201d", "script:1: '\\u201c' is not printable ASCII"),
        ("bytes alice \\q", "script:1: the escapes are"),
        ("quiet a\nrepeat 2\nquiet a", "script:2: this repeat has no end"),
        ("repeat 2\nrepeat 2", "script:2: one repeat can't stand inside another"),
        ("repeat 2\nmove a\nend", "script:2: expected: move alice G 12345"),
        ("end", "script:1: this end has no repeat"),
        ("repeat 9999\nquiet a b\nend", "script:2: a script may have 10000 steps at most"),
        ("wait soon", "script:1: expected: wait SECONDS"),
        ("checks two", "script:1: expected: checks 2.1"),
        ("login nobody", "script:1: 'nobody' can't name a link"),
        ("login alice\nunheard alcie 24680", "script:2: nothing is sent on the link alcie"),
        ("login alice\nquiet alice alcie", "script:2: nothing is sent on the link alcie"),
        ("login alice\ndrop alcie", "script:2: nothing is sent on the link alcie"),
        ("unheard a 24680\nlogin a", "script:1: the link a has not been used yet"),
        ("login a\nchecks 2.1 99.9", "script:2: the specification has no requirement 99.9"),
        ("profile foxi", "script:1: the profiles are core, fouls"),
        ("login a\na> PING # a comment", "script:2: a comment needs a line of its own"),
        ("login a\t#comment", "script:1: a comment needs a line of its own"),
        ("radio alcie\nlogin alice", "script:1: no step uses the link alcie"),
        ("radio a\nradio b", "script:2: only one link can be on air"),
        ("radio a\nlogin a\na> I {a} {a_key}", "script:3: {a_key} has no value"),
        ("back a", "script:1: a can't come back without a login"),
        ("stopwatch 1..2", "script:1: start it first"),
        ("varied {a} {b}", "script:1: {a} has no value"),
        ("each | a | b |\n| 1 |", "script:2: expected a cell for each of: a, b"),
        ("each | a |\nquiet b\nend", "script:1: this each has no rows"),
        ("each | a |\n| 1 |\n| x |\nwait {a}\nend", "script:4: expected: wait SECONDS"),
    ],
)
def test_a_fault_is_named_by_file_and_line(text, message):
    with pytest.raises(ScriptError, match=f"^{re.escape(message)}"):
        parse(text.encode())


def test_each_row_of_a_table_fills_in_the_steps():
    script = parse(b"each | say | hear |\n | A B | OK|E |\n | | OK {n}\na> X {say} => {hear}\nend")
    assert [step.action for step in script.steps] == [
        *(steps.Send("X A B"), steps.Expect("OK|E")),
        *(steps.Send("X"), steps.Expect("OK 2")),
    ]


def test_escapes_give_any_byte():
    assert unescape(r"a\r\n\0\\n\xFf\x20") == b"a\r\n\0\\n\xff "


def read_or_refuse(data):
    """Any bytes are a script whose patterns can be used, or are refused by line."""
    try:
        script = parse(data)
    except ScriptError as error:
        assert re.match(r"script:[1-9][0-9]*: \S", str(error))
        return
    values = dict.fromkeys(re.findall(r"[a-z][a-z0-9_]*", repr(script.steps)), "(X")
    for step in script.steps:
        if isinstance(step.action, steps.Expect | steps.Search):
            Pattern(step.action.pattern).match(ServerLine.read("OK a b=c d e f ; g"), values)
        if isinstance(step.action, steps.Send) and step.action.raw:
            unescape(step.action.text)


PIECES = [
    *("a>", "a<", "a,b<", "=>", "...", "{a}", "{?x}", "{x}", "{n}", "{", "}", "!", "!;", ";", "|"),
    *("*", "=", "\\", "\\x", "#", "@", "OK", "SAY", "a", "b", "2", ".", "(", " ", " ", "\t"),
    *("[", "]", "?", "..", "P", ","),
]
VERBS = [
    *("", "a>", "a<", "repeat 2", "end", "assume", "start a", "move a", "find a", "miss a"),
    *("bytes a", "login", "wait", "checks", "alone", "unheard a", "quiet"),
    *("each | x", "|", "until a", "varied", "stopwatch", "radio", "back", "profile"),
]
LINES = st.builds(
    "{} {}".format, st.sampled_from(VERBS), st.lists(st.sampled_from(PIECES)).map("".join)
)
SCRIPTS = st.lists(LINES, max_size=4).map("\n".join).map(str.encode)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.binary() | SCRIPTS)
def test_no_bytes_crash_the_reader(data):
    read_or_refuse(data)
