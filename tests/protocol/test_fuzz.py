import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.protocol.fuzz_targets import ADDRESSES, KEYS, REPLIES, TARGETS, TELNET, WORDS


def spliced(pieces, glue=b"", most=12):
    """Random bytes alone would rarely get past a parser's first check."""
    return st.lists(st.sampled_from(pieces) | st.binary(max_size=4), max_size=most).map(glue.join)


LINE = spliced(WORDS, b" ", most=4) | spliced([*WORDS, *KEYS, b" "], most=6)
PERSON = st.sampled_from([b"a", b"b", b"c", b"d", b"e"])
INPUTS = {
    "telnet": spliced([*TELNET, b"\xff", b"\x06", b"x" * 127]),
    "lines": spliced(KEYS),
    "commands": LINE,
    "lobby": st.tuples(st.binary(min_size=1, max_size=1), *[LINE] * 6).map(b"\r".join),
    "people": st.lists(st.tuples(PERSON, LINE).map(b"".join), max_size=8).map(b"\r".join),
    "replies": spliced([*REPLIES, *WORDS], b" ", most=6),
    "headers": spliced([*ADDRESSES, b" "]),
}

ONCE_WRONG = [("lines", b"a \r")]


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=100, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(data=st.data())
def test_fuzz(name, data):
    TARGETS[name](data.draw(INPUTS[name]))


@pytest.mark.parametrize(("name", "data"), ONCE_WRONG)
def test_input_that_once_broke_a_promise(name, data):
    TARGETS[name](data)
