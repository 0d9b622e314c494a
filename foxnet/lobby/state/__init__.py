"""The lobby's state. Each part records its changes in one journal, so all can be undone."""
