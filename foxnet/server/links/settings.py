"""Settings for an AGWPE engine, a BPQ node, APRS-IS, a mesh radio and the web address."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from foxnet.setting import (
    Endpoint,
    callsign,
    endpoint,
    number,
    setting,
    several,
    switch,
    text,
    whole,
)
from foxnet.tnc import settings as tnc

_ALLOWANCE = "Time added to each step, since nothing tells when a GO arrived"


def _network(value: object) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text(value), strict=False)
    except ValueError:
        raise ValueError("expected addresses such as 192.168.1.5 or 192.168.1.0/24") from None


def _web_path(value: object) -> str:
    """Read a URL's path, and give it a slash at each end."""
    parts = [part for part in text(value).split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w~.-]*", part, re.ASCII) for part in parts):
        raise ValueError("expected a path of letters, digits and - _ . ~, such as /fox/")
    return "/".join(["", *parts, ""])


def coordinates(value: object) -> tuple[float, float]:
    """Read decimal degrees as a map gives them: 42.3601, -71.0589 or 42.3601 N 71.0589 W."""
    typed = ", ".join(map(str, value)) if isinstance(value, list) else text(value)
    angle = r"([-+]?[0-9]{1,3}(?:\.[0-9]+)?)°?(?: ?([%s]))?"
    if found := re.fullmatch(f"{angle % 'NS'}[ ,;/]+{angle % 'EW'}", typed.upper()):
        latitude, longitude = (
            -abs(float(degrees)) if side in ("S", "W") else float(degrees)
            for degrees, side in (found.group(1, 2), found.group(3, 4))
        )
        if abs(latitude) <= 90 and abs(longitude) <= 180:
            return latitude, longitude
    raise ValueError('expected latitude and longitude in degrees, such as "42.3601, -71.0589"')


@dataclass(frozen=True)
class AgwSettings:
    address: Endpoint | None = setting(
        None, "HOST:PORT of an AGWPE engine", endpoint, "HOST:PORT", flag="--agw", common=True
    )
    port: int | None = setting(
        None, "Answer only on this radio port, counted from 0 (on all)", whole(0, 255)
    )
    allowance_s: float = setting(15.0, _ALLOWANCE, number(0, 3600), "SECONDS", live=True)

    def __str__(self) -> str:
        return f"AGWPE {self.address}" + ("" if self.port is None else f" port {self.port}")


@dataclass(frozen=True)
class NodeSettings:
    address: Endpoint | None = setting(
        None,
        "HOST:PORT for a BPQ node to connect to",
        endpoint,
        "HOST:PORT",
        flag="--node",
        common=True,
    )
    allow: tuple[IPv4Network | IPv6Network, ...] = setting(
        (),
        "Addresses besides loopback from which a node may connect",
        several(_network),
        "ADDRESS",
        live=True,
    )
    on_air: bool = setting(True, "Count the node's callers as on the air", switch, live=True)
    allowance_s: float = setting(30.0, _ALLOWANCE, number(0, 3600), "SECONDS", live=True)

    def admits(self, host: str) -> bool:
        address = ip_address(host)
        return address.is_loopback or any(address in network for network in self.allow)


@dataclass(frozen=True)
class AprsIsSettings:
    address: Endpoint | None = setting(
        None, "HOST:PORT of an APRS-IS server", endpoint, "HOST:PORT", flag="--aprs-is"
    )
    passcode: int | None = setting(
        None, "The APRS-IS passcode of the station's callsign", whole(-1), secret=True
    )
    call: str | None = setting(
        None, "The callsign to log in with, if an iGate has the station's", callsign, "CALLSIGN"
    )
    alias: str | None = setting(None, "A second name to write to, worldwide", tnc.address, "NAME")
    per_minute: int = tnc.aprs_pace()


@dataclass(frozen=True)
class MeshSettings:
    device: str = setting(
        "",
        "A MeshCore companion radio: a serial device, or socket://HOST:PORT",
        tnc.device,
        "DEVICE",
        flag="--meshcore",
    )
    duty: float | None = setting(
        None,
        "Greatest share of an hour spent transmitting (Europe's for the frequency)",
        number(0.001, 0.5),
        "SHARE",
        live=True,
    )
    per_minute: int = setting(
        30, "Most messages in a minute, with three times as many in five", whole(3, 6000)
    )
    advert_hours: int = setting(
        24, "Time between adverts, or 0 for none", whole(0, 720), "HOURS", live=True
    )


@dataclass(frozen=True)
class WebSettings:
    address: Endpoint | None = setting(
        None, "HOST:PORT for browsers", endpoint, "HOST:PORT", flag="--web", common=True
    )
    title: str = setting(
        "",
        "The club's name, at the top of each page (the callsign)",
        text,
        "TEXT",
        live=True,
        common=True,
    )
    on_air: str = setting(
        "", "How to reach the station, such as its frequency", text, "TEXT", live=True
    )
    proxies: tuple[IPv4Network | IPv6Network, ...] = setting(
        (),
        "Reverse proxies, whose X-Forwarded-For is believed",
        several(_network),
        "ADDRESS",
        live=True,
    )
    path: str = setting("/", "The path under which a proxy shows the page", _web_path, "PATH")
    tls: bool = setting(True, "Be HTTPS if there is a certificate; not behind a proxy", switch)

    def is_proxy(self, host: str) -> bool:
        with suppress(ValueError):  # such as "unknown"
            return any(ip_address(host) in network for network in self.proxies)
        return False
