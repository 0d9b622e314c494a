import pytest

from foxnet.radio.kiss import MAX_ESCAPED_BYTES, Command, Deframer, wrap
from tests.radio.captured import CAPTURED


@pytest.mark.parametrize(("wire", "meaning"), CAPTURED)
def test_captured_frames_unwrap_and_wrap_alike(wire, meaning):
    frames = Deframer(0).feed(wire)
    assert [wrap(0, Command.DATA, f) for f in frames] == ([] if meaning == "not AX.25" else [wire])


@pytest.mark.parametrize(
    ("wire", "frames"),
    [
        ("c000dbdddcc0", ["dbdc"]),  # escapes are undone in one pass
        ("c000410dc0c0002009c0", ["410d", "2009"]),  # nothing is stripped or held back
        ("c00041c00042c0", ["41", "42"]),  # one FEND may both end and begin
        ("0041c00042c0", ["42"]),  # we came in during a frame
        ("c01041c0c0011ec0c0ffc0", []),  # another port, and commands
        ("c00041db41c0c00041dbc0c00042c0", ["42"]),  # broken escapes
    ],
)
def test_streams(wire, frames):
    assert [frame.hex() for frame in Deframer(0).feed(bytes.fromhex(wire))] == frames


@pytest.mark.parametrize("port", range(16))
def test_every_byte_crosses_on_every_port(port):
    payload = bytes(range(256))
    assert Deframer(port).feed(wrap(port, Command.DATA, payload)) == [payload]


def test_an_endless_frame_is_not_kept_and_its_tail_is_no_frame():
    deframer = Deframer(0)
    deframer.feed(b"\xc0")
    for _ in range(20):
        assert deframer.feed(bytes(1000)) == []
        assert len(deframer.unfinished) <= MAX_ESCAPED_BYTES
    assert deframer.feed(b"\xc0\x00ok\xc0") == [b"ok"]
