"""Runs inside the guest, and starts shell commands for the host, over one virtual serial port.

Each line on the port is a JSON array that begins with a command's number. To the guest, it goes on
with "start" and the command, "input" and text, or "close". To the host, it goes on with text that
the command printed, or with its exit status. Text is bytes, decoded as Latin-1.
"""

import json
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

PORT = Path("/dev/virtio-ports/agent")


def main():
    port, writing, processes = PORT.open("r+b", buffering=0), threading.Lock(), {}

    def send(*message):
        data = json.dumps(message).encode() + b"\n"
        with writing:
            while data:
                data = data[port.write(data) :]

    def follow(number, process):
        while data := process.stdout.read(4096):
            send(number, data.decode("latin-1"))
        send(number, process.wait())

    send(0, 0)  # ready
    for line in open(port.fileno(), "rb", closefd=False):  # noqa: SIM115
        with suppress(BrokenPipeError):
            match json.loads(line):
                case [number, "start", command]:
                    processes[number] = process = subprocess.Popen(
                        ["bash", "-ec", command],
                        bufsize=0,
                        stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.STDOUT,
                    )
                    threading.Thread(target=follow, args=(number, process), daemon=True).start()
                case [number, "input", text]:
                    processes[number].stdin.write(text.encode("latin-1"))
                case [number, "close"]:
                    processes.pop(number).stdin.close()


if __name__ == "__main__":
    main()
