"""Faults are planted in the daemon's process, and must go no further than their cause."""

import signal
import sqlite3
from contextlib import closing

from tests.harness import Daemon, Player
from tests.server.scenes import planted, play_a_round, sit_down, two_at_a_table

# It strikes once the move is made and its events are sent, and its text quotes both secrets.
IN_A_MOVE = """
from foxnet.lobby.handlers.referee import Referee
def follow(self, table, *more, follow=Referee.follow, **named):
    follow(self, table, *more, **named)
    if "13579" in table.moves:
        raise ValueError(table.moves)
Referee.follow = follow
"""

IN_A_GREETING = """
from foxnet.lobby.handlers.login import Logins
def greet(self, session, greet=Logins.greet):
    greet(self, session)
    assert len(self.sessions) < 3
Logins.greet = greet
"""

AT_A_TIMEOUT = """
from foxnet.lobby.handlers.referee import Referee
def send_verdict(*_):
    raise ValueError
Referee.send_verdict = send_verdict
"""

IN_RENDERING = """
from foxnet.protocol.messages import Told
from foxnet.text.renderer import LineRenderer
def render(self, messages, render=LineRenderer.render):
    assert not any(isinstance(each, Told) for each in messages)
    return render(self, messages)
LineRenderer.render = render
"""

# In a follower of commits, in an alert's port, and in the log.
AFTER_A_COMMIT = """
from foxnet.lobby.datagram import Alert
from foxnet.lobby.lobby import Lobby
from foxnet.server import logbook
from foxnet.server.server import Server
async def run(self, run=Server.run):
    self.on_commit.append(lambda *_: 1 / 0)
    self.exchange.ports["port"] = lambda _: [][0]
    logbook.write_batch = lambda *_: {}[0]
    await run(self)
def commit(self, commit=Lobby.commit):
    return commit(self)._replace(datagrams=[Alert("N1AB", None, "port", [], None)])
Server.run, Lobby.commit = run, commit
"""

IN_A_JOB = """
from foxnet.lobby.limits import keys
keys.digest_password = None
"""


def test_a_fault_in_a_line_is_logged_answered_and_undone(tmp_path):
    with Daemon(tmp_path, command=planted(IN_A_MOVE)) as daemon:
        alice, bob = two_at_a_table(daemon)
        alice.send("PING before\r\nG 13579\r\nPING after")
        assert alice.drain() == ["OK before", "E BUSY", "OK after"]
        assert bob.drain() == []
        daemon.wait_for(r"a fault was contained: ValueError at .*playing\.py:\d+")
        alice.do("G 12345")
        assert bob.read() == "G 12345 #1 ALICE"
    assert "24680" not in daemon.log and "21905" not in daemon.log


def test_a_fault_in_opening_a_link_closes_that_link_alone(tmp_path):
    with Daemon(tmp_path, command=planted(IN_A_GREETING)) as daemon:
        alice, bob = two_at_a_table(daemon)
        with closing(Player(daemon.port)) as third:
            assert third.read() is None
        daemon.wait_for("a fault was contained: AssertionError")
        play_a_round(alice, bob)


def test_a_fault_in_ending_a_game_on_time_is_undone_and_play_goes_on(tmp_path):
    with Daemon(tmp_path, command=planted(AT_A_TIMEOUT)) as daemon:
        alice, bob = two_at_a_table(daemon, "step=2")
        daemon.wait_for("a fault was contained: ValueError")
        assert alice.drain() == bob.drain() == []
        play_a_round(alice, bob)


def test_a_fault_in_wording_a_links_lines_closes_that_link_alone(tmp_path):
    with Daemon(tmp_path, command=planted(IN_RENDERING)) as daemon:
        alice, bob = two_at_a_table(daemon)
        carol = daemon.connect("carol")
        carol.drain()
        alice.do("TELL carol hi")
        assert carol.read() is None
        daemon.wait_for("a fault was contained: AssertionError")
        play_a_round(alice, bob)


def test_a_fault_in_what_follows_a_commit_loses_no_line(tmp_path):
    with Daemon(tmp_path, command=planted(AFTER_A_COMMIT)) as daemon:
        play_a_round(*two_at_a_table(daemon))
        daemon.stop()
    for kind in ("ZeroDivisionError", "IndexError", "KeyError"):
        assert f"a fault was contained: {kind}" in daemon.log


def test_a_fault_in_slow_work_is_answered(tmp_path):
    with Daemon(tmp_path, command=planted(IN_A_JOB)) as daemon:
        alice = daemon.connect("alice")
        assert alice.ask("PASS sesame") == "E BUSY"
        daemon.wait_for("HashPassword failed: TypeError")
        alice.do("NEW")


def test_a_game_that_cannot_be_replayed_is_set_aside_and_the_rest_go_on(tmp_path):
    with Daemon(tmp_path) as daemon:
        two_at_a_table(daemon)
        carol, dave = sit_down(daemon.connect("carol"), daemon.connect("dave"))
        daemon.stop(signal.SIGKILL)
        with closing(sqlite3.connect(daemon.db)) as db, db:
            db.execute('UPDATE tables SET moves = moves || \'[1,"Guess","12345"]\' WHERE id = 1')
        daemon.start()
        play_a_round(daemon.connect("carol", carol.key), daemon.connect("dave", dave.key))
        assert daemon.connect("alice").do("NEW") == "OK 3"
        daemon.wait_for("game 1 can't be replayed .* set aside")
    with closing(sqlite3.connect(daemon.db)) as db:
        assert db.execute("SELECT id FROM tables WHERE set_aside").fetchall() == [(1,)]
