"""A process that thinks for the house. It reads pickled requests, and writes their results.

It ends with its input, even in the middle of a search, so that it can't outlive the daemon.
"""

import os
import pickle
import queue
import sys
import threading
import time

from foxnet.house.budget import Budget
from foxnet.house.requests import Request
from foxnet.server.errors import describe_fault

LENGTH_BYTES = 4


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    requests: queue.SimpleQueue[tuple[Request, float]] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(requests,), daemon=True).start()
    while True:
        request, budget_s = requests.get()
        try:
            reply = pickle.dumps((request.run(Budget(budget_s, time.monotonic)), None))
        except Exception as error:
            reply = pickle.dumps((None, describe_fault(error)))
        try:
            sys.stdout.buffer.write(len(reply).to_bytes(LENGTH_BYTES) + reply)
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(0)


def _read(requests: queue.SimpleQueue[tuple[Request, float]]) -> None:
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
