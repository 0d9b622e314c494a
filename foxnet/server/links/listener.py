"""Opening a TCP port, for players or for a node."""

import asyncio
from collections.abc import Callable

from foxnet.server.admission import BACKLOG
from foxnet.server.errors import cannot_listen
from foxnet.server.ports import Port
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.setting import Endpoint
from foxnet.system import keep_alive


async def open_listener(
    server: Server,
    kind: str,
    address: Endpoint,
    new_link: Callable[[], asyncio.BaseProtocol],
) -> tuple[asyncio.Server, Endpoint]:
    """The listener, and its address with the port that it got. Raises `CannotStart`."""
    loop = asyncio.get_running_loop()
    try:
        listener = await loop.create_server(new_link, *address, backlog=BACKLOG)
    except OSError as error:
        raise cannot_listen(address, error) from error

    def configure(settings: Settings) -> None:
        for each in listener.sockets:
            keep_alive(each, settings.limits.dead_peer_s)

    configure(server.settings)
    server.on_reload.append(configure)
    address = Endpoint(*listener.sockets[0].getsockname()[:2])
    server.ports.append(Port(kind, str(address)))
    return listener, address
