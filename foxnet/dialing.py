"""Connects to a TCP address, and spaces out the retries. The daemon and the clients share this."""

import asyncio
import ssl
from collections.abc import Iterator

from foxnet.setting import Endpoint
from foxnet.system import keep_alive

CONNECT_WAIT_S = 15
HUNG_UP = "it hung up at once; it may be full"

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def connect(
    address: Endpoint, dead_peer_s: int, tls: ssl.SSLContext | bool = False
) -> Streams:
    """Open a connection, with a fresh look-up of the name.

    Raises `OSError`, for which `system.explain` has the words.
    """
    try:
        async with asyncio.timeout(CONNECT_WAIT_S):
            reader, writer = await asyncio.open_connection(*address, ssl=tls or None)
    except TimeoutError:
        raise TimeoutError("no answer") from None
    except ConnectionResetError:
        raise ConnectionResetError(HUNG_UP) from None
    except UnicodeError:
        raise OSError("that is not a host name") from None
    keep_alive(writer.get_extra_info("socket"), dead_peer_s)
    return reader, writer


def backoff(first_s: float, longest_s: float, factor: float = 2) -> Iterator[float]:
    """Yields ever longer pauses up to `longest_s`, and then repeats that one for ever."""
    while True:
        yield first_s
        first_s = min(factor * first_s, longest_s)
