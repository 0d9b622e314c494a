"""Through nodes and engines that are stand-ins."""

import asyncio
import signal
import socket
from contextlib import asynccontextmanager

import pytest

from foxnet.client.link import Link
from foxnet.radio import agw
from foxnet.setting import Endpoint
from foxnet.terminal.links.agw import open_agw
from foxnet.terminal.links.node import open_on_air, server_lines
from tests.air.node import node_port
from tests.client.node import TelnetNode
from tests.client.playing import Piped, Terminal, run
from tests.harness import Daemon
from tests.server.test_limits import limited
from tests.simulated_time import simulate

GREETING = "FOXNET 1 N0CALL\rHI N1CALL\r"


def through(node, *script, user="ann"):
    return "--node", node.address, "--user", user, *(f"--script={line}" for line in script)


def test_a_sealed_game_through_two_nodes_outlives_a_restart_of_the_daemon(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        flags = "--node", str(free.getsockname()[1])
    with (
        Daemon(tmp_path, *flags) as daemon,
        TelnetNode(node_port(daemon)) as node,
        Piped(tmp_path, *through(node, "C FAR", "FOX"), FOXNET_NODE_PASSWORD="tulip") as ann,
    ):
        bob = daemon.connect("bob")
        bob.do("NEW first=them")
        ann.type("join", "24680 auto")
        bob.until("SECRET N1ANN SEAL")
        bob.do("S 21905 AUTO")
        ann.until("Your guess")
        daemon.restart(signal.SIGKILL)
        ann.until("The link is lost")
        ann.type("21905")
        bob = daemon.connect("bob", bob.key)
        bob.until("GO G")
        bob.do("G 67890")
        assert bob.until("END") == "END N1ANN SOLVED N1ANN=24680 BOB=21905"
        ann.until("You win!")
    assert set(node.heard) == {"ann", "tulip", "C FAR", "FOX"}
    saved = [file.read_text() for file in tmp_path.glob("foxnet/servers/*/*")]
    for text in ("tulip", "Keepalive", "downtime", "Connected"):
        assert saved and text not in "".join([ann.output, daemon.log, *saved])


@pytest.mark.parametrize(
    ("user", "password", "script", "heard", "cause"),
    [
        ("Ann", "tulip", "FOX", 1, "does not know the user Ann"),
        ("ann", "tulpi", "FOX", 2, "refuses that user or password"),
        ("ann", "", "FOX", 1, "wants a password"),
        ("ann", "tulip", "FOXY", 3, 'after FOXY ("HILL:N0NODE-7} Invalid command'),
        ("ann", "tulip", "FOX", 3, 'after FOX ("*** Failed to Connect")'),
    ],
)
def test_what_a_node_refuses_is_not_tried_again(tmp_path, user, password, script, heard, cause):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with TelnetNode(unused.getsockname()[1]) as node:
            done = run(tmp_path, *through(node, script, user=user), FOXNET_NODE_PASSWORD=password)
    assert done.returncode == 1 and cause in done.stderr
    assert node.heard == [user, password, script][:heard]


def test_the_password_is_asked_for_unseen_and_never_sent_to_a_foxnet_server(tmp_path):
    with Daemon(tmp_path) as daemon, Terminal(tmp_path, *through(daemon, "FOX")) as ann:
        ann.until("password for ann:")
        ann.type("tulip")
        ann.until(r"that is a foxnet server[\s\S]*EXIT 1")
        assert "TULIP" not in (ann.screen() + daemon.log).upper()


def converse(calls, script=()):
    """Each call maps what is sent to the reply, and "" to what is said first.

    Returns what was sent in each call, the server's lines, and why it all ended.
    """
    sent, lines = [], []

    @asynccontextmanager
    async def dial():
        replies, unread = calls[len(sent)], asyncio.Queue()
        sent.append([])

        def write(data):
            assert unread.empty(), "it did not wait for the node"
            sent[-1].append(line := data.decode().strip())
            for byte in replies.get(line, "").encode():
                unread.put_nowait(bytes([byte]))

        if first := replies.get(""):
            asyncio.get_running_loop().call_soon(unread.put_nowait, first.encode())
        yield Link(unread.get, write, newline="\r")

    async def talk():
        async with open_on_air(dial, script) as link:
            async for line in server_lines(link):
                lines.append(line.decode())

    with pytest.raises(ConnectionError) as ending:
        simulate(talk())
    return sent, lines, str(ending.value)


@pytest.mark.parametrize(
    "back_at_the_node",
    [
        "Returned to Node HILL:N0NODE-7",
        "*** Disconnected from Stream 1",
        "HILL:N0NODE-7} Invalid command - Enter ? for command list",
        "HILL:N0NODE-7} ",
    ],
)
def test_it_hangs_up_when_it_is_back_at_the_node_but_not_on_chat(back_at_the_node):
    chat = f"SAY BOB {back_at_the_node}"
    call = {"": f"*** Connected to FOX   \r{GREETING}{chat}\r{back_at_the_node}\r"}
    assert converse([call]) == (
        [[]],
        [*GREETING.split("\r")[:2], chat],
        "the node has lost the server",
    )


def test_a_script_waits_for_each_connect_and_names_the_one_that_fails():
    call = {
        "C 2 FAR": "Connected to the Hill node\rHILL:N0NODE-7} Connected to FAR\r",
        "C FARTHER": "FAR:N0FAR} Failure with FARTHER\r",
    }
    sent, _, why = converse([call], ["C 2 FAR", "C FARTHER", "FOX"])
    assert sent == [["C 2 FAR", "C FARTHER"]]
    assert why == 'the node can\'t connect after C FARTHER ("FAR:N0FAR} Failure with FARTHER")'


def test_a_session_that_the_engine_has_kept_is_ended_by_a_new_call():
    sent, lines, why = converse([{"PING ~0": "OK ~0\r"}, {"": GREETING * 2}])
    assert (sent, len(lines), why) == ([["PING ~0"], []], 2, "the link was reset")


def test_the_reply_to_the_ping_is_dropped_if_the_greeting_was_only_slow():
    assert converse([{"PING ~0": f"{GREETING}OK ~0\rOK\r{GREETING}"}])[1][2:] == ["OK"]


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ({"": "Welcome\r", "PING ~0": "HILL:N0NODE-7} \r"}, "--script FOX"),
        ({"": "Mailbox\x1b[2J\r"}, 'no foxnet server answers ("Mailbox?[2J")'),
    ],
)
def test_a_station_that_is_no_server(call, why):
    assert converse([call])[2].endswith(why)


def test_a_station_that_hangs_up_is_quoted():
    @asynccontextmanager
    async def dial():
        unread = [b"No AGWPE Host Sessions available\r"]

        async def read():
            if not unread:
                raise ConnectionError("the other station hung up")
            return unread.pop()

        yield Link(read, unread.append)

    with pytest.raises(ConnectionError, match=r'hung up \("No AGWPE Host Sessions available"\)'):
        asyncio.run(open_on_air(dial, []).__aenter__())


def call_engine(replies):
    """The engine has lists of messages for each kind that it gets. Returns what it got, and why."""
    got = []

    async def engine(reader, writer):
        parser = agw.Parser()
        while data := await reader.read(4096):
            for message in parser.feed(data):
                got.append(message)
                for reply in (replies.get(message.kind) or [[]]).pop(0):
                    writer.write(bytes(reply))
        writer.close()

    async def talk():
        async with await asyncio.start_server(engine, "127.0.0.1", 0) as server:
            address = Endpoint(*server.sockets[0].getsockname())
            async with open_agw(address, 1, "N1CALL", "N0CALL-1", ()) as link:
                line = await link.next_line()
                link.send("G 12345")
                raise ConnectionError(line.decode())

    with pytest.raises(ConnectionError) as ending:
        asyncio.run(talk())
    return got, str(ending.value)


def told(kind, data=b"", source="N0CALL-1", **more):
    return agw.Message(kind, 1, source, "N1CALL", data, **more)


@pytest.mark.parametrize(
    ("replies", "why"),
    [
        ({b"X": [[told(b"X", b"\0")]]}, "there is no radio port 1"),
        ({b"X": [[b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n"]]}, "not AGWPE"),
        ({b"X": [[told(b"X", b"\1")]], b"C": [[told(b"d")]]}, "does not answer"),
    ],
)
def test_an_engine_that_can_not_make_the_call(replies, why):
    assert why in call_engine(replies)[1]


def test_an_engine_delivers_the_last_line_before_it_hangs_up():
    stranger = [told(b"C", source="N9XYZ"), told(b"D", b"no\r", source="N9XYZ")]
    got, line = call_engine(
        {
            b"X": [[told(b"X", b"\1")]],
            b"C": [[told(b"C"), *stranger, told(b"D", b"no\r", pid=0xCF), told(b"D", b"yes\r")]],
            b"Y": [[told(b"Y", b"\1\0\0\0")], [told(b"Y", bytes(4))]],
            b"d": [[], [told(b"d")]],
        }
    )
    assert line == "yes"
    assert b"".join(message.kind for message in got) == b"XCdDYYd"
    assert [message.destination for message in got if message.kind == b"d"] == ["N9XYZ", "N0CALL-1"]


def test_a_script_that_finds_the_server_full_ends_with_an_error(tmp_path):
    with limited(tmp_path, connections=1) as daemon:
        daemon.connect("bob")
        done = run(tmp_path, daemon.address, typed="I alice\nNEW BOT\n")
    assert done.returncode == 1 and "it may be full" in done.stderr
