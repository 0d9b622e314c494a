"""Makes a flag for each setting. Flags override the file that `--config` names."""

import functools
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from foxnet.cli import config
from foxnet.cli.config import KEYS
from foxnet.protocol.names import parse_name
from foxnet.refusal import Refusal
from foxnet.server.settings import Settings
from foxnet.store.file import CannotOpen
from foxnet.text.wording import word

_SOURCES = "foxnet.sources"  # in the click context: the file and the flags of the settings
_MISTAKE = "foxnet.mistake"  # in the click context: what is wrong with the file, until it is told
_SHOWS_ALL = "foxnet.shows_all"  # in the click context: the help is to have every flag
_COMMON = "Options"  # the heading of the flags that `--help` shows

Function = Callable[..., None]


class Command(click.Command):
    """A command with a flag for every setting. `--help` has the common ones, `--help-all` all."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        click.help_option("--help-all", help="Show every flag and exit.", callback=_help_all)(self)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {_COMMON: []}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                names, about = record
                if parameter.secondary_opts:
                    names = f"--[no-]{parameter.opts[0][2:]}"
                groups.setdefault(_heading(parameter), []).append((names, about))
        for heading in groups if ctx.meta.get(_SHOWS_ALL) else [_COMMON]:
            with formatter.section(heading):
                formatter.write_dl(groups[heading])


def _help_all(ctx: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given and not ctx.resilient_parsing:
        ctx.meta[_SHOWS_ALL] = True
        click.echo(ctx.get_help())
        ctx.exit()


def with_settings(*keys: str, notes_late: bool = False) -> Callable[[Function], Function]:
    """Give a command `--config` and a flag for each key, and call it with the `Settings`.

    With no keys, every setting gets a flag. A command that needs only `db` runs despite a mistake
    in the file, which is noted first. With `notes_late`, that note waits until the command calls
    `note_mistake`, or ends.
    """
    keys = keys or tuple(KEYS)

    def decorate(command: Function) -> Function:
        @click.option(
            "--config",
            "config_path",
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            envvar="FOXNET_CONFIG",
            help="A TOML file of settings, which flags override. [$FOXNET_CONFIG]",
        )
        @with_flags(*keys)
        @functools.wraps(command)
        def run(config_path: Path | None, **options: Any) -> None:
            given = read({name: options.pop(name) for name in map(_parameter, keys)})
            try:
                tables = config.read_file(config_path) if config_path else {}
            except click.ClickException as mistake:
                if not (config_path and keys == ("db",)):
                    raise
                tables = _database_despite(mistake, config_path, given)
            click.get_current_context().meta[_SOURCES] = config_path, given
            if not notes_late:
                note_mistake()
            try:
                command(config.build(tables, given), **options)
            except CannotOpen as error:
                raise click.ClickException(str(error)) from error
            finally:
                note_mistake()

        return run

    return decorate


def _database_despite(
    mistake: click.ClickException, path: Path, given: config.Flags
) -> config.Tables:
    """Find the database despite a mistake in the file, so that a nightly backup still runs."""
    if (tables := {} if given else config.read_database_alone(path)) is None:
        raise click.ClickException(f"{mistake.message} (To go on without it, give --db.)")
    click.get_current_context().meta[_MISTAKE] = mistake.message
    return tables


def note_mistake(reported: Sequence[str] = ()) -> None:
    """Print any mistake in the settings, once, unless it is among what the daemon has reported."""
    if mistake := click.get_current_context().meta.pop(_MISTAKE, None):
        cause = mistake.rpartition(str(config_path()))[2]  # the daemon may spell the path otherwise
        if not any(each.endswith(cause) for each in reported):
            click.echo(f"Note: mend this before the daemon next starts: {mistake}", err=True)


def config_path() -> Path | None:
    """The file of the running command's settings."""
    path: Path | None = click.get_current_context().meta[_SOURCES][0]
    return path


def read_again() -> Settings:
    """Read the running command's settings again, from the same flags and the file as it is now."""
    path, given = click.get_current_context().meta[_SOURCES]
    if not path:
        raise click.ClickException("the daemon was started without --config")
    if not os.path.isfile(path):  # noqa: PTH113 - a pipe would seem empty, or never end
        raise click.ClickException(f"can't read {path} again: it is gone, or not an ordinary file")
    return config.build(config.read_file(path), given)


def with_flags(*keys: str) -> Callable[[Function], Function]:
    """Give a command a flag for each key. It passes what it gets from them to `read`."""

    def decorate(command: Function) -> Function:
        for key in reversed(keys):
            command = _option(key)(command)
        return command

    return decorate


def read(options: Mapping[str, Sequence[object]]) -> config.Flags:
    typed = {_key(name): texts for name, texts in options.items() if texts}
    return {key: _read_flag(key, texts) for key, texts in typed.items()}


def player_name(text: str) -> str:
    """Read a player's name, as the `type` of an argument."""
    try:
        return parse_name(text)
    except Refusal as refusal:
        raise ValueError(word(refusal.cause)) from None


def _parameter(key: str) -> str:
    return key.replace(".", "__")


def _key(parameter: str) -> str:
    return parameter.replace("__", ".")


def _heading(parameter: click.Parameter) -> str:
    key = _key(str(parameter.name))
    if key not in KEYS or KEYS[key].metadata["common"]:
        return _COMMON
    table = key.rpartition(".")[0]
    return str(config.TABLES[table]["heading"]) if table else "The station"


def _read_flag(key: str, given: Sequence[object]) -> list[object]:
    """Read a value for each time that a flag was given. The repeats of a list make one value."""
    if "tuple[" in str(KEYS[key].type) and len(given) > 1:
        given = [list(given)]
    return [config.read_value(key, each, config.flag(key)) for each in given]


def _option(key: str) -> Callable[[Function], Function]:
    field, name = KEYS[key], config.flag(key)
    default = field.default
    if isinstance(default, bool):
        default = "on" if default else "off"
    elif type(default) is tuple:
        default = ",".join(default)
    shown = "" if default in (None, "") else f" [{str(default).removesuffix('.0')}]"
    options: dict[str, Any] = {"help": f"{field.metadata['about']}.{shown}"}
    if field.type in (bool, bool | None):
        name = f"{name}/--no-{name[2:]}"
    else:
        options["metavar"] = field.metadata["metavar"]
        if options["metavar"] in ("FILE", "DEVICE"):
            options["type"] = click.Path(readable=False)  # for the shell to complete
    return click.option(name, _parameter(key), multiple=True, **options)
