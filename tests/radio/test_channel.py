"""Many stations, the limits on transmitting, and peers that misbehave."""

from itertools import pairwise

import pytest

from foxnet.radio.channel import Beacon
from foxnet.radio.events import Ending, Opened
from foxnet.radio.frames import Kind
from tests.radio.simulation import US, Air, Bench, Node


def sent(node):
    return [(at, frame) for at, frames in node.keyups for frame in frames]


def test_only_frames_that_have_come_all_the_way_are_heeded():
    bench = Bench()
    bench.hear(Kind.SABM, poll=True, destination="N0AAA-2")
    bench.hear(Kind.SABM, poll=True, source=US)
    for repeated in (0, 1):
        bench.hear(Kind.SABM, poll=True, path=("D1", "D2"), repeated=repeated)
    assert bench.wait(100) == []
    bench.connect(path=("D1", "D2"), repeated=2)
    assert str(sent(bench)[0][1]) == "N0AAA-1>N0BBB-7,D2,D1 <UA R F>"


def test_past_the_limit_callers_get_dm():
    bench = Bench(max_links=2)
    first = bench.connect(source="N1A")
    bench.connect(source="N1A-1")
    bench.hear(Kind.SABM, poll=True, source="N3A")
    assert bench.next() == ["<DM R F>"]
    first.abort()
    bench.next()
    assert bench.connect(source="N3A").route.remote == "N3A"


def test_a_flood_of_callsigns_is_not_remembered():
    bench = Bench()
    for n in range(1000):
        bench.hear(Kind.SABM, poll=True, source=f"N{n}A")
    assert len(bench.channel.links) == 40


def test_replies_to_several_stations_share_a_key_up():
    bench = Bench()
    one, other = bench.connect(source="N1A"), bench.connect(source="N2A")
    one.send(b"OK")
    other.send(b"GO")
    assert bench.wait() == ["<I C S0 R0>:OK", "<I C S0 R0>:GO"]


def test_what_is_sent_during_a_transmission_is_merged():
    bench = Bench()
    link = bench.connect()
    frames = []
    for text in (b"a", b"b", b"c"):
        link.send(text)
        frames += bench.wait(0.25)
    assert frames == ["<I C S0 R0>:a", "<I C S1 R0>:bc"]


def crowd(count, **tuning):
    server, callers = Node(US, **tuning), [Node(f"N{n}A") for n in range(count)]
    links = [caller.channel.call(US) for caller in callers]
    air = Air(server, *callers)
    air.run(60)
    return air, server, callers, links


def test_long_listings_starve_nobody():
    air, server, callers, links = crowd(4)
    for link in server.opened[:3]:
        link.send(bytes(16000))
    air.run(30)
    server.opened[3].send(b"GO")
    air.run(30)
    assert callers[3].text(links[3]) == b"GO"
    air.run(120)
    shares = [len(caller.text(link)) for caller, link in zip(callers[:3], links, strict=False)]
    assert 4000 < min(shares) >= max(shares) - 1024


def test_the_duty_cap_holds_and_breaks_no_link():
    air, server, callers, links = crowd(3, duty=0.25)
    for link in server.opened:
        link.send(bytes(16000))
    air.run(1000)
    air_s = sum(0.5 + server.tuning.air_s(*frames) for _, frames in server.keyups)
    assert 0.2 < air_s / air.now < 0.27
    air.run(1000)
    assert [len(c.text(link)) for c, link in zip(callers, links, strict=True)] == [16000] * 3


@pytest.mark.parametrize(
    "answer",
    [
        {"kind": Kind.REJ},
        {"kind": Kind.REJ, "poll": True},
        {"kind": Kind.RR, "poll": True},
        {"kind": Kind.RNR, "poll": True},
        {"kind": Kind.RR, "poll": True, "command": True},
        {"kind": Kind.RR, "nr": 5, "poll": True, "command": True},
        {"kind": Kind.I, "ns": 3, "info": b"x"},
        {"kind": Kind.I, "ns": 3, "info": b"x", "poll": True},
        {"kind": Kind.FRMR},
        {"kind": Kind.SABM, "poll": True},
        {"kind": Kind.SABME, "poll": True},
        {"kind": Kind.DISC, "poll": True},
        {"kind": Kind.UNKNOWN},
    ],
    ids=str,
)
def test_no_stubborn_answer_keeps_the_transmitter_going(answer):
    bench = Bench()
    bench.react = lambda link, event: event == Opened() and link.send(b"hello")
    bench.hear(Kind.SABM, poll=True)
    while bench.now < 3600:
        if bench.wait(2):
            bench.hear(**answer)
    assert len(bench.keyups) < 60
    assert bench.keyups[-1][0] < 600


def test_a_station_that_polled_too_much_is_answered_again_once_it_has_stopped():
    bench = Bench()
    for _ in range(1000):
        bench.hear(Kind.DISC, poll=True)
        bench.wait(2)
    assert len(bench.keyups) < 40
    bench.wait(120)
    assert bench.connect()


def test_a_talkative_player_is_not_limited():
    bench = Bench()
    link = bench.connect()
    for n in range(200):
        bench.hear(Kind.I, ns=n % 8, info=b"x")
        bench.wait(1)
    assert bench.text(link) == b"x" * 200


def test_under_an_alias_the_callsign_goes_out_on_time_and_at_the_end():
    bench = Bench(alias="FOXNET")
    bench.connect(destination="FOXNET")
    for n in range(60):
        bench.hear(Kind.I, ns=n % 8, info=b"x", destination="FOXNET")
        bench.wait(30)
    bench.hear(Kind.DISC, poll=True, destination="FOXNET")
    assert bench.wait(3600) == ["<UA R F>", "<UI C>:N0AAA-1/FOXNET"]
    times = [0, *(at for at, frame in sent(bench) if frame.source == US)]
    assert max(b - a for a, b in pairwise(times)) < 600


def test_a_quiet_station_sends_nothing_and_sets_no_timer():
    bench = Bench(alias="FOXNET")
    assert (bench.wait(86400), bench.channel.deadline) == ([], float("inf"))


def test_the_beacon_says_what_is_so_at_the_time():
    texts = iter(["none", "7 FH N1CALL", "x" * 300])
    bench = Bench(beacon=Beacon(600, ("WIDE1-1",), texts.__next__))
    assert bench.wait(1300) == ["<UI C>:none", "<UI C>:7 FH N1CALL", f"<UI C>:{'x' * 256}"]
    assert str(sent(bench)[0][1]).startswith("N0AAA-1>BEACON,WIDE1-1 ")


def test_each_beacon_keeps_its_own_time_over_a_reload():
    bench = Bench(paclen=16)
    news, place = Beacon(600, (), lambda: "news"), Beacon(1800, (), lambda: "x" * 20, "APZFOX")
    bench.channel.retune(bench.tuning, [news, place])
    assert bench.wait(100) == ["<UI C>:news", f"<UI C>:{'x' * 20}"]
    bench.channel.retune(bench.tuning, [news._replace(interval_s=1000), place])
    assert (bench.wait(800), bench.wait(200)) == ([], ["<UI C>:news"])
    assert bench.wait(800) == [f"<UI C>:{'x' * 20}"]


def test_signing_off():
    bench = Bench(alias="FOXNET")
    link = bench.connect(destination="FOXNET")
    assert list(map(str, bench.channel.sign_off(bench.now))) == [
        "FOXNET>N0BBB-7 <DISC C P>",
        "N0AAA-1>ID <UI C>:N0AAA-1/FOXNET",
    ]
    bench.dispatch()
    assert bench.ending(link) is Ending.CLOSED
