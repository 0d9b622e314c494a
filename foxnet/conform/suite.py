"""Finds scripts, and runs many of them against one server."""

import asyncio
import fnmatch
from collections.abc import Callable, Sequence
from pathlib import Path

from foxnet.conform.link import Target
from foxnet.conform.run import Result, run
from foxnet.conform.script import ScriptError, load, parse
from foxnet.conform.steps import Script

SUFFIX = ".fox"

_PACKAGED = Path(__file__).with_name("scripts")
# A wheel carries the scripts inside the package; a checkout has them beside it.
SHIPPED = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "protocol/conformance"


class Unreachable(Exception):
    """No server of this protocol answers there, so no script is worth running."""


def select(wanted: Sequence[str]) -> list[Script]:
    """Scripts by file, folder, name, requirement or section. With nothing wanted, all shipped."""
    found = [script for word in wanted or [str(SHIPPED)] for script in _select(word)]
    return list({script.path: script for script in found}.values())


def _select(word: str) -> list[Script]:
    path = Path(word)
    if path.is_file():
        return [load(path)]
    if scripts := _folder(path):
        return scripts
    name = word.lower().removesuffix(SUFFIX)
    if scripts := [
        script
        for script in _folder(SHIPPED)
        if any(word in (check, check.partition(".")[0]) for check in script.checks)
        or fnmatch.fnmatchcase(script.name, name)
        or script.name.startswith(f"{name}-")
    ]:
        return scripts
    if path.is_dir():
        raise ScriptError(f"{word}: this folder has no *{SUFFIX} file")
    raise ScriptError(f"{word}: no such file, shipped script or requirement (see --list)")


def _folder(path: Path) -> list[Script]:
    return [load(file) for file in sorted(path.glob(f"*{SUFFIX}"))]


async def run_all(
    scripts: Sequence[Script],
    target: Target,
    jobs: int,
    report: Callable[[Result], None] = lambda result: None,
) -> list[Result]:
    """Run `jobs` scripts at a time, then those that must be alone. Each is reported as it ends."""
    probe = await run(parse(b"connect probe\nprobe< FOXNET 1 *"), target)
    if (stop := probe.stop) and len(probe.transcript) < 2:  # it never came to the closing PING
        raise Unreachable(f"no foxnet server answers at {target.endpoint}: {stop.actual}")
    places = asyncio.Semaphore(jobs)

    async def one(script: Script) -> Result:
        async with places:
            report(result := await run(script, target))
        return result

    results = await asyncio.gather(*(one(script) for script in scripts if not script.alone))
    return [*results, *[await one(script) for script in scripts if script.alone]]
