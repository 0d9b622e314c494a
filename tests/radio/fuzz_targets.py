"""Fuzz targets: functions of bytes that raise if a promise is broken.

Hypothesis drives them in `test_fuzz.py`. For a long run, install atheris, then:

    python -m tests.radio.fuzz_targets link -max_total_time=600
"""

import sys
from contextlib import nullcontext, suppress
from math import inf

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports(["foxnet", "ax253"]) if __name__ == "__main__" else nullcontext():
    from foxnet.aprs import packets
    from foxnet.mesh import frames as mesh
    from foxnet.radio import agw, kiss
    from foxnet.radio.events import Closed, Opened
    from foxnet.radio.frames import Frame, Kind, Malformed, decode
    from tests.radio.simulation import THEM, US, Bench


def one_by_one(feed, data):
    return [item for byte in data for item in feed(bytes([byte]))]


def fuzz_kiss(data):
    deframer = kiss.Deframer(0)
    assert one_by_one(deframer.feed, data) == kiss.Deframer(0).feed(data)
    # Whatever came before, the next frame is whole.
    payload = data[:2000]
    assert deframer.feed(kiss.wrap(0, kiss.Command.DATA, payload))[-1] == payload


def fuzz_frames(data):
    for candidate in (data, bytes(Frame(THEM, US, 0))[: len(data) % 15] + data):
        try:
            frame = decode(candidate)
        except Malformed:
            continue
        assert decode(bytes(frame)) == frame
        assert str(frame).isascii() and str(frame).isprintable()


def fuzz_agw(data):
    parser, messages = agw.Parser(), []
    with suppress(agw.NotAgw):
        for byte in data:
            messages += parser.feed(bytes([byte]))
        assert agw.Parser().feed(data) == messages
    for message in messages:
        assert len(message.data) <= agw.MAX_DATA_BYTES
        assert (message.source + message.destination).isprintable()
        assert agw.Parser().feed(bytes(message)) == [message]


def fuzz_aprs(data):
    for line in (data, b"N1CALL>APRS:" + data, b"N1CALL>APRS::N0AAA-1  :" + data):
        if packet := packets.parse_line(line):
            assert str(packet).isascii() and str(packet).isprintable()
            arrival = packets.read(packet)
            assert arrival.relayed or arrival.sender == packet.source.upper()
            if isinstance(message := arrival.content, packets.Message) and message.id:
                ack = packet._replace(info=packets.format_ack("N1CALL", message.whole_id))
                assert packets.read(ack).content == packets.Ack("N1CALL", message.id)


def fuzz_mesh(data):
    """Each frame that is found can be read as what its first byte says that it is."""
    readers = {
        mesh.Code.SELF: mesh.read_self,
        mesh.Code.CONTACT: lambda frame: mesh.read_contact(frame).name,
        mesh.Code.SENT: mesh.read_sent,
    }
    stream = data + b">" + bytes([len(data[:255]), 0]) + data
    frames = mesh.Deframer().feed(stream)
    assert one_by_one(mesh.Deframer().feed, stream) == frames
    for frame in frames:
        readers.get(frame[0], mesh.read_message)(frame)


def fuzz_link(data):
    """Each pair of bytes is a frame from the peer, an act of the link's user, or a wait."""
    bench = Bench(alias="FOXNET", paclen=16, window=7, retries=3, queue_bytes=1024, duty=0.5)
    bench.connect()
    for action, value in zip(data[::2], data[1::2], strict=False):
        _act(bench, action, value)
        bench.dispatch()
        if action & 0x80:
            bench.wait()
    # Left alone, it falls silent, and every link has ended, once.
    bench.wait(5000)
    assert (bench.channel.deadline, bench.channel.links) == (inf, [])
    for events in bench.events.values():
        assert [event for event in events if isinstance(event, Closed)] == events[-1:]
        assert Opened() not in events[1:]
    for _, frames in bench.keyups:
        assert [decode(bytes(frame)) for frame in frames] == frames
        assert sum(frame.kind is Kind.I and frame.source == US for frame in frames) <= 7


def _act(bench, action, value):
    link = bench.link
    match action & 0x0F:
        case 0 | 1:
            link.send(bytes(value))
        case 2:
            link.check(bool(value % 4))
        case 3:
            bench.wait(value**2 / 100)
        case 4:
            (link.pause_reading, link.resume_reading, link.close, link.abort)[value % 4]()
        case 5:
            if not bench.channel.links:
                bench.channel.call(THEM)
        case 6:
            kinds = (Kind.SABM, Kind.UA, Kind.DISC, Kind.DM)
            bench.hear(kinds[value % 4], poll=True, destination=(US, "FOXNET")[value >> 7])
        case number:
            # Mostly frames whose N(R) is near enough to be valid, so that links last.
            control = value if number < 9 else value & 0x3D
            info = b"x" * (not control & 1)
            bench.receive(Frame(THEM, US, control, bool(action & 0x10), info), bench.now)


TARGETS = {
    "kiss": fuzz_kiss,
    "frames": fuzz_frames,
    "agw": fuzz_agw,
    "aprs": fuzz_aprs,
    "mesh": fuzz_mesh,
    "link": fuzz_link,
}

if __name__ == "__main__":
    atheris.Setup([sys.argv[0], *sys.argv[2:]], TARGETS[sys.argv[1]])
    atheris.Fuzz()
