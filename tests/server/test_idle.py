"""What keeps an idle daemon small. `benchmarks.compare` measures it."""

import subprocess
import sys

from tests.harness import Daemon

LATE = {"encodings.idna", "pickle", "platformdirs", "shutil"}


def test_modules_that_it_may_never_need_are_not_loaded(tmp_path):
    """But for those that this Python's own libraries load."""
    libraries = "import asyncio, click, sys; print(*sys.modules)"
    unavoidable = subprocess.check_output([sys.executable, "-c", libraries], text=True).split()
    code = "import sys, foxnet.cli as c\ntry: c.main()\nfinally: print(*sys.modules)"
    with Daemon(tmp_path, command=(sys.executable, "-c", code)) as daemon:
        daemon.connect("ALICE").do("PING")
    modules = set(daemon.lines[-1].split())
    assert "foxnet.lobby.lobby" in modules
    assert modules & LATE <= set(unavoidable)
