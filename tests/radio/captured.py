"""The frames in frames.txt, as Direwolf and gensio sent them."""

from pathlib import Path

_LINES = Path(__file__).with_name("frames.txt").read_text().splitlines()
_ROWS = [line.split(" | ") for line in _LINES if line and not line.startswith("#")]

# The bytes on the serial line, and what they say.
CAPTURED = [(bytes.fromhex(row[0]), row[1]) for row in _ROWS]
