import asyncio

import pytest

from foxnet.radio.events import Ending
from foxnet.radio.frames import Frame, Kind, control
from foxnet.tnc.calling import call
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings


def from_them(kind, poll=True, nr=0, info=b""):
    return Frame("N0AAA-1", "N0BBB", control(kind, poll, nr), kind is Kind.I, info)


async def station(tnc, *script):
    """Answer each expected frame with the frames that stand behind it."""
    for expected, *answers in script:
        assert (await tnc.next_frame()).kind is expected
        for answer in answers:
            tnc.hear(answer)


def calling(tnc, act, *script, **settings):
    async def run():
        peer = asyncio.create_task(station(tnc, *script))
        async with call(KissSettings(str(tnc.path), **settings), "N0BBB", "N0AAA-1") as contact:
            result = await act(contact)
        await peer
        return result

    return asyncio.run(run())


def test_leaving_delivers_the_last_words_and_hangs_up(tnc):
    async def act(contact):
        greeting = await contact.read()
        contact.send(b"BYE\r")
        return greeting

    assert (
        calling(
            tnc,
            act,
            (Kind.SABM, from_them(Kind.UA), from_them(Kind.I, False, info=b"hi")),
            (Kind.I, from_them(Kind.RR, False, nr=1)),
            (Kind.DISC, from_them(Kind.UA)),
            t1_s=60,
            t2_s=10,
        )
        == b"hi"
    )


def test_a_refusal(tnc):
    with pytest.raises(Unreachable, match="N0AAA-1: the station is busy or refused"):
        calling(tnc, None, (Kind.SABM, from_them(Kind.DM)))


def test_no_answer(tnc):
    with pytest.raises(Unreachable, match="did not answer"):
        calling(tnc, None, t1_s=0.05, retries=1, txdelay_ms=0, txtail_ms=0, slottime_ms=0)


def test_unplugging_ends_the_contact(tnc):
    async def act(contact):
        tnc.unplug()
        return await contact.read(), contact.ending

    assert calling(tnc, act, (Kind.SABM, from_them(Kind.UA))) == (b"", Ending.TNC_LOST)
