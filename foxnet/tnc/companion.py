"""A MeshCore companion radio: commands with their replies, and the frames that come unasked."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Container
from contextlib import asynccontextmanager, suppress

from foxnet.mesh import frames
from foxnet.mesh.frames import Code, Command, Contact, Identity
from foxnet.tnc.line import TncLine, open_line
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import SOCKET, Wiring

ANSWER_WAIT_S = 8.0  # the radio may be writing its contacts to flash
QUERY_WAIT_S, QUERIES = 2.0, 3  # opening the port may have reset the board
MAX_PUSHES = 1000
BAUD = 115200
VERSION = 3  # of the protocol


class Silent(Unreachable):
    """The port is open, and nothing answers."""


class Companion:
    """An open mesh radio. Only one task may use it, and its coroutines raise `Unreachable`."""

    identity: Identity
    capacity: int  # contacts

    def __init__(self, line: TncLine) -> None:
        self.deframer = frames.Deframer()
        self.pushes: deque[bytes] = deque(maxlen=MAX_PUSHES)
        self._line = line
        self._replies: deque[bytes] = deque(maxlen=MAX_PUSHES)

    async def read(self) -> None:
        """Wait for some bytes. Nothing is lost if this is cancelled."""
        for frame in self.deframer.feed(await self._line.read()):
            (self.pushes if frame[0] >= Code.ADVERT else self._replies).append(frame)

    async def ask(self, command: Command, body: bytes = b"", *codes: Code) -> bytes | None:
        """Send a command, and return the reply that has one of `codes`, or OK if none is given.

        Returns None if the radio refuses the command.
        """
        self._replies.clear()
        self._line.write(frames.wrap(command, body))
        reply = await self._reply((*(codes or [Code.OK]), Code.ERROR), ANSWER_WAIT_S)
        return None if reply[0] == Code.ERROR else reply

    async def contacts(self) -> list[Contact]:
        found, codes = [], (Code.CONTACT, Code.END_OF_CONTACTS)
        frame = await self.ask(Command.LIST_CONTACTS, b"", *codes)
        while frame and frame[0] == Code.CONTACT:
            found.append(frames.read_contact(frame))
            frame = await self._reply(codes, ANSWER_WAIT_S)
        return found

    async def contact(self, key: bytes) -> Contact | None:
        frame = await self.ask(Command.GET_CONTACT, key, Code.CONTACT)
        return frames.read_contact(frame) if frame else None

    async def start(self, is_serial: bool) -> None:
        """Tell the radio our version, and learn its `capacity` and `identity`."""
        for attempt in range(QUERIES):
            flush = frames.FLUSH if is_serial or attempt else b""
            self._line.write(flush + frames.wrap(Command.QUERY, bytes([VERSION])))
            with suppress(Silent):
                self.capacity = 2 * (await self._reply([Code.DEVICE], QUERY_WAIT_S))[2]
                if frame := await self.ask(Command.START, bytes(7) + b"foxnet", Code.SELF):
                    self.identity = frames.read_self(frame)
                    return
        raise Silent("it does not answer; has it MeshCore's companion firmware for USB or Wi-Fi?")

    async def _reply(self, codes: Container[int], wait_s: float) -> bytes:
        try:
            async with asyncio.timeout(wait_s):
                while True:
                    while self._replies:
                        if (frame := self._replies.popleft())[0] in codes:
                            return frame
                    await self.read()
        except TimeoutError:
            raise Silent("it has stopped answering") from None


@asynccontextmanager
async def open_companion(device: str) -> AsyncIterator[Companion]:
    """Open a mesh radio, without changing it or transmitting. Raises `Unreachable`.

    Most boards need DTR high and some need it low, so a silent one is tried both ways.
    """
    is_serial = not device.startswith(SOCKET)
    for dtr in (True, False):
        # RTS follows DTR, since an ESP32 is reset when the two differ.
        async with open_line(Wiring(device, BAUD, rtscts=False, rts=dtr, dtr=dtr)) as line:
            radio = Companion(line)
            try:
                await radio.start(is_serial)
            except Silent:
                if is_serial and dtr:
                    continue
                raise
            yield radio
            return
