"""Signals at every stage of the daemon's life: as it imports, as it opens, and as it exits."""

import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.harness import PATIENCE_S, Daemon
from tests.server.scenes import linux_only

pytestmark = linux_only

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
MODULE, _, FUNCTION = PROJECT["project"]["scripts"]["foxnet"].partition(":")
ENTRIES = {
    "python -m foxnet": "runpy.run_module('foxnet', run_name='__main__')",
    "foxnet": f"from {MODULE} import {FUNCTION}; {FUNCTION}()",
}
# Audit events, each with its first argument or a part of that.
MOMENTS = [("import", "click"), ("import", "asyncio"), ("sqlite3.connect", "foxnet.db")]


def signalled(number, event, subject, entry="python -m foxnet"):
    """A command for foxnet that sends itself the signal at that moment."""
    code = f"""
import os, runpy, signal, sys

def watch(event, arguments, sent=[]):
    if event == {event!r} and {subject!r} in str(arguments[0]) and not sent:
        sent.append(os.kill(os.getpid(), {number}))

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(watch)
{ENTRIES[entry]}
"""
    return sys.executable, "-c", code


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("moment", MOMENTS, ids=" ".join)
def test_a_reload_during_the_start_is_done_after_it(tmp_path, moment, entry):
    (settings := tmp_path / "foxnet.toml").touch()
    command = signalled(signal.SIGHUP, *moment, entry)
    with Daemon(tmp_path, "--config", settings, command=command) as daemon:
        daemon.wait_for("settings reloaded")
        daemon.connect("ALICE").do("PING")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("moment", MOMENTS, ids=" ".join)
def test_a_stop_during_the_start_is_clean(tmp_path, moment, number):
    flags = "--tcp", "127.0.0.1:0", "--db", tmp_path / "foxnet.db"
    command = [*signalled(number, *moment), "serve", *flags]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    assert done.returncode == 0 and "Traceback" not in done.stderr


def test_ctrl_c_during_another_commands_imports_shows_no_traceback():
    command = [*signalled(signal.SIGINT, "import", "click"), "games"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (done.returncode, done.stderr) == (1, "\nAborted!\n")


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_the_exit_changes_nothing(tmp_path, number):
    late = f"import atexit, os, runpy; atexit.register(os.kill, os.getpid(), {number})\n"
    with Daemon(tmp_path, command=(sys.executable, "-c", late + ENTRIES["foxnet"])) as daemon:
        assert daemon.stop() == 0
    assert daemon.lines[-1].endswith("stopped")


def test_a_terminals_signals_do_not_reach_a_worker(tmp_path):
    """They go to a process group. A worker that is still importing could not ignore them."""
    with Daemon(tmp_path, process_group=0) as daemon:
        alice = daemon.connect("ALICE")
        for line in ("NEW BOT", "S", "G 12345"):
            alice.do(line)
        alice.until("GO G", "END")
        pid = daemon.process.pid
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        assert workers and pid not in [os.getpgid(int(worker)) for worker in workers]
