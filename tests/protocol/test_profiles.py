"""A script needs only its own profile and the core."""

import asyncio
import re

import pytest

from foxnet.conform import spec, suite
from foxnet.conform.link import Target
from foxnet.conform.run import run
from foxnet.setting import endpoint
from tests.harness import PATIENCE_S, Daemon
from tests.protocol.proxy import proxy

# The words that a server can't read if it lacks the profile.
WORDS = {
    "core": (),
    "fouls": ("CLASSIC", "FOUL", "DENY", "CONCEDE", "INSIST"),
    "kept": ("PAPER", "SEAL", "REVEAL"),
    "foxy": ("FOXY", "P", "D", "T", "SWAP"),
    "company": ("WHO", "WATCH", "SAY", "AGAIN", "TOP"),
    "house": ("BOT", "HINT", "REVIEW", "LEVEL", "HINTS=ON"),
    "air": ("AIR",),
    "games": ("PARK", "SIT", "GAMES", "^PLAYED", "@[0-9]+"),
    "shortcuts": ("UNDO", "STATE"),
    "proof": ("PROOF", "PROVE"),
    "messages": ("TELL", "CQ"),
    "puzzle": ("PUZZLE", "SOLVERS"),
    "tournaments": ("TOUR",),
}


async def run_with_only(profile, script, server):
    has = profile, {"proof": "fouls", "tournaments": "games"}.get(profile)
    lacking = "|".join(word for other in WORDS if other not in has for word in WORDS[other])
    # No command begins with NO.SUCH, and it is no name and no term.
    garble = re.compile(rf"(?i)(?<![^\s=])({lacking})\b".encode()).sub
    async with proxy(server, upward=lambda data: garble(b"NO.SUCH", data)) as address:
        return await run(script, Target(address, PATIENCE_S))


def test_each_profile_has_words_and_scripts():
    assert list(WORDS) == spec.profiles()
    assert {script.profile for script in suite.select([])} == set(WORDS)


@pytest.mark.long
def test_no_script_fails_on_a_server_with_only_its_profile(tmp_path):
    async def run_all(server):
        places = asyncio.Semaphore(16)

        async def one(script):
            async with places:
                return await run_with_only(script.profile, script, server)

        scripts = suite.select([])
        results = await asyncio.gather(*(one(each) for each in scripts if not each.alone))
        return results + [await one(each) for each in scripts if each.alone]

    with Daemon(tmp_path) as daemon:
        results = asyncio.run(run_all(endpoint(daemon.address)))
    assert [result.cause for result in results if result.verdict == "FAIL"] == []
    skipped = [result for result in results if result.verdict == "skip"]
    assert [each.cause for each in skipped if each.script.profile == "core"] == []
    assert {each.stop.actual.partition(" ;")[0] for each in skipped} == {"E SYNTAX"}


def test_each_profile_is_missed_on_a_server_with_only_the_core(tmp_path):
    names = ["foul-admit", "kept-paper", "foxy-game", "company-say", "house-fh", "air-code"]
    names += ["games-park", "shortcuts-state", "proof-right", "messages-tell", "puzzle-solve"]
    names += ["tour-entries"]
    with Daemon(tmp_path) as daemon:
        for script in suite.select([str(spec.SHIPPED / f"{name}.fox") for name in names]):
            result = asyncio.run(run_with_only("core", script, endpoint(daemon.address)))
            assert result.verdict == "FAIL", script.name
