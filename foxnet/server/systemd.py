"""What the daemon tells systemd, as in sd_notify(3). Outside systemd, it does nothing."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from foxnet.system import explain

DATABASE_LINK = "running.db"
PINGS_PER_WATCHDOG = 4  # so that a stall of three quarters of WatchdogSec= is survived

log = logging.getLogger("foxnet")


def ready(status: str = "") -> None:
    """Reports that a start or a reload is complete. `systemctl status` shows the text."""
    _notify("READY=1", f"STATUS={' '.join(status.splitlines())}")


@contextmanager
def reloading(status: Callable[[], str]) -> Iterator[None]:
    """Reports the beginning of a reload, and its end with the status as it then is."""
    _notify("RELOADING=1", f"MONOTONIC_USEC={time.monotonic_ns() // 1000}")
    try:
        yield
    finally:
        ready(status())


def stopping() -> None:
    _notify("STOPPING=1")


async def ping_watchdog(progress: Callable[[], Awaitable[object]]) -> None:
    """Ping systemd's watchdog for ever, if there is one.

    Each ping waits for `progress`, so the pings stop when the daemon is stuck.
    """
    period_us = int(os.environ.get("WATCHDOG_USEC") or 0)
    is_ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    while period_us and is_ours:
        await progress()
        _notify("WATCHDOG=1")
        await asyncio.sleep(period_us / 1e6 / PINGS_PER_WATCHDOG)


def link_database(database: Path) -> None:
    """Links to the database from the unit's RuntimeDirectory=, for its ExecReload= command.

    That command can't find the daemon by the settings file, which may be bad or name another.
    """
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        link = Path(folder.partition(":")[0], DATABASE_LINK)
        try:
            link.unlink(missing_ok=True)
            link.symlink_to(database.absolute())
        except OSError as error:
            log.warning("systemctl reload will fail: can't make %s: %s", link, explain(error))


def _notify(*assignments: str) -> None:
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    if address.startswith("@"):  # a name in Linux's abstract namespace
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
            sock.settimeout(1)
            sock.sendto("\n".join(assignments).encode(errors="replace"), address)
    except OSError as error:
        log.warning("can't tell systemd %s: %s", assignments[0], explain(error))
