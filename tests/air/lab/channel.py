"""A packet-radio channel without radios: Direwolf TNCs that hear each other's audio.

Each station is a real ``direwolf`` process. Its transmit audio goes through ALSA's
file plugin into a pipe. A mixer plays those pipes out at the sample rate and feeds
each station's stdin with what it would hear. Air time, carrier sense, half duplex
and collisions therefore behave as they do on a shared frequency.

    with RadioLab("N0AAA", "N0BBB") as lab:
        ...  # start the daemon on lab["N0AAA"].pty, or on its .kiss_port
        with lab.agw("N0BBB") as caller:
            caller.connect("N0AAA-1")
            caller.send(b"G 12345\\r")
            print(caller.read_line())
            caller.disconnect()

Direwolf listens on every interface, has no option to change that, and replaces a
fixed ``kisstnc`` symlink in the system's temporary directory. Each station is
therefore kept in private network and mount namespaces, and the lab relays its
ports to 127.0.0.1.

Needs Linux, ``direwolf`` and ``unshare``; ``speed`` above 1 also needs ``faketime``.
"""

import contextlib
import os
import random
import tempfile
import threading
import time
from array import array
from pathlib import Path
from typing import NamedTuple, Self

from tests.air.lab.caller import AgwCaller
from tests.air.lab.tnc import SAMPLE_RATES, LabError, Station, Tnc
from tests.programs import with_faketime

TICK = 0.01  # seconds of audio the mixer moves at a time


class Transmission(NamedTuple):
    """One key-up, which may hold several frames, and when it began."""

    at: float
    call: str
    lost: bool


def _mix(signals: list[bytes], size: int) -> bytes:
    """Average 16-bit signals; none at all gives the silence that carrier sense needs."""
    if len(signals) < 2:
        return signals[0] if signals else bytes(size)
    columns = zip(*(array("h", s) for s in signals), strict=True)
    return array("h", (sum(c) // len(signals) for c in columns)).tobytes()


def _fast_clock(speed: float) -> dict[str, str]:
    """The environment in which a program's clock and sleeps run ``speed`` times faster."""
    if speed == 1:
        return {}
    return {**with_faketime(), "FAKETIME": f"+0 x{speed:g}"}


class RadioLab:
    """Stations on one simplex channel, running for the length of a ``with`` block.

    ``loss`` is the chance that a whole transmission is heard by nobody; it can be
    changed while the lab runs. ``speed`` scales air time and Direwolf's timers, but
    not the timers of the program under test.
    """

    def __init__(
        self,
        *stations: str | Station,
        baud: int = 1200,
        loss: float = 0.0,
        seed: int = 0,
        speed: float = 1.0,
    ) -> None:
        listed = [Station(s) if isinstance(s, str) else s for s in stations]
        self.stations = {station.call: station for station in listed}
        self.loss = loss
        self.transmissions: list[Transmission] = []
        self.baud, self.speed = baud, speed
        self._dice = {call: random.Random(f"{seed} {call}") for call in self.stations}
        self._out_of_range: set[frozenset[str]] = set()
        self._tncs: dict[str, Tnc] = {}
        self._switched_off: set[str] = set()
        self._mixing = threading.Lock()
        self._stop = threading.Event()
        self._fault: str | None = None

    def __enter__(self) -> Self:
        clock = _fast_clock(self.speed)
        with contextlib.ExitStack() as stack:
            root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="radiolab-")))
            for call, station in self.stations.items():
                self._tncs[call] = Tnc(station, root / call, stack)
                self._tncs[call].start(self.baud, clock)
            for tnc in self._tncs.values():
                tnc.wait_ready()
            self._stop.clear()
            mixer = threading.Thread(target=self._run_channel, daemon=True)
            mixer.start()
            stack.callback(mixer.join)
            stack.callback(self._stop.set)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._stack.close()
        if self._fault:
            raise LabError(self._fault)

    def __getitem__(self, call: str) -> Station:
        return self.stations[call]

    def agw(self, station: str, call: str | None = None) -> AgwCaller:
        """Attach to a station's AX.25 stack, by default under the station's callsign."""
        return AgwCaller(self[station].agw_port, call or station)

    def drop_next(self, station: str, count: int = 1) -> None:
        """Lose a station's next ``count`` transmissions."""
        self._tncs[station].drop_next = count

    def separate(self, one: str, other: str) -> None:
        """Put two stations out of each other's range."""
        self._out_of_range.add(frozenset((self[one].call, self[other].call)))

    @contextlib.contextmanager
    def switched_off(self, station: str):
        """Kill a station's Direwolf, and start a new one when the block ends."""
        tnc = self._tncs[station]
        with self._mixing:
            self._switched_off.add(station)
        tnc.stop()
        yield
        tnc.start(self.baud, _fast_clock(self.speed))
        tnc.wait_ready()
        with self._mixing:
            self._switched_off.remove(station)

    def log(self, station: str) -> str:
        """What a station's Direwolf has printed, with its own decoding of each frame."""
        return self._tncs[station].log()

    def _run_channel(self) -> None:
        rate = SAMPLE_RATES[self.baud]
        samples = round(rate * TICK)
        due = time.monotonic()
        while not self._stop.wait(max(0.0, due - time.monotonic())):
            # Time lost to a busy machine is not made up: a rush would cut frames short.
            due = max(due, time.monotonic() - TICK) + samples / rate / self.speed
            with self._mixing:
                self._mix_tick(2 * samples)

    def _mix_tick(self, size: int) -> None:
        tncs = {call: tnc for call, tnc in self._tncs.items() if call not in self._switched_off}
        on_air = {}
        for call, tnc in tncs.items():
            if (audio := self._play(tnc, size)) and not tnc.lost:
                on_air[call] = audio
        for call, tnc in tncs.items():
            audible = [
                audio
                for sender, audio in on_air.items()
                if not tnc.keyed and frozenset((sender, call)) not in self._out_of_range
            ]
            try:
                os.write(tnc.rx_fd, _mix(audible, size))  # waits for one that has fallen behind
            except BrokenPipeError:
                self._fault = f"{call} exited:\n{tnc.log()[-2000:]}"
                self._stop.set()

    def _play(self, tnc: Tnc, size: int) -> bytes:
        """Take the next tick of a station's transmit audio, or b"" if it is idle."""
        with contextlib.suppress(BlockingIOError):
            while chunk := os.read(tnc.tx_fd, 65536):
                tnc.unplayed += chunk
        if tnc.unplayed and not tnc.keyed:
            call = tnc.station.call
            tnc.lost = self._dice[call].random() < self.loss or tnc.drop_next > 0
            tnc.drop_next = max(0, tnc.drop_next - 1)
            self.transmissions.append(Transmission(time.monotonic(), call, tnc.lost))
        tnc.keyed = bool(tnc.unplayed)
        audio = bytes(tnc.unplayed[:size])
        del tnc.unplayed[:size]
        return audio.ljust(size, b"\0") if audio else b""
