"""Listening to the channel for a while, to show that a TNC works. Nothing is transmitted."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from foxnet.radio.frames import Frame
from foxnet.tnc.port import open_port
from foxnet.tnc.settings import KissSettings


class Survey(NamedTuple):
    """Bytes without frames mean a wrong baud rate or KISS port, or a TNC not in KISS mode."""

    bytes_read: int
    frames: list[Frame]


async def survey(settings: KissSettings, seconds: float) -> Survey:
    """Raises `Unreachable` if the TNC can't be opened, or is lost."""
    frames = []
    async with open_port(settings) as port:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    frames += await port.receive()
        return Survey(port.bytes_read, frames)
