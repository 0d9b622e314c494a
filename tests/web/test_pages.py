"""The pages and their feed, as they are without JavaScript."""

import gzip
import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.air.node import FLAGS as NODE
from tests.air.node import node_player
from tests.harness import FOXNET
from tests.server.scenes import planted
from tests.web.station import WebDaemon, until, visible

MARKUP = "<script>alert(1)</script>"


def seated(daemon, terms="", secrets=("S 24680", "S 21905 AUTO")):
    alice, bob = daemon.connect("alice"), daemon.connect("bob")
    alice.do(f"NEW {terms}")
    bob.do("JOIN")
    for player, line in zip((alice, bob), secrets, strict=False):
        player.do(line)
    return alice, bob


@contextmanager
def watch(daemon, path):
    with daemon.socket("/feed") as feed:
        feed.send(path)
        yield feed


def test_the_front_page_tells_of_the_station_and_follows_the_lobby(tmp_path):
    flags = ("--web-title", "Valley & Hill", "--web-on-air", "145.050 MHz", "--motd", MARKUP)
    with WebDaemon(tmp_path, *flags, *NODE) as daemon, watch(daemon, "/") as feed:
        page = daemon.get("/")
        assert b"Valley &amp; Hill" in page.body and "On air 145.050 MHz" in page.text
        assert b"&lt;script&gt;alert(1)" in page.body and MARKUP.encode() not in page.body

        station, alice = node_player(daemon, "N1CALL"), daemon.connect("alice")
        station.do("NEW FOXY step=1d")
        bob = daemon.connect("bob")
        alice.do("NEW BOB step=77")
        with daemon.socket() as carol:
            carol.send("I carol")
            shown = visible(until(feed, "CAROL web"))
        assert "N1CALL node" in shown and "BOB telnet" in shown
        assert "N1CALL on air Foxy · 1 day a move" in shown
        assert "77 seconds" not in shown  # a challenge is not public

        for player, line in [(bob, "JOIN 2"), (alice, "S 24680 AUTO"), (bob, "S 21905 AUTO")]:
            player.do(line)
        alice.do("G 12345")
        assert "ALICE v BOB" in visible(until(feed, "12345 FHH"))
        for player, line in [(bob, "G 24680"), (bob, "PASS secret")]:
            player.do(line)
        shown = visible(until(feed, "BOB 1516 1 0 0"))
        assert "BOB wins" in shown and "No game is in play" in shown
        daemon.restart()
        assert "BOB wins" in daemon.get("/").text


def test_a_game_is_live_then_a_replay_and_its_secrets_wait_for_the_end(daemon):
    alice, bob = seated(daemon)
    with watch(daemon, "/game/1") as feed:
        alice.do("G 12345")
        bob.do("G 13579")
        live = [until(feed, "BOB guesses 13579")]
        assert re.search(r'data-seconds="1[12]\d"', live[0])
        live += [daemon.get(path).body.decode() for path in ("/", "/game/1?at=0", "/player/ALICE")]
        for html in live:
            assert not re.search("24680|21905|" + alice.key, html + visible(html))

        bob.close()
        until(feed, "BOB away")
        alice.do("RESIGN")
        assert "secret 24680" in visible(until(feed, "BOB wins by resignation"))
        until(feed, "numbers fit")

        feed.send("/game/1?at=1")
        assert "ALICE's guess 1" in visible(until(feed, "1 of 2"))
    replay = daemon.get("/game/1?at=2")
    assert "12345 FHH" in replay.text and "numbers fit" in replay.text
    assert b'href="/game/1?at=3"' in replay.body
    assert "2 of 2" in daemon.get("/game/1?at=99").text


def test_the_board_shows_whose_stones_are_where(daemon):
    alice, bob = seated(daemon, "FOXY", ["P b1 c1 d1 e1 f2 f3 f4 b6 c6 d6 e6"])
    for player, line in [(alice, "D a1"), (alice, "T NE 2"), (bob, "SWAP"), (alice, "T S 2")]:
        player.do(line)
    board = re.search(r'<div class="board".*', daemon.get("/game/1").body.decode())[0]
    names = (file + rank for rank in "654321" for file in "abcdef")
    squares = dict(zip(names, re.findall(r'<i class="(.*?)">(\d*)', board), strict=True))
    assert [squares[name] for name in ("b2", "c3", "f6", "f5", "f4", "b1", "a2")] == [
        ("stone yellow", ""), ("tube yellow", "9"), ("corner trail", ""), ("stone blue trail", ""),
        ("tube blue", "10"), ("stone grey", ""), ("hole", ""),
    ]  # fmt: skip
    assert "The blue tube is on f4, with 10 stones" in board


def test_a_move_that_is_not_on_disk_is_on_no_page(tmp_path):
    """The write of the guess waits until a page has been asked for, and then fails."""
    code = """
import threading
from foxnet.lobby.state.store import StoreError
from foxnet.store.writer import Writer
from foxnet.web.site import Site
asked, write, draw = threading.Event(), Writer.write, Site.draw
def failing(self, changes):
    if not any(table and "12345" in table.moves for table in changes.tables.values()):
        return write(self, changes)
    print("writing", flush=True)
    asked.wait()
    raise StoreError("full")
Writer.write, Site.draw = failing, lambda *a, **k: asked.set() or draw(*a, **k)
"""
    with WebDaemon(tmp_path, command=planted(code)) as daemon:
        alice, _ = seated(daemon)
        alice.send("G 12345")
        daemon.wait_for("^writing")
        page = daemon.get("/game/1").text
        assert "No guess yet" in page and "12345" not in page


def test_a_players_page_and_the_ladder_go_on_over_pages(daemon):
    alice, bob = seated(daemon, secrets=("S 24680 AUTO", "S 21905 AUTO"))
    for player, line in [(alice, "G 21905"), (bob, "G 13579"), (alice, "PASS secret")]:
        player.do(line)
    for _ in range(25):
        alice.do("NEW BOB")
        bob.do("JOIN")
        bob.do("RESIGN")
    first, second = daemon.get("/player/alice"), daemon.get("/player/ALICE?page=2")
    assert "Rating 1516 Won 1 Drawn 0 Lost 0 Guesses 1.0" in first.text
    assert first.text.count("BOB resigned") == 25 and "Next page" in first.text
    assert "ALICE found the number first" in second.text and "Next page" not in second.text
    ladder = daemon.get("/ladder").text
    assert "ALICE 1516" in ladder and "BOB 1484" in ladder
    assert "ALICE" not in daemon.get("/ladder?page=2").text

    for path in ("/game/99", f"/game/{'9' * 30}", "/player/NOBODY", "/static/x/../../pages.py"):
        assert (daemon.get(path).status, "No such page" in daemon.get(path).text) == (404, True)
    for path in ("/?fbclid=x", "/ladder?page=0", "/ladder?page=-1", "/game/1/?at=x", "/rules"):
        assert daemon.get(path).status == 200


def test_the_wall_and_new_settings_reach_an_open_page(tmp_path):
    (config := tmp_path / "foxnet.toml").write_text('web.title = "Old"')
    with WebDaemon(tmp_path, "--config", config) as daemon, watch(daemon, "/rules") as feed:
        until(feed, "Rules · Old")
        subprocess.run([*FOXNET, "wall", "Down in <5> minutes", "--db", daemon.db], check=True)
        until(feed, "Down in &lt;5&gt; minutes")
        assert "Down in &lt;5&gt; minutes" in daemon.get("/").text
        config.write_text('web.title = "New"')
        daemon.process.send_signal(signal.SIGHUP)
        until(feed, "Rules · New")


def test_the_first_load_is_small_and_all_from_this_host(daemon):
    loaded = daemon.first_load()
    for path, response in loaded.items():
        assert response.status == 200, path
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert not re.search(rb"https?://(?!www.w3.org/2000/svg)", gzip.decompress(response.body))
    assert any(path.endswith("/link.js") for path in loaded)
    assert sum(len(response.body) for response in loaded.values()) < 70_000


def test_nothing_of_the_web_is_imported_while_it_is_off():
    code = (
        "import json, sys, foxnet.cli.serve;"
        "print(json.dumps([m for m in sys.modules if 'web' in m or 'jinja' in m]))"
    )
    assert json.loads(subprocess.check_output([sys.executable, "-c", code])) == []
