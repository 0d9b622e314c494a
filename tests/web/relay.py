"""The network between one browser and the daemon, which fails as a phone's does.

`FOXNET_LAG_S=0.3 make test-browser` holds back each reply for up to that long. A test that looks
at the page without waiting for the reply then fails.
"""

import asyncio
import os
import random
import threading
from contextlib import suppress

LAG_S = float(os.environ.get("FOXNET_LAG_S", 0))


class Relay:
    """It has a port of its own, so a browser that uses it has a storage of its own too."""

    def __init__(self, daemon):
        self._daemon, self._writers = daemon, set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self.is_down = False  # new connections are closed at once
        self.loses_requests = self.loses_replies = False
        self.sent_bytes = 0  # by the browser

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut(stays_down=True)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self, stays_down=False):
        async def abort_all():
            for writer in self._writers:
                writer.transport.abort()
            self.is_down, self.loses_requests, self.loses_replies = stays_down, False, False
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        self._run(abort_all())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _serve(self, from_browser, to_browser):
        with suppress(OSError):
            if not self.is_down:
                self._writers.add(to_browser)
                port = self._daemon.web_port
                from_daemon, to_daemon = await asyncio.open_connection("127.0.0.1", port)
                self._writers.add(to_daemon)
                await asyncio.gather(
                    self._copy(from_browser, to_daemon, is_reply=False),
                    self._copy(from_daemon, to_browser, is_reply=True),
                )
        to_browser.close()

    async def _copy(self, reader, writer, is_reply):
        with suppress(OSError):
            while data := await reader.read(65536):
                self.sent_bytes += 0 if is_reply else len(data)
                if is_reply and LAG_S:
                    await asyncio.sleep(random.uniform(LAG_S / 2, LAG_S))
                if not (self.loses_replies if is_reply else self.loses_requests):
                    writer.write(data)
        writer.close()
        self._writers.discard(writer)
