"""A KISS TNC under asyncio.

`settings` is light. The other modules import pyserial and ax253, so import them late.
"""
