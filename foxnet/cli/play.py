"""`foxnet play`: chooses the link and the display, or starts a local server."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from foxnet.cli import config, trust
from foxnet.cli.numbers import WholeNumber
from foxnet.client.link import TLS_PREFIX, open_server, read_server
from foxnet.games.catalog import GAMES
from foxnet.protocol.names import parse_name
from foxnet.refusal import Refusal
from foxnet.server.errors import CannotStart
from foxnet.setting import callsign, host_and_port
from foxnet.terminal.links.agw import open_agw
from foxnet.terminal.links.kiss import open_kiss
from foxnet.terminal.links.node import Dial, open_on_air
from foxnet.terminal.links.reconnector import NoLink, Reconnector
from foxnet.terminal.links.telnet import open_telnet
from foxnet.terminal.model.profile import Profile, Unreadable
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.view.narration import explain_ending, tell_of_kept
from foxnet.terminal.view.plain import Plain
from foxnet.text.sentences import verdict
from foxnet.text.wording import word
from foxnet.tnc import settings as kiss

AGW_PORT, NODE_TELNET_PORT = 8000, 8010
PASSWORD_VARIABLE = "FOXNET_NODE_PASSWORD"
_GOES_WITH = {
    "call": ("--kiss", "--agw"),
    "via": ("--kiss", "--agw"),
    "tnc": ("--kiss",),
    "agw_port": ("--agw",),
    "user": ("--node",),
    "script": ("--kiss", "--agw", "--node"),
}

T = TypeVar("T")


@click.command()
@click.argument("where", metavar="[FOXY | HOST[:PORT] | STATION]", required=False)
@click.option("--name", metavar="NAME", help="Your name over TCP. [the one you last used there]")
@click.option(
    "--seal/--no-seal",
    default=None,
    help="Send a seal in place of your secret. [on the air, on; else off]",
)
@click.option("--bell/--no-bell", default=True, help="Ring at your step. [on]")
@click.option("--plain", is_flag=True, help="Plain lines in place of the full screen.")
@trust.option
@click.option("--kiss", "device", metavar="DEVICE", help="Your TNC, or socket://HOST:PORT.")
@click.option("--call", metavar="CALLSIGN", help="Your own callsign, such as N1CALL-7.")
@click.option("--via", metavar="PATH", multiple=True, help="Digipeaters, from you outwards.")
@click.option(
    "--tnc",
    metavar="KEY=VALUE",
    multiple=True,
    help="Any setting of a server's [kiss] table, such as preset=kpc3 or baud=19200.",
)
@click.option("--agw", metavar="HOST[:PORT]", help="An AGWPE engine to call through. [port 8000]")
@click.option(
    "--agw-port", type=WholeNumber(0, 63), metavar="N", help="The engine's radio port. [0]"
)
@click.option("--node", metavar="HOST[:PORT]", help="A node's telnet port. [port 8010]")
@click.option(
    "--user",
    metavar="NAME",
    help=f"Your user name there. The password is asked for, or read from {PASSWORD_VARIABLE}.",
)
@click.option(
    "--script",
    metavar="LINE",
    multiple=True,
    help='What to type at a node, such as "C HILL" or FOX. Give one for each line.',
)
def play(
    where: str | None,
    name: str | None,
    seal: bool | None,
    bell: bool,
    plain: bool,
    ca: Path | None,
    **air: Any,
) -> None:
    """Play: against the house, on a server, or on the air.

    \b
        foxnet play                 Fox and Hound against the house
        foxnet play foxy            Foxy against the house
        foxnet play example.org     on a server (port 7373)
        foxnet play tls://example.org   with TLS (port 7375)
        foxnet play N0CALL-1 --kiss /dev/ttyUSB0 --call N1CALL
        foxnet play N0CALL-1 --agw localhost --call N1CALL
        foxnet play --node localhost --user n1call --script "C HILL" --script FOX
    """
    route = _AirRoute(where, **air)
    route.check()
    if ca and not (where or "").lower().startswith(TLS_PREFIX):
        raise click.UsageError(f"--ca must go with a server at {TLS_PREFIX}HOST")
    on_air = route.option is not None
    if on_air and name:
        whose = "the callsign that the node has for you" if route.node else "your --call"
        raise click.UsageError(f"on the air your name is {whose}")
    name = name and _read("--name", parse_name, name)
    scripted = not (sys.stdin and sys.stdin.isatty())
    state = SessionState(on_air=on_air, seals=on_air if seal is None else seal, scripted=scripted)
    display = _display(state, bell, plain)

    if on_air:
        first, dial = route.first_link(may_ask=not scripted)
        script = [line.strip() for line in route.script]
        state.where = " > ".join([first, *script])
        dial = partial(open_on_air, dial, script)
        playing = Reconnector(dial, state, display, Profile.of(state.where), None).run()
    elif where and where.upper() not in GAMES:
        address, is_tls = _read("the server", read_server, where)
        state.where = f"{TLS_PREFIX}{address}" if is_tls else str(address)
        dial = partial(open_server, *address, is_tls and trust.context(ca))
        playing = Reconnector(dial, state, display, Profile.of(state.where), name).run()
    else:
        playing = _play_the_house(state, display, name or "PLAYER", (where or "FH").upper())
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(playing)
    except (NoLink, Unreadable, CannotStart) as error:
        raise click.ClickException(str(error)) from error
    table = state.table
    if table and table.end and not isinstance(display, Plain):  # the screen has gone
        click.echo(" ".join([verdict(table.end, table.me), *explain_ending(table, table.end)]))
    if state.tables and not state.local:
        click.echo(tell_of_kept(sorted(state.tables)))


class _AirRoute(NamedTuple):
    """The options that lead to a server on the air, as they were typed."""

    station: str | None
    device: str | None
    tnc: tuple[str, ...]
    agw: str | None
    agw_port: int | None
    call: str | None
    via: tuple[str, ...]
    node: str | None
    user: str | None
    script: tuple[str, ...]

    @property
    def option(self) -> str | None:
        """Which of --kiss, --agw and --node was given, if any."""
        links = {"--kiss": self.device, "--agw": self.agw, "--node": self.node}
        given = [option for option, value in links.items() if value is not None]
        if len(given) > 1:
            raise click.UsageError(f"choose one of {' and '.join(given)}")
        return given[0] if given else None

    def check(self) -> None:
        for field, options in _GOES_WITH.items():
            if getattr(self, field) not in (None, ()) and self.option not in options:
                flag = field.replace("_", "-")
                raise click.UsageError(f"--{flag} must go with {' or '.join(options)}")
        if self.option in ("--kiss", "--agw") and not (self.station and self.call):
            raise click.UsageError(f"{self.option} needs your own --call, and a station to call")
        if self.option == "--node" and (self.station or not (self.user and self.script)):
            raise click.UsageError("--node needs --user and --script, such as FOX, and no station")
        for line in (*self.script, *filter(None, [self.user])):
            if not (line.strip() and line.isascii() and line.isprintable()):
                raise click.UsageError(f"expected one line of plain ASCII, not {line!r}")

    def first_link(self, may_ask: bool) -> tuple[str, Dial]:
        """Returns the name of the station or node that is called first, and how to dial it."""
        if self.node is not None:
            address = _read("--node", partial(host_and_port, port=NODE_TELNET_PORT), self.node)
            user = self.user or ""
            return str(address), partial(open_telnet, address, user, _password(user, may_ask))
        station = _read("the station", kiss.address, self.station or "")
        own_call = _read("--call", callsign, self.call or "")
        via = _read("--via", kiss.path, ",".join(self.via))
        if station == own_call:
            raise click.UsageError(f"{station} is your own callsign; give yours another SSID")
        if self.agw is not None:
            engine = _read("--agw", partial(host_and_port, port=AGW_PORT), self.agw)
            return station, partial(open_agw, engine, self.agw_port or 0, own_call, station, via)
        settings = config.read_tnc(self.device or "", self.tnc)
        return station, partial(open_kiss, settings, own_call, station, via)


def _password(user: str, may_ask: bool) -> str:
    if (password := os.environ.get(PASSWORD_VARIABLE)) is None:
        if not may_ask:
            raise click.UsageError(f"with no terminal, put the password in {PASSWORD_VARIABLE}")
        question = f"The node's password for {user}"
        password = click.prompt(question, "", hide_input=True, show_default=False)
    if not password.isprintable():
        raise click.UsageError("the node's password must be one line of text")
    return password


async def _play_the_house(state: SessionState, display: Display, name: str, game: str) -> None:
    from foxnet.server.serve import private_server  # slow to import, and needed only here

    state.where, state.local = "the house", True
    async with private_server() as (address, folder):
        dial, profile = partial(open_server, *address), Profile(folder, "house")
        reconnector = Reconnector(dial, state, display, profile, name)
        reconnector.session.input.add(f"NEW {game}")
        await reconnector.run()


def _display(state: SessionState, bell: bool, plain: bool) -> Display:
    if plain or state.scripted or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return Plain(state, bell)
    from foxnet.terminal.view.screen import Screen  # prompt_toolkit is slow to import

    return Screen(state, bell)


def _read(what: str, read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except (ValueError, Refusal) as error:
        cause = word(error.cause) if isinstance(error, Refusal) else error
        raise click.UsageError(f"{what}: {cause}, not {text!r}") from None
