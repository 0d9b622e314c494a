"""Accepting callers on a TCP port, for players or for a node."""

import asyncio
import socket
from collections.abc import Callable
from typing import NamedTuple

from foxnet.server.admission import BACKLOG
from foxnet.server.ports import Port
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.setting import Endpoint
from foxnet.system import keep_alive


class Accepting(NamedTuple):
    sockets: list[socket.socket]
    servers: list[asyncio.Server]

    def close(self) -> None:
        for each in self.servers:
            each.close()


async def open_listener(
    server: Server, kind: str, new_link: Callable[[], asyncio.BaseProtocol]
) -> tuple[Accepting, Endpoint]:
    """Accept on the sockets that the start has taken for this kind of port.

    Also returns the address with the port that it got.
    """
    sockets = server.sockets[kind]

    def configure(settings: Settings) -> None:
        for each in sockets:
            keep_alive(each, settings.limits.dead_peer_s)

    configure(server.settings)
    server.on_reload.append(configure)
    address = Endpoint(*sockets[0].getsockname()[:2])
    server.ports.append(Port(kind, str(address)))
    accept = asyncio.get_running_loop().create_server
    servers = [await accept(new_link, sock=each, backlog=BACKLOG) for each in sockets]
    return Accepting(sockets, servers), address
