"""One TNC: into KISS mode, frames in and out on each of its ports, and out of KISS mode."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress

from foxnet.radio import kiss
from foxnet.radio.frames import Frame, Malformed, decode
from foxnet.radio.kiss import FEND, Command
from foxnet.tnc.line import TncLine, open_line
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings, command_bytes

COMMAND_PAUSE_S = 0.3  # for a TNC to act on a line
RESTART_PAUSE_S = 2.5  # for it to restart, or for a Kenwood radio to switch it on
LAST_FRAME_S = 2.0  # for a last DISC or ID to go out before the TNC leaves KISS mode
PROMPT_SILENCE_S = 1.0
CLOSE_WAIT_S = 3.0
MAX_REPLY_BYTES = 4096

# Ctrl-X drops a half-typed line and Ctrl-C leaves converse mode, where a CR would transmit.
# To a TNC in KISS mode, all that follows is one unknown command, 0x18. Ctrl-C in that place
# would set its slot time.
_BREAK = FEND + b"\x18\x03"
_PROMPT, _REFUSAL = b"cmd:", b"EH"  # "?EH" on a TNC-2, and "EH?" on a Kantronics
_KENWOOD_TNC_ON = "TN "


class Tnc:
    """An open TNC.

    `radios` has the settings of each KISS port in use. The first also has those of the TNC itself.
    """

    def __init__(self, line: TncLine, radios: Sequence[KissSettings]) -> None:
        self.bytes_read = 0
        self._line, self._radios, self._hardware = line, radios, radios[0].hardware()
        self._has_transmitted = False
        self._deframers = {radio.port: kiss.Deframer(radio.port) for radio in radios}

    async def receive(self) -> list[tuple[int, Frame]]:
        """Wait for bytes, and return the frames among them with their ports.

        Raises `Unreachable`.
        """
        # A TNC that was switched off and on may have left KISS mode. Anyone can transmit
        # "cmd:", but then the rest of the frame follows at once.
        at_prompt = self._deframers[self._radios[0].port].unfinished.rstrip().endswith(_PROMPT)
        try:
            async with asyncio.timeout(PROMPT_SILENCE_S if at_prompt else None):
                data = await self._line.read()
        except TimeoutError:
            raise Unreachable("it is at its command prompt, not in KISS mode") from None
        self.bytes_read += len(data)
        frames = []
        for port, deframer in self._deframers.items():
            for body in deframer.feed(data):
                with suppress(Malformed):
                    frames.append((port, decode(body)))
        return frames

    def transmit(self, port: int, frames: Iterable[Frame]) -> None:
        self._has_transmitted = True
        data = b"".join(kiss.wrap(port, Command.DATA, bytes(frame)) for frame in frames)
        self._line.write(kiss.escape_tc(data) if self._hardware.escape_tc else data)

    async def enter_kiss(self) -> None:
        """Put the TNC into KISS mode, and set it up. Raises `Unreachable` if it stays out."""
        if lines := self._hardware.enter:
            await self._interrupt(COMMAND_PAUSE_S)
            refused = []
            for number, line in enumerate(lines, 1):
                is_slow = number == len(lines) or line.upper().startswith(_KENWOOD_TNC_ON)
                pause_s = RESTART_PAUSE_S if is_slow else COMMAND_PAUSE_S
                reply = await self._ask(command_bytes(line), pause_s)
                if _REFUSAL in reply:
                    refused.append(line)
            # A refusal alone proves nothing: a Kenwood whose TNC is on already refuses TN.
            # Nor does the prompt, which some print once more on their way into KISS mode.
            if _PROMPT in reply and (
                _REFUSAL in reply or _PROMPT in await self._interrupt(PROMPT_SILENCE_S)
            ):
                cause = f"it does not know {refused[0]}" if refused else "it still answers cmd:"
                raise Unreachable(f"{cause}, and is not in KISS mode; check preset")
        self._line.write(b"".join(map(_parameters, self._radios)))

    async def leave_kiss(self) -> None:
        with suppress(TimeoutError, Unreachable):  # it takes nothing, or has gone
            await asyncio.wait_for(self._line.drain(), CLOSE_WAIT_S)
            if self._hardware.leave and self._has_transmitted:
                await asyncio.sleep(LAST_FRAME_S)
            for line in self._hardware.leave:
                self._line.write(command_bytes(line))
                await asyncio.sleep(COMMAND_PAUSE_S)

    async def _interrupt(self, pause_s: float) -> bytes:
        """Bring a TNC that is not in KISS mode to its prompt, and return what it says."""
        return await self._ask(_BREAK, COMMAND_PAUSE_S) + await self._ask(b"\r", pause_s)

    async def _ask(self, data: bytes, pause_s: float) -> bytes:
        """Send bytes, and return the text that comes within the pause, less any KISS frames."""
        self._line.write(data)
        await self._line.drain()
        reply = b""
        with suppress(TimeoutError):
            async with asyncio.timeout(pause_s):
                while True:
                    reply = (reply + await self._line.read())[-MAX_REPLY_BYTES:]
        return reply.rpartition(FEND)[2]


@asynccontextmanager
async def open_tnc(*radios: KissSettings) -> AsyncIterator[Tnc]:
    """Open the TNC and put it into KISS mode, for as long as the block lasts.

    Raises `Unreachable`. Nothing goes on the air unless `transmit` is called.
    """
    async with open_line(radios[0].wiring()) as line:
        tnc = Tnc(line, radios)
        try:
            await tnc.enter_kiss()
            yield tnc
        finally:
            await tnc.leave_kiss()


def _parameters(settings: KissSettings) -> bytes:
    """KISS commands for the parameters that were set. For the rest, the TNC knows best."""
    given = [
        (Command.TXDELAY, settings.txdelay_ms, 10),
        (Command.PERSIST, settings.persist, 1),
        (Command.SLOTTIME, settings.slottime_ms, 10),
        (Command.TXTAIL, settings.txtail_ms, 10),
        (Command.FULL_DUPLEX, settings.full_duplex, 1),
    ]
    return b"".join(
        kiss.wrap(settings.port, command, bytes([round(value / unit)]))
        for command, value, unit in given
        if value is not None
    )
