"""Who is here and what is on offer, as of the last LIST and WHO."""

from typing import get_args

from foxnet.protocol.messages import Challenge, Here, Open, Playing

MAX_ENTRIES = 100  # of each type

Entry = Challenge | Open | Playing | Here


class Lobby:
    def __init__(self) -> None:
        # For each type, by number or name.
        self.entries: dict[type, dict[str, Entry]] = {kind: {} for kind in get_args(Entry)}

    def add(self, entry: Entry) -> None:
        if len(entries := self.entries[type(entry)]) < MAX_ENTRIES:
            entries[entry.name if isinstance(entry, Here) else str(entry.id)] = entry

    def clear(self, *types: type) -> None:
        for each in types or self.entries:
            self.entries[each].clear()
