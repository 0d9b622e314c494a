"""`foxnet status`: how is the running daemon?"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import click

from foxnet.cli import daemon, flags
from foxnet.server.settings import Settings
from foxnet.text.captions import counted
from foxnet.text.wording import duration

MAX_HEARD_SHOWN = 10
_HEARING = ("KISS", "AGWPE", "node", "MeshCore")  # ports on which silence may be a fault

Row = Sequence[object]


@click.command()
@flags.with_settings("db", notes_late=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for monitoring.")
def status(settings: Settings, as_json: bool) -> None:
    """Show the running daemon's ports, players, games and disk.

    It exits with 0 if all is well, 1 if something is wrong, and 3 if no daemon is running.
    """
    try:
        report = daemon.ask(settings.database, "status")
    except click.ClickException as error:
        if as_json:
            running = False if isinstance(error, daemon.NotRunning) else None
            report = {"ok": False, "running": running, "problems": [error.message]}
            click.echo(json.dumps(report, indent=2))
        raise
    flags.note_mistake(report["notes"])
    text = json.dumps(report, indent=2) if as_json else "\n".join(_lines(report))
    click.echo(click.format_filename(text))
    raise click.exceptions.Exit(0 if report["ok"] else 1)


def _lines(report: dict[str, Any]) -> Iterator[str]:
    games, disk = report["games"], report["disk"]
    yield f"{report['call'] or 'foxnet'} has been up for {duration(report['uptime_s'])}."
    yield from _section("Ports", [_port(**each) for each in report["ports"]])

    strangers = report["not_logged_in"]
    others = f", and {strangers} connected, not yet playing" if strangers else ""
    players = [_player(**each) for each in report["players"]]
    yield from _section(f"Players: {len(players)}{others}", players)
    if heard := [_heard(**each) for each in report["heard"]]:
        yield from _section(f"Heard in the last day: {len(heard)}", heard[:MAX_HEARD_SHOWN])
    yield from _section(
        f"Games: {games['playing']} in play, {games['offers']} on offer",
        [(each["id"], each["game"], " v ".join(each["names"])) for each in games["newest"]],
    )
    if disk:
        used, free = (disk[key] / (1 << 20) for key in ("used_bytes", "free_bytes"))
        yield f"Disk: {free:,.0f} MiB free; {disk['database']} takes {used:,.1f} MiB"
    if backup := report["backup"]:
        yield f"Last backup: {duration(backup['age_s'])} ago, to {backup['file']}"
    else:
        yield "Last backup: none is known"
    yield from (f"{click.style('note', fg='yellow')}  {each}" for each in report["notes"])
    yield from (f"{click.style('FIX', fg='red')}   {each}" for each in report["problems"])
    if report["ok"]:
        yield "Otherwise all is well." if report["notes"] else "All is well."


def _port(
    kind: str,
    address: str,
    state: str,
    transmit_share: float | None,
    heard_ago_s: int | None,
    **_: Any,
) -> Row:
    heard = "nothing heard since the start" if kind in _HEARING else ""
    if heard_ago_s is not None:
        heard = f"last heard {duration(heard_ago_s)} ago"
    keyed = "" if transmit_share is None else f"transmitting {transmit_share:.1%} of the time"
    return f"{kind} {address}", state, "; ".join(filter(None, (keyed, heard)))


def _player(name: str, via: str, address: str, game: int | None, **_: Any) -> Row:
    return name, f"from {address}", f"by {via}", f"at game {game}" if game else ""


def _heard(call: str, port: str, ago_s: int, frames: int, **_: Any) -> Row:
    return call, f"{duration(ago_s)} ago", counted(frames, "frame"), f"on {port}"


def _section(heading: str, rows: Sequence[Row]) -> Iterator[str]:
    yield heading
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(["", *map(str.ljust, map(str, row), widths)]).rstrip()
