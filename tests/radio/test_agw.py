import pytest

from foxnet.radio import agw

# Laid out from the protocol's description: port, kind, PID, from, to, length, a spare word.
DATA = (
    b"\x01\0\0\0D\0\xf0\0" b"N0AAA-1\0\0\0" b"N0BBB-15\0\0" b"\x03\0\0\0" b"\0\0\0\0" b"OK\r"
)  # fmt: skip


def test_the_header():
    message = agw.Message(agw.DATA, 1, "N0AAA-1", "N0BBB-15", b"OK\r")
    assert bytes(message) == DATA
    assert agw.Parser().feed(DATA * 2 + DATA[:-1]) == [message] * 2


def test_what_follows_the_nul_of_a_callsign_is_ignored():
    [message] = agw.Parser().feed(DATA.replace(b"-1\0\0\0", b"-1\0\xffX"))
    assert message.source == "N0AAA-1"


@pytest.mark.parametrize(
    "stream", [DATA[:28] + b"\xff" * 8, b"SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u3\r\n", bytes(36)]
)
def test_another_protocol_is_refused_at_its_first_header(stream):
    with pytest.raises(agw.NotAgw):
        agw.Parser().feed(stream)
