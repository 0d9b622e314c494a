"""Accepts callers on a TCP port, for players or for a node, and logs those that are turned away."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager

from foxnet.server.admission import BACKLOG
from foxnet.server.ports import Port
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.setting import Endpoint
from foxnet.system import keep_alive

REFUSALS_PER_MINUTE = 20  # in the log, for each port

log = logging.getLogger("foxnet")


@asynccontextmanager
async def accepting(
    server: Server, kind: str, new_link: Callable[[], asyncio.BaseProtocol]
) -> AsyncIterator[Endpoint]:
    """Accept callers on the sockets that the start took for this kind of port.

    Yields the address, with the port that the system chose if the setting was 0.
    """
    sockets, loop = server.sockets[kind], asyncio.get_running_loop()

    def configure(settings: Settings) -> None:
        for each in sockets:
            keep_alive(each, settings.limits.dead_peer_s)

    configure(server.settings)
    server.on_reload.append(configure)
    address = Endpoint(*sockets[0].getsockname()[:2])
    server.ports.append(Port(kind, str(address)))
    with ExitStack() as stack:
        for each in sockets:
            stack.callback((await loop.create_server(new_link, sock=each, backlog=BACKLOG)).close)
        yield address


class RefusalLog:
    """Logs no refusal twice in a minute, and few in all, so that no caller can fill the disk."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._logged: set[tuple[str, str]] = set()

    def add(self, address: str, cause: str) -> None:
        if not self._logged:
            asyncio.get_running_loop().call_later(60, self._logged.clear)
        if (address, cause) not in self._logged and len(self._logged) < REFUSALS_PER_MINUTE:
            self._logged.add((address, cause))
            log.info("%s port: turned away %s (%s)", self._kind, address, cause)
