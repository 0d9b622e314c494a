"""The program's entry point. It handles signals before it imports, which takes seconds on a Pi."""

import os
import signal
import sys


def main() -> None:
    if sys.argv[1:2] == ["serve"]:
        # These hold until `foxnet.server.signals` takes over. Nothing is open before that, so a
        # stop can be immediate. A reload waits.
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: os._exit(0))
    try:
        from foxnet import cli
    except KeyboardInterrupt:
        sys.exit("\nAborted!")  # as click says from here on
    cli.main(prog_name="foxnet")


if __name__ == "__main__":
    main()
