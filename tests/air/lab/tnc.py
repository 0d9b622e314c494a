"""One Direwolf process, with its audio in pipes and its ports relayed to loopback."""

import contextlib
import os
import re
import select
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

HOST = "127.0.0.1"
KISS_PORT, AGW_PORT = 8001, 8000  # inside its own network namespace
SAMPLE_RATES = {300: 11025, 1200: 22050, 9600: 48000}
START_TIMEOUT = 60.0


class LabError(RuntimeError):
    """The lab could not be started, or one of its stations died."""


@dataclass
class Station:
    """One TNC. The lab fills in the endpoints when it starts.

    ``config`` holds extra direwolf.conf lines, such as ``MAXV22 0`` (call with SABM
    at once), ``FRACK 1``, ``RETRY 3``, ``PACLEN 32`` or ``PERSIST 255``.
    Direwolf serves at most three clients on each of its two ports.
    """

    call: str
    config: Sequence[str] = ()
    digipeat: bool = False
    kiss_port: int = field(default=0, init=False)
    agw_port: int = field(default=0, init=False)
    pty: str = field(default="", init=False)


class Tnc:
    """A station's Direwolf process, its audio pipes and its relayed ports."""

    def __init__(self, station: Station, folder: Path, stack: contextlib.ExitStack) -> None:
        self.station = station
        self.folder = folder
        self.unplayed = bytearray()  # transmit audio that is not on the air yet
        self.keyed = False
        self.lost = False
        self.drop_next = 0
        self._stack = contextlib.ExitStack()
        self._dialling = threading.Lock()
        folder.mkdir()
        # These outlast a restart, as a TNC's device path and a modem's ports do.
        station.pty = str(folder / "tty")
        station.kiss_port = self._expose(KISS_PORT, stack)
        station.agw_port = self._expose(AGW_PORT, stack)
        stack.callback(self.stop)

    def stop(self) -> None:
        Path(self.station.pty).unlink(missing_ok=True)
        self._stack.close()
        self.unplayed.clear()

    def start(self, baud: int, clock: dict[str, str]) -> None:
        self.tx_fd, tx_writer = os.pipe()
        self._stack.callback(os.close, self.tx_fd)
        rx_reader, self.rx_fd = os.pipe()
        self._stack.callback(os.close, self.rx_fd)
        os.set_blocking(self.tx_fd, False)
        self._control, keeper_end = socket.socketpair()

        config = [
            "ADEVICE stdin air",
            f"ARATE {SAMPLE_RATES[baud]}",
            "CHANNEL 0",
            f"MYCALL {self.station.call}",
            f"MODEM {baud}",
            f"KISSPORT {KISS_PORT}",
            f"AGWPORT {AGW_PORT}",
        ]
        if self.station.digipeat:
            config += ["CDIGIPEAT 0 0", "DIGIPEAT 0 0 ^WIDE1-1$ ^WIDE2-[12]$"]
        (self.folder / "direwolf.conf").write_text("\n".join([*config, *self.station.config, ""]))
        (self.folder / "alsa.conf").write_text(
            f"pcm.air {{ type file; file {tx_writer}; format raw; slave.pcm {{ type null }} }}\n"
        )

        settings = {"ALSA_CONFIG_PATH": "alsa.conf", **clock}
        command = ["unshare", "--map-root-user", "--net", "--mount"]
        command += [sys.executable, "-I", str(Path(__file__).with_name("keeper.py"))]
        command += [str(keeper_end.fileno()), str(tx_writer)]
        command += ["env", *(f"{name}={value}" for name, value in settings.items())]
        command += ["direwolf", "-c", "direwolf.conf", "-p", "-t", "0", "-q", "hd"]
        try:
            with keeper_end, (self.folder / "direwolf.log").open("wb") as log:
                self._process = subprocess.Popen(
                    command,
                    cwd=self.folder,
                    stdin=rx_reader,
                    stdout=log,
                    stderr=log,
                    pass_fds=[keeper_end.fileno(), tx_writer],
                    start_new_session=True,
                )
            self._stack.callback(self._process.wait)
        finally:
            self._stack.callback(self._control.close)
            os.close(rx_reader)
            os.close(tx_writer)

    def log(self) -> str:
        return (self.folder / "direwolf.log").read_text(errors="replace")

    def wait_ready(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while True:
            log = self.log()
            pty = re.search(r"Virtual KISS TNC is available on (\S+)\n", log)
            if pty and "Ready to accept AGW" in log and "Ready to accept KISS" in log:
                break
            exited = select.select([self.tx_fd], [], [], 0.02)[0] and not os.read(self.tx_fd, 1)
            if exited or time.monotonic() > deadline:
                raise LabError(f"{self.station.call} did not start:\n{self.log()}")
        Path(self.station.pty).symlink_to(pty[1])

    def _expose(self, inner_port: int, stack: contextlib.ExitStack) -> int:
        listener = stack.enter_context(socket.create_server((HOST, 0)))

        def serve() -> None:
            with contextlib.suppress(OSError):
                while True:
                    args = (listener.accept()[0], inner_port)
                    threading.Thread(target=self._relay, args=args, daemon=True).start()

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(listener.shutdown, socket.SHUT_RDWR)
        return int(listener.getsockname()[1])

    def _relay(self, client: socket.socket, inner_port: int) -> None:
        with client, contextlib.suppress(OSError, ValueError):
            with self._dialling:
                self._control.sendall(b".")
                (fd,) = socket.recv_fds(self._control, 1, 1)[1]
            os.set_inheritable(fd, False)
            with socket.socket(fileno=fd) as inner:
                inner.connect((HOST, inner_port))
                other = {client: inner, inner: client}
                for end in other:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while True:
                    for end in select.select(list(other), [], [])[0]:
                        if not (data := end.recv(4096)):
                            return
                        other[end].sendall(data)
