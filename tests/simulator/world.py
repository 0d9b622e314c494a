"""Stands in for the daemon: it runs batches, writes them, runs jobs, and has accidents."""

import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from foxnet.games.foxhound.moves import CallFoul
from foxnet.games.foxy.board import FoxyView
from foxnet.house.advice import Hint, HouseMove
from foxnet.house.foxhound.setter import set_puzzle
from foxnet.house.requests import HintRequest, MoveRequest, PuzzleRequest, ReviewRequest
from foxnet.lobby.jobs import CheckPassword, HashPassword, Wait
from foxnet.lobby.lobby import Lobby
from foxnet.lobby.origin import Signal
from foxnet.lobby.policy import Limits, Policy
from foxnet.lobby.state.store import StoreError, StoreLocked
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.names import is_callsign
from foxnet.protocol.terms import format_terms
from foxnet.store import schema
from foxnet.store.reader import Reader
from foxnet.store.writer import Writer
from foxnet.text.wording import word
from tests.simulator import moves
from tests.simulator.handhelds import Handheld
from tests.simulator.intruders import Forger, Namesake, StrangeNode, Stranger
from tests.simulator.invariants import Invariants
from tests.simulator.nodes import MeshNode
from tests.simulator.players import POISON, Client, Temper

GAMES_PER_WORLD = 100
MAX_STEPS = 50_000
NAMES = ("AL", "BEA", "K2DX", "N1CALL", "G4XY", "W9ZZ", "ZOE", "VE3Q")
DAY_S = 24 * 3600
PUZZLES = [set_puzzle(seed) for seed in range(3)]


def simulate(games, seed, trace=None):
    """Play one small world after another, so that a failure is quick to repeat."""
    tally = Counter()
    while tally["games"] < games:
        try:
            with closing(sqlite3.connect(":memory:", isolation_level="IMMEDIATE")) as db:
                World(seed, db, tally, trace).run()
        except Exception as error:
            error.add_note(
                f"repeat with: python -m tests.simulator --games 1 --seed {seed} --trace"
            )
            raise
        seed += 1
    return tally


class Bug(Exception):
    """A fault that was planted, half-way through a command."""


class World:
    def __init__(self, seed, db, tally, trace):
        self.dice = dice = Random(seed)
        self.db, self.tally, self.trace = db, tally, trace
        schema.migrate(db)
        tight = Limits(offers=2, games=3, per_player=2, names=6, login_s=30, idle_s=200)
        self.policy = Policy(limits=tight if dice.random() < 0.1 else Limits())
        self.bad_luck = dice.choice((0.3, 1, 3))
        self.zeal_for_tournaments = dice.choice((0, 0.06))
        self.disk_full = False
        self.now_s = 0.0
        self.clock_error_s = 0.0
        self.play_s = 0.0  # the time for which clocks may be charged
        self.invariants = Invariants(self)
        self.clients = []
        for name in NAMES:
            temper = dice.choice((Temper.GOOD, *Temper))
            sides = dice.choice(([False], [False], [True], [False, True]))
            self.clients += [Client(self, name, temper, on_air) for on_air in sides]
        self.handhelds = [Handheld(self, name) for name in dice.sample(NAMES, dice.randrange(4))]
        self.handhelds += [MeshNode(self, number) for number in range(dice.randrange(4))]
        self.codes = {}  # for each name, the latest that its own terminal on TCP was given
        self.mesh_codes = {}  # likewise
        self.zeal_for_joining = dice.choice((0, 0.02))
        namesake = Namesake(self, dice.choice([name for name in NAMES if is_callsign(name)]))
        self.intruders = [Forger(self), Stranger(self), StrangeNode(self), namesake]
        self._start()
        self._intrude(namesake)

    @property
    def state(self):
        return self.lobby.state

    @property
    def utc_s(self):
        return self.now_s + self.clock_error_s

    def run(self):
        goal = self.tally["games"] + GAMES_PER_WORLD
        for _ in range(MAX_STEPS):
            if self.tally["games"] >= goal:
                break
            self._step()
        self._leave_alone()

    def joining_line(self, name):
        """What a station sends to join, or now and then to undo that."""
        self.invariants.note_joining(name)
        return "AIR OFF" if self.dice.random() < 0.1 else f"AIR {self.codes.get(name, '000000')}"

    def note(self, what):
        self.tally[what] += 1
        if self.trace:
            self.trace(f"-- {what}")

    def _step(self):
        dice = self.dice
        if dice.random() < 0.3:
            self._intrude(dice.choice((*self.intruders, self.intruders[0])))
        for client in (*self.clients, *self.handhelds):
            client.act()
        self._finish_jobs(share=0.7)
        elapsed_s = dice.random()
        if dice.random() < 0.01 * self.bad_luck:
            self.note("jumps in time")
            elapsed_s = dice.choice((30, 30, 130, 130, 800, 2 * DAY_S, 31 * DAY_S)) * dice.random()
        if dice.random() < 0.02 * self.bad_luck:
            self.note("jumps of the date")
            self.clock_error_s = dice.choice((0, 0, -DAY_S, 3 * DAY_S, 4000 * DAY_S))
        if dice.random() < (0.3 if self.disk_full else 0.01 * self.bad_luck):
            self.disk_full = not self.disk_full
        if not self.lobby.writable and dice.random() < (0.1 if self.disk_full else 0.5):
            self.lobby.resume()  # a probe may find room that the next write does not
        elif not self.lobby.writable and dice.random() < 0.5:
            self.lobby.stall()
        if dice.random() < 0.01 * self.bad_luck:
            self._give_order()
        if dice.random() < 0.003 * self.bad_luck:
            dice.choice((self._stop, self._crash))(elapsed_s)
            self._start()
        else:
            self._turn(elapsed_s)

    def _give_order(self):
        """The sysop kicks somebody, or calls a game off."""
        if self.state.tables and self.dice.random() < 0.5:
            game_id = self.dice.choice(sorted(self.state.tables))
            self.invariants.verdicts.called_off.add(game_id)
            self.lobby.order(lambda admin: admin.end_game(game_id))
        else:
            self.note("kicks")
            name = self.dice.choice(NAMES)
            self.lobby.order(lambda admin: admin.kick(name))

    def _intrude(self, intruder):
        if self.lobby.writable and not self.disk_full:
            check = self.invariants.ownership.watch(intruder.aim())
            intruder.act()
            self._turn(0)
            own = [job for job, _ in self.jobs if job.session in intruder.sessions]
            for job in (each for each in own if not isinstance(each.work, Wait)):
                self.jobs = [each for each in self.jobs if each[0] is not job]
                self.lobby.finish(job, self._result(job))
                self._turn(0)
            check()

    @property
    def remembers_names(self):
        """If names run short, an idle one is forgotten, with its puzzles and its messages."""
        return self.policy.limits.names >= 2 * len(self.clients)

    def _leave_alone(self):
        """With everybody gone, time alone must end every game and empty the lobby."""
        self.disk_full = False
        self.lobby.resume()
        self._turn(0)
        for client in self.clients:
            client.hang_up(Signal.LOST)
        for _ in range(200):
            self._finish_jobs(share=1)
            self._turn(31 * DAY_S)
            state = self.state
            if not any(
                (state.tables, self.jobs, state.offers, state.tournaments.live, state.sessions)
            ):
                break
        self.invariants.check_deserted()

    def _start(self):
        self.store = Reader(self.db)
        self.writer = Writer(self.db, self.store.run, self.store.started_s)
        self.lobby = Lobby(
            self.policy, self.store, Random(self.dice.random()), utc_s=lambda: self.utc_s
        )
        add = self.state.offers.add

        def add_with_fault(offer):
            add(offer)
            if POISON in format_terms(offer.terms):
                raise Bug

        self.state.offers.add = add_with_fault
        self.invariants.puzzles.forget_shown()
        self.jobs = []  # each with the time at which it may finish
        for client in (*self.clients, *self.handhelds, *self.intruders):
            client.forget_link()
        self._turn(0)

    def _stop(self, elapsed_s):
        self.note("restarts")
        self.lobby.stop()
        while not self._try_turn(elapsed_s):
            elapsed_s = 0
        assert not self.state.sessions, "not everybody was told of the stop"

    def _crash(self, elapsed_s):
        """Between a batch and its lines, before the write or after it."""
        self.note("crashes")
        changes = self._pass_time(elapsed_s)
        if changes and not self.disk_full and self.dice.random() < 0.5:
            self.writer.write(changes)

    def _pass_time(self, elapsed_s):
        self.now_s += elapsed_s
        self.play_s += elapsed_s * self.lobby.writable
        return self.lobby.run(elapsed_s)

    def _turn(self, elapsed_s):
        """Run batches until the lobby is at rest."""
        while not self._try_turn(elapsed_s) or self.lobby.wait_s() <= 0:
            elapsed_s = 0
        self.tally["steps"] += 1
        self.invariants.check_step()

    def _try_turn(self, elapsed_s):
        if changes := self._pass_time(elapsed_s):
            if self.disk_full:
                self.note("failed commits")
                self.lobby.rollback(self.dice.choice((StoreError, StoreLocked))())
                return False
            self.writer.write(changes)
        outputs, jobs, log, datagrams, faults = self.lobby.commit()
        for fault in faults:
            if not isinstance(fault, Bug):
                raise fault
            self.tally["planted faults"] += 1
        self.jobs += [(job, self.now_s + getattr(job.work, "seconds", 0)) for job in jobs]
        self.invariants.check_batch(outputs, datagrams, map(word, log))
        return True

    def _finish_jobs(self, share):
        jobs, self.jobs = self.jobs, []
        for job, ready_s in jobs:
            if ready_s > self.now_s or self.dice.random() > share:
                self.jobs.append((job, ready_s))
            elif not job.wanted() or self.dice.random() < 0.01:  # as when a worker dies
                self.invariants.excuse(job)
                self.lobby.finish(job, None)
            else:
                self.lobby.finish(job, self._result(job))

    def _result(self, job):
        """Cheap stand-ins for thinking and for scrypt."""
        match job.work:
            case MoveRequest(FoxyView() as view):
                return HouseMove(
                    parse_command(moves.foxy(self.dice, view.due, view.board.position))
                )
            case MoveRequest(view):
                return HouseMove(parse_command(moves.house(self.dice, view)))
            case HintRequest():
                return Hint(CallFoul(), None, Phrase(Remark.VERBATIM, "look again"))
            case ReviewRequest():
                return [Phrase(Remark.VERBATIM, "well played")]
            case PuzzleRequest(seed):
                return PUZZLES[seed % len(PUZZLES)]
            case HashPassword(password):
                return password[::-1]
            case CheckPassword(typed, digest):
                return typed[::-1] == digest
        return True
