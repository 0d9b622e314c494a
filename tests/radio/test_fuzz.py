import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from foxnet.mesh import frames as mesh
from foxnet.radio import agw
from tests.radio.captured import CAPTURED
from tests.radio.fuzz_targets import TARGETS


def spliced(*pieces):
    """Random bytes alone would rarely get past a parser's first check."""
    return st.lists(st.sampled_from(pieces) | st.binary(max_size=8), max_size=12).map(b"".join)


HEADER = bytes(agw.Message(agw.DATA, 0, "N0BBB-7", "N0AAA-1", b"PING\r"))
INPUTS = {
    "kiss": spliced(b"\xc0", b"\xc0\x00", b"\xdb", b"\xdb\xdc", b"\xdb\xdd"),
    "frames": spliced(*(wire[2:end] for wire, _ in CAPTURED for end in (9, 16, -1))),
    "agw": spliced(HEADER, HEADER[:8], HEADER[8:28], HEADER[28:]),
    "aprs": spliced(
        b"}N2CALL>APRS,TCPIP:", b":N0AAA-1  :", b"ack", b"rej", b"{", b"}", b"12", b"\r"
    ),
    "mesh": spliced(b">", b"\0", bytes(40), *(bytes([code]) for code in mesh.Code)),
    "link": st.binary(min_size=20, max_size=120),
}


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
@given(data=st.data())
def test_fuzz(name, data):
    TARGETS[name](data.draw(INPUTS[name]))
