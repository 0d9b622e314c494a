"""A Debian guest under QEMU, with no network. Tests reach it through `agent.py`."""

import itertools
import json
import queue
import socket
import subprocess
import threading
from contextlib import suppress

from tests.harness import Player
from tests.programs import need

PATIENCE_S = 600  # its CPU is emulated
KERNEL_OPTIONS = (
    "root=/dev/vda ro console=ttyS0 quiet mitigations=off"
    f" systemd.default_timeout_start_sec={PATIENCE_S}"
)


class Guest:
    """`image` is the folder that `build-guest` made. Its disk is copied into `folder`."""

    def __init__(self, image, folder):
        self._image, self._folder = image, folder
        self._numbers = itertools.count(1)
        subprocess.run(["cp", "--sparse=always", image / "disk.img", folder], check=True)

    def boot(self):
        self._link, far_end = socket.socketpair()
        # fmt: off
        command = [
            need("qemu-system-x86_64", "qemu-system-x86"),
            "-accel", "tcg", "-m", "1024", "-nodefaults", "-nic", "none", "-display", "none",
            "-kernel", self._image / "vmlinuz", "-initrd", self._image / "initrd.img",
            "-append", KERNEL_OPTIONS,
            "-serial", f"file:{self._folder}/console.log",
            # The host's cache outlives QEMU, so here it is the disk itself.
            "-drive", f"file={self._folder}/disk.img,format=raw,if=virtio,cache=unsafe",
            "-device", "virtio-rng", "-device", "virtio-serial",
            "-chardev", f"socket,id=agent,fd={far_end.fileno()}",
            "-device", "virtserialport,chardev=agent,name=agent",
        ]
        # fmt: on
        with far_end:
            self._qemu = subprocess.Popen(command, pass_fds=[far_end.fileno()])
        self._outputs = {0: queue.Queue()}
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        assert self._outputs[0].get(timeout=PATIENCE_S) == 0, "the guest did not boot"
        self.run("systemctl is-system-running --wait || true")

    def cut_power(self):
        self._qemu.kill()
        self._qemu.wait()
        self._reader.join()
        self._link.close()

    def start(self, command):
        """Starts a bash command, as root."""
        self._outputs[number := next(self._numbers)] = output = queue.Queue()
        self._send(number, "start", command)
        return Program(output, lambda *message: self._send(number, *message))

    def run(self, command, typed=b"", status=0):
        """Returns what the command printed, once it has ended with that status."""
        program = self.start(command)
        for start in range(0, len(typed), 65536):
            program.write(typed[start : start + 65536])
        program.close()
        printed = program.read_all().decode()
        assert program.status == status, f"{command}\n{printed}"
        return printed

    def _send(self, *message):
        with suppress(OSError):  # the power is off
            self._link.sendall(json.dumps(message).encode() + b"\n")

    def _read(self):
        with suppress(ConnectionError), self._link.makefile("rb") as lines:
            while (line := lines.readline()).endswith(b"\n"):
                number, value = json.loads(line)
                self._outputs[number].put(value)
        for output in list(self._outputs.values()):
            output.put(-1)


class Program:
    """The standard input and output of a command in the guest."""

    def __init__(self, output, send):
        self.status = None
        self._output, self._send, self._text = output, send, b""

    def write(self, data):
        self._send("input", data.decode("latin-1"))

    def close(self):
        self._send("close")

    def readline(self, end=b"\n"):
        while end not in self._text and self._receive():
            pass
        line, end, self._text = self._text.partition(end)
        return line + end

    def read_all(self):
        while self._receive():
            pass
        return self._text

    def _receive(self):
        if self.status is None:
            match self._output.get(timeout=PATIENCE_S):
                case str(text):
                    self._text += text.encode("latin-1")
                case status:
                    self.status = status
        return self.status is None


class GuestPlayer(Player):
    """A harness player who types into a program in the guest, such as socat or axcall."""

    def __init__(self, guest, command, newline=b"\n"):
        self.program, self.heard = guest.start(command), []
        self._file, self._newline = self, newline

    def send(self, line):
        self.program.write(line.encode() + self._newline)

    def readline(self):
        line = self.program.readline(self._newline)
        return line if line.endswith(self._newline) else b""

    def close(self):
        self.program.close()
