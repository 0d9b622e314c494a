"""Fuzz targets: functions of bytes that raise if a promise is broken.

Hypothesis drives them in `test_fuzz.py`. For a long run, install atheris, then:

    python -m tests.protocol.fuzz_targets lobby -max_total_time=600
"""

import re
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager, nullcontext
from ipaddress import ip_address, ip_network
from random import Random

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports(["foxnet"]) if __name__ == "__main__" else nullcontext():
    from websockets.datastructures import Headers
    from websockets.http11 import Request

    from foxnet.client.event import read_event
    from foxnet.lobby.datagram import Acked, Datagram
    from foxnet.lobby.lobby import Lobby
    from foxnet.lobby.model.credentials import Proof
    from foxnet.lobby.origin import Origin
    from foxnet.lobby.policy import Policy
    from foxnet.messaging.profile import APRS, MESH
    from foxnet.protocol import telnet
    from foxnet.protocol.command_lines import format_command, parse_command
    from foxnet.protocol.lines import MAX_LINE_BYTES, LineReader
    from foxnet.protocol.message_lines import parse_message
    from foxnet.refusal import Refusal
    from foxnet.server.links.settings import WebSettings
    from foxnet.server.links.web import proxy
    from foxnet.store import schema
    from foxnet.store.reader import Reader
    from foxnet.store.writer import Writer
    from foxnet.text.handheld.renderer import render
    from foxnet.text.renderer import LineRenderer
    from foxnet.text.wording import word

KEYS = [
    *(bytes([byte]) for byte in b"\r\n\0\t\x03\x04\x08\x15\x1b\x7f"),
    *(b"\x1b[", b"\x1bO", b"a", b" ", b"x" * 127),
    *(each.encode() for each in "\xe9\ufeff\x85\u2028\U0001f98a"),
]
TELNET = [bytes([telnet.IAC, byte]) for byte in range(telnet.EOF - 1, 256)]
COMMANDS = """I PASS AIR TERSE PING HELP NEW JOIN CANCEL LIST WHO TOP WATCH SHOW LOG SAY RESIGN DRAW
    AGAIN HINT REVIEW S G R FOUL ADMIT DENY CONCEDE INSIST REVEAL P D T SWAP ? SLOW SIT
    PARK GAMES STATE TELL REPLY MAIL CQ TOUR PUZZLE KEY WAYS APRS STOP NEWS PLAYED SOLVERS @1"""
ARGUMENTS = """FH FOXY BOT AL step= away= first=them fouls=classic level= hints=on vs= 2m 1.5h AUTO
    PAPER SEAL 12345 24680 FFH FFFFF 2F1H fox - a1 b2,c3 NE up 0 1 3 999999999999999 # ; ="""
SENTENCES = """play game against the computer please my name is guess secret foxes hounds minutes
    move to e3 north give up hello thanks message accept challenge easy OFF MESH N1CALL Zoë 🦊"""
WORDS = [word.encode() for word in f"{COMMANDS} {ARGUMENTS} {SENTENCES}".split()]
REPLIES = b"""OK E HI GAME END GO STATE HINT LETTER TOLD MINE RANK OPEN key= why= #1 BOB""".split()
ADDRESSES = b"""127.0.0.1 192.0.2.1 ::1 [::1]:80 ::ffff:10.0.0.1 %eth0 , : host= " http:// localhost
    """.split()

STEPS = [
    (None, None),
    *(("FH", due) for due in (None, "S", "G", "R", "REVEAL")),
    *(("FOXY", due) for due in ("P", "D", "T")),
]
OPENINGS = [
    [],
    ["I al", "I bo"],
    ["I al", "I bo", "NEW", "JOIN", "S PAPER", "S PAPER", "G 12345", "R F", "PING", "G 12345"],
    ["I al", "I bo", "NEW fouls=classic", "JOIN", "S 24680", "S 13579", "G 12345", "R -"],
    ["I al", "I bo", "NEW", "JOIN", "S PAPER", f"S SEAL {'0' * 32}", "DRAW", "DRAW"],
    ["I al", "I bo", "NEW FOXY", "JOIN"],
    ["I al", "I bo", "NEW FOXY", "JOIN", "P", "PING", "D a1"],
]
# A person on each kind of link. Each sits in a game: FH with a person, Foxy, or FH with the house.
PEOPLE = {
    Origin("192.0.2.1"): ["I al", "UTF8", "PLAIN", "NEW"],
    Origin("N1CALL", "N1CALL", on_air=True): ["PLAIN", "JOIN 1", "S 24680"],
    Origin("N2CALL-7", "N2CALL-7", True, via="APRS", contact=Proof.RADIO): ["NEW FOXY"],
    Origin("ab" * 32, via="MeshCore", contact=Proof.MESH, nickname="Zoë"): ["JOIN 2"],
    Origin("N3CALL-5", "N3CALL-5", True, via="APRS", contact=Proof.INTERNET): ["NEW BOT"],
}


def one_by_one(data):
    return [bytes([byte]) for byte in data]


def read_lines(pieces):
    reader = LineReader()
    return [line for piece in pieces for line in reader.feed(piece)] + reader.finish()


def is_plain(text):
    return text.isascii() and text.isprintable()


def fuzz_telnet(data):
    typed, reply = telnet.TelnetFilter().feed(data)
    pieces = list(map(telnet.TelnetFilter().feed, one_by_one(data)))
    assert (typed, reply) == (b"".join(x for x, _ in pieces), b"".join(x for _, x in pieces))
    assert len(typed) + len(reply) <= len(data)
    assert set(reply[::3]) <= {telnet.IAC} and set(reply[1::3]) <= {telnet.WONT, telnet.DONT}
    assert telnet.TelnetFilter().feed(reply) == (b"", b"")  # so two of us could never loop


def fuzz_lines(data):
    lines = read_lines([data])
    assert lines == read_lines(one_by_one(data)) == read_lines(data.splitlines(keepends=True))
    for line in lines:
        assert 0 < len(line) <= MAX_LINE_BYTES + 1
        assert min(line) >= " " and "\x7f" not in line
    assert read_lines([data, b"\r", b"PING\r"])[-1] == "PING"


def fuzz_commands(data):
    for line in read_lines([data]):
        for named, (game, due) in [(False, STEPS[0]), *((True, step) for step in STEPS)]:
            try:
                command = parse_command(line, named, game, due)
            except Refusal as refusal:
                assert refusal.code in ("SYNTAX", "LIMIT", *["LOGIN"] * (not named))
                assert is_plain(word(refusal.cause))
            else:
                assert is_plain(format_command(command))


def fuzz_lobby(data):
    """The first byte picks an opening. Then two programs send the lines by turns."""
    with _lobby() as (lobby, writer):
        sessions = [lobby.open(Origin("192.0.2.1")) for _ in range(2)]
        renderers = {session: LineRenderer() for session in sessions}
        opening = OPENINGS[sum(data[:1]) % len(OPENINGS)]
        for number, line in enumerate([*opening, *read_lines([data[1:]])]):
            if (session := sessions[number % 2]) not in renderers or "PLAIN" in line.upper():
                continue
            lobby.put(session, line)
            statuses = []
            for output in _settle(lobby, writer)[0]:
                lines = renderers[output.session].render(output.messages).decode().split("\r\n")
                assert all(map(is_plain, lines)) or re.search(rb"(?i)utf", data)
                if output.session == session:
                    statuses += [each for each in lines if re.match("OK|E ", each)]
                if output.closed:
                    del renderers[output.session]
            assert len(statuses) == 1
            assert number >= len(opening) or statuses[0].startswith("OK")


def fuzz_people(data):
    """The first byte of each line picks one of `PEOPLE`, who types the rest."""
    origins = [*PEOPLE]
    openings = [(origin, line) for origin in origins for line in PEOPLE[origin]]
    typed = [(origins[ord(line[0]) % len(origins)], line[1:]) for line in read_lines([data])]
    with _lobby() as (lobby, writer):
        links = {origin: lobby.open(origin) for origin in origins if not origin.contact}
        renderers = {session: LineRenderer() for session in links.values()}
        for number, (origin, line) in enumerate([*openings, *typed]):
            if origin.contact:
                lobby.open(origin, Datagram(line, str(number)))
            elif line.strip():
                lobby.put(links[origin], line.strip())
            outputs, datagrams = _settle(lobby, writer)
            for output in (each for each in outputs if each.session in renderers):
                text = renderers[output.session].render(output.messages).decode()
                assert text.isascii() or output.session == links[origins[0]]
                assert not re.search("[\0-\x1f\x7f-\x9f]", text.replace("\r\n", ""))
            for each in datagrams:
                assert all(re.fullmatch("[ -z}]{1,67}", it) for it in render(each.messages, APRS))
                assert all(len(it.encode()) <= MESH.width for it in render(each.messages, MESH))
                if origin.contact and each.receipt:
                    lobby.open(origin, Acked(each.receipt))
            assert number != len(openings) - 1 or all(n in lobby.state.tables for n in (1, 2, 3))


def fuzz_replies(data):
    """A client takes whatever a server may send."""
    event = read_event(data)
    assert all(map(is_plain, event.words)) and not re.search("[\0-\x1f\x7f-\x9f]", event.text)
    parse_message(event.words, event.text)


def fuzz_headers(data):
    """Whatever a caller puts before the address that the proxy adds, that address counts."""
    text = re.sub("[\0-\x1f\x7f]", "", data.decode("latin-1"))
    names, settings = ("Host", "Origin", "Forwarded"), WebSettings(proxies=(ip_network("::1"),))
    fields = [*zip(names, text.split(" "), strict=False), ("X-Forwarded-For", text)]
    request = Request("/", Headers(fields))
    address = proxy.client_address(request, "::1", settings)
    assert address == proxy.UNKNOWN or not ip_address(address).is_loopback
    assert is_plain(proxy.foreign_origin(request) or "")
    request.headers["X-Forwarded-For"] = "192.0.2.7"
    assert proxy.client_address(request, "::1", settings) == "192.0.2.7"


@contextmanager
def _lobby():
    with closing(sqlite3.connect(":memory:")) as db:
        schema.migrate(db)
        reader = Reader(db)
        yield Lobby(Policy(), reader, Random(0)), Writer(db, reader.run, 0)


def _settle(lobby, writer):
    """All the outputs and short messages that follow. Every job fails, and so costs nothing."""
    outputs, datagrams = [], []
    while lobby.wait_s() <= 0:
        if changes := lobby.run(1):
            writer.write(changes)
        batch = lobby.commit()
        for fault in batch.faults:
            raise fault
        assert all(is_plain(word(phrase)) for phrase in batch.log)
        outputs += batch.outputs
        datagrams += batch.datagrams
        for job in batch.jobs:
            lobby.finish(job, None)
    return outputs, datagrams


TARGETS = {
    "telnet": fuzz_telnet,
    "lines": fuzz_lines,
    "commands": fuzz_commands,
    "lobby": fuzz_lobby,
    "people": fuzz_people,
    "replies": fuzz_replies,
    "headers": fuzz_headers,
}

if __name__ == "__main__":
    with tempfile.NamedTemporaryFile("w") as tokens:
        for token in (*KEYS, *TELNET, *WORDS, *REPLIES, *ADDRESSES):
            if len(token) < 64:  # libFuzzer's limit
                print('"', *(f"\\x{byte:02x}" for byte in token), '"', sep="", file=tokens)
        tokens.flush()
        arguments = [sys.argv[0], f"-dict={tokens.name}", *sys.argv[2:]]
        atheris.Setup(arguments, TARGETS[sys.argv[1]])
        atheris.Fuzz()
