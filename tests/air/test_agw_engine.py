"""The daemon against a scripted engine, for what Direwolf can't be made to do."""

import socket

import pytest

from foxnet.radio import agw
from tests.air.players import STATION
from tests.harness import PATIENCE_S, Daemon

CALLER = "N0BBB-7"


class Engine:
    def __init__(self, listener):
        self.socket = listener.accept()[0]
        self.socket.settimeout(PATIENCE_S)
        self._parser, self._messages = agw.Parser(), []
        assert self.next() == (agw.REGISTER, 1, STATION, "", b"")

    def next(self):
        while not self._messages:
            self._messages += self._parser.feed(data := self.socket.recv(4096))
            assert data
        return self._messages.pop(0)

    def until(self, kind):
        while (message := self.next()).kind != kind:
            pass
        return message

    def say(self, kind, data=b"", source=CALLER, destination=STATION, port=1):
        self.socket.sendall(bytes(agw.Message(kind, port, source, destination, data)))

    def register(self, answer=b"\x01"):
        self.say(agw.REGISTER, answer, STATION, "")
        return self

    def connect(self, caller=CALLER):
        self.say(agw.CONNECTED, f"*** CONNECTED To Station {caller}\r\0".encode(), caller)
        greeting = self.next()
        assert greeting[:4] == (agw.DATA, 1, STATION, caller)
        return greeting.data

    def count(self, frames):
        """Answer as the protocol's description has it: only with the calling station first."""
        while self.until(agw.OUTSTANDING).source != CALLER:
            pass
        self.say(agw.OUTSTANDING, frames.to_bytes(4, "little"))


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE_S)
        yield listener


@pytest.fixture
def daemon(tmp_path, listener):
    flags = ["--call", STATION, "--agw", str(listener.getsockname()[1]), "--agw-port", "1"]
    with Daemon(tmp_path, *flags) as daemon:
        yield daemon


def test_a_refusal_is_explained_and_a_stranger_survived(daemon, listener):
    with Engine(listener).register(b"\0").socket:
        daemon.wait_for("refuses to register N0AAA-1: .* no radio port 1")
    with Engine(listener).socket as stranger:
        stranger.sendall(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n")
        assert stranger.recv(1) == b""
    engine = Engine(listener).register()
    with engine.socket:
        assert b"HI N0BBB" in engine.connect()
    assert "fault" not in daemon.log


def test_callers_resets_and_last_words(daemon, listener):
    engine = Engine(listener).register()
    with engine.socket:
        engine.say(agw.CONNECTED, source="N9XYZ", port=0)  # another radio's
        engine.connect()
        engine.connect("N0CCC")
        engine.say(agw.DATA, b"NEW BOT\r")
        assert engine.next().destination == CALLER
        assert b"GAME 1" in engine.connect()

        engine.say(agw.DATA, b"BYE\r")
        engine.count(2)
        engine.count(1)
        engine.count(0)
        assert engine.until(agw.DISCONNECT)[2:4] == (STATION, CALLER)


def test_a_caller_who_takes_nothing_is_dropped(daemon, listener):
    engine = Engine(listener).register()
    with engine.socket:
        engine.connect()
        frames = 1
        engine.say(agw.DATA, b"HELP RULES\r")
        while (message := engine.next()).kind != agw.DISCONNECT:
            if message.kind == agw.DATA:
                frames += 1
                assert len(message.data) <= 256 and frames <= 400
                if len(message.data) < 256:
                    engine.say(agw.DATA, b"HELP RULES\r")
            elif message.source == CALLER:
                engine.say(agw.OUTSTANDING, frames.to_bytes(4, "little"))
        assert frames > 100
