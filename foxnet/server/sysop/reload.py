"""Applies changed settings to a running daemon."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from foxnet.server import systemd
from foxnet.server.errors import CannotStart
from foxnet.server.server import Server
from foxnet.server.settings import Settings

log = logging.getLogger("foxnet")


class Outcome(NamedTuple):
    """What a reload did, and what it refused. The lines hold no secret."""

    report: list[str]
    faults: list[str]


class Reloader:
    """Reloads for SIGHUP and for `foxnet reload`. A request that comes during the start waits."""

    def __init__(self, read: Callable[[], Settings]) -> None:
        """`read` returns the settings as they now are, or raises `CannotStart`."""
        self._read = read
        self._server: asyncio.Future[Server] = asyncio.get_running_loop().create_future()
        self._wanted = asyncio.Event()

    def request(self) -> None:
        self._wanted.set()

    async def run(self, server: Server) -> None:
        """Serves requests until it is cancelled. The server must have opened all its links."""
        self._server.set_result(server)
        while await self._wanted.wait():
            self._wanted.clear()
            # As a callback, so that the loop logs a fault in it and later requests are served.
            asyncio.get_running_loop().call_soon(_reload, server, self._read)

    async def reload(self) -> Outcome:
        return _reload(await asyncio.shield(self._server), self._read)


def _reload(server: Server, read: Callable[[], Settings]) -> Outcome:
    done: list[str] = []
    waiting: list[str] = []
    faults: list[str] = []
    with systemd.reloading(lambda: "; ".join(server.settings_notes)):
        try:
            if server.certificate:
                server.certificate.reload(server.settings.tls)
                done.append(f"certificate reloaded: {server.certificate}")
        except CannotStart as error:
            faults.append(f"the old certificate stays in use: {error}")
        try:
            wanted = read()
            if conflict := next(wanted.conflicts(), None):
                raise CannotStart(conflict)
        except CannotStart as error:
            faults.append(f"the settings were not reloaded: {error}")
        else:
            merge = Merge()
            server.reconfigure(merge.table(server.settings, wanted))
            done.append(f"settings reloaded: {', '.join(merge.changed) or 'nothing'} changed")
            log.info("%s", done[-1])
            if merge.waiting:
                waiting.append(f"a restart is needed for: {', '.join(merge.waiting)}")
        server.settings_notes = faults + waiting
        for note in server.settings_notes:
            log.warning("%s", note)
    return Outcome(done + waiting, faults)


@dataclass
class Merge:
    """Merges the wanted settings into the running ones, as far as they can change at once.

    `changed` lists the keys that did, and `waiting` those that need a restart.
    """

    changed: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)

    def table(
        self, running: Any, wanted: Any, prefix: str = "", suffix: str = "", *, live: bool = False
    ) -> Any:
        values = {}
        for each in fields(running):
            key, old, new = prefix + each.name, *(getattr(s, each.name) for s in (running, wanted))
            if old == new:
                continue
            if "place" in each.metadata:
                values[each.name] = self._radios(key, old, new)
            elif "table" in each.metadata:
                values[each.name] = self.table(old, new, f"{key}.", live=each.metadata["live"])
            elif live or each.metadata["live"]:
                values[each.name] = new
                self.changed.append(key + suffix)
            else:
                self.waiting.append(key + suffix)
        return replace(running, **values)

    def _radios(self, key: str, running: Any, wanted: Any) -> tuple[Any, ...]:
        """Merge the radios of one kind. They are paired by `str`, which is device and port."""
        old, new = ({str(radio): radio for radio in radios} for radios in (running, wanted))
        self.waiting += [f"{key} (remove {name})" for name in old if name not in new]
        self.waiting += [f"{key} (add {name})" for name in new if name not in old]
        return tuple(
            self.table(radio, new.get(name, radio), f"{key}.", f" ({name})" if len(old) > 1 else "")
            for name, radio in old.items()
        )
