"""Three ways to sit in front of `foxnet play`: through pipes, in tmux, and with no link at all."""

import os
import re
import shlex
import subprocess
import time
import uuid

from foxnet.terminal.model.profile import Profile
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.session.session import Session
from tests.harness import FOXNET, PATIENCE_S
from tests.programs import need

ARRIVED = ("OK",) * 4  # to GAMES, LIST, WHO and PING


def environment(home):
    """Whatever the client writes goes into `home`."""
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    names = ["HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "TMPDIR"]
    folders = dict.fromkeys(names, str(home))
    return {**inherited, **folders, "LC_ALL": "C.UTF-8"}


def run(home, *args, typed="", **variables):
    command = [*FOXNET, "play", *args]
    options = {"capture_output": True, "text": True, "timeout": 4 * PATIENCE_S}
    return subprocess.run(command, input=typed, env=environment(home) | variables, **options)


def poll(pattern, look):
    """For a text, such as tmux's screen, that tells of no change."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := re.search(pattern, text := look(), re.M)):
        assert time.monotonic() < deadline, f"no {pattern!r} in:\n{text}"
        time.sleep(0.05)
    return found


class Piped:
    def __init__(self, home, *args, **variables):
        self.process = subprocess.Popen(
            [*FOXNET, "play", *args],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=environment(home) | variables,
        )
        self.output = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def type(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def until(self, pattern):
        for line in self.process.stdout:
            self.output += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"it never printed {pattern!r}:\n{self.output}")


class Terminal:
    """A tmux server of its own. When the program ends, the screen shows EXIT and its status."""

    def __init__(self, home, *args, size=(80, 24), **variables):
        self._tmux = [need("tmux"), "-u", "-f", os.devnull, "-L", f"foxnet-{uuid.uuid4().hex}"]
        self._env = {**environment(home), **variables}
        script = f"{shlex.join([*FOXNET, 'play', *args])}; echo EXIT $?; read _"
        self.tmux("new-session", "-d", "sh", "-c", script, ";", "set", "-g", "status", "off")
        self.resize(*size)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tmux("kill-server")

    def tmux(self, *args):
        command = [*self._tmux, *args]
        return subprocess.check_output(command, env=self._env, encoding="utf-8")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, line):
        self.press("-l", "--", line)
        self.press("Enter")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def until(self, pattern, look=None):
        return poll(pattern, look or self.screen)


class Desk:
    """A session whose server is the test. It is also the session's display."""

    def __init__(self, folder, name=None, where="THERE", address=None, **state):
        self.state, self.profile = SessionState(where=where, **state), Profile(folder, where)
        self.said, self.rings, self._sent = [], 0, []
        self.history = []
        if address:
            self.profile.identify(address)
        self.session = Session(self.state, self, self.profile, name)
        self.session.opened(self._write)

    def _write(self, line):
        """UTF8 goes unanswered and unseen, so that TCP and the air take the same replies."""
        if line == "UTF8 ON":
            self.session._outbox.pending.pop()
        else:
            self._sent.append(line)

    def hear(self, *lines):
        """Returns what has been sent since the last time. So does `type`."""
        for line in lines:
            self.session.hear(line.encode("latin-1"))
        self.session.advance()
        sent, self._sent[:] = list(self._sent), []
        return sent

    def type(self, *lines):
        for line in lines:
            self.session.input.add(line)
        return self.hear()

    def reconnect(self):
        self.session.lost()
        self.session.opened(self._write)

    def say(self, line):
        self.said.append(line.text)

    def remember(self, typed):
        self.history.append(typed)

    def ring(self):
        self.rings += 1

    def show_position(self):
        pass

    def refresh(self):
        pass


class LinkedDesk(Desk):
    """A desk whose server is a real daemon, on a link that the test can drop at any moment."""

    def __init__(self, daemon, folder, name, **state):
        super().__init__(folder, name, **state)
        self._daemon, self._name, self.sent = daemon, name, []
        self._call()

    def type(self, *lines):
        """Returns what was sent until all was quiet. With no lines, it only listens."""
        since = len(self.sent)
        for line in lines:
            self.session.input.add(line)
        while lines := self._exchange():
            self._pass_on(lines)
        return self.sent[since:]

    def drop(self, *lines, arrives):
        """Type, and lose the link before any reply."""
        sent = super().type(*lines)
        for line in sent if arrives else ():
            self.link.ask(line)
        self.link.close()
        self.session.lost()

    def call_again(self):
        since = len(self.sent)
        self.session.opened(self._write)
        self._call()
        return self.sent[since:]

    def _call(self):
        self.link = self._daemon.connect()
        if self.state.on_air:  # where the link gives the name
            self.link.send(f"I {self._name} {self.profile.load(self._name).key}")
            self.link.expect("OK")
        self._heard = len(self.link.heard)
        self.type()

    def _exchange(self):
        self.link.drain()
        lines, self._heard = self.link.heard[self._heard : -1], len(self.link.heard)
        return self.hear(*lines)

    def _pass_on(self, lines):
        self.sent += lines
        for line in lines:
            self.link.send(line)
