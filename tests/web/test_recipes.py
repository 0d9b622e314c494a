"""The recipes in docs/web.md, in real nginx and Caddy."""

import os
import subprocess
import sys

import pytest

from tests.programs import need
from tests.reader import ROOT


@pytest.mark.parametrize("recipe", ["host", "path"])
@pytest.mark.parametrize("program", ["nginx", "caddy"])
def test_a_game_limits_and_bans(tmp_path, monkeypatch, program, recipe):
    monkeypatch.setenv("PATH", "/usr/sbin", prepend=os.pathsep)
    need(program), need("ip", "iproute2")
    private = [need("unshare", "util-linux"), "--map-root-user", "--net", "--pid", "--kill-child"]
    command = [*private, sys.executable, "-m", "tests.web.proxied", program, recipe, tmp_path]
    assert " SOLVED " in subprocess.check_output(command, text=True, cwd=ROOT)
