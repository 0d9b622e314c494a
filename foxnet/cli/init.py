"""`foxnet init`: a station's first settings and systemd unit, and the lines for its BPQ node."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from foxnet.cli import config, flags
from foxnet.cli.toml_file import read_text
from foxnet.server.settings import Settings
from foxnet.server.setup import bpq, files
from foxnet.server.setup.bpq_config import Unusable, read_node
from foxnet.setting import Endpoint, is_loopback
from foxnet.system import explain, shell_word
from foxnet.tnc.settings import PRESETS, SOCKET

COLUMNS = 79


def _user_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text):
        raise ValueError("expected the name of a user, such as pi")
    return text


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@flags.with_flags(
    "call",
    "tcp",
    "kiss.device",
    "kiss.preset",
    "agw.address",
    "node.address",
    "node.allow",
    "meshcore.device",
)
@click.option("--db", multiple=True, metavar="FILE", help="The database.")
@click.option(
    "--bpq",
    "bpq_path",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A node's bpq32.cfg. It is only read.",
)
@click.option("--user", type=_user_name, metavar="NAME", help="Who runs the service.")
def init(folder: Path, bpq_path: Path | None, user: str | None, **options: Any) -> None:
    """Write foxnet.toml and foxnet.service into FOLDER, or into this one.

    With no options, it asks. Nothing is overwritten. With --bpq it also prints the lines to add to
    the node's configuration, and does so too for a station that has its settings already.
    If only the unit is missing, it writes that.

    \b
      foxnet init
      foxnet init --call N0CALL-1 --kiss /dev/ttyUSB0 --kiss-preset kpc3
      foxnet init --bpq ~/linbpq/bpq32.cfg

    The service runs as the folder's owner, with its database in the folder. For /etc, it goes
    into /etc/systemd/system and runs as the user foxnet, with its database in /var/lib/foxnet.
    """
    layout, given = files.layout(_real(folder)), flags.read(options)
    if "kiss.preset" in given and "kiss.device" not in given:
        raise click.UsageError("--kiss-preset goes with --kiss")
    try:
        if layout.settings.exists() and bpq_path and not (given or user):
            _advise_station(layout.settings, bpq_path)
            return
        lacks_unit = sys.platform == "linux" and not os.path.lexists(layout.unit)
        if layout.settings.exists() and lacks_unit and not (given or bpq_path):
            _add_unit(layout, user)
            return
        for path in (layout.settings, layout.unit):
            if path.exists() or path.is_symlink():
                cure = "Edit it, or name another folder."
                if bpq_path:
                    cure += " For the node's lines, give --bpq alone."
                raise click.ClickException(f"{path} exists, and is left as it is. {cure}")
        if not (given or bpq_path) and sys.stdin and sys.stdin.isatty():
            given, bpq_path = _ask()
        _set_up(layout, config.build({}, given), bpq_path, user)
    except Unusable as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(
            f"can't write {error.filename or folder}: {explain(error)}"
        ) from error
    except UnicodeEncodeError as error:
        raise click.ClickException("a path is not UTF-8, as the settings must be") from error


def _ask() -> tuple[config.Flags, Path | None]:
    given: config.Flags = {}

    def ask(key: str, question: str, default: str | None = "") -> bool:
        def read(text: str) -> object:
            return config.read_value(key, text, config.flag(key)) if text.strip() else None

        if value := _prompt(question, read, default):
            given[key] = [value]
        return bool(value)

    click.echo("Press Enter to skip a question. You can change it all in the file afterwards.")
    bpq_path = _prompt("On a BPQ node, the path of its bpq32.cfg", _node_file, "")
    if not bpq_path:
        if ask("kiss.device", "A KISS TNC, such as /dev/ttyUSB0 or socket://127.0.0.1:8001"):
            if not str(given["kiss.device"][0]).startswith(SOCKET):
                ask("kiss.preset", f"Its make ({', '.join(PRESETS)})")
        else:
            ask("agw.address", "An AGWPE engine, such as 127.0.0.1:8000")
        needed = " (a radio needs one)" if given else ""
        ask("call", f"The station's callsign, such as N0CALL-1{needed}", None if given else "")
    if not (given or bpq_path):
        ask("meshcore.device", "A MeshCore companion radio, such as /dev/ttyACM0")
    if click.confirm("Let other machines connect by telnet?"):
        given["tcp"] = [config.read_value("tcp", "0.0.0.0:7373", "--tcp")]
    return given, bpq_path


def _prompt(question: str, read: Callable[[str], Any], default: str | None) -> Any:
    """Ask a question until `read` accepts the answer."""
    while True:
        try:
            return read(click.prompt(question, default, show_default=False))
        except (click.ClickException, Unusable) as error:
            click.echo(error)


def _node_file(text: str) -> Path | None:
    if not text.strip():
        return None
    read_node(path := Path(os.path.expanduser(text.strip())))  # noqa: PTH111  Path's would raise
    return path


def _set_up(
    layout: files.Layout, settings: Settings, bpq_path: Path | None, user: str | None
) -> None:
    settings = replace(settings, db=_real(settings.db or layout.database))
    steps: list[bpq.Step] = []
    if bpq_path:
        settings, steps = _join_node(settings, bpq_path)
    if conflict := next(settings.conflicts(), None):
        raise click.ClickException(conflict)

    contents = {layout.settings: files.settings_text(settings).encode()}
    layout.settings.parent.mkdir(parents=True, exist_ok=True)
    with_settings = f"--config {shell_word(layout.settings)}"
    check = f"foxnet check {with_settings}"
    if sys.platform == "linux":
        user = user or _usual_user(layout)
        contents[layout.unit] = files.unit_text(layout.settings, settings.database, user).encode()
        steps += _preparations(settings.database, user)
        service = "foxnet" if layout.is_system else shell_word(layout.unit)
        start = f"sudo systemctl enable --now {service}"
        steps.append(bpq.Step(f"Try the settings as {user}, and start it:", (check, start)))
    else:
        start = f"foxnet serve {with_settings}"
        steps.append(bpq.Step("Try the settings, and start it:", (check, start)))
    for path, data in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600 if path == layout.settings else 0o644, exist_ok=False)
        path.write_bytes(data)
        click.echo(f"Wrote {path}")
    if user and sys.platform == "linux":
        steps[-1:-1] = _give_to_user(layout.settings, user)
    _print(steps)


def _add_unit(layout: files.Layout, user: str | None) -> None:
    """Write this version's unit for a station that has its settings, as after an upgrade."""
    database = _real(config.build(config.read_file(layout.settings)).db or layout.database)
    text = files.unit_text(layout.settings, database, user or _usual_user(layout))
    layout.unit.write_bytes(text.encode())
    click.echo(f"Wrote {layout.unit}. {layout.settings} is left as it is.")
    commands = ("sudo systemctl daemon-reload", "sudo systemctl restart foxnet")
    _print([bpq.Step("Put it to use:", commands)])


def _preparations(database: Path, user: str) -> Iterator[bpq.Step]:
    """Yields the steps that make the service's user and folder, without which it won't start."""
    import pwd  # which Windows lacks

    folder, quoted = database.parent, shell_word(database.parent)
    try:
        uid = int(user) if user.isdecimal() else pwd.getpwnam(user).pw_uid
    except KeyError:
        uid, home = None, f"--create-home --home-dir {quoted}"
        yield bpq.Step("Make its user:", [f"sudo useradd --system {home} --groups dialout {user}"])
    if os.path.isdir(folder):  # noqa: PTH112  Path's would raise where it may not look
        if folder.stat().st_uid != uid:
            yield bpq.Step(f"See that {user} can write in {folder}.")
    elif uid is not None:
        yield bpq.Step("Make the database's folder:", [f"sudo install -d -o {user} {quoted}"])


def _give_to_user(path: Path, user: str) -> Iterator[bpq.Step]:
    """Give the settings to the user, or yield a step for that. Only their owner reads them."""
    try:
        shutil.chown(path, int(user) if user.isdecimal() else user)
    except (LookupError, PermissionError):
        command = f"sudo chown {user} {shell_word(path)}"
        yield bpq.Step(f"Let {user} read the settings:", [command])


def _real(path: Path) -> Path:
    """Resolve a path, since systemd takes none that has .. in it."""
    return Path(os.path.realpath(path))


def _advise_station(path: Path, bpq_path: Path) -> None:
    """Print the lines for a node, for a station that has its settings already."""
    before = config.build(config.read_file(path))
    after, steps = _join_node(before, bpq_path)
    if not before.node.address:
        steps.append(_adding_node_address(path, after.node.address))
    click.echo(f"{path} exists, so nothing was written.")
    _print(steps)


def _adding_node_address(path: Path, address: Endpoint | None) -> bpq.Step:
    """The step that adds the node's address to existing settings.

    TOML lets a table be declared only once, so the line must go where the file has that table.
    """
    where, key = f"At the top of {path}", "node.address"
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if re.match(r"""(?i)\s*\[+\s*["']?node\W*\]""", line):
            where, key = f"Just below [node], which is line {number} of {path}", "address"
        elif re.match(r"(?i)\s*node\s*=", line):
            where = f"Inside the braces on line {number} of {path}, with a comma between keys"
            key = "address"
    line = files.setting_line(key, address)
    return bpq.Step(f"{where}, add this. Then restart foxnet:", (line,))


def _join_node(settings: Settings, bpq_path: Path) -> tuple[Settings, list[bpq.Step]]:
    """Plan the node's changes. Returns the settings that suit them, and the sysop's steps."""
    node, address = read_node(bpq_path), settings.node.address
    if settings.call and (settings.kiss or settings.agw):
        node.words.add(settings.call)  # our own radio answers to it, so the node must not
    tcp_port, call, steps = bpq.plan(node, settings.call, address.port if address else None)
    if address and not is_loopback(address.host):
        forward = (
            "HOST dials only 127.0.0.1. If the node is on another machine, forward port"
            f" {tcp_port} there to this one, as docs/nodes.md shows."
        )
        steps.append(bpq.Step(forward))
    listener = replace(settings.node, address=address or Endpoint("127.0.0.1", tcp_port))
    return replace(settings, node=listener, call=settings.call or call), steps


def _usual_user(layout: files.Layout) -> str:
    if layout.is_system:
        return files.SYSTEM_USER
    folder = layout.settings.parent
    try:
        return folder.owner()
    except KeyError:  # a number with no name, which systemd takes too
        return str(folder.stat().st_uid)


def _print(steps: list[bpq.Step]) -> None:
    for instruction, lines in steps:
        wrapped = textwrap.fill(
            instruction, COLUMNS, break_long_words=False, break_on_hyphens=False
        )
        click.echo(f"\n{wrapped}")
        if lines:
            click.echo("\n" + textwrap.indent("\n".join(lines), "    "))
