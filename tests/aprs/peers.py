"""A handheld and an APRS-IS server. Their frames are read and made by pdn-aprs, not by foxnet."""

import itertools
import os
import queue
import re
import select
import socket
import threading
from contextlib import suppress

import pdn_aprs
from pdn_aprs import Ack, Message, ThirdParty

from foxnet.games.foxhound.numbers import score
from foxnet.radio.frames import Kind, decode
from foxnet.radio.kiss import Deframer
from tests.harness import PATIENCE_S

STATION, PASSCODE = "N0AAA-1", "13579"
UNPACED = ("--aprs-per-minute=6000", "--aprs-is-per-minute=6000")
ENDED = "AGAIN|\\bwins?\\b|A draw"


class Kiss:
    """The far end of a KISS line, by its file descriptor."""

    def __init__(self, fd):
        self._fd, self._deframer, self._frames = fd, Deframer(0), []

    def send(self, line):
        os.write(self._fd, pdn_aprs.decode(line).to_kiss())

    def read(self, wait_s):
        while not self._frames:
            if not select.select([self._fd], [], [], wait_s)[0]:
                return None
            data = os.read(self._fd, 4096)
            assert data
            self._frames += (each for each in self._deframer.feed(data) if _is_ui(each))
        return pdn_aprs.decode_ax25(self._frames.pop(0))


def _is_ui(frame):
    """A handheld passes over the frames of connected stations."""
    return decode(frame).kind is Kind.UI


class Handheld:
    """`heard` has each packet to it. Like a Kenwood, it ends a message with CR."""

    def __init__(self, link, call="N0BBB-7", to=STATION, header=None, retry_s=PATIENCE_S):
        self.heard, self.call = [], call
        self._link, self._to, self._retry_s = link, to, retry_s
        self._header = header or f"{call}>APK004,WIDE1-1:"
        self._ids = itertools.count(1)

    def transmit(self, info):
        self._link.send(self._header + info)

    def write(self, text):
        self.transmit(f":{self._to:9}:{text}\r")

    def next(self, wait_s=PATIENCE_S):
        """The next ack or message to it, which must come from the name that it writes to."""
        while packet := self._link.read(wait_s):
            inner = packet.data.packet if isinstance(packet.data, ThirdParty) else packet
            if isinstance(inner.data, Ack | Message) and inner.data.addressee == self.call:
                assert inner.source == self._to and not inner.diagnostics
                self.heard.append(packet)
                return inner.data
        return None

    def take(self):
        """The text of the next message, which it acknowledges."""
        message = self.next()
        self.write(f"ack{message.message_id}")
        return message.text

    def ask(self, text):
        """Send a message until it has its ack and its reply."""
        id, acked, reply = str(next(self._ids)), False, None
        for _ in range(3):
            if not acked:
                self.write(f"{text}{{{id}")
            while data := self.next(self._retry_s):
                if isinstance(data, Ack):
                    acked |= data.acked_id == id
                elif sum(packet.info == self.heard[-1].info for packet in self.heard) == 1:
                    reply = data
                if isinstance(data, Message):
                    self.write(f"ack{data.message_id}")
                if acked and reply:
                    return reply.text
        raise AssertionError(f"no answer to {text}: {[*map(str, self.heard)]}")


def play_the_house(handheld):
    """Guess numbers that fit the answers so far. Returns the last message."""
    fitting = ["".join(digits) for digits in itertools.permutations("0123456789", 5)]
    reply = handheld.ask("NEW BOT")
    while not re.search(ENDED, reply):
        reply = handheld.ask(guess := fitting[len(fitting) // 2])
        if found := re.match(rf"{guess} (?:([FH]+)|none)", reply):
            fitting = [
                each for each in fitting if score(each, guess).strip("-") == (found[1] or "")
            ]
    return reply


class Server:
    """Stands in for APRS-IS. Like the real one, it drops what an unverified client sends.

    A login knocks off any other under that callsign. It passes each packet to its other clients.
    A test reads and sends as if it were one of them.
    """

    def __init__(self, banner=b"# stand-in 1.0\r\n"):
        self.logins, self.comments = queue.Queue(), queue.Queue()
        self._packets, self._clients, self._banner = queue.Queue(), [], banner
        self._by_call = {}
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.flags = ("--aprs-is", f"127.0.0.1:{self.port}", "--aprs-is-passcode", PASSCODE)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.drop_clients()

    def drop_clients(self):
        while self._clients:
            with suppress(OSError):
                self._clients.pop().shutdown(socket.SHUT_RDWR)

    def send(self, line, but=None):
        for client in self._clients:
            if client is not but:
                with suppress(OSError):
                    client.sendall(line.encode("latin-1").rstrip(b"\r") + b"\r\n")

    def read(self, wait_s):
        with suppress(queue.Empty):
            return pdn_aprs.decode(self._packets.get(timeout=wait_s))

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError, StopIteration), client, client.makefile("rb") as file:
            client.sendall(self._banner)
            lines = (line.decode("latin-1").removesuffix("\r\n") for line in file)
            _, call, _, passcode, *_ = (login := next(lines)).split()
            verdict = "verified" if passcode == PASSCODE else "unverified"
            client.sendall(f"# {login}\r\n# logresp {call} {verdict}, server TEST\r\n".encode())
            if rival := self._by_call.get(call):
                with suppress(OSError):
                    rival.shutdown(socket.SHUT_RDWR)
            self._by_call[call] = client
            self._clients.append(client)
            self.logins.put(login)
            for line in lines:
                if line.startswith("#"):
                    self.comments.put(line)
                elif verdict == "verified":
                    self._packets.put(line)
                    self.send(line.replace(",TCPIP*:", ",TCPIP*,qAC,TEST:", 1), but=client)
