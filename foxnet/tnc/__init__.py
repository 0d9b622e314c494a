"""Drives TNCs and mesh radios under asyncio.

From the bottom, a TNC's layers are `serial_port`, `line`, `device` and `station`. `companion`
drives a mesh radio over the same `line`. Only `settings` and `redial` are quick to import: the
others load pyserial or ax253.
"""
