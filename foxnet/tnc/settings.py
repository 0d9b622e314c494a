"""What can be set about a radio on a KISS TNC: the TNC, the channel and the links on it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from foxnet.setting import callsign, endpoint, number, one_of, setting, several, switch, text, whole

SOCKET = "socket://"
MAX_DIGIPEATERS = 8
MAX_BEACON_TEXT = 200
SLOW_BELOW = 1200  # bits a second


class Preset(NamedTuple):
    """What a make of TNC needs. A setting with the name of a field overrides that field."""

    baud: int = 9600
    flow_control: str = "none"
    enter: tuple[str, ...] = ()
    leave: tuple[str, ...] = ()
    escape_tc: bool = False


class Wiring(NamedTuple):
    """What it takes to open a device. A socket needs only `device`."""

    device: str
    baud: int
    rtscts: bool
    rts: bool
    dtr: bool


_LEAVE_KISS = ("hex:C0FFC0",)
_KENWOOD = Preset(enter=("TN 2,0", "KISS ON", "RESTART"), leave=_LEAVE_KISS, escape_tc=True)
PRESETS = {
    "none": Preset(),
    "kpc3": Preset(enter=("INTFACE KISS", "RESET"), leave=_LEAVE_KISS),
    "tnc2": Preset(enter=("KISS ON", "RESTART"), leave=_LEAVE_KISS),
    "tm-d710": _KENWOOD,
    "th-d72": _KENWOOD._replace(flow_control="rtscts"),
    "ninotnc": Preset(baud=57600),
    "mobilinkd": Preset(baud=38400),
}
# The settings that all ports of one TNC share.
TNC_SETTINGS = ("preset", "rts", "dtr", *Preset._fields)


def device(value: object) -> str:
    """Read a serial device or `socket://HOST:PORT`. HOST:PORT alone means a socket too."""
    name = text(value)
    if re.fullmatch(r"[^/\\]+:[0-9]+", name) or name.lower().startswith(SOCKET):
        return f"{SOCKET}{endpoint(name.rpartition('://')[2].rstrip('/'))}"
    if not name or "://" in name or min(name) < " ":
        raise ValueError("expected a device such as /dev/ttyUSB0 or COM3, or socket://HOST:PORT")
    return name


def address(value: object) -> str:
    """Read an AX.25 address: a callsign, or an alias such as FOXNET or WIDE1-1."""
    found = re.fullmatch(r"([A-Z0-9]{1,6})(?:-0|(-[1-9]|-1[0-5]))?", text(value).upper())
    if not found:
        raise ValueError("expected up to 6 letters and digits, and perhaps an SSID of 0 to 15")
    return found[1] + (found[2] or "")


def path(value: object) -> tuple[str, ...]:
    """Read a list of digipeaters, in the order in which they repeat."""
    if len(digipeaters := several(address)(value)) > MAX_DIGIPEATERS:
        raise ValueError(f"expected at most {MAX_DIGIPEATERS} digipeaters")
    return digipeaters


def command_bytes(line: str) -> bytes:
    """The bytes for a line of `enter` or `leave`: its text and CR, or what follows `hex:`."""
    if line.lower().startswith("hex:"):
        return bytes.fromhex(line[len("hex:") :])
    return line.encode("ascii") + b"\r"


def _command(value: object) -> str:
    try:
        command_bytes(line := text(value))
    except ValueError:
        raise ValueError('expected ASCII text, or bytes such as "hex:C0FFC0"') from None
    return line


def _beacon_interval(value: object) -> float:
    if 0 < (seconds := number(0)(value)) < 60:
        raise ValueError("expected 0 for no beacon, or at least 60 seconds")
    return seconds


def _beacon_text(value: object) -> str:
    words = " ".join(text(value).split())
    if len(words) > MAX_BEACON_TEXT or not (words.isascii() and words.isprintable()):
        raise ValueError(f"expected up to {MAX_BEACON_TEXT} characters of ASCII, with no accents")
    return words


def aprs_pace(flag: str | None = None) -> int:
    """Declare the limit on our APRS packets.

    The default is low, since a gateway passes 18 a minute and 60 in five for all its users
    together.
    """
    about = "Most APRS packets in a minute, with three times as many in five"
    return setting(12, about, whole(3, 6000), flag=flag)


@dataclass(frozen=True)
class KissSettings:
    """One radio: a port of a TNC."""

    device: str = setting(
        "",
        "A TNC: a serial device, or socket://HOST:PORT",
        device,
        "DEVICE",
        flag="--kiss",
        common=True,
    )
    preset: str = setting(
        "none", f"The make of TNC: {', '.join(PRESETS)}", one_of(*PRESETS), "MAKE", common=True
    )
    baud: int | None = setting(
        None, "Speed of the serial line (9600, or the preset's)", whole(300, 4_000_000)
    )
    flow_control: str | None = setting(
        None, "none or rtscts (none, or the preset's)", one_of("none", "rtscts"), "KIND"
    )
    rts: bool = setting(True, "Raise RTS; turn off where RTS keys the transmitter", switch)
    dtr: bool = setting(True, "Raise DTR", switch)
    enter: tuple[str, ...] | None = setting(
        None, "Lines that put the TNC into KISS mode (the preset's)", several(_command), "LINE"
    )
    leave: tuple[str, ...] | None = setting(
        None, "Lines that take it out again (the preset's)", several(_command), "LINE"
    )
    escape_tc: bool | None = setting(
        None, "Hide TC in frames from a Kenwood radio, which would obey it (the preset's)", switch
    )
    port: int = setting(0, "The KISS port of a TNC with several radios", whole(0, 15))
    call: str | None = setting(None, "This radio's callsign (the station's)", callsign, "CALLSIGN")

    txdelay_ms: int | None = setting(None, "KISS TXDELAY, sent only if set", whole(0, 2550), "MS")
    persist: int | None = setting(None, "KISS persistence, sent only if set", whole(0, 255))
    slottime_ms: int | None = setting(
        None, "KISS slot time, sent only if set", whole(0, 2550), "MS"
    )
    txtail_ms: int | None = setting(None, "KISS TXTAIL, sent only if set", whole(0, 2550), "MS")
    full_duplex: bool | None = setting(None, "KISS full duplex, sent only if set", switch)
    bit_rate: int = setting(1200, "Bits a second on the air", whole(50, 10_000_000), live=True)

    paclen: int = setting(256, "Most bytes of text in a frame", whole(16, 256), live=True)
    window: int = setting(4, "Most frames sent and not yet acknowledged", whole(1, 7), live=True)
    retries: int | None = setting(
        None,
        "Tries without progress before a link fails (10, or 20 below 1200 baud)",
        whole(1, 30),
        live=True,
    )
    t1_s: float = setting(
        4.0, "First wait for an acknowledgement; it adapts", number(0.05, 60), "SECONDS", live=True
    )
    t2_s: float = setting(
        1.0,
        "Longest that an acknowledgement waits for a reply",
        number(0, 10),
        "SECONDS",
        live=True,
    )
    t3_s: float = setting(
        300.0, "Silence after which a link is checked", number(1), "SECONDS", live=True
    )
    max_links: int = setting(20, "Most stations connected at once", whole(1, 500), live=True)
    queue_bytes: int = setting(
        16384, "Most text waiting for one station", whole(1024), "BYTES", live=True
    )

    duty: float = setting(
        0.5, "Greatest share of the time spent transmitting", number(0.05, 1), "SHARE", live=True
    )
    alias: str | None = setting(
        None, "A second name to connect to, such as FOXNET", address, "NAME"
    )
    beacon_s: float = setting(
        0.0, "Time between beacons; 0 for none", _beacon_interval, "SECONDS", live=True, common=True
    )
    beacon_text: str = setting(
        "", "How the beacon begins (the games, and whom to call)", _beacon_text, "TEXT", live=True
    )
    beacon_via: tuple[str, ...] = setting((), "Digipeaters for the beacon", path, "PATH", live=True)
    aprs: bool = setting(
        False, "Take APRS messages, beside connected mode", switch, flag="--aprs", common=True
    )
    aprs_path: tuple[str, ...] = setting(
        ("WIDE1-1",), "Digipeaters for APRS messages", path, "PATH", flag="--aprs-path"
    )
    aprs_per_minute: int = aprs_pace("--aprs-per-minute")
    monitor: bool = setting(
        False, "Print the channel's traffic on the terminal", switch, flag="--monitor", live=True
    )

    def __str__(self) -> str:
        return f"KISS {self.device}" + (f" port {self.port}" if self.port else "")

    @property
    def is_slow(self) -> bool:
        return self.bit_rate < SLOW_BELOW

    def hardware(self) -> Preset:
        """The preset, overridden by whatever the sysop has set."""
        given = {name: getattr(self, name) for name in Preset._fields}
        return PRESETS[self.preset]._replace(**{k: v for k, v in given.items() if v is not None})

    def wiring(self) -> Wiring:
        hardware = self.hardware()
        rtscts = hardware.flow_control == "rtscts"
        return Wiring(self.device, hardware.baud, rtscts, self.rts, self.dtr)
