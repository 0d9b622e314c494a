"""The limits on connections from the network, which hold over all ports together."""

import logging
import sys
from collections import Counter
from contextlib import suppress

from foxnet.lobby.limits.throttle import source_of
from foxnet.lobby.policy import Limits
from foxnet.refusal import Limit
from foxnet.setting import is_loopback

BACKLOG = 1024
SPARE_FILES = 48  # for the database, the workers and the radio
PAGES_PER_PLAYER = 8  # a browser loads a page over six connections, and keeps one for its feed

log = logging.getLogger("foxnet")


class Admission:
    """Counts connections, in all and by address. An address's web pages are counted apart."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._admitted = 0
        self._by_source: Counter[tuple[str, bool]] = Counter()
        self.raise_file_limit()

    def raise_file_limit(self) -> None:
        self._room = _raise_file_limit(self._limits.connections)

    def limit_reached(self, address: str, for_page: bool = False) -> Limit | None:
        """The limit that one more connection from this address would exceed, if any."""
        if self._admitted >= self._room:
            return Limit.CONNECTIONS
        most = self._limits.connections_per_address * (PAGES_PER_PLAYER if for_page else 1)
        if self._by_source[source_of(address), for_page] >= most and not is_loopback(address):
            return Limit.ADDRESS
        return None

    def count(self, address: str, change: int, for_page: bool = False) -> None:
        self._admitted += change
        self._by_source[key := (source_of(address), for_page)] += change
        if not self._by_source[key]:
            del self._by_source[key]


def _raise_file_limit(connections: int) -> int:
    """Ask for enough file descriptors. Returns how many connections there is room for."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + BACKLOG + SPARE_FILES
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
            )
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if (room := max(1, soft - SPARE_FILES)) < connections:
            log.warning("the limit on open files leaves room for %d connections", room)
            return room
    return connections
