"""Keys and passwords, bans, and the limits on how fast a stranger may act."""
