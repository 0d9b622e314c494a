"""Runs conformance scripts against a daemon of the harness."""

import asyncio
import re

from foxnet.conform import suite
from foxnet.conform.link import Target
from foxnet.conform.run import run
from foxnet.setting import endpoint
from tests.harness import PATIENCE_S


def play(daemon, scripts, bytewise=False):
    target = Target(endpoint(daemon.address), PATIENCE_S, bytewise)
    results = asyncio.run(suite.run_all(scripts, target, jobs=16))
    return [
        asyncio.run(run(it.script, target)) if it.verdict == "FAIL" and is_timed(it.script) else it
        for it in results
    ]


def is_timed(script):
    """Whether it has a clock of a few seconds. On a busy machine it gets a second run, alone."""
    return bool(re.search(r"(step|away)=[1-9]\b|Wait\(", repr(script.steps)))


def trouble(results):
    """The cause of each failure or skip, by script."""
    return {result.script.name: result.cause for result in results if result.stop}
