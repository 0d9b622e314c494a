"""Players who send APRS messages.

Packets come and go by `radio` or `internet`, each of which is a `way`. `station` picks out the
messages that are for us, and gives them to a messenger.
"""
