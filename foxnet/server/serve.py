"""The daemon, from start to stop."""

import asyncio
import gc
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from foxnet.lobby.policy import Limits
from foxnet.lobby.state.store import Damaged, StoreError
from foxnet.server import signals, systemd
from foxnet.server.certificate import load_certificate
from foxnet.server.errors import CannotStart, describe_fault
from foxnet.server.pool import WorkerPool
from foxnet.server.server import Server, load_lobby
from foxnet.server.settings import Settings
from foxnet.server.sockets import CannotListen, listening
from foxnet.server.sysop import control
from foxnet.server.sysop.reload import Reloader
from foxnet.setting import Endpoint
from foxnet.store.backup import replaced_by_restores
from foxnet.store.database import open_database
from foxnet.store.file import CannotOpen, InUse, explained, is_in_use
from foxnet.system import explain

REPEAT_ERROR_S = 60

log = logging.getLogger("foxnet")


@asynccontextmanager
async def opened(settings: Settings, reloader: Reloader | None = None) -> AsyncIterator[Server]:
    """Yields a server with its games loaded and all its links open, for the caller to run.

    A start that fails must have transmitted nothing and changed nothing, since systemd repeats
    it. So all that can fail comes before the database is written, and the links come last.
    """
    if conflict := next(settings.conflicts(), None):
        raise CannotStart(conflict)
    for warning in settings.warnings():
        log.warning("%s", warning)
    if certificate := load_certificate(settings.tls):
        certificate.announce()
    links = _import_links(settings)
    try:
        async with AsyncExitStack() as stack:
            sockets = await _take_ports(stack, settings)
            load = partial(load_lobby, settings.policy())
            database = stack.enter_context(open_database(settings.database, load))
            pool = await stack.enter_async_context(aclosing(WorkerPool(settings.house)))
            server = Server(settings, database, pool)
            server.certificate, server.sockets = certificate, sockets
            server.on_reload.append(lambda new: pool.configure(new.house))
            await stack.enter_async_context(control.listen(server, reloader))
            for link in links:
                await stack.enter_async_context(link.listen(server))
            yield server
    except CannotOpen as error:
        raise CannotStart(str(error)) from error
    except (StoreError, Damaged) as error:
        raise CannotStart(
            f"can't load {settings.database} ({error}); if it is damaged, restore a backup"
        ) from error


def _import_links(settings: Settings) -> list[ModuleType]:
    """Import the module of each kind of link that is used, and no other, since each costs memory.

    They are opened in this order. KISS needs APRS before it, and TCP comes last so that its line
    in the log means that the daemon is ready.
    """
    is_used = {
        "aprs.station": settings.aprs,
        "kiss": settings.kiss,
        "agw": settings.agw,
        "mesh.station": settings.meshcore.device,
        "node": settings.node.address,
        "tls": settings.tls.address,
        "web": settings.web.address,
        "tcp": settings.tcp,
    }
    try:
        return [import_module(f"foxnet.server.links.{name}") for name in is_used if is_used[name]]
    except ImportError as error:
        raise CannotStart(f"a library is missing ({error}); install foxnet again") from error


async def _take_ports(stack: AsyncExitStack, settings: Settings) -> dict[str, list[socket.socket]]:
    try:
        return {
            kind: await stack.enter_async_context(listening(address))
            for kind, address in settings.listeners.items()
        }
    except CannotListen as error:
        with explained(settings.database):
            if error.is_in_use and is_in_use(settings.database):  # the likelier cause
                raise InUse(settings.database) from error
        raise


@asynccontextmanager
async def private_server(limits: Limits | None = None) -> AsyncIterator[tuple[Endpoint, Path]]:
    """Run a server on a free port and in a temporary folder. Yields its address and folder."""
    import tempfile  # late, since it adds 0.8 MiB to an idle daemon

    with tempfile.TemporaryDirectory(prefix="foxnet-", ignore_cleanup_errors=True) as folder:
        database = Path(folder, "foxnet.db")
        settings = Settings(tcp=Endpoint("127.0.0.1", 0), db=database, limits=limits or Limits())
        async with opened(settings) as server:
            serving = asyncio.create_task(server.run())
            try:
                yield Endpoint(*server.sockets["TCP"][0].getsockname()), Path(folder)
            finally:
                server.stop()
                await serving


async def serve(settings: Settings, read_again: Callable[[], Settings]) -> None:
    """Run the daemon until SIGINT or SIGTERM. SIGHUP reloads the settings. Raises `CannotStart`."""
    asyncio.get_running_loop().set_exception_handler(_ErrorLog())
    gc.freeze()  # what the imports have made need never be searched for cycles
    gc.set_threshold(50_000)  # above what one busy batch makes and drops
    stop, reloader = asyncio.Event(), Reloader(read_again)
    with signals.handled(stop.set, reloader.request):
        async with opened(settings, reloader) as server:
            log.info("games are kept in %s", settings.database)
            for former in replaced_by_restores(settings.database):
                log.info("a backup was restored: the database before it is kept as %s", former)
            systemd.link_database(settings.database)
            systemd.ready()
            tasks = [
                asyncio.create_task(_stop_when(stop, server)),
                asyncio.create_task(reloader.run(server)),
                asyncio.create_task(systemd.ping_watchdog(server.committed)),
            ]
            await server.run()
            for task in tasks:
                task.cancel()
        log.info("stopped")


async def _stop_when(stop: asyncio.Event, server: Server) -> None:
    await stop.wait()
    systemd.stopping()
    server.stop()


class _ErrorLog:
    """Logs each exception that asyncio has caught, in one line. A repeat waits for a minute."""

    def __init__(self) -> None:
        self._last = ("", 0.0)

    def __call__(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, OSError):
            text = f"the system refused something: {explain(error)}"
        elif error:
            text = f"a fault was contained: {describe_fault(error)}"
        else:
            text = context["message"]
        if text != self._last[0] or loop.time() > self._last[1] + REPEAT_ERROR_S:
            self._last = (text, loop.time())
            log.error("%s", text)
