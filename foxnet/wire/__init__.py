"""The line protocol: bytes to lines, lines to commands, and the help."""
