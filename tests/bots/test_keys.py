"""A bot keeps its key, and says what to do when it has none that fits."""

import asyncio
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxnet.client import Client, Refused, run_bot
from tests.air import node
from tests.bots.test_run_bot import HOUSE, play, resign
from tests.harness import PATIENCE_S, Daemon
from tests.protocol.proxy import proxy


@pytest.fixture
def daemon(tmp_path, own_home):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        yield daemon


@pytest.mark.parametrize(
    ("stored", "why", "cause"),
    [(None, "taken", "no key is stored"), ("AAAA2222", "wrong", "does not fit")],
)
def test_a_lost_key_is_an_error_that_says_what_to_do(daemon, tmp_path, stored, why, cause):
    play(daemon, resign, HOUSE)
    daemon.connect("BOB").do("TELL ADA this ties your name")
    [file] = tmp_path.rglob("ADA@*.json")
    kept = file.read_text()
    file.unlink()
    if stored:
        file.write_text(json.dumps(json.loads(kept) | {"key": stored}))
    with pytest.raises(Refused, match=f"{cause}.*restore {file}.*sysop.* ADA\\d is free") as error:
        play(daemon, resign, HOUSE)
    assert (error.value.why, error.value.fields["free"][:3]) == (why, "ADA")
    file.write_text(kept)
    assert len(play(daemon, resign, HOUSE)) == 1


def test_a_login_by_password_stores_a_key_and_not_the_password(daemon, tmp_path):
    daemon.connect("ADA").do("PASS Open sesame")
    with pytest.raises(Refused, match="that is not its password"):
        play(daemon, resign, HOUSE, password="Open barley")
    play(daemon, resign, HOUSE, password="Open sesame")
    assert "sesame" not in next(tmp_path.rglob("ADA@*.json")).read_text()
    assert len(play(daemon, resign, HOUSE)) == 1


def test_a_client_stores_each_new_key_under_its_own_name(daemon):
    async def visit(*commands, password=None):
        async with Client.connect("127.0.0.1", daemon.port) as client:
            name = await client.log_in("ada-7", password)
            for command in (*commands, "BYE"):
                await client.ask(command)
            return name

    asyncio.run(visit("KEY NEW", password="tulip"))
    asyncio.run(visit("PASS tulip", "PASS crocus"))
    asyncio.run(visit("I OTHER", "KEY NEW"))
    assert asyncio.run(visit()) == "ADA"


def test_a_bot_with_a_stations_callsign_waits_for_the_code(daemon, caplog):
    radio, results = node.node_player(daemon, "N1AB"), []

    def run():
        run_bot(resign, "n1ab", HOUSE, daemon.address, on_end=results.append)

    with ThreadPoolExecutor() as threads:
        running, deadline = threads.submit(run), time.monotonic() + PATIENCE_S
        while not (found := re.search(r"send (AIR \d{6}) by radio", caplog.text)):
            assert time.monotonic() < deadline and not running.done()
            time.sleep(0.05)
        radio.do(found[1])
        running.result(PATIENCE_S)
    run()
    assert [each.me for each in results] == ["N1AB", "N1AB"]


@pytest.mark.parametrize(
    ("words", "lacks"),
    [(rb"GAMES|STATE", "GAMES .*games.* and STATE .*shortcuts"), (rb"STATE", "STATE .*shortcuts")],
)
def test_it_says_what_a_server_lacks(daemon, words, lacks):
    async def run():
        server = "127.0.0.1", daemon.port
        async with proxy(server, upward=lambda data: re.sub(words, b"NO.SUCH", data)) as address:
            await asyncio.to_thread(run_bot, resign, "ADA", HOUSE, str(address))

    with pytest.raises(ConnectionError, match=f"the server lacks {lacks}"):
        asyncio.run(run())
    assert "starts" not in daemon.log
