"""Failures, as the sysop reads them."""

import traceback
from pathlib import Path


class CannotStart(Exception):
    """The daemon can't start. The message says in one line what the sysop must fix."""


def describe_fault(error: BaseException) -> str:
    """The kind of a fault and where it arose. Its text is left out: that may quote a secret."""
    innermost = reversed(traceback.extract_tb(error.__traceback__)[-4:])
    places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in innermost)
    return f"{type(error).__name__} at {' < '.join(places)}"
