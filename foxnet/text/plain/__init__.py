"""PLAIN: sentences in place of status lines and events (19.10)."""

from collections.abc import Callable

# Says whether the lesson of this name is still to be given, and counts it as given.
IsNew = Callable[[str], bool]
