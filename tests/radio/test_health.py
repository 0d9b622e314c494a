"""What a link tells the game clocks: that text is held up, and the result of a check."""

import pytest

from foxnet.radio.events import Checked, Ending, Retrying
from foxnet.radio.frames import Kind
from tests.radio.simulation import THEM, US, Air, Bench, Node

CHECK = ["<REJ C P R0>"]


@pytest.fixture
def bench():
    bench = Bench()
    bench.connect()
    return bench


def is_stalled(bench):
    reports = [event for event in bench.events[bench.link] if isinstance(event, Retrying)]
    return bool(reports) and reports[-1].stalled


def has_passed(bench):
    return Checked() in bench.events[bench.link]


def poll(bench):
    bench.hear(Kind.RR, poll=True, command=True)


def answer_checks(bench, seconds):
    """Answer every poll at once, and return how many there were."""
    polls = 0
    for _ in range(seconds):
        if CHECK[0] in bench.wait(1):
            bench.hear(Kind.RR, poll=True)
            polls += 1
    return polls


class TestHeldUp:
    def test_from_the_peers_poll_until_its_text_comes(self, bench):
        for gap_s in (4, 6, 9, 13, 20, 30, 44, 44):
            poll(bench)
            bench.wait(gap_s)
        assert bench.events[bench.link][1:] == [Retrying(True)]
        bench.hear(Kind.I, info=b"G 12345")
        bench.wait()
        assert not is_stalled(bench)

    def test_a_keep_alive_counts_for_some_seconds_only(self, bench):
        for _ in range(5):
            poll(bench)
            bench.wait(15)
            assert not is_stalled(bench)
            bench.wait(45)

    def test_after_a_gap_in_the_peers_text(self, bench):
        bench.hear(Kind.I, ns=1, info=b"345")
        bench.wait(5)
        assert is_stalled(bench)

    def test_while_others_keep_the_channel_busy(self, bench):
        bench.link.send(b"GO")
        bench.next()
        for _ in range(5):
            assert bench.wait(1.9) == []
            bench.hear(Kind.UI, info=bytes(256), source="N9XYZ", destination="CQ")
        assert is_stalled(bench)

    def test_while_the_duty_cap_holds_a_reply_back(self):
        bench = Bench(duty=0.05)
        bench.connect().send(bytes(1024))
        bench.next()
        bench.hear(Kind.RR, nr=4)
        bench.link.send(b"GO")
        assert bench.wait(9) == []
        assert is_stalled(bench)
        bench.next()
        bench.hear(Kind.RR, nr=5)
        bench.wait()
        assert not is_stalled(bench)

    @pytest.mark.parametrize(
        ("polls", "last", "failed"),
        [(2, Kind.DM, True), (2, Kind.SABM, True), (2, Kind.DISC, False), (1, Kind.DM, False)],
    )
    def test_at_the_end_if_the_peer_retried_unheard_and_gave_up(self, bench, polls, last, failed):
        link = bench.link
        bench.hear(Kind.I, info=b"NEW")
        for _ in range(polls):
            poll(bench)
            bench.wait(10)
        bench.wait(60)
        assert not is_stalled(bench)
        bench.hear(last, poll=True)
        assert bench.ending(link) and bench.events[link][-2] == Retrying(failed)


class TestChecking:
    def test_a_good_link_takes_one_poll_and_some_seconds(self, bench):
        bench.link.check(True)
        assert bench.wait() == CHECK
        bench.hear(Kind.RR, poll=True)
        assert (bench.wait(4), has_passed(bench)) == ([], False)
        assert (bench.wait(1), has_passed(bench)) == ([], True)
        assert bench.wait(200) == []

    def test_one_poll_since_the_peers_last_text_is_enough_for_three_answers(self, bench):
        """Among hidden stations, it may be the only one of many retries that was heard."""
        poll(bench)
        bench.wait(40)
        bench.link.check(True)
        assert (answer_checks(bench, 60), has_passed(bench)) == (3, True)

    def test_after_trouble_it_takes_three_answers_in_a_row(self, bench):
        bench.link.check(True)
        for is_answered in (False, True, True, False):
            assert bench.next() == CHECK
            if is_answered:
                bench.hear(Kind.RR, poll=True)
        assert (answer_checks(bench, 60), has_passed(bench)) == (3, True)

    def test_it_does_not_pass_while_the_peer_retries_though_it_answers(self, bench):
        bench.link.check(True)
        for _ in range(20):
            poll(bench)
            answer_checks(bench, 6)
        assert not has_passed(bench)
        answer_checks(bench, 30)
        assert has_passed(bench)

    def test_a_peer_that_polls_after_every_rej_can_not_keep_it_going(self, bench):
        """Direwolf starts T1 at a REJ, even if it has nothing to send again."""
        bench.link.check(True)
        while not has_passed(bench):
            assert bench.now < 30
            if answer_checks(bench, 3):
                poll(bench)

    def test_a_peer_that_answers_without_the_final_bit_passes_it(self, bench):
        bench.link.check(True)
        assert bench.wait(1) == CHECK
        bench.hear(Kind.RR)
        assert (bench.wait(10), has_passed(bench)) == ([], True)

    def test_text_is_no_answer_and_does_not_hurry_the_next_poll(self, bench):
        bench.link.check(True)
        assert bench.wait(1) == CHECK
        bench.hear(Kind.I, info=b"PING")
        assert bench.wait(3) == ["<RR R R1>"]
        assert bench.next() == ["<REJ C P R1>"]

    def test_a_silent_peer_fails_it(self, bench):
        bench.link.check(True)
        assert bench.wait(1000) == [*CHECK * 11, "<DM R>"]
        assert (bench.ending(bench.link), has_passed(bench)) == (Ending.NO_ANSWER, False)

    def test_our_own_text_must_have_arrived(self, bench):
        bench.link.check(True)
        answer_checks(bench, 1)
        bench.link.send(b"TIME 30")
        answer_checks(bench, 30)
        assert not has_passed(bench)

    def test_it_can_be_called_off(self, bench):
        bench.link.check(True)
        answer_checks(bench, 1)
        bench.link.check(False)
        assert (bench.wait(200), has_passed(bench)) == ([], False)

    @pytest.mark.parametrize("tries", [0, 3])
    def test_as_the_caller_we_send_again_when_checked(self, bench, tries):
        bench.link.send(b"G 12345")
        for _ in range(1 + tries):
            bench.next()
        for _ in range(2):
            bench.hear(Kind.REJ, poll=True, command=True)
            assert bench.wait(1) == ["<RR R F R0>", "<I C S0 R0>:G 12345"]

    def test_between_two_of_our_own_links(self):
        station, caller = Node(US), Node(THEM)
        link, air = caller.channel.call(US), Air(station, caller)
        air.run(10)
        station.link.check(True)
        air.run(10)
        assert station.events[station.link][1:] == [Checked()]
        assert caller.events[link][1:] == []
