"""Runs in the guest: joins two pseudo-terminals at 1200 bits a second, and prints their names."""

import os
import threading
import time
import tty

BYTES_PER_S = 150


def carry(source, target):
    while data := os.read(source, 32):
        time.sleep(len(data) / BYTES_PER_S)
        os.write(target, data)


(one, one_tty), (other, other_tty) = os.openpty(), os.openpty()
for terminal in (one_tty, other_tty):
    tty.setraw(terminal)
print(os.ttyname(one_tty), os.ttyname(other_tty), flush=True)
threading.Thread(target=carry, args=(one, other), daemon=True).start()
carry(other, one)
