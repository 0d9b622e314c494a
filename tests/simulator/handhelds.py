"""APRS stations. Their packets are lost, copied and delayed. A terminal may share the call."""

import itertools
import math
from collections import deque

from foxnet.lobby.datagram import Acked, Answer, Datagram, Heard
from foxnet.lobby.model.credentials import AIR, Proof
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.origin import Origin
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Brief
from foxnet.text.handheld.renderer import render
from tests.simulator import moves

LATEST_S = 3700  # the last retry, and then a gateway's delay
KEYS = {"NW": 1, "N": 2, "NE": 3, "W": 4, "E": 6, "SW": 7, "S": 8, "SE": 9}
FINDING = ("NEW BOT", "NEW FOXY BOT", "NEW", "NEW FOXY", "NEW step=2h", "JOIN", "JOIN", "AGAIN")
ASIDES = ("SHOW", "?", "HINT", "NEWS", "GAMES", "SIT", "PARK", "STOP", "DRAW", "RESIGN", "APRS")
QUERIES = ("SHOW", "?", "HINT", "NEWS", "GAMES")  # each copy is answered
# A copy by each kind of proof may be acted on. Outside Foxy, the slide 73 is a goodbye.
AT_OWN_DESK = ("SIT", "PARK", "STOP", "APRS", "73")


class Handheld:
    link, on_air = "APRS", True

    def __init__(self, world, name):
        self.world, self.dice = world, world.dice
        self.callsign, self.address = name, f"{name}-9"
        self.ids = itertools.count(1)
        self.share_by_internet = self.dice.choice((0, 0.3, 1))
        self.flying = []  # packets, each with when it arrives and when it was first sent
        self.sent_s = deque([-math.inf], maxlen=120)  # no more than the daemon remembers
        self.sessions = {}  # what each has brought
        self.acted_s = {}  # for each message, when it took effect
        self.told, self.games = set(), set()  # steps, and the games that go by APRS
        self.has_written = self.stopped = False

    def __repr__(self):
        return self.address

    @property
    def player(self):
        return PlayerId(self.callsign, AIR)

    @property
    def name(self):
        return self.callsign

    @property
    def seats(self):
        return self.world.state.tables.seats_of(self.player) if self.player else []

    def forget_link(self):
        """What a restart has cut off may have been carried out."""
        self.sessions, self.stopped = {}, False
        self.told |= set(map(_step, self.seats))

    def act(self):
        dice, now_s = self.dice, self.world.now_s
        if (chance := dice.random()) < 0.3 and now_s > self.sent_s[0] + LATEST_S:
            self.sent_s.append(now_s)
            self._transmit(Datagram(self._compose(), str(next(self.ids))))
        elif chance > 0.98:
            self._transmit(Heard())
        flying, self.flying = self.flying, []
        for item, arrives_s, sent_s in flying:
            if arrives_s > now_s:
                self.flying.append((item, arrives_s, sent_s))
            elif now_s - sent_s < LATEST_S:
                self._arrive(item)

    def hear(self, outgoing):
        if self.world.trace:
            self.world.trace(f"{self} < {render(outgoing.messages)}")
        self._check_texts(outgoing)
        briefed = {each.id for each in outgoing.messages if isinstance(each, Brief)}
        self.told |= {_step(seat) for seat in self.seats if seat.game_id in briefed}
        if isinstance(outgoing, Answer):
            self._hear_answer(self.sessions.pop(outgoing.session), outgoing.messages)
        elif outgoing.messages and (outgoing.proof is not Proof.INTERNET or self.share_by_internet):
            is_asked = self.has_written and not self.stopped
            assert is_asked or outgoing.proof is Proof.INTERNET, f"{self} is written to unasked"
            self.world.tally["alerts"] += 1
            self._transmit(Acked(outgoing.receipt))

    def check_told(self):
        contacts = self.world.state.accounts.contacts.of(self.player)
        links = [each for each in self.world.clients if each.player == self.player]
        for seat in self.seats:
            is_mine = (seat.contact is Proof.MESH) != self.on_air  # a player may have both kinds
            contact = is_mine and contacts.get((self.player, seat.contact))
            on_link = any(seat.game_id in each.dues for each in links)
            if on_link or seat.open_to_internet or not (contact and seat.game_id in self.games):
                self.told.add(_step(seat))  # it may have begun on the link
            elif seat.clock.running and _step(seat) not in self.told:
                assert seat.game_id in contact.untold, f"{self} is not told of its step"
        self.games = {seat.game_id for seat in self.seats if seat.contact}

    def _check_texts(self, outgoing):
        for text in render(outgoing.messages):
            assert len(text) <= 67, f"too long: {text}"
            self.world.invariants.check_text(text, self)

    def _hear_answer(self, item, messages):
        if any(isinstance(each, m.Ok | m.Accepted) for each in messages):
            # A jump in time can hold a copy back for longer than any gateway would.
            since_s = self.world.now_s - self.acted_s.get(item, -math.inf)
            is_excused = since_s > LATEST_S or not self.world.remembers_names
            is_excused |= item.text in QUERIES + AT_OWN_DESK * bool(self.share_by_internet)
            assert is_excused, f"{item} is acted on twice"
            self.acted_s[item] = self.world.now_s
            self.world.tally[f"{self.link} commands"] += 1
            self.stopped = (
                item.text == "STOP" and not self.sessions and self.share_by_internet % 1 == 0
            )
        elif isinstance(item, Datagram) and item in self.acted_s:
            self.world.tally[f"{self.link} copies"] += 1

    def _transmit(self, item):
        for _ in range(self.dice.choice((0, 1, 1, 1, 2, 3))):
            delay_s = self.dice.choice((0, 0, 0, 0, 0, 3, 30, 1800))
            self.flying.append((item, self.world.now_s + delay_s, self.world.now_s))

    def _arrive(self, item):
        if self.world.trace:
            self.world.trace(f"{self} > {item}")
        if isinstance(item, Datagram):
            self.has_written, self.stopped = True, False
            if item.text == "APRS":
                self.world.invariants.ownership.note_opening(self.name)
            self.world.invariants.verdicts.distrust(self, *(each.game_id for each in self.seats))
        self.sessions[self.world.lobby.open(self._origin(), item)] = item

    def _origin(self):
        proof = Proof.INTERNET if self.dice.random() < self.share_by_internet else Proof.RADIO
        return Origin(self.address, self.address, True, contact=proof)

    def _compose(self):
        dice = self.dice
        due = [seat for seat in self.seats if seat.clock.running]
        if self.on_air and dice.random() < self.world.zeal_for_joining:
            return self.world.joining_line(self.name)
        if dice.random() < 0.1:
            return dice.choice((*ASIDES, f"NEW {dice.choice(self.world.clients).own_name}"))
        if not due:
            return dice.choice(FINDING) if dice.random() < 0.5 else "PARK"
        seat = dice.choice(due)
        game = self.world.state.tables.table_of(seat).game
        return f"#{seat.game_id} " * (dice.random() < 0.7) + self._move(game, seat.number)

    def _move(self, game, number):
        dice = self.dice
        match game.due(number):
            case "S" | "G":
                theirs = game.secrets[1 - number].number
                return theirs if theirs and dice.random() < 0.25 else moves.number(dice)
            case "R":
                answer = dice.choice(moves.ANSWERS)
                return f"{answer.count('F')}{answer.count('H')}"
            case "T":
                _, way, distance = moves.foxy(dice, "T", game.public.position).split()
                return f"{KEYS[way]}{distance}"
        return {"P": "0", "D": "7", "SWAP": "5"}.get(game.due(number), "RESIGN")


def _step(seat):
    return seat.game_id, seat.clock.began_s
