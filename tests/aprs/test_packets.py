"""The codec, held against pdn-aprs and fuzzed."""

import pdn_aprs
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from foxnet.aprs import packets
from foxnet.aprs.packets import Ack, Arrival, Message, Packet

fuzz = settings(max_examples=200, derandomize=True, deadline=None)
ADDRESSES = st.from_regex(r"[A-Z][0-9][A-Z]{1,4}(-[A-Z0-9]{1,2})?", fullmatch=True)
IDS = st.text("019AZaz", min_size=1, max_size=5)


def ours(line):
    return packets.read(packets.parse_line(line))


def oracles(line):
    packet, relayed = pdn_aprs.decode(line), False
    while isinstance(packet.data, pdn_aprs.ThirdParty):
        packet, relayed = packet.data.packet, True
    match data := packet.data:
        case pdn_aprs.Message():
            content = Message(data.addressee.upper(), data.text, data.message_id, data.reply_ack)
        case pdn_aprs.Ack():
            content = Ack(data.addressee, data.acked_id)
        case pdn_aprs.Reject():
            content = Ack(data.addressee, data.rejected_id, rejected=True)
        case pdn_aprs.DirectedQuery():
            content = Message(data.addressee, f"?{data.query_type}")
        case _:
            content = None
    return Arrival(packet.source, relayed, content)


@pytest.mark.parametrize(
    ("info", "content"),
    [
        (b":N0AAA-1  :NEW BOT{7", Message("N0AAA-1", "NEW BOT", "7")),
        (b":N0AAA-1  :NEW BOT{7\r", Message("N0AAA-1", "NEW BOT", "7")),
        (b":n0aaa-1  :12345", Message("N0AAA-1", "12345")),
        (b":N0AAA:12345{1", Message("N0AAA", "12345", "1")),
        (b":KB9ABC-15:a:b{AB}", Message("KB9ABC-15", "a:b", "AB", "")),
        (b":N0AAA-1  :hi{AB}CD", Message("N0AAA-1", "hi", "AB", "CD")),
        (b":N0AAA-1  :a{b{12", Message("N0AAA-1", "a{b", "12")),
        (b":N0AAA-1  :a{123456", Message("N0AAA-1", "a{123456")),
        (b":N0AAA-1  :{1", Message("N0AAA-1", "", "1")),
        (b":N0AAA-1  :" + b"x" * 200 + b"{1", Message("N0AAA-1", "x" * 200, "1")),
        (":N0AAA-1  :Grüße{1".encode(), Message("N0AAA-1", "Grüße", "1")),
        (b":N0AAA-1  :acknowledge", Message("N0AAA-1", "acknowledge")),
        (b":N0AAA-1  :?APRSM", Message("N0AAA-1", "?APRSM")),
        (b":N0AAA-1  :ack12\r", Ack("N0AAA-1", "12")),
        (b":N0AAA-1  :ack12}AB", Ack("N0AAA-1", "12")),
        (b":N0AAA-1  :ack12{3", Ack("N0AAA-1", "12")),
        (b":N0AAA-1  :rejA1", Ack("N0AAA-1", "A1", rejected=True)),
        (b"!4903.50N/07201.75W-", None),
        (b">:N0AAA-1  :NEW{1", None),
    ],
)
def test_what_stations_send(info, content):
    direct = b"N0BBB-7>APK004,WIDE1-1:" + info
    assert ours(direct) == oracles(direct) == Arrival("N0BBB-7", False, content)
    gated = b"N0GW>APRX29,WIDE1-1:}K1ABC-AB>APDR16,TCPIP,N0GW*:" + info
    assert ours(gated) == oracles(gated) == Arrival("K1ABC-AB", True, content)


@pytest.mark.parametrize(
    ("info", "content"),
    [
        (b":N0AAA-0  :12345{1", Message("N0AAA", "12345", "1")),
        (b":n0aaa-00 :ack7", Ack("N0AAA", "7")),
        (b":N0AAA-01 :12345", Message("N0AAA-1", "12345")),
        (b":N0AAA-10 :12345", Message("N0AAA-10", "12345")),
        (b":  N0AAA-1:12345", Message("N0AAA-1", "12345")),
        (b":N0AAA-1     :12345", Message("N0AAA-1", "12345")),
        (b":N0AAA\0\0\0\0:12345{1\r\0", Message("N0AAA", "12345", "1")),
        (b":N0AAA    :12345     {1  ", Message("N0AAA", "12345", "1")),
        (b":N0AAA    :ack018\0", Ack("N0AAA", "018")),
        (b":N0AAA    :ACKaB", Ack("N0AAA", "aB")),
        (b":N0AAA    :REJ12", Ack("N0AAA", "12", rejected=True)),
        (b":N0AAA    :REJOIN", Message("N0AAA", "REJOIN")),
    ],
)
def test_spelling_and_padding_that_the_specification_does_not_allow(info, content):
    assert ours(b"N0BBB>APRS:" + info).content == content


@fuzz
@given(st.floats(-90, 90), st.floats(-180, 180))
@example(41.99999, -0.00001)
def test_a_position_is_strictly_valid_and_within_ten_metres(latitude, longitude):
    line = b"N0AAA>APZFOX:" + packets.format_position(latitude, longitude)
    packet = pdn_aprs.decode(line, pdn_aprs.ParseOptions.strict())
    assert not packet.diagnostics and packet.data.messaging
    place = packet.data.latitude, packet.data.longitude
    assert place == pytest.approx((latitude, longitude), abs=0.0051 / 60)


@fuzz
@given(st.lists(st.sampled_from(["ack", "rej", "{", "}", "1", "Az", ":", " x", "é"]), max_size=7))
def test_any_text_is_read_as_the_oracle_reads_it(pieces):
    line = f"N0BBB>APRS::N0AAA-1  :{''.join(pieces)}".encode()
    assert ours(line) == oracles(line)


@fuzz
@given(ADDRESSES, st.text(max_size=80), IDS, st.none() | st.just("") | IDS)
def test_all_that_we_write_is_strictly_valid(address, text, id, reply_ack):
    def decoded(info):
        line = bytes(Packet("N0AAA-1", packets.TOCALL, ("WIDE1-1",), info))
        packet = pdn_aprs.decode(line, pdn_aprs.ParseOptions.strict())
        assert not packet.diagnostics
        return packet.data

    safe = "".join(c if " " <= c < "\x7f" and c not in "{|~" else "?" for c in f"G {text}")[:67]
    message = decoded(packets.format_message(address, f"G {text}", id))
    assert message == pdn_aprs.Message(address, safe, id)
    ack = decoded(packets.format_ack(address, Message("N0AAA-1", text, id, reply_ack).whole_id))
    assert ack == pdn_aprs.Ack(address, id, reply_ack)


PIECES = st.sampled_from([b"}", b"N0B>A:", b"}k1-x>A,B*:", b":N0AAA-1  :", b"ack", b"{1", b"\r\n"])


@fuzz
@given(st.lists(PIECES | st.binary(max_size=6), max_size=10).map(b"".join))
def test_any_bytes_are_read_and_can_be_acknowledged(data):
    packets.parse_line(data)
    arrival = packets.read(Packet("N0BBB", "APRS", (), data))
    assert arrival.relayed or arrival.sender == "N0BBB"
    if isinstance(message := arrival.content, Message) and message.id:
        ack = packets.format_ack(arrival.sender, message.whole_id)
        assert ours(b"N0AAA>APRS:" + ack).content == Ack(arrival.sender, message.id)


def test_a_path_from_the_internet_counts_as_relayed():
    assert ours(b"N0BBB>APRS,TCPIP*::N0AAA    :hi").relayed


@pytest.mark.parametrize("line", [b"# aprsc 2.1", b"", b"TOOLONGCALL>A:x", b"A B>C:x", b"A>B"])
def test_what_is_no_packet(line):
    assert packets.parse_line(line) is None
