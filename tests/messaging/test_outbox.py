"""The outbox, in simulated time."""

import tracemalloc
from bisect import bisect_left

from foxnet.aprs.packets import Message, format_due, message_ids
from foxnet.messaging.outbox import MAX_STATIONS, Due, Outbox, Peer, Route
from foxnet.messaging.profile import APRS

RADIO, INTERNET = Route("radio", "N0AAA"), Route("internet", "FOXNET")


class Bench(Outbox):
    def __init__(self, first_id=0):
        super().__init__(APRS, message_ids(first_id))
        self.add_way("radio", 12)
        self.add_way("internet", 12)
        self.now = 0

    def wait(self, seconds, way="radio"):
        """What is sent in that time, with when."""
        sent, end = [], self.now + seconds
        while (at := max(self.now, self.ready_at(way))) <= end:
            self.now = at
            if packet := self.take(way, at):
                sent.append((at, format_due(packet).decode()))
        self.now = end
        return sent

    def hear(self, id, text="hi", reply_ack=None, sender="N0BBB-7", route=RADIO):
        whole_id = Message("N0AAA", text, id, reply_ack).whole_id
        self.acknowledge(route, Peer(sender), (id, text), whole_id, self.now)


def test_a_message_is_tried_four_times_and_a_late_ack_still_counts():
    bench = Bench()
    bench.send(RADIO, Peer("N0BBB-7"), ["Your move"], 0, "receipt")
    assert bench.is_trying(Peer("N0BBB-7"))
    assert bench.wait(9999) == [(at, ":N0BBB-7  :Your move{00000") for at in (0, 45, 165, 465)]
    assert not bench.is_trying(Peer("N0BBB-7"))
    assert bench.settle(Peer("N0BBB"), "00000") is None
    assert bench.settle(Peer("N0BBB-7"), "00000") == "receipt"
    assert bench.settle(Peer("N0BBB-7"), "00000") is None


def test_each_text_is_retried_until_its_own_ack():
    bench = Bench()
    bench.send(RADIO, Peer("N0BBB"), ["a", "b"], 0, "receipt")
    assert bench.wait(10) == [(0, ":N0BBB    :a{00000"), (5, ":N0BBB    :b{00001")]
    assert bench.settle(Peer("N0BBB"), "00000") is None
    assert bench.wait(60) == [(50, ":N0BBB    :b{00001")]
    assert bench.settle(Peer("N0BBB"), "00001") == "receipt"
    assert bench.wait(9999) == []


def test_a_rej_ends_the_tries_and_is_no_receipt():
    bench = Bench()
    bench.send(RADIO, Peer("N0BBB"), ["a", "b"], 0, "receipt")
    assert bench.settle(Peer("N0BBB"), "00000", rejected=True) is None
    assert bench.wait(9999) == []


def test_newer_news_replaces_older_on_any_way():
    bench = Bench()
    bench.send(RADIO, Peer("N0BBB"), ["old"], 0, "old")
    bench.wait(1)
    bench.send(INTERNET, Peer("N0BBB"), ["new"], 1, "new")
    assert bench.settle(Peer("N0BBB"), "00000") is None
    assert bench.take("internet", 1) == Due("FOXNET", "N0BBB", "00001", "new", 0)
    bench.drop(Peer("N0BBB"))
    assert bench.wait(9999) == bench.wait(9999, "internet") == []


def test_copies_earn_one_ack_in_30_seconds():
    bench = Bench()
    bench.hear("AB", reply_ack="")
    bench.hear("AB", reply_ack="")
    assert bench.wait(29) == [(0, ":N0BBB-7  :ackAB}")]
    bench.hear("AB", reply_ack="X", route=INTERNET)
    assert bench.wait(1, "internet") == []
    bench.hear("AB", reply_ack="Y")
    assert bench.wait(1) == [(30, ":N0BBB-7  :ackAB}Y")]
    bench.hear("AB", "other text, from a radio that was switched off and on")
    assert bench.wait(9999) == [(31, ":N0BBB-7  :ackAB")]


def test_acks_go_first_and_retries_last():
    bench = Bench()
    bench.send(RADIO, Peer("N1A"), ["retry"], 0)
    bench.wait(0)
    bench.now = 50
    bench.send(RADIO, Peer("N2A"), ["first"], 50)
    bench.hear("1")
    assert [info[11:16] for _, info in bench.wait(0)] == ["ack1", "first", "retry"]


def most_in(span_s, sent):
    times = [at for at, _ in sent]
    return max(bisect_left(times, at + span_s) - index for index, at in enumerate(times))


def flood(bench, senders):
    sent = []
    for number in range(300):
        sender = senders[number % len(senders)]
        bench.hear(str(number), sender=sender)
        bench.send(RADIO, Peer(sender), ["What?"], bench.now)
        sent += bench.wait(3)
    return sent


def test_a_crowd_is_paced_well_under_a_gateways_limits():
    bench = Bench()
    sent = flood(bench, [f"N{n}A" for n in range(50)])
    assert (most_in(60, sent), most_in(300, sent)) == (12, 36)
    bench.wait(600)
    assert bench.wait(9999) == []  # no backlog is worked off for hours


def test_a_brisk_player_who_is_alone_waits_for_no_share():
    bench = Bench()
    for move in range(18):
        bench.hear(str(move))
        bench.send(RADIO, Peer("N0BBB-7"), ["Your guess"], asked_at := bench.now)
        assert [at for at, _ in bench.wait(14)] == [asked_at] * 2


def test_a_station_that_has_had_its_share_goes_after_others():
    bench = Bench()
    sent = flood(bench, ["N1A"])
    assert (most_in(60, sent), most_in(300, sent)) == (12, 36)
    bench.hear("1")
    bench.send(RADIO, Peer("N0BBB-7"), ["Hello"], bench.now)
    assert [info[:10] for _, info in flood(bench, ["N1A"])[:2]] == [":N0BBB-7  "] * 2


def test_only_news_outlasts_an_outage():
    bench = Bench()
    bench.hear("1")
    bench.send(RADIO, Peer("N0BBB-7"), ["reply"], 0)
    bench.send(RADIO, Peer("N0CCC"), ["news"], 0, "receipt", is_news=True)
    bench.send(INTERNET, Peer("N0DDD"), ["reply"], 0)
    bench.start("radio", lambda: None)
    assert bench.is_trying(Peer("N0DDD"))
    bench.now = 5000
    assert bench.wait(1) == [(5000, ":N0CCC    :news{00001")]


def test_ids_go_on_across_restarts():
    def ids(started_at):
        bench, sent = Bench(started_at), []
        for _ in range(20):
            bench.send(RADIO, Peer("N0BBB"), ["a"], bench.now)
            sent += bench.wait(15)
        return [info.partition("{")[2] for _, info in sent]

    both = ids(1_800_000_000) + ids(1_800_000_300)
    assert both == sorted(set(both)) and {len(id) for id in both} == {5}


def test_senders_and_ids_are_forgotten():
    def fill(numbers):
        for number in numbers:
            bench.hear(str(number))
            bench.hear("1", sender=f"N{number}")
            bench.send(RADIO, Peer(f"N{number}"), ["a"], 0, "receipt")
        return tracemalloc.get_traced_memory()[0]

    bench = Bench()
    tracemalloc.start()
    try:
        assert fill(range(2 * MAX_STATIONS)) * 1.1 > fill(range(2 * MAX_STATIONS, 5 * MAX_STATIONS))
    finally:
        tracemalloc.stop()


def test_a_forger_neither_replaces_nor_acknowledges_what_waits_for_a_radio():
    bench, radio, forger = Bench(), Peer("N0BBB"), Peer("N0BBB", forgeable=True)
    bench.send(RADIO, radio, ["Your move"], 0, "receipt", is_news=True)
    bench.send(RADIO, forger, ["What?"], 0)
    assert bench.settle(forger, "00000") is None
    bench.drop(forger)
    assert len(bench.wait(1000)) == 4
