"""Calls a station through the player's own KISS TNC."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from foxnet.client.link import Link
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings


@asynccontextmanager
async def open_kiss(
    settings: KissSettings, own_call: str, station: str, via: tuple[str, ...]
) -> AsyncIterator[Link]:
    """Call a station. Raises `ConnectionError`, as does a read once the link has ended."""
    from foxnet.tnc.calling import call  # slow to import, and needed only here

    async def read() -> bytes:
        if data := await contact.read():
            return data
        raise ConnectionError(contact.ending)

    try:
        async with call(settings, own_call, station, via) as contact:
            yield Link(read, contact.send, newline="\r")
    except Unreachable as error:
        cause = str(error) if str(error).startswith(station) else f"{settings.device}: {error}"
        raise ConnectionError(cause.removeprefix(f"{station}: ")) from error
