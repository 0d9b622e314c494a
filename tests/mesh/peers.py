"""A mesh of openhop-core's radios, and players who use the meshcore library."""

import asyncio
import itertools
import os
import threading
import time
import tty
from contextlib import suppress

from meshcore import EventType, MeshCore
from openhop_core import LocalIdentity
from openhop_core.companion import CompanionFrameServer, CompanionRadio

from tests.harness import PATIENCE_S, Daemon

TEXT, ADVERT = 2, 4  # kinds of packet
EUROPE = {"frequency": 869_618_000, "bandwidth": 62_500, "spreading_factor": 8, "coding_rate": 8}


def kind_of(packet):
    return packet[0] >> 2 & 15


def is_flood(packet):
    return packet[0] & 3 < 2


class Mesh:
    """All its radios hear each other. They run on a thread of their own."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.antennas, self._closers = [], []

    def __enter__(self):
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        async def close():
            for each in reversed(self._closers):
                await each()
            for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self.run(close())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE_S)

    def radio(self, name, **options):
        return self.run(Radio(self, name).start(**options))

    def on_close(self, closer):
        self._closers.append(closer)


class Antenna:
    """What openhop-core takes for a LoRa chip. `loses` says which packets it does not hear."""

    def __init__(self, mesh):
        self.sent, self.loses = [], lambda packet: False
        self._mesh, self._callback = mesh, None
        mesh.antennas.append(self)

    async def send(self, packet):
        self.sent.append(packet)
        for other in self._mesh.antennas:
            if other is not self and other._callback and not other.loses(packet):
                self._mesh.loop.call_soon(other._callback, packet)
        return {}

    def set_rx_callback(self, callback):
        self._callback = callback

    def get_last_rssi(self):
        return -80

    def get_last_snr(self):
        return 5.0


class Radio:
    def __init__(self, mesh, name):
        self.mesh, self.name, self.antenna = mesh, name, Antenna(mesh)
        self._identity = LocalIdentity()
        self.key = self._identity.get_public_key()

    async def start(self, modem=EUROPE, **options):
        options = {"offline_queue_size": 16, "max_contacts": 100} | options  # as in the firmware
        self.core = CompanionRadio(
            self.antenna, self._identity, self.name, radio_config=dict(modem), **options
        )
        await self.core.start()
        server = CompanionFrameServer(self.core, "0", 0, "127.0.0.1")
        await server.start()
        self.port = server._server.sockets[0].getsockname()[1]
        self.mesh.on_close(self.core.stop)
        self.mesh.on_close(server.stop)
        return self

    def advertise(self):
        self.mesh.run(self.core.advertise(flood=True))

    def has(self, other):
        return self.core.get_contact_by_key(other.key)

    def count(self, kind):
        return sum(kind_of(packet) == kind for packet in self.antenna.sent)


class Cable:
    """Between a host and a radio, as a TCP port or a pty.

    `alter` is given each frame from the radio, and returns the bytes that the host gets.
    """

    def __init__(self, radio, pty_path=None):
        self.alter, self._radio, self._path = lambda frame: frame, radio, pty_path
        self._run, self._tasks, self._port = radio.mesh.run, [], 0
        self.plug()
        self.device = str(pty_path or f"socket://127.0.0.1:{self._port}")
        radio.mesh.on_close(self._unplug)

    def plug(self):
        self._run(self._plug_pty() if self._path else self._plug_tcp())

    def unplug(self):
        self._run(self._unplug())

    async def _plug_tcp(self):
        async def accept(reader, writer):
            self._ends.append(writer)
            await self._connect(reader, writer.write)

        server = await asyncio.start_server(accept, "127.0.0.1", self._port)
        self._ends, self._port = [server], server.sockets[0].getsockname()[1]

    async def _plug_pty(self):
        master, slave = os.openpty()
        tty.setraw(slave)
        self._path.symlink_to(os.ttyname(slave))
        reader = asyncio.StreamReader()
        transport, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(master, "rb", 0)
        )
        self._ends = [transport, os.fdopen(slave, "rb", 0)]
        await self._connect(reader, lambda data: os.write(master, data))

    async def _connect(self, from_host, to_host):
        from_radio, to_radio = await asyncio.open_connection("127.0.0.1", self._radio.port)
        self._ends.append(to_radio)

        async def down():
            with suppress(OSError):
                while data := await from_host.read(4096):
                    to_radio.write(data)
            to_radio.close()

        async def up():
            with suppress(OSError, EOFError):
                while head := await from_radio.readexactly(3):
                    to_host(self.alter(head + await from_radio.readexactly(head[1])))

        self._tasks += map(asyncio.create_task, (down(), up()))

    async def _unplug(self):
        for task in self._tasks:
            task.cancel()
        while self._ends:
            self._ends.pop().close()
        if self._path:
            self._path.unlink(missing_ok=True)


class MeshDaemon(Daemon):
    def __init__(self, folder, cable, *flags, **options):
        mesh = ("--meshcore", cable.device, "--meshcore-per-minute=6000")
        super().__init__(folder, *mesh, *flags, **options)

    def start(self):
        since = len(self.lines)
        super().start().wait_for("MeshCore .* is ready", since)
        return self


class Person:
    """Somebody with a node and an app, who has swapped adverts with the station."""

    def __init__(self, station, name="Ann"):
        self.radio, self._station, self._run = station.mesh.radio(name), station, station.mesh.run
        self._seen = set()
        self.timestamps = itertools.count(1_000_000)  # its clock is wrong
        self._run(self._open())
        self.radio.advertise()
        until(lambda: station.has(self.radio))
        self._run(self._import(station.core.export_contact()))
        until(lambda: self.radio.has(station))

    async def _open(self):
        self.app = await MeshCore.create_tcp("127.0.0.1", self.radio.port)
        self.radio.mesh.on_close(self.app.disconnect)

    async def _import(self, card):
        assert self.radio.core.import_contact(card)

    def write(self, text, timestamp=None, attempt=0):
        """One try. Returns its timestamp."""
        timestamp = timestamp or next(self.timestamps)
        sent = self._run(self.app.commands.send_msg(self._station.key, text, timestamp, attempt))
        assert not sent.is_error()
        return timestamp

    def take(self):
        """The next text. Like an app, it shows a copy only once."""
        while True:
            message = until(self._fetch)
            if (copy := (message["sender_timestamp"], message["text"])) not in self._seen:
                self._seen.add(copy)
                return message["text"]

    def await_new_timestamps(self):
        """Those of quick replies run ahead of the clock, so a new daemon could use one again."""
        until(lambda: time.time() >= max(self._seen)[0] + 1)

    def _fetch(self):
        """The library's own fetching can miss a message that comes just as it ends."""
        event = self._run(self.app.commands.get_msg())
        return event.type is EventType.CONTACT_MSG_RECV and event.payload

    def ask(self, text):
        self.write(text)
        return self.take()


def until(condition):
    """Poll a radio."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
