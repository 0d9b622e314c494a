"""What all links of short messages share, with no I/O.

A `profile` says how one kind of link differs from the others, and an `outbox` says when to send.
"""
