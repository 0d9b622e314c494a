"""Release 1's station on the channel model, in the same process as today's callers."""

import sys
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module

from benchmarks import channel
from benchmarks.compare import RELEASE_1, export
from benchmarks.crowd import folder
from foxnet.radio import events
from foxnet.radio.frames import decode
from tests.radio.medium import TUNING, Host

PACKAGE = "foxnet_1"


@contextmanager
def importable():
    """Release 1, from git, with its package renamed."""
    with folder() as path:
        package = (export(RELEASE_1, path) / "foxnet").rename(path / PACKAGE)
        (path / "tests/lobby/world.py").rename(package / "world.py")
        for module in package.rglob("*.py"):
            module.write_text(module.read_text().replace("from foxnet", f"from {PACKAGE}"))
        sys.path.append(str(path))
        yield


def old(module):
    return import_module(f"{PACKAGE}.{module}")


class Daemon(channel.Daemon):
    def __init__(self, medium, path, **settings):
        radio = old("tnc.settings").KissSettings(**settings)
        shared = vars(radio).keys() & old("radio.timing").Tuning.__match_args__
        tuning = replace(TUNING, **{name: getattr(radio, name) for name in shared})
        self.world = old("world").World(path)
        super().__init__(medium, self.world, lambda *args: _Host(*args, tuning))

    def _handle(self, link, event):
        fields = (getattr(event, name) for name in event.__match_args__)
        super()._handle(link, getattr(events, type(event).__name__)(*fields))

    def _open(self, origin):
        return _Guest(self.world.link(origin))


class _Host(Host):
    def __init__(self, medium, call, handle, tuning):
        super().__init__(medium, call, handle)
        self.channel = old("radio.channel").Channel(call, tuning, self._wake)

    def hear(self, frame):
        super().hear(old("radio.frames").decode(bytes(frame)))

    def queue(self, frames):
        super().queue([decode(bytes(frame)) for frame in frames])


class _Guest:
    check = False

    def __init__(self, guest):
        self._guest = guest
        self.heard, self.hush, self.drop = guest.heard, guest.hush, guest.drop

    @property
    def closed(self):
        return self._guest.session.closed

    def put(self, item):
        self._guest.put(item if isinstance(item, str) else old("lobby.session").Signal[item.name])
