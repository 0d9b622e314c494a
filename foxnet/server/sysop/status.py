"""The daemon's state, as `foxnet status --json` prints it. The fields are in docs/running.md."""

import os
import time
from collections.abc import Iterator
from heapq import nlargest
from pathlib import Path
from typing import Any

from foxnet.lobby.state.sessions import Session
from foxnet.lobby.state.state import LobbyState
from foxnet.radio.airtime import PERIOD_S
from foxnet.server.ports import Port
from foxnet.server.server import Server
from foxnet.store.backup import last_backup
from foxnet.store.file import LOW_DISK_MIB, beside
from foxnet.system import explain

MAX_GAMES = 20
HEARD_WITHIN_S = 24 * 3600

Json = dict[str, Any]


async def read_status(server: Server) -> Json:
    state, now_s = (await server.committed()).state, time.monotonic()
    uptime_s = now_s - server.started_s
    problems = [f"{port} is down: {port.trouble}" for port in server.ports if port.trouble]
    if not state.journal.writable:
        problems.append("the database can't be written, so moves get E BUSY")
    try:
        disk = _disk(server.settings.database)
    except OSError as error:
        disk = None
        problems.append(f"can't find {server.settings.database}: {explain(error)}")
    if disk and (free_mib := disk["free_bytes"] >> 20) < LOW_DISK_MIB:
        problems.append(f"the disk has only {free_mib} MiB free")
    if server.certificate and (fault := server.certificate.date_fault()):
        problems.append(fault)
    return {
        "ok": not problems,
        "running": True,
        "problems": problems,
        "notes": server.settings_notes,
        "pid": os.getpid(),
        "call": server.settings.call,
        "uptime_s": int(uptime_s),
        "ports": [_port(port, now_s, uptime_s) for port in server.ports],
        "players": [_player(session, state) for session in state.sessions.listed()],
        "not_logged_in": len(state.sessions) - state.sessions.count_listed(),
        "heard": sorted(_heard(server.ports, now_s), key=lambda each: each["ago_s"]),
        "games": _games(state),
        "disk": disk,
        "backup": _backup(server.settings.database),
    }


def _port(port: Port, now_s: float, uptime_s: float) -> Json:
    share = None
    if port.airtime:
        share = round(min(1, port.airtime.keyed_s(now_s) / min(uptime_s, PERIOD_S)), 4)
    return {
        "kind": port.kind,
        "address": port.address,
        "state": "down" if port.trouble else "up",
        "trouble": port.trouble,
        "transmit_share": share,
        "heard_ago_s": None if port.heard_s is None else int(now_s - port.heard_s),
    }


def _player(session: Session, state: LobbyState) -> Json:
    game_id = state.accounts[session.me].sitting
    return {
        "name": session.me.name,
        "side": session.side,
        "via": session.origin.via,
        "address": session.origin.address,
        "game": game_id if game_id in state.tables else None,
    }


def _heard(ports: list[Port], now_s: float) -> Iterator[Json]:
    for port in ports:
        for call, (last_s, frames) in reversed(port.heard.items()):
            if (ago_s := int(now_s - last_s)) < HEARD_WITHIN_S:
                yield {"call": call, "port": str(port), "ago_s": ago_s, "frames": frames}


def _games(state: LobbyState) -> Json:
    starts = filter(None, map(state.tables.start_of, nlargest(MAX_GAMES, state.tables)))
    return {
        "playing": len(state.tables),
        "offers": len(state.offers),
        "newest": [
            {"id": each.id, "game": each.terms.game, "names": each.names} for each in starts
        ],
    }


def _backup(database: Path) -> Json | None:
    if not (latest := last_backup(database)):
        return None
    file, made_s = latest
    return {"file": file, "age_s": max(0, int(time.time() - made_s))}


def _disk(database: Path) -> Json:
    disk = os.statvfs(database)
    return {
        "database": str(database.absolute()),
        "used_bytes": sum(beside(database, suffix).stat().st_size for suffix in ("", "-wal")),
        "free_bytes": disk.f_bavail * disk.f_frsize,
    }
