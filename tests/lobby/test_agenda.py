import gc
import weakref

from hypothesis import given, settings
from hypothesis import strategies as st

from foxnet.lobby.agenda import Agenda, Timer

STEPS = st.tuples(st.sampled_from(["set", "discard", "wait"]), st.integers(0, 4), st.integers(0, 9))


@settings(derandomize=True, deadline=None)
@given(st.lists(STEPS, max_size=60))
def test_a_timer_rings_once_at_the_time_last_set(steps):
    agenda, timers, expected = Agenda(), [Timer(list) for _ in range(5)], {}
    for verb, index, seconds in steps:
        if verb == "set":
            expected[timers[index]] = agenda.now_s + seconds
            agenda.set(timers[index], agenda.now_s + seconds)
        elif verb == "discard":
            expected.pop(timers[index], None)
            agenda.discard(timers[index])
        else:
            agenda.now_s += seconds
            for timer in iter(agenda.pop_due, None):
                assert expected.pop(timer) <= agenda.now_s
            assert all(0 < agenda.wait_s() <= at - agenda.now_s for at in expected.values())


def test_discarded_timers_are_let_go_long_before_their_time():
    agenda, actions = Agenda(), weakref.WeakSet()
    agenda.set(Timer(list), 1e6)
    for _ in range(1000):
        timer = Timer(lambda: None)
        actions.add(timer.action)
        agenda.set(timer, 1e6)
        agenda.discard(timer)
    gc.collect()
    assert len(actions) <= 2
