"""Finds a request's caller and the page that made it, even behind a reverse proxy."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.http11 import Request

from foxnet.server.links.peer import UNKNOWN
from foxnet.server.links.settings import WebSettings
from foxnet.server.links.web.headers import listed
from foxnet.setting import is_loopback

_PROXY_HEADERS = ("X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Forwarded")
_USUAL_PORTS = (None, 80, 443)


def client_address(request: Request, peer: str, settings: WebSettings) -> str:
    """The address to which limits and bans apply. It is loopback only for a local caller."""
    if not settings.is_proxy(peer):
        return UNKNOWN if is_loopback(peer) and not _is_local(request) else peer
    # Each proxy appends the address of its own peer. What comes before that may be forged.
    for address in map(_address, reversed(listed(request, "X-Forwarded-For"))):
        if not settings.is_proxy(address):
            return UNKNOWN if is_loopback(address) else address
    return UNKNOWN


def advice(request: Request, peer: str, settings: WebSettings) -> str | None:
    """What the sysop must set, if this request shows that a proxy hides its callers."""
    steps = []
    if is_loopback(peer) and not settings.is_proxy(peer):
        steps.append(f'set web.proxies = ["{peer}"] (--web-proxies)')
    if (steps or settings.is_proxy(peer)) and "X-Forwarded-For" not in request.headers:
        steps.append("have the proxy send X-Forwarded-For")
    return " and ".join(steps) if steps and not _is_local(request) else None


def foreign_origin(request: Request) -> str | None:
    """Returns why a WebSocket is refused if another site's page opens it, and otherwise None.

    A browser names the page in Origin, and a page can't forge headers. A bot sends no Origin.
    """
    hosts = listed(request, "Host") + listed(request, "X-Forwarded-Host")
    for element in listed(request, "Forwarded"):
        hosts += re.findall(r'\bhost="?([^";]+)', element)
    for origin in listed(request, "Origin"):
        name, port = _split(origin)
        # A proxy may leave the port out, as nginx's $host does, or spell out a usual one.
        if not name or not any(
            its_name == name and its_port in (port, *_USUAL_PORTS)
            for its_name, its_port in map(_split, hosts)
        ):
            shown = f"the Origin {origin!a:.80} is not the Host {' or '.join(hosts)!a:.80}"
            return f"{shown}; a proxy must pass the Host header on"
    return None


def _is_local(request: Request) -> bool:
    """Whether nothing in the request suggests a proxy, or a caller on another machine."""
    names = [_split(each)[0] for each in listed(request, "Host") + listed(request, "Origin")]
    return all(is_loopback(name) or name == "0.0.0.0" for name in names) and not any(
        header in request.headers for header in _PROXY_HEADERS
    )


def _split(text: str) -> tuple[str, int | None]:
    """Split `[SCHEME://]HOST[:PORT]` into name and port. Malformed text gives an empty name."""
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"//{text}")
        return (parts.hostname or "").rstrip("."), parts.port
    return "", None


def _address(hop: str) -> str:
    """Read an entry of X-Forwarded-For, without any port, brackets or zone."""
    is_bare_ipv6 = hop.count(":") > 1 and not hop.startswith("[")
    with suppress(ValueError):
        address = ip_address((hop if is_bare_ipv6 else _split(hop)[0]).partition("%")[0])
        return str(getattr(address, "ipv4_mapped", None) or address)
    return UNKNOWN
