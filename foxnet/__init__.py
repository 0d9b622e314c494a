"""A referee for games over amateur packet radio and TCP.

`foxnet.client` is the one public Python interface. Every other module may change.
"""
