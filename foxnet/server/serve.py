"""The daemon, from start to stop."""

import asyncio
import gc
import importlib
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from foxnet.lobby.policy import Limits
from foxnet.lobby.state.store import Damaged, StoreError
from foxnet.server import signals, systemd
from foxnet.server.certificate import load_certificate
from foxnet.server.errors import CannotStart, describe_fault
from foxnet.server.links import tcp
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
async def opened(
    settings: Settings, reloader: Reloader | None = None
) -> AsyncIterator[tuple[Server, Endpoint | None]]:
    """A server with its games loaded and all its listeners open, and its TCP address. Run it.

    A start that fails must have transmitted nothing and changed nothing, since systemd repeats
    it. So all that can fail comes before the database is written, and the links come last.
    """
    if conflict := next(settings.conflicts(), None):
        raise CannotStart(conflict)
    for warning in settings.warnings():
        log.warning("%s", warning)
    if certificate := load_certificate(settings.tls):
        certificate.announce()
    _import_links(settings)
    try:
        async with AsyncExitStack() as stack:
            sockets = await _take_ports(stack, settings)
            load = partial(load_lobby, settings.policy())
            database = stack.enter_context(open_database(settings.database, load))
            pool = await stack.enter_async_context(aclosing(WorkerPool(settings.house)))
            server = Server(settings, database, pool)
            server.certificate, server.sockets = certificate, sockets
            server.on_reload.append(lambda new: pool.configure(new.house))
            await stack.enter_async_context(control.listen(server, settings, reloader))
            yield server, await _open_links(stack, server, settings)
    except CannotOpen as error:
        raise CannotStart(str(error)) from error
    except (StoreError, Damaged) as error:
        raise CannotStart(
            f"can't load {settings.database} ({error}); if it is damaged, restore a backup"
        ) from error


def _import_links(settings: Settings) -> None:
    """Import the kinds of link that are used, and no others, since each costs memory."""
    is_used = {"aprs.station": settings.aprs, "kiss": settings.kiss, "agw": settings.agw}
    is_used["mesh.station"] = bool(settings.meshcore.device)
    for name in (*filter(is_used.get, is_used), *map(str.lower, settings.listeners)):
        try:
            importlib.import_module(f"foxnet.server.links.{name}")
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


async def _open_links(stack: AsyncExitStack, server: Server, settings: Settings) -> Endpoint | None:
    """Open each kind of link that is used. TCP comes last, so its line in the log means ready."""
    enter, aprs = stack.enter_async_context, {}
    if settings.aprs:
        from foxnet.server.links.aprs import station

        aprs = await enter(station.listen(server, settings))
    if settings.kiss:
        from foxnet.server.links import kiss

        await enter(kiss.listen(server, settings, aprs))
    if settings.agw:
        from foxnet.server.links import agw

        await enter(agw.listen(server, settings))
    if settings.meshcore.device:
        from foxnet.server.links.mesh import station as mesh

        await enter(mesh.listen(server))
    if settings.node.address:
        from foxnet.server.links import node

        await enter(node.listen(server))
    if settings.tls.address:
        from foxnet.server.links import tls

        await enter(tls.listen(server))
    if settings.web.address:
        from foxnet.server.links import web

        await enter(web.listen(server))
    return await enter(tcp.listen(server)) if settings.tcp else None


@asynccontextmanager
async def private_server(limits: Limits | None = None) -> AsyncIterator[tuple[Endpoint, Path]]:
    """A running server with a port and a temporary folder of its own, so that it meets no other."""
    import tempfile  # late, since it adds 0.8 MiB to an idle daemon

    with tempfile.TemporaryDirectory(prefix="foxnet-", ignore_cleanup_errors=True) as folder:
        database = Path(folder, "foxnet.db")
        settings = Settings(tcp=Endpoint("127.0.0.1", 0), db=database, limits=limits or Limits())
        async with opened(settings) as (server, address):
            assert address
            serving = asyncio.create_task(server.run())
            try:
                yield address, Path(folder)
            finally:
                server.stop()
                await serving


async def serve(settings: Settings, read_again: Callable[[], Settings]) -> None:
    """Runs until SIGINT or SIGTERM. SIGHUP reloads the settings. Raises `CannotStart`."""
    asyncio.get_running_loop().set_exception_handler(_ErrorLog())
    gc.freeze()  # what the imports have made need never be searched for cycles
    gc.set_threshold(50_000)  # above what one busy batch makes and drops
    stop, reloader = asyncio.Event(), Reloader(read_again)
    with signals.handled(stop.set, reloader.request):
        async with opened(settings, reloader) as (server, _):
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
    """Logs what asyncio has caught, in one line and not over and over."""

    def __init__(self) -> None:
        self._last = ("", 0.0)

    def __call__(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, OSError):
            text = f"the system refused something: {explain(error)}"
        else:
            text = (
                f"a fault was contained: {describe_fault(error)}" if error else context["message"]
            )
        if text != self._last[0] or loop.time() > self._last[1] + REPEAT_ERROR_S:
            self._last = (text, loop.time())
            log.error("%s", text)
