"""Our link in the calling role, against Direwolf's stack."""

import asyncio

import pytest

from foxnet.radio.events import Ending
from foxnet.tnc.calling import call
from foxnet.tnc.settings import KissSettings
from tests.air.lab import Station, kiss_timing, open_lab

pytestmark = pytest.mark.radio
TEXT = bytes(range(256)) * 2


def echo(station):
    station.accept()
    heard = b""
    while len(heard) < len(TEXT):
        heard += station.read()
    station.send(heard)
    return station.read()


def test_calling_through_a_digipeater_over_kiss_tcp():
    async def run(lab, station):
        settings = KissSettings(f"socket://127.0.0.1:{lab['N0BBB'].kiss_port}", **kiss_timing(lab))
        echoing = asyncio.create_task(asyncio.to_thread(echo, station))
        async with call(settings, "N0BBB-7", "N0AAA", via=("N0DIG",)) as contact:
            lab.drop_next("N0DIG")
            contact.send(TEXT)
            heard = b""
            while len(heard) < len(TEXT) and not contact.ending:
                heard += await contact.read()
        return heard, contact.ending, await echoing

    with open_lab("N0AAA", "N0BBB", Station("N0DIG", digipeat=True)) as lab:
        lab.separate("N0AAA", "N0BBB")
        with lab.agw("N0AAA") as station:
            assert asyncio.run(run(lab, station)) == (TEXT, Ending.CLOSED, b"")
