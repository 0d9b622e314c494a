"""APRS, with no I/O: `packets` reads and writes its messages and position reports."""
