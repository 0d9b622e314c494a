"""The public class."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

import foxnet.client
from foxnet.client import Client, Event, Refused
from foxnet.client.event import read_event
from tests.harness import Daemon

BOT = Path(__file__).parents[2] / "examples" / "foxy_bot.py"


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("daemon")) as daemon:
        yield daemon


@asynccontextmanager
async def server_that_says(data):
    async def serve(_, writer):
        writer.write(data)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()


async def all_events(data):
    async with server_that_says(data) as address, Client.connect(*address) as client:
        return [event async for event in client]


def test_the_public_names_are_these_and_no_more():
    def public(thing):
        return {name for name in dir(thing) if not name.startswith("_")}

    names = ["Client", "Event", "Refused", "Result", "State", "run_bot", "score"]
    assert foxnet.client.__all__ == names
    assert public(Client) == {"connect", "log_in", "ask", "send"}
    assert public(Event) == {"words", "fields", "text", "game"}
    assert public(Refused("RULE", "no")) - public(Exception) == {"code", "cause", "why", "fields"}


def test_importing_it_is_light():
    code = "import sys, foxnet.client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "foxnet.client" in loaded
    assert not loaded & {"prompt_toolkit", "ax253", "click", "foxnet.server"}


@pytest.mark.parametrize(
    ("line", "words", "text", "game"),
    [
        (b"GO G 120 ; your guess", ("GO", "G", "120"), "your guess", None),
        (b"@7 G 12345 #1 AL", ("G", "12345", "#1", "AL"), "", 7),
        (b"@7 SAY AL one;  two", ("SAY", "AL"), "one;  two", 7),
        (b";   a b c", (), "  a b c", None),
        (b"SAY AL \x1b[2J\x07\x9b", ("SAY", "AL"), "?[2J??", None),
    ],
)
def test_reading_a_line(line, words, text, game):
    assert read_event(line) == Event(words=words, text=text, game=game)


def test_asking_keeps_the_events_for_later(daemon):
    async def talk():
        async with Client.connect("127.0.0.1", daemon.port) as client:
            with pytest.raises(Refused, match="LOGIN: first type your name") as refusal:
                await client.ask("LIST")
            assert refusal.value.code == "LOGIN"
            assert await client.ask("I ada") == ""
            client.send("PING one")
            assert await client.ask("PING two") == "two"
            await client.ask("BYE")
            events = [event async for event in client if event.words]
            with pytest.raises(ConnectionError):
                await client.ask("PING")
            return events

    greeting, hi, status = asyncio.run(talk())
    assert greeting.words == ("FOXNET", "1", "-")
    assert (hi.words[:2], len(hi.fields["key"])) == (("HI", "ADA"), 8)
    assert status.words == ("OK", "one")


def test_tasks_share_a_client_and_may_be_cancelled(daemon):
    async def talk():
        async with Client.connect("127.0.0.1", daemon.port) as client:

            async def listen():
                return [event.words[0] async for event in client if event.words]

            listening = asyncio.create_task(listen())
            dropped = asyncio.create_task(client.ask("PING dropped"))
            await asyncio.sleep(0)
            dropped.cancel()
            replies = await asyncio.gather(*(client.ask(f"PING {n}") for n in range(20)))
            await client.ask("BYE")
            return replies, await listening

    assert asyncio.run(talk()) == ([str(n) for n in range(20)], ["FOXNET"])


@pytest.mark.parametrize("command", ["", "  ", "SAY a\rRESIGN", "SAY \xe9", "PING\x04"])
def test_a_command_that_would_not_get_one_status_line(command):
    with pytest.raises(ValueError, match="one line of printable ASCII"):
        Client(None, None).send(command)


def test_any_line_end_and_words_ahead_of_the_greeting():
    events = asyncio.run(all_events(b"Connected\rFOXNET 1 - new\rHI AL\r\nFUTURE 1\n"))
    assert [event.words[0] for event in events] == ["FOXNET", "HI", "FUTURE"]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"220 mail ready\r\n", "no foxnet server"),
        (b"FOXNET 2 -\r\n", "of protocol 1"),
        (b"FOXNET 1 -\r\n" + b"x" * 5000, "over 4096 bytes"),
    ],
    ids=["other", "newer", "endless"],
)
def test_what_is_no_server_of_ours(data, complaint):
    with pytest.raises(ConnectionError, match=complaint):
        asyncio.run(all_events(data))


def test_the_example_plays_its_twin_twice_under_one_name(daemon, own_home):
    command = [sys.executable, BOT, "127.0.0.1", str(daemon.port)]
    for _ in range(2):
        bots = [
            subprocess.Popen([*command, name, "step=77"], stdout=subprocess.PIPE, text=True)
            for name in ("one", "two")
        ]
        ends = [bot.communicate()[0] for bot in bots]
        assert [bot.returncode for bot in bots] == [0, 0]
        assert ends[0] == ends[1] in ("END ONE EMPTY\n", "END TWO EMPTY\n", "END - LIMIT\n")
    assert daemon.log.count("ONE TWO starts") + daemon.log.count("TWO ONE starts") == 2
