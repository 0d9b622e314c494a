"""The one public Python interface of foxnet: the names in `__all__`. docs/bots.md is its manual.

The modules of this package are private. Most of them make up `foxnet play`.
"""

from foxnet.client.client import Client, Refused
from foxnet.client.event import Event

__all__ = ["Client", "Event", "Refused"]
