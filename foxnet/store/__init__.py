"""SQLite: the file, its schema, and what the lobby and the sysop ask of it."""
