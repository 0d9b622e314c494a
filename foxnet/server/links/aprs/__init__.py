"""Players who send APRS messages.

Messages travel by `radio` or `internet`, and `station` hands those that are for us to a messenger.
"""
