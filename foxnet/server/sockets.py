"""Binds the daemon's TCP ports. A start does that first, since it is what most often fails."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing

from foxnet.server.admission import BACKLOG
from foxnet.server.errors import CannotStart
from foxnet.setting import Endpoint
from foxnet.system import explain

_CURES = {
    errno.EADDRINUSE: "stop the program that has it, or choose another port",
    errno.EACCES: "choose a port above 1023",
}


class CannotListen(CannotStart):
    def __init__(self, address: Endpoint, error: OSError) -> None:
        super().__init__(f"can't listen on {address}: {explain(error)}")
        self.is_in_use = error.errno == errno.EADDRINUSE
        self.cure = _CURES.get(
            error.errno or 0, "name an address of this machine, or 0.0.0.0 for all"
        )


@asynccontextmanager
async def listening(address: Endpoint) -> AsyncIterator[list[socket.socket]]:
    """Yields a socket for each address of the host. Callers wait until a link accepts them."""
    loop = asyncio.get_running_loop()
    with ExitStack() as stack:
        try:
            bound = await loop.create_server(asyncio.Protocol, *address, start_serving=False)
            with closing(bound):
                sockets = [stack.enter_context(each.dup()) for each in bound.sockets]
            for each in sockets:
                each.listen(BACKLOG)  # until then, Linux lets others bind the port too
        except OSError as error:
            raise CannotListen(address, error) from error
        yield sockets
