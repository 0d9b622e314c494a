"""Settings from a TOML file and from flags. Both are made from the declarations in `Settings`."""

import dataclasses
import difflib
import functools
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from foxnet.daemon.settings import Settings

_SHORT_FLAGS = {
    "kiss.device": "--kiss",
    "agw.address": "--agw",
    "node.address": "--node",
    "kiss.monitor": "--monitor",
}


def _declared(kind: Any, prefix: str = "") -> Iterator[tuple[str, dataclasses.Field[Any]]]:
    for field in dataclasses.fields(kind):
        if field.metadata:
            yield prefix + field.name, field
        else:
            yield from _declared(field.default_factory, f"{field.name}.")


KEYS = dict(_declared(Settings))


def flag(key: str) -> str:
    return _SHORT_FLAGS.get(key) or "--" + key.replace(".", "-").replace("_", "-")


def with_settings(*keys: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command `--config`, a flag for each key (or for all), and a first argument."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(config: Path | None, **options: object) -> None:
            flags = {key: options.pop(_parameter(key)) for key in keys or KEYS}
            values = _read_file(config) if config else {}
            for key, value in flags.items():
                if value is not None:
                    values[key] = _read(key, value, flag(key))
            command(_build(values), **options)

        for key in reversed(keys or list(KEYS)):
            run = _option(key)(run)
        about = "A TOML file of settings, which flags override."
        return click.option("--config", type=click.Path(path_type=Path), help=about)(run)

    return decorate


def _parameter(key: str) -> str:
    return key.replace(".", "_")


def _option(key: str) -> Callable[[Any], Any]:
    default, about, name = KEYS[key].default, KEYS[key].metadata["about"], flag(key)
    if isinstance(default, bool):
        name, default = f"{name}/--no-{name[2:]}", "on" if default else "off"
    shown = f" [{default}]" if default not in (None, "", ()) else ""
    return click.option(name, _parameter(key), default=None, help=f"{about}.{shown}")


def _read_file(path: Path) -> dict[str, object]:
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise click.ClickException(f"{path}: {getattr(error, 'strerror', error)}") from error
    values = {}
    for name, value in document.items():
        entries = value.items() if isinstance(value, dict) else [("", value)]
        for key, given in ((f"{name}.{inner}".rstrip("."), each) for inner, each in entries):
            if key not in KEYS:
                [near] = difflib.get_close_matches(key, KEYS, n=1, cutoff=0)
                raise click.ClickException(f"{path}: unknown key {key}. Did you mean {near}?")
            values[key] = _read(key, given, f"{path}: {key}")
    return values


def _read(key: str, value: object, where: str) -> object:
    try:
        return KEYS[key].metadata["read"](value)
    except ValueError as error:
        raise click.ClickException(f"{where}: {error}, not {value!r}") from error


def _build(values: dict[str, Any]) -> Settings:
    settings = Settings()
    for key, value in values.items():
        name, _, inner = key.partition(".")
        if inner:
            value = dataclasses.replace(getattr(settings, name), **{inner: value})
        settings = dataclasses.replace(settings, **{name: value})
    return settings
