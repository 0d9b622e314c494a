"""Runs conformance scripts against a daemon of the harness."""

import asyncio

from foxnet.conform import suite
from foxnet.conform.link import Target
from foxnet.setting import endpoint
from tests.harness import PATIENCE_S


def play(daemon, scripts, bytewise=False):
    target = Target(endpoint(daemon.address), PATIENCE_S, bytewise)
    return asyncio.run(suite.run_all(scripts, target, jobs=16))


def trouble(results):
    """The cause of each failure or skip, by script."""
    return {result.script.name: result.cause for result in results if result.stop}
