"""Finds scripts, and runs many of them against one server."""

import asyncio
import fnmatch
import re
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from pathlib import Path

from foxnet.conform.link import Link, Mismatch, Radio, Target
from foxnet.conform.pace import Pace
from foxnet.conform.run import Result, run
from foxnet.conform.script import ScriptError, parse, text_lines
from foxnet.conform.spec import SHIPPED
from foxnet.conform.steps import Script
from foxnet.reading import read_limited

SUFFIX = ".fox"
# The short form on air: what only a radio link can show, and one whole game.
SHORT = (
    "air-arriving", "air-lines", "air-errors", "air-house", "air-secrecy", "air-chat", "air-aprs",
    "air-name-in-use", "fh-first-seat-wins",
)  # fmt: skip

_TCP_PROBE = b"connect probe\nprobe< FOXNET 1 *"
# Scripts resign and cancel what they leave, so the tester's callsign must have nothing to lose.
_RADIO_PROBE = """radio probe
probe< HI NAMES
probe> PING
probe< ... OK
miss probe LIST => OPEN * * NAMES"""


class Unreachable(Exception):
    """No script can be run against this server."""


def select(
    wanted: Sequence[str], profiles: Collection[str] = (), on_air: bool = False
) -> list[Script]:
    """Find scripts by file, folder, name, requirement or section, in `profiles` if any.

    If nothing is wanted, take all shipped scripts: on air those for the radio, and otherwise those
    that need none.
    """
    found = [script for word in wanted for script in _select(word)]
    if not wanted:
        found = [each for each in _shipped() if (each.radio if on_air else not each.needs_radio)]
    found = [script for script in found if not profiles or script.profile in profiles]
    if not found:
        kind = "script for the radio" if on_air else "script"
        raise ScriptError(f"no such {kind} is in {', '.join(profiles)}")
    return list({script.path: script for script in found}.values())


def expected_failures(path: Path, scripts: Sequence[Script]) -> set[str]:
    """Read a file of script names. Each must name a shipped script, or one of `scripts`."""
    known, names = {script.name for script in (*scripts, *_shipped())}, set()
    for number, line in enumerate(text_lines(read_limited(path)), 1):
        for word in line.partition("#")[0].replace(",", " ").split():
            if (name := word.removesuffix(SUFFIX)) not in known:
                raise ScriptError(f"{path}:{number}: there is no script {word!a} (see --list)")
            names.add(name)
    return names


def _select(word: str) -> list[Script]:
    path = Path(word)
    if path.is_file():
        return [parse(read_limited(path), path)]
    name = word.lower().removesuffix(SUFFIX)
    if (
        scripts := _folder(path)
        or _folder(SHIPPED / name)
        or [
            script
            for script in _shipped()
            if any(word in (check, check.partition(".")[0]) for check in script.checks)
            or fnmatch.fnmatchcase(script.name, name)
            or script.name.startswith(f"{name}-")
        ]
    ):
        return scripts
    if path.is_dir():
        raise ScriptError(f"{word}: this folder has no *{SUFFIX} file")
    raise ScriptError(f"{word}: no such file, shipped script or requirement (see --list)")


@cache
def _shipped() -> list[Script]:
    return _folder(SHIPPED)


def _folder(path: Path) -> list[Script]:
    return [parse(read_limited(file), file) for file in sorted(path.glob(f"*{SUFFIX}"))]


async def run_all(
    scripts: Sequence[Script],
    target: Target,
    jobs: int,
    report: Callable[[Result], None] = lambda result: None,
    excused: Collection[str] = (),
) -> list[Result]:
    """Run `jobs` scripts at a time, then those that must be alone. Each is reported as it ends.

    A target with a radio must have come from `probe`.
    """
    places = asyncio.Semaphore(jobs)

    async def one(script: Script) -> Result:
        async with places:
            result = (await run(script, target))._replace(is_excused=script.name in excused)
        report(result)
        return result

    alone = [script for script in scripts if script.alone or (script.radio and target.radio)]
    results = await asyncio.gather(*(one(script) for script in scripts if script not in alone))
    return [*results, *[await one(script) for script in alone]]


async def probe(target: Target, pace: Pace | None = None) -> Target:
    """Check that scripts can be run there. On air, learn the player's name, and the pace."""
    if target.endpoint:
        result = await run(parse(_TCP_PROBE), target)
        if (stop := result.stop) and len(result.transcript) < 2:  # not even the closing PING
            raise Unreachable(f"no foxnet server answers at {target.endpoint}: {stop.actual}")
    if not (radio := target.radio):
        return target
    # A server either drops the SSID, or keeps it without the dash (16.2).
    names = f"{radio.call.partition('-')[0]}|{radio.call.replace('-', '')}"
    script = parse(_RADIO_PROBE.replace("NAMES", names).encode())
    impatient = radio._replace(open=partial(_first_call, radio))
    result = await run(script, target._replace(radio=impatient), tidies=False)
    heard = [said.text for said in result.transcript if said.way == "<"]
    own = re.compile(rf"(GAME|MINE|OFFER|TOLD|OPEN \S+ \S+ ({names})) ")
    if held := "\n".join(filter(own.match, heard)):
        raise Unreachable(
            f"{radio.call} has a game, an offer or a message to see to first:\n{held}"
        )
    if stop := result.stop:
        expected = f", in place of {stop.expected}" if heard else ""
        raise Unreachable(f"no foxnet server answers at {radio.where}: {stop.actual}{expected}")
    name = next(line.split()[1] for line in heard if line.startswith("HI "))
    if pace:
        pace.add(script, result.elapsed_s)
    return target._replace(radio=radio._replace(name=name))


async def _first_call(radio: Radio) -> Link:
    try:
        return await asyncio.wait_for(radio.open(), radio.first_call_s)
    except TimeoutError:
        advice = "Check the frequency, --station, --via and that your radio transmits"
        cause = f"it was not heard in {radio.first_call_s:g} s. {advice}"
        raise Mismatch("a connection", cause) from None
