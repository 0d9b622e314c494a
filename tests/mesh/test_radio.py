"""How the daemon treats its mesh radio: DTR, adverts and the sysop's revocations."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
import serial

from foxnet.mesh.frames import Command
from foxnet.server.links.mesh import station as mesh_link
from foxnet.server.links.settings import MeshSettings
from foxnet.server.serve import opened
from foxnet.server.settings import Settings
from foxnet.tnc import companion
from tests.harness import PATIENCE_S
from tests.mesh.peers import ADVERT, Cable, Mesh, MeshDaemon, Person, is_flood, kind_of
from tests.store.fixture import foxnet

DAY_S = 24 * 3600


@pytest.fixture
def station():
    with Mesh() as mesh:
        yield mesh.radio("Foxnet")


@pytest.fixture
def levels(monkeypatch):
    """DTR and RTS at each opening of a serial port. A pty has no such lines to read."""
    levels, open_port = [], serial.Serial.open

    def note_and_open(port):
        levels.append((port.dtr, port.rts))
        open_port(port)

    monkeypatch.setattr(serial.Serial, "open", note_and_open)
    return levels


async def key_of(device):
    async with companion.open_companion(device) as radio:
        return radio.identity.key


def test_a_board_that_needs_dtr_low_is_opened_again_so(station, levels, tmp_path, monkeypatch):
    monkeypatch.setattr(companion, "QUERIES", 1)
    monkeypatch.setattr(companion, "QUERY_WAIT_S", 0.1)

    def unless_held_in_reset(frame):
        return b"" if levels[-1][0] else frame

    def open_and_be_patient(port, open_port=serial.Serial.open):
        if not port.dtr:
            companion.QUERY_WAIT_S = PATIENCE_S
        open_port(port)

    monkeypatch.setattr(serial.Serial, "open", open_and_be_patient)
    cable = Cable(station, tmp_path / "ttyUSB0")
    cable.alter = unless_held_in_reset
    assert asyncio.run(key_of(cable.device)) == station.key
    assert levels == [(True, True), (False, False)]


def test_a_board_that_answers_with_dtr_high_is_opened_once(station, levels, tmp_path):
    assert asyncio.run(key_of(Cable(station, tmp_path / "ttyACM0").device)) == station.key
    assert levels == [(True, True)]


def test_a_board_that_is_silent_both_ways_is_reported(station, levels, tmp_path, monkeypatch):
    monkeypatch.setattr(companion, "QUERY_WAIT_S", 0.01)
    cable = Cable(station, tmp_path / "ttyUSB0")
    cable.alter = lambda _: b""
    with pytest.raises(companion.Silent, match="companion firmware"):
        asyncio.run(key_of(cable.device))
    assert len(levels) == 2


class Calendar:
    """A daemon in this process, whose date the test sets."""

    def __init__(self, station, folder, monkeypatch):
        self._station, self._folder, self._polls = station, folder, asyncio.Queue()
        self.refusals = 0  # so many adverts are refused, as by a radio with no free packet
        # Just after one of the daily times that the station's key gives.
        self.now_s = time.time() + DAY_S - (time.time() + int.from_bytes(station.key[:4])) % DAY_S
        self.now_s += 60
        ask = companion.Companion.ask

        async def ask_or_refuse(radio, command, *more):
            if command is Command.GET_TIME:
                self._polls.put_nowait(None)
            if command is Command.ADVERTISE and self.refusals:
                self.refusals -= 1
                return None
            return await ask(radio, command, *more)

        monkeypatch.setattr(companion.Companion, "ask", ask_or_refuse)
        monkeypatch.setattr(mesh_link, "time", SimpleNamespace(time=lambda: self.now_s))
        monkeypatch.setattr(mesh_link, "POLL_S", 0.01)

    @asynccontextmanager
    async def running(self):
        mesh = MeshSettings(Cable(self._station).device)
        async with opened(Settings(None, self._folder / "db", meshcore=mesh)) as self._server:
            yield

    def reload(self, advert_hours):
        old = self._server.settings
        mesh = replace(old.meshcore, advert_hours=advert_hours)
        self._server.reconfigure(replace(old, meshcore=mesh))

    async def adverts_after(self, seconds=0):
        """For each advert so far, whether it was flooded."""
        self.now_s += seconds
        while not self._polls.empty():
            self._polls.get_nowait()
        for _ in range(4):
            await asyncio.wait_for(self._polls.get(), PATIENCE_S)
        return [is_flood(each) for each in self._station.antenna.sent if kind_of(each) == ADVERT]


@pytest.fixture
def calendar(station, tmp_path, monkeypatch):
    return Calendar(station, tmp_path, monkeypatch)


def test_one_advert_a_day_is_flooded_at_a_time_that_a_restart_does_not_move(calendar):
    async def run():
        async with calendar.running():
            assert await calendar.adverts_after() == [False]
            assert await calendar.adverts_after(DAY_S - 3600) == [False]
        async with calendar.running():
            assert await calendar.adverts_after() == [False, False]
            assert await calendar.adverts_after(3600) == [False, False, True]
            assert await calendar.adverts_after(DAY_S - 3600) == [False, False, True]
            assert await calendar.adverts_after(3600) == [False, False, True, True]

    asyncio.run(run())


def test_neither_a_reload_nor_a_clock_that_is_set_back_floods_an_advert(calendar):
    async def run():
        async with calendar.running():
            assert await calendar.adverts_after() == [False]
            for hours in (48, 0, 24):
                calendar.reload(advert_hours=hours)
                assert await calendar.adverts_after() == [False]
            assert await calendar.adverts_after(-3600) == [False]
            calendar.reload(advert_hours=0)
            assert await calendar.adverts_after(3 * DAY_S) == [False]

    asyncio.run(run())


def test_an_advert_that_the_radio_refuses_is_tried_again(calendar):
    async def run():
        calendar.refusals = 1
        async with calendar.running():
            assert await calendar.adverts_after() == [False]
            calendar.refusals = 1
            assert await calendar.adverts_after(DAY_S) == [False, True]

    asyncio.run(run())


@pytest.mark.parametrize("kinds", ["keys mesh", "mesh keys", "keys keys"])
def test_revocations_that_overlap_are_all_carried_out(station, tmp_path, kinds):
    with MeshDaemon(tmp_path, Cable(station)) as daemon:
        code = re.search(r"\d{6}", daemon.connect("CAT").do("AIR MESH"))[0]
        assert "now plays as CAT" in Person(station).ask(f"AIR CAT {code}")
        flags = [f"--revoke={kind}" for kind in kinds.split()]
        assert "Taken from CAT" in foxnet("player", "cat", *flags, "--db", daemon.db).stdout
        assert "mesh node" not in foxnet("player", "cat", "--db", daemon.db).stdout
