"""Players who send APRS messages.

Messages travel by `radio` or `internet`. `messenger` acks and answers them, and `exchange` takes
them to the lobby.
"""
