"""Players who send APRS messages. Import it only when APRS is on.

Messages travel by `radio` or `internet`. `messenger` acks and answers them, and `exchange` takes
them to the lobby.
"""
