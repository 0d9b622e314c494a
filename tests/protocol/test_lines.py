"""What real terminals send. Each case must end alike wherever its bytes are cut."""

import pytest

from foxnet.protocol.lines import MAX_LINE_BYTES, LineReader
from foxnet.protocol.spelling import printable
from foxnet.protocol.telnet import TelnetFilter

PUTTY = bytes.fromhex("fffb1f fffb20 fffb18 fffb27 fffd01 fffb03 fffd03")
REFUSED = bytes.fromhex("fffe1f fffe20 fffe18 fffe27 fffc01 fffe03 fffc03")
CTRL_C = bytes.fromhex("fff4 fffd06")

CASES = {
    "telnet in character mode": (b"G 12345\r\0?\r\0", ["G 12345", "?"], b""),
    "a bare CR is acted on": (b"G 12345\r", ["G 12345"], b""),
    "every line end": (b"A\r\nB\nC\r\r\n \n\tD\t1 \n", ["A", "B", "C", "D 1"], b""),
    "PuTTY's opening": (PUTTY + b"bob\r\n", ["bob"], REFUSED),
    "an option is refused once": (PUTTY + PUTTY + b"\xff\xfc\x01\xff\xfe\x01", [], REFUSED),
    "a subnegotiation": (b"A\xff\xfa\x1f\0\xff\xff\r\xf0\xff\xf0B\r", ["AB"], b""),
    "a long subnegotiation": (b"\xff\xfa\x18" + b"x\r" * 150 + b"\xff\xf0A\r", ["A"], b""),
    "Ctrl-C": (b"G 1" + CTRL_C + b"G 2" + CTRL_C + b"?\r", ["?"], b"\xff\xfc\x06" * 2),
    "Ctrl-C and Ctrl-U as keys": (b"X\x03A\rY\x15B\r", ["A", "B"], b""),
    "Ctrl-D": (b"\x04", ["BYE"], b""),
    "Ctrl-D in line mode": (b"\xff\xec", ["BYE"], b""),
    "erasing": (b"\x08G 129\x0837\x7f45x\xff\xf7\r", ["G 12345"], b""),
    "erasing a letter of several bytes": ("aé\b€\bb\r".encode(), ["ab"], b""),
    "arrow and function keys": (b"G\x1b[A 1\x1bOP23\x1b[15;2~45\x1b\r", ["G 12345"], b""),
    "Esc alone": (b"\x1bG 12345\r\x1b[\rB\r", ["G 12345", "B"], b""),
    "other control bytes": (b"A\x07\x00\x0bB\r", ["AB"], b""),
    "an 8-bit terminal": (b"Jos\xe9\r\xff\r?\r", ["Jos\ufffd", "\ufffd", "?"], b""),
    "a byte order mark": (b"\xef\xbb\xbfI bob\r\n", ["I bob"], b""),
    "the longest line": (b"x" * 256 + b"\r", ["x" * 256], b""),
    "too long, then erased": (b"x" * 258 + b"\b\b\r", ["x" * 256], b""),
}


def feed(pieces):
    telnet, reader, lines, replies = TelnetFilter(), LineReader(), [], b""
    for piece in pieces:
        typed, reply = telnet.feed(piece)
        lines += reader.feed(typed)
        replies += reply
    return lines, replies


@pytest.mark.parametrize("case", CASES)
def test_terminals(case):
    data, *expected = CASES[case]
    cuts = [[data[:n], data[n:]] for n in range(len(data))] + [[bytes([b]) for b in data]]
    for pieces in cuts:
        assert feed(pieces) == tuple(expected)


@pytest.mark.parametrize(
    "line", [b"x" * 257, b"x" * 100_000, "é".encode() * 200, b" " * 300 + b"B"]
)
def test_a_line_that_is_too_long_can_be_told_and_is_not_kept(line):
    [long, after], _ = feed([line, b"\r\nPING\r\n"])
    assert (len(long), after) == (MAX_LINE_BYTES + 1, "PING")


def test_a_subnegotiation_that_never_ends_does_not_swallow_the_link():
    assert feed([b"\xff\xfa" + b"\0" * 20_000 + b"PING\r"])[0] == ["PING"]


def test_text_keeps_its_likeness_in_ascii():
    assert printable("caf\u00e9 \u2018ok\u2019 \uff11 \u65e5\x9b") == "cafe 'ok' 1 Ri?"
