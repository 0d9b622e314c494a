"""UI frames beside the links of a channel, in simulated time."""

from foxnet.aprs.packets import message_ids
from foxnet.messaging.outbox import Outbox, Peer, Route
from foxnet.messaging.profile import APRS
from foxnet.radio.channel import ID_INTERVAL_S, Channel
from foxnet.radio.limits import DUTY_PERIOD_S
from foxnet.server.links.aprs.radio import Radio
from foxnet.server.links.aprs.way import Way
from tests.radio.simulation import US, Bench


def station(**tuning):
    bench, outbox = Bench(**tuning), Outbox(APRS, message_ids(0))
    outbox.add_way("radio", 6000)
    radio = Radio(Way("radio", (US, "FOX"), (), outbox, lambda *_: None))
    bench.channel = Channel(US, bench.tuning, lambda: None, "FOX", datagrams=radio)
    bench.channel.answering = True
    return bench, outbox


def test_a_message_shares_a_key_up_with_a_link():
    bench, outbox = station()
    bench.connect().send(b"OK")
    outbox.send(Route("radio", US), Peer("N1A"), ["Hi"], bench.now)
    assert bench.wait() == ["<UI C>::N1A      :Hi{00000", "<I C S0 R0>:OK"]


def test_messages_keep_to_the_duty_cap():
    bench, outbox = station(duty=0.1)
    for number in range(500):
        outbox.send(Route("radio", US), Peer(f"N{number}A"), ["x" * 67], 0, is_news=True)
    bench.wait(1000)
    tuning = bench.tuning
    keyups_s = [tuning.keyup_s + tuning.air_s(*frames) for _, frames in bench.keyups]
    assert 100 < sum(keyups_s) < 0.1 * (1000 + DUTY_PERIOD_S) + max(keyups_s)
    assert max(keyups_s) < 7


def test_a_message_from_the_alias_is_followed_by_the_id():
    bench, outbox = station()
    outbox.send(Route("radio", "FOX"), Peer("N1A"), ["Hi"], 0)
    assert bench.wait(ID_INTERVAL_S)[-1] == f"<UI C>:{US}/FOX"
