"""A real `foxnet serve` in its own process, and a player on a real socket."""

import os
import re
import signal
import socket
import subprocess
import sys
import threading

PATIENCE_S = 30
FOXNET = (sys.executable, "-m", "foxnet")


class Daemon:
    """`with Daemon(tmp_path, "--call", "N0CALL-1") as daemon:`

    `command` stands in for the program, and `options` go to Popen. A restart keeps the port.
    """

    def __init__(self, folder, *flags, env=None, command=FOXNET, **options):
        self.db = folder / "foxnet.db"
        self.port = 0
        self.lines = []  # its standard output and its log, over all starts
        self._command, self._flags, self._options = command, flags, options
        self._env = {**os.environ, **(env or {})}
        self._printed = threading.Condition()
        self._players = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        for player in self._players:
            player.close()

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    @property
    def log(self):
        return "\n".join(self.lines)

    def start(self):
        since = len(self.lines)
        self.process = subprocess.Popen(
            [*self._command, "serve", "--tcp", self.address, "--db", self.db, *self._flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=self._env,
            **self._options,
        )
        self._ended = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.port = int(self.wait_for(r"\d listening on [\d.]+:(\d+)$", since)[1])
        return self

    def stop(self, number=signal.SIGTERM):
        """Returns its exit status."""
        self.process.send_signal(number)
        try:
            return self.process.wait(PATIENCE_S)
        finally:
            self.process.kill()
            self._reader.join(PATIENCE_S)

    def restart(self, number=signal.SIGTERM):
        self.stop(number)
        return self.start()

    def wait_for(self, pattern, since=0):
        """The first match among the lines that it has printed, or will."""

        def found():
            return next(filter(None, (re.search(pattern, x) for x in self.lines[since:])), None)

        with self._printed:
            self._printed.wait_for(lambda: found() or self._ended, PATIENCE_S)
            assert found(), f"the daemon never printed {pattern!r}:\n{self.log}"
            return found()

    def connect(self, name=None, proof="", terse=False):
        """A player who has read the greeting and, given a name, has logged in."""
        player = Player(self.port)
        self._players.append(player)
        player.expect("FOXNET 1")
        if terse:
            player.do("TERSE")
        if name:
            player.do(f"I {name} {proof}")
            player.key = player.expect("HI").partition("key=")[2] or proof
        return player

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                with self._printed:
                    self.lines.append(line.rstrip("\n"))
                    self._printed.notify_all()
        with self._printed:
            self._ended = True
            self._printed.notify_all()


class Player:
    """Lines come without their hints. `heard` has them all as they were sent."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_S)
        self._file = self.socket.makefile("rb")
        self.heard = []

    def close(self):
        self._file.close()
        self.socket.close()

    def send(self, line):
        self.socket.sendall(line.encode() + b"\r\n")

    def read(self):
        """The next line but for notices and those for people, or None once the link has closed."""
        while raw := self._file.readline():
            self.heard.append(line := raw.decode("latin-1").rstrip("\r\n"))
            if not line.startswith((";", "WANTS ")):
                is_text = re.match(r"(@\d+ )?(SAY|TOLD|CQ) ", line)
                return line if is_text else re.split(" ;| why=", line)[0]
        return None

    def expect(self, beginning):
        """The next line, which must begin so."""
        line = self.read()
        assert line is not None and line.startswith(beginning), (beginning, self.heard[-8:])
        return line

    def until(self, *beginnings):
        """Skip to the next line that begins in one of these ways."""
        while not (line := self.expect("")).startswith(beginnings):
            pass
        return line

    def ask(self, line):
        """Send a command, and skip to its status line."""
        self.send(line)
        return self.until("OK", "E ")

    def do(self, line):
        status = self.ask(line)
        assert status.startswith("OK"), (line, self.heard[-1])
        return status

    def drain(self):
        """All that is on its way."""
        self.send("PING drained")
        return list(iter(lambda: self.expect(""), "OK drained"))
