"""All that the sysop can set. A field that holds settings is a table in the TOML file.

`kiss` and `agw` hold any number, from `[kiss]` or from several `[[kiss]]`.
"""

import os
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

from foxnet.lobby.policy import Limits, Policy
from foxnet.protocol.spelling import MAX_SPELLED_BYTES, printable, tidy
from foxnet.server.links.settings import (
    AgwSettings,
    AprsIsSettings,
    MeshSettings,
    NodeSettings,
    WebSettings,
    coordinates,
)
from foxnet.setting import (
    Endpoint,
    callsign,
    endpoint,
    is_example,
    is_loopback,
    number,
    radio_tables,
    setting,
    several,
    switch,
    table,
    text,
    whole,
)
from foxnet.tnc.settings import SOCKET, TNC_SETTINGS, KissSettings

DEFAULT_TCP: Endpoint | None = Endpoint("127.0.0.1", 7373)
MOTD_COLUMNS = 38
MAX_MOTD_LINES = 10


def _tcp(value: object) -> Endpoint | None:
    return None if str(value).strip().lower() in ("off", "false") else endpoint(value)


def _file(value: object) -> Path:
    if not (name := text(value)):
        raise ValueError("expected the name of a file")
    if min(name) < " ":  # such as the tab in "C:\temp"
        raise ValueError("expected the name of a file, in single quotes if it has a \\")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise ValueError("expected a user's name behind the ~") from None


def _base_callsign(value: object) -> str:
    if "-" in (call := callsign(value)):
        raise ValueError("expected a callsign without an SSID, such as W1CLB")
    return call


def sysop_lines(words: str) -> list[str]:
    """Split a text from the sysop into tidy lines. They may hold more than ASCII."""
    return [tidy(" ".join(line.split())) for line in words.splitlines()]


def _motd(value: object) -> str:
    """Read and wrap the message of the day. A long word, such as a web address, stays whole."""
    wrap = textwrap.TextWrapper(MOTD_COLUMNS, break_long_words=False, break_on_hyphens=False).wrap
    lines = [line for each in sysop_lines(text(value)) for line in wrap(each)]
    if len(printable(" ".join(lines))) > MAX_SPELLED_BYTES:
        raise ValueError(f"expected at most {MAX_SPELLED_BYTES} characters, as spelled in ASCII")
    if len(lines) > MAX_MOTD_LINES:
        raise ValueError(f"expected at most {MAX_MOTD_LINES} lines of {MOTD_COLUMNS} characters")
    return "\n".join(lines)


@dataclass(frozen=True)
class HouseSettings:
    workers: int = setting(2, "Most processes that think for the house", whole(1, 64))
    think_s: float = setting(
        1.0, "Time to think about a move or a hint", number(0.01, 60), "SECONDS", live=True
    )


@dataclass(frozen=True)
class TlsSettings:
    address: Endpoint | None = setting(
        None, "HOST:PORT for the line protocol in TLS", endpoint, "HOST:PORT", flag="--tls"
    )
    cert: Path | None = setting(
        None, "The certificate, followed by its chain, as PEM", _file, "FILE"
    )
    key: Path | None = setting(None, "Its private key (in the certificate's file)", _file, "FILE")


@dataclass(frozen=True)
class Settings:
    tcp: Endpoint | None = setting(
        DEFAULT_TCP, "HOST:PORT for telnet and bots, or off", _tcp, "HOST:PORT", common=True
    )
    db: Path | None = setting(
        None, "The database (foxnet.db in your data folder)", _file, "FILE", common=True
    )
    call: str | None = setting(
        None, "The station's callsign, such as N0CALL-1", callsign, "CALLSIGN", common=True
    )
    motd: str = setting(
        "", "A message of the day, after the greeting", _motd, "TEXT", live=True, common=True
    )
    verbose: bool = setting(
        False, "Log each link, its commands and its refusals", switch, live=True, common=True
    )
    seals: bool = setting(True, "Allow sealed secrets", switch, live=True)
    chat_to_air: bool = setting(
        False, "Let chat typed on TCP go on the air", switch, live=True, common=True
    )
    separate_ssids: tuple[str, ...] = setting(
        (),
        "Callsigns, such as a club's, whose SSIDs are separate players",
        several(_base_callsign),
        "CALLSIGN",
        live=True,
    )
    position: tuple[float, float] | None = setting(
        None, "Latitude and longitude, to put the station on the APRS map", coordinates, "LAT,LON"
    )

    kiss: tuple[KissSettings, ...] = radio_tables(KissSettings, "KISS TNCs", place="device")
    agw: tuple[AgwSettings, ...] = radio_tables(AgwSettings, "AGWPE engines", place="address")
    node: NodeSettings = table(NodeSettings, "A BPQ node")
    tls: TlsSettings = table(TlsSettings, "TLS")
    aprs_is: AprsIsSettings = table(AprsIsSettings, "APRS-IS")
    meshcore: MeshSettings = table(MeshSettings, "A MeshCore radio")
    web: WebSettings = table(WebSettings, "The club's page")
    house: HouseSettings = table(HouseSettings, "The house player")
    limits: Limits = table(Limits, "Limits", live=True)

    @property
    def database(self) -> Path:
        if self.db:
            return self.db
        import platformdirs  # late, since it adds 1.7 MiB to an idle daemon

        return platformdirs.user_data_path("foxnet", appauthor=False) / "foxnet.db"

    @property
    def tncs(self) -> list[list[KissSettings]]:
        """The KISS radios, with those of each TNC together."""
        devices = dict.fromkeys(radio.device for radio in self.kiss)
        return [[radio for radio in self.kiss if radio.device == device] for device in devices]

    @property
    def listeners(self) -> dict[str, Endpoint]:
        """The TCP ports to listen on, by their kind. A kind in lower case is the port's flag."""
        node, tls, web = self.node.address, self.tls.address, self.web.address
        addresses = {"TCP": self.tcp, "node": node, "TLS": tls, "web": web}
        return {kind: address for kind, address in addresses.items() if address}

    @property
    def aprs(self) -> bool:
        return bool(self.aprs_is.address) or any(radio.aprs for radio in self.kiss)

    def player_name(self, caller: str) -> str:
        """The player that a callsign means: N1CALL-7 is N1CALL, but a club's W1CLB-2 is W1CLB2."""
        base, _, ssid = caller.upper().partition("-")
        return base + ssid.lstrip("0") if base in self.separate_ssids else base

    def conflicts(self) -> Iterator[str]:
        """Yields a message for each set of settings that are valid alone, but not together."""
        node, aprs_is, tls = self.node.address, self.aprs_is.address, self.tls.address
        listeners = {f"--{kind.lower()}": each for kind, each in self.listeners.items()}
        if not (listeners or self.kiss or self.agw or aprs_is or self.meshcore.device):
            yield "nobody can connect: give --tcp, --web, --kiss, --agw or --node"
        if not self.call and (self.agw or aprs_is or not all(radio.call for radio in self.kiss)):
            yield "set call (--call), the callsign under which the station transmits"
        if aprs_is and self.aprs_is.passcode is None:
            yield "APRS-IS needs the passcode of your callsign: give --aprs-is-passcode"
        if any(radio.device == self.meshcore.device for radio in self.kiss):
            yield f"--kiss and --meshcore both have {self.meshcore.device}; give each its own"
        for radios in self.tncs:
            yield from _tnc_conflicts(radios)
        for one, other in combinations(self.agw, 2):
            ports = {one.port, other.port}
            if one.address == other.address and (len(ports) == 1 or None in ports):
                yield f"the engine {one.address} is given twice; give each its own port"
        for (flag, address), (other_flag, other_address) in combinations(listeners.items(), 2):
            if address.port and address == other_address:
                yield f"{flag} and {other_flag} both have {address}; give each a port"
        if (self.tls.key or tls) and not self.tls.cert:
            yield "TLS needs a certificate: set cert under [tls] (--tls-cert)"
        if node and not (is_loopback(node.host) or self.node.allow):
            cure = "listen on 127.0.0.1, or give the node's address with --node-allow"
            yield f"anyone who reaches {node} could claim any callsign: {cure}"

    def warnings(self) -> Iterator[str]:
        """Yields a message for each setting that may be a mistake, or may be meant so."""
        for radio in self.kiss:
            if radio.aprs and is_example(radio.call or self.call or ""):
                yield f"{radio}: APRS-IS drops all that N0CALL sends; set call to your own"
        if self.position and not self.aprs:
            yield "the position is not sent, since APRS is off; give --aprs or --aprs-is"
        for engine in self.agw:
            for radio in self.rivals(engine):
                if radio.port == (engine.port or 0):
                    yield (
                        f"if {radio} and {engine} are the same modem, both will answer"
                        f" {self.call} and calls will break; use one, or set --kiss-call"
                    )

    def rivals(self, engine: AgwSettings) -> list[KissSettings]:
        """The KISS radios that have the engine's callsign, and may be on the same modem."""
        return [
            radio
            for radio in self.kiss
            if radio.call in (None, self.call) and _may_be_one_modem(radio, engine)
        ]

    def policy(self) -> Policy:
        return Policy(
            self.call or "-", self.motd, self.chat_to_air, self.seals, replace(self.limits)
        )


def _tnc_conflicts(radios: list[KissSettings]) -> Iterator[str]:
    first, *others = radios
    if len({radio.port for radio in radios}) < len(radios):
        yield f"the TNC {first.device} is given twice with one KISS port; give each its own port"
    for name in TNC_SETTINGS:
        agreed = getattr(first, name), getattr(KissSettings, name)
        if any(getattr(other, name) not in agreed for other in others):
            yield f"the ports of {first.device} share {name}; set it for the first of them"


def _may_be_one_modem(radio: KissSettings, engine: AgwSettings) -> bool:
    assert engine.address
    if not radio.device.startswith(SOCKET):  # Direwolf's KISS pty is /tmp/kisstnc, a symlink
        is_pty = os.path.realpath(radio.device).startswith(("/dev/pts/", "/tmp/kisstnc"))
        return is_pty and is_loopback(engine.address.host)
    hosts = {endpoint(radio.device.removeprefix(SOCKET)).host, engine.address.host}
    return len(hosts) == 1 or all(map(is_loopback, hosts))
