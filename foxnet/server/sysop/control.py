"""The daemon's end of the sysop's socket. Only the socket's file mode keeps other users out."""

import asyncio
import json
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from foxnet.lobby.state.store import StoreError
from foxnet.protocol.messages import Wall
from foxnet.server.errors import describe_fault
from foxnet.server.ports import Port
from foxnet.server.server import Server
from foxnet.server.sysop.address import FAILURE, short_address, socket_path
from foxnet.server.sysop.reload import Reloader
from foxnet.server.sysop.status import read_status
from foxnet.store.offline import not_in_play
from foxnet.system import explain

MAX_UNREAD_BYTES = 65536  # past this, a monitor misses frames

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server, reloader: Reloader | None) -> AsyncIterator[None]:
    """Answer the sysop's commands. Where no Unix socket can be made, the daemon runs without."""
    if sys.platform == "win32":
        yield
        return
    database = server.settings.database
    path, tasks = socket_path(database), set[asyncio.Task[None]]()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        tasks.add(task := asyncio.create_task(_answer(server, reloader, reader, writer)))
        task.add_done_callback(tasks.discard)

    listener = None
    with socket.socket(socket.AF_UNIX) as sock:
        try:
            _bind(sock, path, database)
            listener = await asyncio.start_unix_server(accept, sock=sock)
        except OSError as error:
            log.warning("status, wall and reload are off: can't make %s: %s", path, explain(error))
        try:
            yield
        finally:
            if listener:
                listener.close()
                with suppress(OSError):
                    path.unlink()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


def _bind(sock: socket.socket, path: Path, database: Path) -> None:
    if path.is_socket():  # from a crash, since we hold the database's lock
        path.unlink()
    umask = os.umask(0o177)
    try:
        with short_address(path) as address:
            sock.bind(address)
    finally:
        os.umask(umask)
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(path, database.stat().st_uid, -1, follow_symlinks=False)


async def _answer(
    server: Server,
    reloader: Reloader | None,
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
) -> None:
    with closing(writer), suppress(OSError, ValueError):
        request = json.loads(await reader.readline())
        if request == ["monitor"]:
            await _monitor([port for port in server.ports if port.has_channel], reader, writer)
            return
        try:
            reply = await _carry_out(server, reloader, request)
        except StoreError as error:
            reply = {FAILURE: f"the daemon can't read its database ({error})"}
        except Exception as error:  # with no reply, the command would say that the daemon stopped
            log.error("a sysop's command failed: %s", describe_fault(error))
            reply = {FAILURE: "the daemon could not do that; see its log"}
        _reply(writer, reply)


async def _carry_out(server: Server, reloader: Reloader | None, request: list[str]) -> object:
    match request:
        case ["status"]:
            return await read_status(server)
        case ["wall", *lines]:
            log.info("the sysop says: %s", " ".join(lines))
            return await server.announce([Wall(line) for line in lines])
        case ["reload"] if reloader:
            return await reloader.reload()
        case ["kick", name]:
            return await _kick(server, name)
        case ["call-off", game]:
            return await _call_off(server, int(game))
        case ["enforce", *actions]:
            for action in actions:
                log.info("the sysop %s", action)
            await server.enforce()
            return None
    return {FAILURE: "the daemon does not know that command; restart it if you have upgraded"}


async def _kick(server: Server, name: str) -> str | None:
    """Close a player's links. Returns the reason if that failed, and otherwise None."""
    if not (links := (await server.committed()).state.sessions.links_of(name)):
        return f"{name} is not connected; foxnet status lists the players"
    await server.carry_out(lambda admin: admin.kick(name))
    return None if all(each.closed for each in links) else "the database has just failed; try again"


async def _call_off(server: Server, game_id: int) -> str | None:
    """End a game with no result. Returns the reason if that failed, and otherwise None."""
    if game_id not in (await server.committed()).state.tables:
        return not_in_play(game_id)
    lobby = await server.carry_out(lambda admin: admin.end_game(game_id))
    return "the database can't be written" if game_id in lobby.state.tables else None


async def _monitor(
    ports: list[Port], reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    """Send the ports' names, and then a reply for each frame, until the command ends.

    That reply holds the port, the frame's line, and how many frames were missed before it.
    """
    missed = 0

    def show(port: Port, line: str) -> None:
        nonlocal missed
        if writer.is_closing() or writer.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            missed += 1
        else:
            _reply(writer, [str(port), line, missed])
            missed = 0

    _reply(writer, [str(port) for port in ports])
    for port in ports:
        port.monitors.add(show)
    try:
        await reader.read(1)  # until the command ends
    finally:
        for port in ports:
            port.monitors.discard(show)


def _reply(writer: asyncio.StreamWriter, value: object) -> None:
    writer.write(json.dumps(value).encode() + b"\n")
