"""The program that stands beside each Direwolf, inside its namespaces."""

import fcntl
import os
import socket
import struct
import subprocess
import sys


def keep(control_fd: int, audio_fd: int, command: list[str]) -> None:
    """Run one Direwolf until the control socket closes, even if the lab is killed.

    A socket stays in the network namespace that created it, so the keeper passes
    the lab a new one on request, and the lab reaches Direwolf through that.
    """
    siocsifflags, iff_up = 0x8914, 1
    with socket.socket() as probe:
        fcntl.ioctl(probe, siocsifflags, struct.pack("16sH22x", b"lo", iff_up))
    subprocess.run(["mount", "-n", "-t", "tmpfs", "tmpfs", "/tmp"], check=True)
    with (
        socket.socket(fileno=control_fd) as control,
        subprocess.Popen(command, pass_fds=[audio_fd]) as direwolf,
    ):
        os.close(audio_fd)
        os.close(sys.stdin.fileno())
        try:
            while control.recv(1):
                with socket.socket() as inner:
                    socket.send_fds(control, [b"."], [inner.fileno()])
        finally:
            direwolf.kill()


if __name__ == "__main__":
    keep(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
