"""What the called station does differently on a slow channel."""

from dataclasses import asdict

import pytest

from benchmarks import slow
from foxnet.radio.events import Ending
from foxnet.radio.frames import Kind
from foxnet.tnc.settings import KissSettings
from foxnet.tnc.station import tuning
from tests.radio.simulation import THEM, US, Air, Bench, Node

SLOW = {"bit_rate": 300, "slow": True}
PROBE = "<REJ C P R0>"


def probes(bench, frames):
    """Others send frames of 5 s, and our peer answers at once. After which frames do we probe?"""
    after = []
    for count in range(1, frames + 1):
        bench.now += 5
        bench.hear(Kind.UI, info=bytes(165), source="N0CCC", destination="CQ")
        if PROBE in bench.wait():
            after.append(count)
            bench.hear(Kind.RR, poll=True, nr=bench.nr)
    return after


def connected(**options):
    bench = Bench(**options)
    bench.connect()
    bench.nr = 0
    return bench


@pytest.mark.parametrize(
    ("given", "tries"),
    [({}, 10), ({"bit_rate": 300}, 20), ({"bit_rate": 300, "retries": 10}, 10)],
)
def test_the_tries_follow_the_bit_rate_unless_they_are_set(given, tries):
    bench = connected(**asdict(tuning(KissSettings(**given))))
    bench.link.send(b"GO")
    assert len(bench.wait(600)) == len(["I", *["poll"] * tries, "DM"])


def test_a_caller_who_is_silent_amid_traffic_is_probed_ever_more_seldom():
    bench = connected(**SLOW)
    assert probes(bench, 50) == [4, 12, 28]
    bench.link.send(b"GO")
    bench.wait(1)
    bench.nr = 1
    bench.hear(Kind.RR, nr=1)
    assert probes(bench, 5) == [4]


def test_nobody_is_probed_on_a_quiet_channel_or_a_fast_one():
    assert connected(**SLOW).wait(290) == []
    assert probes(connected(), 50) == []


def test_a_probe_fetches_a_lost_line_before_the_callers_own_retry():
    station, caller = Node(US, **SLOW), Node(THEM, **SLOW, t1_s=60)
    other = Node("N0CCC", **SLOW)
    air = Air(station, caller, other)
    link, busy = caller.channel.call(US), other.channel.call(US)
    air.run(20)
    link.send(b"T N 2")
    assert caller.transmit(air.now)  # which nobody hears
    busy.send(bytes(800))
    air.run(40)
    assert station.text(station.opened[0]) == b"T N 2"
    assert [frame.kind for frame in caller.keyups[-1][1]] == [Kind.RR, Kind.I]


@pytest.mark.parametrize("t1_s", [4, 10])
def test_t1_stays_near_its_setting_and_long_text_is_not_its_own_poll(t1_s):
    bench = connected(**SLOW, t1_s=t1_s)
    bench.link.send(bytes(100))
    bench.next()
    assert bench.wait(600) == ["<RR C P R0>"] * 10 + ["<DM R>"]
    times = [time for time, _ in bench.keyups[-11:]]
    assert t1_s < (times[-1] - times[0]) / 10 < 2 * t1_s + 1
    assert bench.ending(bench.link) is Ending.NO_ANSWER


def test_a_station_that_calls_backs_off_as_usual():
    def gives_up_at(**options):
        bench = Bench(bit_rate=300, retries=None, **options)
        bench.channel.call(THEM)
        bench.wait(600)
        return bench.keyups[-1][0]

    assert gives_up_at(slow=True) == gives_up_at() > 100


def test_three_callers_play_foxy_from_the_small_pictures():
    tally = slow.simulate(slow.LAYOUTS[0], seed=1, hours=0.25)
    assert len(tally.replies_s) >= 60 and tally.dropped_links == 0
