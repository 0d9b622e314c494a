"""The walk-throughs, typed into the real netcat."""

import contextlib
import re
import subprocess

import pytest

from tests.harness import Daemon
from tests.programs import need
from tests.protocol.spec import ROOT

KEY = re.compile(r"key=(\w+)")


@pytest.mark.parametrize("page", ["netcat.md", "foxy.md"])
def test_a_walk_through_happens_as_it_is_shown(tmp_path, page):
    need("nc", "netcat-openbsd")
    text = (ROOT / "examples" / page).read_text()
    blocks = re.findall(r"^```text (\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    terminals, keys = {}, {}
    with Daemon(tmp_path) as daemon, contextlib.ExitStack() as stack:
        for who, shown in ((who, line) for who, block in blocks for line in block.splitlines()):
            if shown.startswith("$ "):
                terminals[who] = start(stack, shown[2:].replace("7373", str(daemon.port)))
            elif shown.startswith("> "):
                print(*(keys.get(word, word) for word in shown.split()[1:]), file=terminals[who][0])
            else:
                line = read_up_to(shown, terminals[who][1])
                keys.update(zip(KEY.findall(shown), KEY.findall(line), strict=True))
    assert line.startswith("END")


def start(stack, command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    process = stack.enter_context(subprocess.Popen(command.split(), **pipes))
    stack.callback(process.kill)
    return process.stdin, process.stdout


def read_up_to(shown, output):
    """Only what is for people may have been left out."""
    pattern = KEY.sub(r"key=\\w+", re.escape(shown)).replace(r"\.\.\.", ".+")
    for line in output:
        if re.fullmatch(f"{pattern}( ;.*)?\n", line):
            return line
        assert line.startswith(";"), f"the page shows {shown!r}"
    pytest.fail(f"the link closed before {shown!r}")
