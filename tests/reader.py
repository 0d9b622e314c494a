"""Finds the blocks in the manual's pages, and does what a transcript shows."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import need
from tests.store.fixture import foxnet

ROOT = Path(__file__).parent.parent
KEY = re.compile(r"(?<=key=)\w+")
KEEPS_RUNNING = re.compile(r"(nc|telnet|foxnet monitor|foxnet conform --record)\b")


def blocks(page, languages=r"\w*"):
    """The language, label and text of each fenced block."""
    found = re.findall(r"(?ms)^```(\w*) ?(\w*)\n(.*?)^```$", (ROOT / page).read_text())
    return [block for block in found if re.fullmatch(languages, block[0])]


def commands(name, *pages):
    """The arguments of each `foxnet <name>` in the pages' shell blocks."""
    text = "".join(text for page in pages for *_, text in blocks(page, "sh"))
    return [line.partition("#")[0].strip() for line in re.findall(rf"foxnet {name}\b(.*)", text)]


def move(line, places):
    """Its words, with the test's devices and addresses in place of the page's."""
    return [str(places.get(word, word)) for word in shlex.split(line)]


class Reader(contextlib.ExitStack):
    """Follows transcripts. Each label, as in "```text alice", is a terminal of its own.

    `$ ` starts a command and `> ` types a line. Any other line must be printed next, where `...` is
    any text, or alone any lines. A page may leave out hints, and its columns may be of any width.

    `moved` maps a page's paths and addresses to the test's, `varies` maps text that differs from
    run to run to a pattern, and `after` maps the start of a line to what others do at that point.
    """

    def __init__(self, moved=(), varies=(), after=(), env=()):
        super().__init__()
        self.moved, self.varies, self.after, self.env = map(dict, (moved, varies, after, env))
        self.terminals = {}  # by label: a function that types a line, and the lines printed

    def follow_page(self, page):
        transcripts = blocks(page, "console|text")
        assert transcripts
        for block in transcripts:
            self.follow(block)

    def follow(self, block):
        _, label, text = block
        skipping = False
        for shown in map(self._move, text.splitlines()):
            if shown.startswith("$ "):
                self._check_all_was_shown(label)
                self.terminals[label] = self._start(shown[2:])
            elif shown.startswith("> "):
                self.terminals[label][0](shown[2:])
            elif shown == "...":
                skipping = True
            else:
                line = self._read_up_to(shown, self.terminals[label][1], skipping)
                self.moved.update(zip(KEY.findall(shown), KEY.findall(line), strict=True))
                skipping = False
            for start in [start for start in self.after if shown.startswith(start)]:
                self.after.pop(start)()
        self._check_all_was_shown(label)

    def _move(self, line):
        for shown, real in self.moved.items():
            line = line.replace(shown, str(real))
        return line

    def _start(self, command):
        program, *arguments = shlex.split(command)
        if not KEEPS_RUNNING.match(command):
            assert program == "foxnet"
            result = foxnet(*arguments, env=self.env)
            assert result.exit_code == 0, result.output
            return None, iter(result.stdout.splitlines())
        words = [sys.executable, "-m", program] if program == "foxnet" else [need(program)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(words + arguments, **pipes, text=True, env=os.environ | self.env)
        self.enter_context(process)
        self.callback(process.kill)
        return lambda line: print(line, file=process.stdin, flush=True), process.stdout

    def _check_all_was_shown(self, label):
        """Only for a command that has ended."""
        write, lines = self.terminals.get(label, (None, ()))
        assert write or list(lines) == []

    def _read_up_to(self, shown, lines, skipping):
        varies = {r"\.\.\.": ".+", r"key=\w+": r"key=\w+", " +": " +", **self.varies}
        pattern, rest = "", shown
        while rest:
            text, alike = next(
                ((found[0], alike) for v, alike in varies.items() if (found := re.match(v, rest))),
                (rest[0], re.escape(rest[0])),
            )
            pattern, rest = f"{pattern}(?:{alike})", rest.removeprefix(text)
        for line in lines:
            if re.fullmatch(rf"{pattern}( ;.*)?\n?", line):
                return line
            assert skipping or line.startswith(";"), f"{line!r} came, and the page shows {shown!r}"
        pytest.fail(f"the output ended before {shown!r}")
