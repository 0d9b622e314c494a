"""What the daemon tells systemd, heard on the test's socket. tests/system/ has real systemd."""

import re
import signal
import socket
import subprocess
import uuid
from importlib.resources import files
from pathlib import Path

import pytest

from tests.harness import FOXNET, PATIENCE_S, Daemon, Player
from tests.server.scenes import linux_only, planted

pytestmark = linux_only

UNIT = files("foxnet.server.setup").joinpath("foxnet.service").read_text()


class Manager(socket.socket):
    """Stands in for systemd. `env` is what it gives to a service."""

    def __init__(self, folder):
        super().__init__(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.settimeout(PATIENCE_S)
        self.bind(f"\0{(name := uuid.uuid4())}")
        self.env = {"NOTIFY_SOCKET": f"@{name}", "RUNTIME_DIRECTORY": str(folder)}

    def hear(self):
        return dict(line.split("=", 1) for line in self.recv(4096).decode().splitlines())

    def reload(self):
        """Runs the unit's command."""
        [command] = re.findall(r"(?m)^ExecReload=/opt/foxnet/bin/foxnet (.*)", UNIT)
        arguments = command.replace("%t/%N", self.env["RUNTIME_DIRECTORY"]).split()
        return subprocess.run([*FOXNET, *arguments], capture_output=True, text=True)


@pytest.fixture
def manager(tmp_path):
    with Manager(tmp_path) as manager:
        yield manager


@pytest.fixture
def settings(tmp_path):
    (path := tmp_path / "foxnet.toml").touch()
    return path


def test_the_start_each_reload_and_the_stop_are_reported(tmp_path, manager, settings):
    with Daemon(tmp_path, "--config", settings, env=manager.env) as daemon:
        assert manager.hear() == {"READY": "1", "STATUS": ""}
        settings.write_text("house.workers = 7")
        daemon.process.send_signal(signal.SIGHUP)
        assert manager.hear().keys() == {"RELOADING", "MONOTONIC_USEC"}
        assert manager.hear() == {"READY": "1", "STATUS": "a restart is needed for: house.workers"}
    assert manager.hear() == {"STOPPING": "1"}


def test_a_start_that_fails_is_not_reported_as_ready(tmp_path, manager):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = "--tcp", f"127.0.0.1:{taken.getsockname()[1]}", "--db", tmp_path / "foxnet.db"
        assert subprocess.run([*FOXNET, "serve", *flags], env=manager.env).returncode == 1
    manager.setblocking(False)
    with pytest.raises(BlockingIOError):
        manager.hear()


def test_the_units_reload_says_what_came_of_it(tmp_path, manager, settings):
    with Daemon(tmp_path, "--config", settings, env=manager.env):
        manager.hear()
        settings.write_text('motd = "News"\nhouse.workers = 7')
        done = manager.reload()
        assert (done.returncode, done.stdout.splitlines()) == (
            0,
            ["settings reloaded: motd changed", "a restart is needed for: house.workers"],
        )
        settings.write_text("seal = true")
        done = manager.reload()
        assert (done.returncode, done.stdout) == (1, "")
        assert "were not reloaded" in done.stderr and "Did you mean seals?" in done.stderr
        assert "Did you mean seals?" in [manager.hear() for _ in range(4)][-1]["STATUS"]


def test_the_watchdog_is_pinged_until_a_write_hangs(tmp_path, manager):
    hang = """
import os, time
from foxnet.store.writer import Writer
write = Writer.write
def hanging(*arguments):
    while os.path.exists("hang"):
        print("hanging", flush=True)
        time.sleep(0.05)
    write(*arguments)
Writer.write = hanging
"""
    env = manager.env | {"WATCHDOG_USEC": "200000"}
    with Daemon(tmp_path, env=env, command=planted(hang), cwd=tmp_path) as daemon:
        assert [manager.hear() for _ in range(4)][1:] == [{"WATCHDOG": "1"}] * 3
        (tmp_path / "hang").touch()
        (alice := Player(daemon.port)).send("I ALICE")
        daemon.wait_for("hanging")
        manager.settimeout(1)
        with pytest.raises(TimeoutError):
            for _ in range(30):  # more than can be in the socket's queue
                manager.hear()
        (tmp_path / "hang").unlink()
        manager.settimeout(PATIENCE_S)
        assert manager.hear() == {"WATCHDOG": "1"}
        alice.close()


@pytest.mark.parametrize("watchdog", [{}, {"WATCHDOG_USEC": "40000", "WATCHDOG_PID": "1"}])
def test_without_a_watchdog_of_its_own_the_daemon_does_not_wake(tmp_path, manager, watchdog):
    with Daemon(tmp_path, env=manager.env | watchdog) as daemon:
        manager.hear()

        def sleeps():
            status = Path(f"/proc/{daemon.process.pid}/status").read_text()
            return int(re.search(r"\nvoluntary_ctxt_switches:\s*(\d+)", status)[1])

        manager.settimeout(1.5)
        for _ in range(10):  # on a busy machine, it may not yet have come to rest
            before = sleeps()
            with pytest.raises(TimeoutError):
                manager.hear()
            if sleeps() == before:
                return
        pytest.fail("the daemon keeps waking")


def test_the_daemon_runs_if_systemd_can_not_be_told(tmp_path):
    env = {"NOTIFY_SOCKET": str(tmp_path / "gone"), "RUNTIME_DIRECTORY": str(tmp_path / "gone")}
    with Daemon(tmp_path, env=env) as daemon:
        daemon.wait_for("systemctl reload will fail: can't make")
        daemon.wait_for("can't tell systemd READY=1: No such file")
        daemon.connect("ALICE").do("PING")
