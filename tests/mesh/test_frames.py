"""The frames, against the layouts in the firmware's MyMesh.cpp, and air times against openhop's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openhop_core.protocol.packet_utils import calculate_lora_airtime_ms

from foxnet.mesh import frames, lora
from foxnet.mesh.frames import Command, Contact, Deframer, Message

SENDER = bytes.fromhex("a1b2c3d4e5f6")


def from_radio(frame):
    return b">" + len(frame).to_bytes(2, "little") + frame


def test_a_text_goes_out_with_its_attempt_timestamp_and_addressee():
    body = frames.format_message(Message(SENDER, 0x01020304, "é"), 5)
    assert frames.wrap(Command.SEND, body).hex(" ") == (
        "3c 0f 00 02 00 05 04 03 02 01 a1 b2 c3 d4 e5 f6 c3 a9"
    )


@pytest.mark.parametrize("head", [b"\x07", b"\x10\x14\0\0"])
def test_only_a_plain_direct_message_is_read(head):
    def read(kind):
        return frames.read_message(head + SENDER + b"\xff" + kind + b"\1\0\0\0" + b"hi \xf0\x9f")

    assert read(b"\0") == Message(SENDER, 1, "hi \ufffd")
    assert read(b"\1") is read(b"\2") is None


def test_a_contact_is_written_back_as_it_was_read_but_for_its_flag():
    entry = bytes(range(32)) + b"\1\6\2" + b"ab".ljust(64, b"\0") + b"Ann".ljust(32, b"\0")
    entry += bytes(range(12))
    contact = frames.read_contact(b"\3" + entry + b"time")
    assert (contact.name, contact.is_favourite, bytes(contact)) == ("Ann", False, entry)
    assert bytes(contact.as_favourite(True)) == entry[:33] + b"\7" + entry[34:]
    assert bytes(Contact(bytes(32)))[32:35] == b"\1\0\xff"


@given(
    st.lists(st.tuples(st.text(">< \r\nab\x07"), st.binary(max_size=175))),
    st.integers(1, 50),
)
def test_frames_are_found_among_console_text_however_the_bytes_come(parts, size):
    stream = b"".join(noise.encode() + from_radio(b"\x88" + body) for noise, body in parts)
    deframer, pieces = Deframer(), (stream[at : at + size] for at in range(0, len(stream), size))
    found = [frame for piece in pieces for frame in deframer.feed(piece)]
    assert found == [b"\x88" + body for _, body in parts]
    assert deframer.noise == sum(len(noise) for noise, _ in parts)


def test_a_frame_that_is_too_short_to_read_is_dropped():
    assert Deframer().feed(from_radio(b"\x10abc") + from_radio(b"\x0a")) == [b"\x0a"]


@pytest.mark.parametrize("modem", [(62_500, 8, 8), (250_000, 11, 5), (125_000, 12, 5)])
@pytest.mark.parametrize("size", [30, 190])
def test_air_time(modem, size):
    bandwidth_hz, factor, rate = modem
    preamble = 32 if factor <= 8 else 16
    theirs_ms = calculate_lora_airtime_ms(size, factor, bandwidth_hz, rate, preamble)
    assert lora.Modem(869_618, *modem).air_s(size) == pytest.approx(theirs_ms / 1000)
