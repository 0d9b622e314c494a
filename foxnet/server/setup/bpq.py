"""The lines that add foxnet to a BPQ node, and take nothing that the node already uses."""

import socket
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeVar

from foxnet.radio.node import DEFAULT_PORT
from foxnet.server.setup.bpq_config import Line, Node, Port, Unusable
from foxnet.setting import callsign, endpoint

COMMAND = "FOX"
DIRECT_COMMAND = "FOXRF"
MAX_HOSTS = 33
USUAL_TELNET_PORT = 8010

# A repeated number silently replaces the earlier application. Those up to 8 are left alone even
# where no line has them: mail, chat and host programs claim them in their own settings.
_NUMBERS = (*range(20, 33), *range(19, 8, -1))
_SSIDS = (*range(5, 16), *range(4, 0, -1))

T = TypeVar("T")


class Step(NamedTuple):
    instruction: str
    lines: Sequence[str] = ()


class Plan(NamedTuple):
    tcp_port: int  # where the daemon must listen
    call: str | None  # the callsign for direct calls
    steps: list[Step]


def plan(node: Node, call: str | None, tcp_port: int | None) -> Plan:
    """Work out what to add to the node. Raises `Unusable`.

    `call` and `tcp_port` are what the sysop has asked for, if anything.
    """
    if present := _port_already_dialled(node):
        if tcp_port not in (None, present):
            raise Unusable(f"the node's {COMMAND} dials port {present}, and not {tcp_port}")
        done = Step(f"The node already has {COMMAND}, which dials port {present}. Add nothing.")
        return Plan(present, None, [done, *_repeated_numbers(node)])
    telnet = _telnet_port(node)
    if tcp_port and str(tcp_port) in node.words - set(telnet.hosts if telnet else ()):
        raise Unusable(f"the node already uses port {tcp_port}; choose another")
    tcp_port = tcp_port or _first(_free_tcp_ports(node, DEFAULT_PORT), "TCP port")
    port_number, host, port_steps = (
        _add_host(node, telnet, tcp_port) if telnet else _add_port(node, tcp_port)
    )
    numbers = (n for n in _NUMBERS if all(n != each.number for each in node.applications))
    # S returns the user to the node afterwards. K keeps a waiting player from being dropped as
    # idle. A direct call runs only the first 12 characters of a command, hence the second line.
    number = _first(numbers, "application number from 9 to 32")
    lines = [f"APPLICATION {number},{COMMAND},C {port_number} HOST {host} S K"]
    ways = f"type {COMMAND} at the node"
    if (direct := _direct_call(node, call)) and (number := next(numbers, 0)):
        alias = _first(_free_aliases(node, direct), "alias")
        lines.append(f"APPLICATION {number},{DIRECT_COMMAND},{COMMAND},{direct},{alias},255")
        ways += f", or connect to {direct} or {alias}"
    elif not direct:
        ways += ". For direct calls too, first set call in foxnet.toml and run this again"
    steps = [
        *port_steps,
        Step("At the end of the node's file, add:", lines),
        *_cautions(node),
        *_repeated_numbers(node),
        Step(f"Restart the node. Users then {ways}."),
    ]
    return Plan(tcp_port, direct, steps)


def _port_already_dialled(node: Node) -> int | None:
    """The TCP port that the node's FOX application dials, if it has one already."""
    in_force = {each.number: each for each in node.applications}.values()
    if not (ours := next((each for each in in_force if each.name == COMMAND), None)):
        return None
    for port in node.ports:
        for host, dialled in enumerate(port.hosts):
            if ours.dials == (port.number, host):
                with suppress(ValueError):
                    return endpoint(dialled).port
    raise Unusable(
        f"application {ours.number} is already called {COMMAND}, and dials no CMDPORT;"
        " remove it or rename it"
    )


def _telnet_port(node: Node) -> Port | None:
    with_room = (port for port in node.ports if port.is_telnet and len(port.hosts) < MAX_HOSTS)
    return max(with_room, key=lambda port: len(port.hosts), default=None)


def _add_host(node: Node, port: Port, tcp_port: int) -> tuple[int, int, list[Step]]:
    """Add our TCP port to the end of a Telnet port's CMDPORT, so that no other index moves.

    Returns the Telnet port's number, our index after HOST, and the steps for the sysop.
    """
    if str(tcp_port) in port.hosts:
        host = port.hosts.index(str(tcp_port))
        if user := next((a for a in node.applications if a.dials == (port.number, host)), None):
            raise Unusable(f"the node's {user.name} already dials port {tcp_port}; choose another")
        return port.number, host, []
    lines = ["CMDPORT " + " ".join([*port.hosts, str(tcp_port)])]
    if not port.listens:
        lines.append(_listener(node, tcp_port))
    if port.cmdport:
        step = Step(f"Replace {_place(port.cmdport)} with:", lines)
    else:
        assert port.end
        config = [] if port.has_config else ["CONFIG"]
        step = Step(f"Just above the ENDPORT on {_place(port.end)}, add:", config + lines)
    return port.number, len(port.hosts), [step]


def _add_port(node: Node, tcp_port: int) -> tuple[int, int, list[Step]]:
    """Add a Telnet port to a node that has none with room. Returns what `_add_host` does."""
    number = next(n for n in count(1) if all(n != port.number for port in node.ports))
    head = ("PORT", f"PORTNUM={number}", "ID=Applications", "DRIVER=TELNET", "CONFIG")
    block = (*head, _listener(node, tcp_port), "MAXSESSIONS=20", f"CMDPORT {tcp_port}", "ENDPORT")
    instruction = (
        "The node needs a Telnet port. This one has no USER, so nobody can log in to it."
        " After the last PORT block, add:"
    )
    return number, 0, [Step(instruction, block)]


def _listener(node: Node, tcp_port: int) -> str:
    """A TCPPORT line. Without one, a Telnet port dials an application and never speaks to it."""
    free = (number for number in _free_tcp_ports(node, USUAL_TELNET_PORT) if number != tcp_port)
    return f"TCPPORT={_first(free, 'TCP port')}"


def _free_tcp_ports(node: Node, start: int) -> Iterator[int]:
    for number in range(start, 65536):
        if str(number) not in node.words:
            with suppress(OSError):
                socket.create_server(("127.0.0.1", number)).close()
                yield number


def _direct_call(node: Node, wish: str | None) -> str | None:
    """Choose the callsign for direct calls: `wish`, unless the node uses it.

    Otherwise it is that callsign, or the node's, with an SSID that is free.
    """
    try:
        base = callsign(wish or node.call).partition("-")[0]
    except ValueError:
        return None
    calls = [wish, *(f"{base}-{ssid}" for ssid in _SSIDS)]
    return next((call for call in calls if call and call not in node.words), None)


def _free_aliases(node: Node, call: str) -> Iterator[str]:
    """Yields unused aliases. They hold part of the callsign, as the whole network sees them."""
    letters = call.partition("-")[0][-3:]
    aliases = (f"{COMMAND}{letters}", *(f"FX{letters}{digit}" for digit in range(10)))
    return (alias for alias in aliases if alias not in node.words)


def _cautions(node: Node) -> Iterator[Step]:
    for port in node.ports:
        if port.limits_applications:
            yield Step(f"Port {port.number} has PERMITTEDAPPLS: add the new numbers to that list.")
    if node.is_tarpn:
        yield Step(
            "TARPN generates bpq32.cfg from boilerplate.cfg. On a TARPN node make these changes"
            " there, and again after an update."
        )


def _repeated_numbers(node: Node) -> Iterator[Step]:
    for number, times in Counter(each.number for each in node.applications if each.name).items():
        if times > 1:
            names = " and ".join(each.name for each in node.applications if each.number == number)
            yield Step(f"{names} share application number {number}, so only the last one works.")


def _place(line: Line) -> str:
    return f"line {line.number} of {line.path}"


def _first(free: Iterable[T], what: str) -> T:
    for each in free:
        return each
    raise Unusable(f"the node has no free {what}")
