"""Names, callsigns and addresses that the sysop keeps out."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network

from foxnet.protocol.names import parse_name
from foxnet.refusal import Refusal


def parse_ban(text: str) -> str:
    """Return a ban as it is stored: a name, or a network with its prefix length."""
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        try:
            return parse_name(text)
        except Refusal:
            raise ValueError("expected a name, a callsign, an IP address or a network") from None


class Bans:
    def __init__(self) -> None:
        self.replace(())

    def replace(self, bans: Iterable[str]) -> None:
        self.names = set(bans)
        self._networks = [ip_network(ban) for ban in self.names if "/" in ban]

    def covers(self, address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in self._networks)
        except ValueError:  # a link on air has no IP address
            return False
