import random
from dataclasses import replace

import ax25
import ax253
import pytest

from foxnet.radio.frames import Frame, Kind, Malformed, control, decode
from foxnet.radio.kiss import Deframer
from tests.radio.captured import CAPTURED

UI = control(Kind.UI)
# Modulo 128 is never agreed to, so its frames are not ours to read.
READABLE = [
    (Deframer(0).feed(wire)[0], meaning)
    for wire, meaning in CAPTURED
    if meaning != "not AX.25" and b"\x6f\x00\x00\xf0" not in wire
]


@pytest.mark.parametrize(("data", "meaning"), READABLE)
def test_captured_frames(data, meaning):
    frame = decode(data)
    hops = "".join(f",{call}{'*' * (n < frame.repeated)}" for n, call in enumerate(frame.path))
    route, kind, *words = meaning.split()
    assert (f"{frame.source}>{frame.destination}{hops}", frame.kind.name) == (route, kind)
    assert frame.command == ("res" not in words)
    fields = dict(word.split("=") for word in words if "=" in word)
    ours = {"pf": f"{frame.poll:d}", "nr": f"{frame.nr}", "ns": f"{frame.ns}", "C": "11"}
    ours |= {"pid": f"{frame.pid:02x}", "info": frame.info.hex()}
    assert fields.items() <= ours.items()
    assert "pid" not in fields or meaning.endswith(repr(frame.info))


def test_frames_agree_with_an_independent_library():
    dice = random.Random(1)

    def address():
        return dice.choice(["N0AAA", "W1AW", "VE3ABC", "K9X"]) + dice.choice(["", "-1", "-15"])

    for _ in range(1000):
        kind = dice.choice([kind for kind in Kind if kind is not Kind.UNKNOWN])
        numbered = kind.value & 3 != 3
        nr, ns = dice.randrange(8) * numbered, dice.randrange(8) * (kind is Kind.I)
        poll, command = dice.random() < 0.5, dice.random() < 0.5
        path = tuple(address() for _ in range(dice.randrange(9)))
        info = dice.randbytes(dice.randrange(1, 257)) * (kind in (Kind.I, Kind.UI))
        repeated = dice.randint(0, len(path))
        frame = Frame(address(), address(), control(kind, poll, nr, ns), command, info, path)
        frame = replace(frame, repeated=repeated)

        to, source = ax25.Address(frame.destination), ax25.Address(frame.source)
        to.command_response, source.command_response = command, not command
        via = [ax25.Address(call, repeater=True) for call in path]
        for hop in via[:repeated]:
            hop.has_been_repeated = True
        their_control = ax25.Control(ax25.FrameType[kind.name], poll, nr, ns)
        theirs = ax25.Frame(to, source, via or None, their_control, 0xF0, info or None).pack()

        assert bytes(frame) == theirs
        assert decode(theirs) == frame
        assert (frame.kind, frame.poll, frame.size) == (kind, poll, len(theirs))


class TestFaultsOfAx253:
    """Each shows the fault and its mending. If the library is mended, the wrapper can shrink."""

    def test_poll_bit(self):
        assert not ax253.Control(0x73).p_f
        assert Frame("A1", "B1", 0x73).poll

    def test_command_and_response(self):
        poll = bytes(Frame("A1", "B1", 0x31, command=True, path=("D1",)))
        final = bytes(Frame("A1", "B1", 0x31, command=False, path=("D1",)))
        assert ax253.Frame.from_bytes(poll) == ax253.Frame.from_bytes(final)
        assert (decode(poll).command, decode(final).command) == (True, False)

    def test_reply_by_swapping_addresses(self):
        data = bytes(Frame("A1", "B1", UI, info=b"x"))
        theirs, ours = ax253.Frame.from_bytes(data), decode(data)
        with pytest.raises(Malformed):
            decode(bytes(ax253.Frame(theirs.source, theirs.destination, [])))
        assert decode(bytes(Frame(ours.destination, ours.source, UI))).destination == "A1"

    def test_repeated_in_mid_path(self):
        assert decode(bytes(ax253.Frame.from_str("B1>A1,D1*,D2:x"))).path == ("D1",)
        frame = Frame("B1", "A1", UI, info=b"x", path=("D1", "D2"), repeated=1)
        assert decode(bytes(frame)) == frame

    def test_same_digipeater_twice(self):
        assert decode(bytes(ax253.Frame.from_str("B1>A1,D1,D1:x"))).path == ("D1",)
        assert decode(bytes(Frame("B1", "A1", UI, path=("D1", "D1")))).path == ("D1", "D1")

    def test_unknown_control(self):
        assert ax253.Control(0xFF).ftype is ax253.FrameType.U_TEST
        assert Frame("A1", "B1", 0xFF).kind is Kind.UNKNOWN

    def test_ssid_16(self):
        assert ax253.Address.from_bytes(bytes(ax253.Address.from_str("A1-16"))).ssid == 0
        with pytest.raises(Malformed):
            bytes(Frame("A1-16", "B1", UI))


GOOD = bytes(Frame("N0BBB", "N0AAA", UI))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        GOOD[:14],  # no control field
        GOOD[:15],  # no PID
        GOOD[7:],  # one address
        GOOD[:7] * 10 + GOOD[7:],  # nine digipeaters
        b"\x40" * 6 + GOOD[6:],  # no callsign
        b"\x36" + GOOD[1:],  # ESC in a callsign
        b"\x82\x14\x82" + GOOD[3:],  # LF in a callsign
        b"cmd:KISS ON\r\ncmd:RESTART\r\n",
    ],
)
def test_what_is_no_frame(data):
    with pytest.raises(Malformed):
        decode(data)


def test_monitor_text_has_no_control_bytes():
    frame = Frame("N0BBB", "N0AAA-1", control(Kind.I, True, 1, 2), info=b"G 1\r\x1b\xff")
    assert (
        str(replace(frame, path=("D1", "D2", "D3"), repeated=2))
        == "N0BBB>N0AAA-1,D1,D2*,D3 <I C P S2 R1>:G 1<0x0d><0x1b><0xff>"
    )
