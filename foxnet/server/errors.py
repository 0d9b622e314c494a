"""Failures, as the sysop reads them."""

import logging
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVarTuple

Args = TypeVarTuple("Args")

log = logging.getLogger("foxnet")


class CannotStart(Exception):
    """The daemon can't start. The message says in one line what the sysop must fix."""


def describe_fault(error: BaseException) -> str:
    """The kind of a fault and where it arose. Its text is left out: that may quote a secret."""
    innermost = reversed(traceback.extract_tb(error.__traceback__)[-4:])
    places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in innermost)
    return f"{type(error).__name__} at {' < '.join(places)}"


def log_fault(fault: Exception) -> None:
    log.error("a fault was contained: %s", describe_fault(fault))


def contain(action: Callable[[*Args], object], *args: *Args) -> bool:
    """Run an action, and log any fault in it. Says whether it succeeded."""
    try:
        action(*args)
    except Exception as fault:
        log_fault(fault)
        return False
    return True
