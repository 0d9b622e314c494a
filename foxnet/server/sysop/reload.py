"""New settings for a running daemon."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from foxnet.server.errors import CannotStart
from foxnet.server.server import Server
from foxnet.server.settings import Settings

log = logging.getLogger("foxnet")


def reload(server: Server, read: Callable[[], Settings]) -> None:
    """`read` raises `CannotStart`. The log names keys but no values, which may be secret."""
    if server.certificate:
        server.certificate.reload(server.settings.tls)
    try:
        wanted = read()
        if conflict := next(wanted.conflicts(), None):
            raise CannotStart(conflict)
    except CannotStart as error:
        server.settings_notes = [f"the settings were not reloaded: {error}"]
    else:
        merge = Merge()
        server.reconfigure(merge.table(server.settings, wanted))
        changed, waiting = ", ".join(merge.changed), ", ".join(merge.waiting)
        log.info("settings reloaded: %s changed", changed or "nothing")
        server.settings_notes = [f"a restart is needed for: {waiting}"] if waiting else []
    for note in server.settings_notes:
        log.warning("%s", note)


@dataclass
class Merge:
    """Takes what can change at once from the wanted settings, and the rest from the running."""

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
        """A radio is known by its device and port, which are its `str`."""
        old, new = ({str(radio): radio for radio in radios} for radios in (running, wanted))
        self.waiting += [f"{key} (remove {name})" for name in old if name not in new]
        self.waiting += [f"{key} (add {name})" for name in new if name not in old]
        return tuple(
            self.table(radio, new.get(name, radio), f"{key}.", f" ({name})" if len(old) > 1 else "")
            for name, radio in old.items()
        )
