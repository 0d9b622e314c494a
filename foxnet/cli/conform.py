"""`foxnet conform`: test a server against the specification."""

import asyncio
import contextlib
import time
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from ssl import SSLContext
from typing import Any

import click

from foxnet import setting
from foxnet.cli import trust
from foxnet.cli.config import read_tnc
from foxnet.cli.numbers import WholeNumber
from foxnet.conform import report, spec, suite
from foxnet.conform.junit import junit
from foxnet.conform.link import KissLink, Radio, Target, TcpLink
from foxnet.conform.pace import Pace
from foxnet.conform.recording import to_script
from foxnet.conform.relay import Relay
from foxnet.conform.run import Result, obstacle
from foxnet.conform.script import ScriptError
from foxnet.conform.steps import Script
from foxnet.system import explain
from foxnet.tnc import settings as kiss

LOCAL_SERVER = setting.Endpoint("127.0.0.1", 7373)
TIMEOUT_S = 30  # a server may be slow over a password, after wrong ones (SPEC 4.11)
KISS_TIMEOUT_S = 120
FIRST_CALL_S = 30  # for the station to be heard at all, and as much again for each digipeater
LOOPBACK_JOBS = 16
FILE = click.Path(dir_okay=False, path_type=Path)
COLOURS = {"ok": "green", "skip": "yellow", "xfail": "yellow"}


class CannotRun(click.ClickException):
    exit_code = 2  # 1 is for a server that failed a script


@click.command()
@click.argument("wanted", metavar="[SCRIPT]...", nargs=-1)
@click.option(
    "--tcp",
    type=setting.endpoint,
    metavar="HOST:PORT",
    help=f"The server to test.  [default: {LOCAL_SERVER}, or none with a radio]",
)
@click.option(
    "--tls", type=setting.endpoint, metavar="HOST:PORT", help="The same, for a port with TLS."
)
@trust.option
@click.option(
    "--profile",
    "profiles",
    type=click.Choice(spec.profiles(), case_sensitive=False),
    multiple=True,
    help="Run only the scripts of this profile. It may be repeated.",
)
@click.option(
    "--short", is_flag=True, help="On air, run only what ends within ten minutes at 1200 baud."
)
@click.option(
    "--expected-failures", "excused_path", type=FILE, help="Names of scripts that must fail."
)
@click.option("--list", "only_list", is_flag=True, help="Name the scripts and run nothing.")
@click.option("--junit", "junit_path", type=FILE, help="Also write the results as JUnit XML.")
@click.option("--bytewise", is_flag=True, help="Send everything one byte at a time.")
@click.option(
    "--jobs",
    type=WholeNumber(min=1),
    metavar="N",
    help=f"Scripts to run at once.  [default: {LOOPBACK_JOBS} on loopback, else 1]",
)
@click.option(
    "--timeout",
    "timeout_s",
    type=setting.number(0.01),
    metavar="SECONDS",
    help=f"How long to wait for a line.  [default: {TIMEOUT_S}, or {KISS_TIMEOUT_S} with --kiss]",
)
@click.option("-v", "--verbose", is_flag=True, help="Print all that was sent and received.")
@click.option("--kiss", "device", metavar="DEVICE", help="Test on air, through this TNC.")
@click.option(
    "--node", type=setting.endpoint, metavar="HOST:PORT", help="Test the server's port for a node."
)
@click.option("--call", type=setting.callsign, metavar="CALLSIGN", help="Your own callsign.")
@click.option("--station", type=kiss.address, metavar="CALLSIGN", help="The server's callsign.")
@click.option("--via", type=kiss.path, metavar="PATH", help="Digipeaters, from you outwards.")
@click.option(
    "--tnc", metavar="KEY=VALUE", multiple=True, help="A setting of the TNC, such as preset=kpc3."
)
@click.option(
    "--record", "record_path", type=FILE, help="Relay players, and write their session as a script."
)
@click.option(
    "--listen",
    type=setting.endpoint,
    default="127.0.0.1:7374",
    show_default=True,
    metavar="HOST:PORT",
    help="Where players connect while recording.",
)
def conform(
    wanted: tuple[str, ...],
    tcp: setting.Endpoint | None,
    tls: setting.Endpoint | None,
    ca: Path | None,
    profiles: tuple[str, ...],
    short: bool,
    excused_path: Path | None,
    only_list: bool,
    junit_path: Path | None,
    bytewise: bool,
    jobs: int | None,
    timeout_s: float | None,
    verbose: bool,
    record_path: Path | None,
    listen: setting.Endpoint,
    **air: Any,
) -> None:
    """Test any server against the protocol's specification.

    A SCRIPT is a file or folder of your own, a shipped script (foxy-swap), a family of them
    (foxy, '*foul*'), a requirement (2.3) or a section (11). With none, all shipped scripts run
    that need no radio; or, with --kiss or --node, all that use one.

    Exits with 1 if a script fails, and 2 if none could be run.
    """
    radio = _radio(timeout_s, **air)
    if short and (wanted or not radio):
        raise click.UsageError("--short goes with --kiss or --node, and picks the scripts itself")
    if (tcp and tls) or (ca and not tls):
        raise click.UsageError("give --tcp or --tls, not both; --ca goes with --tls")
    tcp = tcp or tls or (None if radio else LOCAL_SERVER)
    timeout_s = timeout_s or (KISS_TIMEOUT_S if air["device"] else TIMEOUT_S)
    target = Target(tcp, timeout_s, bytewise, radio, trust.context(ca) if tls else None)
    # Servers allow one address few connections, but usually exempt their own.
    jobs = jobs or (LOOPBACK_JOBS if tcp and setting.is_loopback(tcp.host) else 1)
    try:
        if record_path:
            if wanted or profiles or radio or only_list or not tcp:
                raise click.UsageError("--record is for TCP, and runs no other script")
            _record(record_path, listen, tcp, target.tls)
            wanted = (str(record_path),)
        scripts = suite.select(suite.SHORT if short else wanted, profiles, on_air=bool(radio))
        excused = suite.expected_failures(excused_path, scripts) if excused_path else set()
        if only_list:
            click.echo("\n".join(report.listing(scripts)))
            return
        began = time.monotonic()
        results = asyncio.run(_run(scripts, target, jobs, excused, verbose))
        click.echo("\n".join(report.summary(results, time.monotonic() - began)))
        if junit_path:
            junit_path.parent.mkdir(parents=True, exist_ok=True)
            junit_path.write_bytes(junit(results))
    except (ScriptError, suite.Unreachable) as error:
        raise CannotRun(str(error)) from None
    except OSError as error:
        if not error.filename:
            raise  # a closed pipe, which click takes quietly
        raise CannotRun(f"can't use {error.filename}: {explain(error)}") from None
    if any(result.verdict in ("FAIL", "XPASS") for result in results):
        raise click.exceptions.Exit(1)


def _radio(
    timeout_s: float | None,
    device: str | None,
    node: setting.Endpoint | None,
    call: str | None,
    station: str | None,
    via: tuple[str, ...] | None,
    tnc: tuple[str, ...],
) -> Radio | None:
    if device and node:
        raise click.UsageError("give --kiss or --node, not both")
    if device:
        if not (call and station):
            raise click.UsageError("--kiss needs your own --call, and the --station to call")
        settings = read_tnc(device, tnc)
        dial = partial(KissLink.open, settings, call, station, via or ())
        first_call_s = timeout_s or FIRST_CALL_S * (1 + len(via or ()))
        return Radio(call, f"{station} through {device}", dial, first_call_s)
    if station or via or tnc:
        raise click.UsageError("--station, --via and --tnc go with --kiss")
    if node and call:
        return Radio(call, str(node), partial(TcpLink.open_as_node, node, call))
    if node or call:
        raise click.UsageError("give your own --call together with --node or --kiss")
    return None


def _record(
    path: Path, listen: setting.Endpoint, server: setting.Endpoint, tls: SSLContext | None
) -> None:
    relay = Relay(server, tls)

    async def serve() -> None:
        await suite.probe(Target(server, tls=tls))
        try:
            listener = await asyncio.start_server(relay.carry, *listen)
        except OSError as error:
            raise CannotRun(f"can't listen on {listen}: {explain(error)}") from None
        with contextlib.closing(listener):
            address = setting.Endpoint(*listener.sockets[0].getsockname()[:2])
            click.echo(f"Recording. Connect the players to {address}, and end with Ctrl-C.")
            await asyncio.Event().wait()

    path.touch(exist_ok=False)  # before the session, which would otherwise be lost
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve())
    finally:
        path.unlink()
    if not any(note.command for note in relay.notes):
        raise CannotRun("no player sent a command, so nothing is written")
    script, reason = to_script(relay.notes, "A recorded session")
    path.write_text(script, "ascii")
    if reason:
        click.echo(f"The end of the session is left out: {reason}.")
    click.echo(f"Wrote {path}. Now playing it back.")


async def _run(
    scripts: Sequence[Script], target: Target, jobs: int, excused: Collection[str], verbose: bool
) -> list[Result]:
    """Run the scripts, with a line for each as it ends. On air, say how long the rest will take."""
    pace, left, width = Pace(), list(scripts), max(len(script.name) for script in scripts)

    def time_left() -> str:
        seconds = pace.estimate_s(script for script in left if not obstacle(script, target))
        return f"about {round(seconds / 60)} min" if seconds >= 60 else "under a minute"

    def show(result: Result) -> None:
        script = result.script
        left.remove(script)
        if not result.stop:
            pace.add(script, result.elapsed_s)
        count = f"{len(scripts) - len(left):{len(str(len(scripts)))}}/{len(scripts)}"
        verdict = click.style(f"{result.verdict:4}", fg=COLOURS.get(result.verdict, "red"))
        to_go = f" ({time_left()} to go)" if target.radio and left else ""
        click.echo(f"{count} {verdict} {script.name:{width}}  {script.title}{to_go}")
        click.echo(report.details(result, verbose), nl=False)

    if target.radio:
        click.echo(f"Calling {target.radio.where} as {target.radio.call}...")
    target = await suite.probe(target, pace)
    if target.radio:
        shorter = " --short runs fewer." if len(scripts) > len(suite.SHORT) else ""
        click.echo(f"It answers. This will take {time_left()}.{shorter}")
    return await suite.run_all(scripts, target, jobs, show, excused)
