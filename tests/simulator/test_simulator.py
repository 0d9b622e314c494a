from collections import Counter
from dataclasses import replace

import pytest

from foxnet.games.common import OfferDraw
from foxnet.games.foxhound import checks
from foxnet.games.foxhound.rules import FoxAndHound
from foxnet.lobby.handlers import short_messages
from foxnet.lobby.handlers.chat import Chat
from foxnet.lobby.handlers.house import House
from foxnet.lobby.handlers.joining import Joining
from foxnet.lobby.handlers.login import Logins
from foxnet.lobby.handlers.queries import Queries
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.limits import keys
from foxnet.lobby.model.clock import Clock
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.solver import Attempt, Solver
from foxnet.lobby.model.table import Table
from foxnet.lobby.state.contacts import Contacts
from foxnet.lobby.state.desks import Desk
from foxnet.lobby.state.directory import Directory
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.messaging.profile import APRS
from foxnet.protocol import command_lines
from foxnet.protocol.messages import Ok, Said
from foxnet.refusal import Refusal, Rule
from foxnet.store import writer
from tests.simulator.world import simulate

pytestmark = pytest.mark.timeout(600)

SEED = 1
MOST_WORLDS = 40  # of about 100 games each. Any change to the lobby changes what a seed brings


@pytest.mark.long
def test_every_invariant_holds_and_all_kinds_of_thing_happen():
    endings = [f"ended FH {why}" for why in ("SOLVED", "FOUL", "TIME", "RESIGN", "DRAW")]
    endings += [f"ended FOXY {why}" for why in ("EMPTY", "TIME", "RESIGN", "SYSOP")]
    lies = [f"wrong answers standing, {way}" for way in ("TYPED", "PAPER", "SEAL")]
    mishaps = ["crashes", "restarts", "failed commits", "planted faults", "jumps in time"]
    features = ["steps with several games", "repeated moves", "secrets shown"]
    features += ["puzzles solved", "puzzles wrong", "streaks", "jumps of the date"]
    features += ["tournament calls", "steps with forfeits"]
    features += ["APRS commands", "APRS copies", "alerts"]
    features += ["mesh commands", "steps with a renamed node", "steps with a joined node", "kicks"]
    features += ["joinings", "intrusions on an honest player"]
    features += ["names held by a stranger", "names held by a namesake"]
    wanted, tally = endings + lies + mishaps + features, Counter()
    for seed in range(SEED, SEED + MOST_WORLDS):
        tally += simulate(1, seed)
        if tally["games"] >= 800 and all(map(tally.get, wanted)):
            break
    assert [what for what in wanted if not tally[what]] == []


def test_a_seed_repeats():
    first, second = [], []
    simulate(1, SEED, first.append)
    simulate(1, SEED, second.append)
    assert first == second != []


def nothing(*_, **__):
    return None


def refuse(*_):
    raise Refusal(Rule.CLASH, [])


def tell_secret(game, seat, private=True, view=FoxAndHound.view):
    return replace(view(game, seat, private), secret=game.secrets[seat or 0].number)


def draw_off_the_record(table, number, move, after=Table.after):
    played = after(table, number, move)
    return played._replace(moves=table.moves) if move == OfferDraw() else played


def answer_twice(queries, session, _):
    queries.sessions.send(session, Ok())
    return Ok()


def say_to_all(chat, session, seat, text):
    for listener in chat.sessions:
        chat.sessions.send(listener, Said(session.me.name, text))
    return Ok()


def trust_nodes(joining, owner, digits, take=Joining.take_code):
    return owner.endswith("/MESH") or take(joining, owner, digits)


def undo_no_batch(journal, savepoint=None, undo=Journal.undo):
    if savepoint is not None:
        undo(journal, savepoint)


def store_no_clock(seats, encode=writer.encode_seats):
    return encode([seat._replace(clock=Clock(0)) for seat in seats])


def nothing_to_lose(registry, player, ties=Registry._ties):
    return ((tie, holds) for tie, holds in ties(registry, player) if tie not in NEW_TIES)


NEW_TIES = ("RATING", "STREAK", "MAIL")
SABOTAGE = {
    "an intruder has changed the (rating|streak|credentials)": (Registry, "_ties", nothing_to_lose),
    "an intruder has changed the games": (Desk, "_may_act", lambda *_: True),
    "an intruder has changed the|a forger reads|writes in": (Directory, "is_outranked", nothing),
    "an intruder writes in the name": (Directory, "is_namesake", nothing),
    "acted on twice": (
        short_messages,
        "PROFILES",
        dict.fromkeys(Proof, APRS._replace(copies_known_s=60)),
    ),
    "an intruder has changed the credentials|has become": (Joining, "take_code", trust_nodes),
    "is not told of its step": (Contacts, "note", nothing),
    "no status line": (Queries, "who", nothing),
    "a status line too many": (Queries, "who", answer_twice),
    "has no GO": (Seating, "waiting", lambda *_: []),
    "seated unseen": (Referee, "recap", nothing),
    "told a secret early": (FoxAndHound, "view", tell_secret),
    "replay of": (Table, "after", draw_off_the_record),
    "is not stored": (writer, "encode_seats", store_no_clock),
    "is not memory|is not the disk|is not stored|vanished": (Journal, "undo", undo_no_batch),
    "a clock ignores its link": (Referee, "follow_link", nothing),
    "is not scored|is not called": (Tournaments, "note", nothing),
    "never end": (Referee, "wake", nothing),
    "the house sleeps": (House, "wake", nothing),
    "lost on time too soon": (
        Clock,
        "wake_s",
        property(lambda c: c.since_s + 5 if c.running else 1e99),
    ),
    "is let in": (keys, "is_key", lambda *_: True),
    "is given .* seat|an intruder has changed": (Logins, "_objection", nothing),
    "a control byte": (command_lines, "tidy", lambda text: f"{text}\a"),
    "typed on the wire": (Chat, "say", say_to_all),
    "honest R .* is refused": (checks, "marks", refuse),
    "a fourth try": (Solver, "attempt", lambda _, day: Attempt(day)),
    "lost a streak": (
        Solver,
        "streak_on",
        lambda s, day, _: s.streak * (day - 1 <= (s.solved_day or 0)),
    ),
    "was honest": (
        FoxAndHound,
        "_faults",
        lambda game, seat, true=FoxAndHound._faults: (
            true(game, seat) + game.public.defences[seat].kept
        ),
    ),
    "with a wrong answer standing": (FoxAndHound, "_faults", lambda *_: 0),
    "with no reveal|wrong answer": (FoxAndHound, "_owing_reveal", lambda *_: []),
}


@pytest.mark.parametrize("complaint", SABOTAGE)
def test_an_invariant_fails_when_the_lobby_is_broken(monkeypatch, complaint):
    monkeypatch.setattr(*SABOTAGE[complaint])
    with pytest.raises(AssertionError, match=complaint):
        simulate(100 * MOST_WORLDS, SEED)
