"""Openings that several tests of the running daemon share."""

import ctypes
import os
import socket
import struct
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def planted(code):
    """A command for `Daemon` that runs some code in the daemon's process first."""
    return sys.executable, "-c", f"{code}\nfrom foxnet.cli import main\nmain()"


def watch(pid):
    """A file that is readable once the process has ended. Some Pythons lack os.pidfd_open."""
    sys_pidfd_open = 434
    return os.fdopen(ctypes.CDLL(None).syscall(sys_pidfd_open, pid, 0))


def sit_down(alice, bob, terms=""):
    """Both have secrets that are answered for them, and the first guess is due."""
    game = alice.do(f"NEW {terms}").split()[1]
    bob.do(f"JOIN {game}")
    alice.do("S 24680 AUTO")
    bob.do("S 21905 AUTO")
    alice.until("GO G")
    return alice, bob


def two_at_a_table(daemon, terms=""):
    return sit_down(daemon.connect("alice"), daemon.connect("bob"), terms)


def play_a_round(alice, bob):
    alice.do("G 12345")
    bob.until("GO G")
    bob.do("G 67890")
    alice.until("GO G")


def reset(player):
    """Go without a goodbye."""
    player.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    player.close()
