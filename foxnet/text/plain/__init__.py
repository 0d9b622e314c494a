"""PLAIN: sentences in place of status lines and events (19.10)."""
