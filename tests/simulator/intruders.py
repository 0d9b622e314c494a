"""A forger, a namesake and a stranger, who go after other people's names.

Each acts in a turn of its own, in which no time passes and nobody else types. So whatever has
changed for an honest player by its end, an intruder has changed.
"""

import itertools

from foxnet.lobby.datagram import Acked, Answer, Datagram, Heard
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.origin import Origin, Signal
from foxnet.protocol import messages as m
from foxnet.text.renderer import LineRenderer
from tests.simulator import moves

AT_A_TABLE = ("RESIGN", "DRAW", "S", "G {number}", "P", "D a1", "SHOW", "SAY hello", "APRS")
ELSEWHERE = (
    "NEW BOT", "NEW step=2h", "JOIN", "AGAIN", "PARK", "SIT", "SIT {id}", "CANCEL", "CANCEL {id}",
    "PUZZLE", "PUZZLE {number}", "TELL {name} hello", "NEW {name} step=2h", "AIR", "AIR OFF",
    "AIR {code}", "TOUR JOIN", "TOUR LEAVE", "TOUR CLOSE", "MAIL", "SLOW", "SLOW {name}",
)  # fmt: skip


class Intruder:
    on_air, name = False, None  # so it may be told of no secret

    def __init__(self, world):
        self.world, self.dice = world, world.dice
        self.forget_link()

    def __repr__(self):
        return type(self).__name__.lower()

    def fill(self, form):
        dice, world = self.dice, self.world
        return form.format(
            number=moves.number(dice),
            id=dice.choice(
                [1, *world.state.tables, *(it.id for it in world.state.offers.to(None))]
            ),
            name=dice.choice(world.clients).own_name,
            code=dice.choice(["000000", *world.codes.values()]),  # as if it were overheard
        )


class Forger(Intruder):
    """Sends APRS from the internet, with the very address and ids of a real handheld."""

    on_air = True

    def __init__(self, world):
        self.ids = itertools.cycle(map(str, range(1, 60)))
        super().__init__(world)

    def forget_link(self):
        self.sessions = set()

    def aim(self):
        self.victim = self.dice.choice(self.world.clients).own_name
        return [self.victim]

    def act(self):
        dice, world = self.dice, self.world
        games = [
            table.id for table in world.invariants.tables() if self.victim in table.start.names
        ]
        text = self.fill(dice.choice((*AT_A_TABLE, *ELSEWHERE, *["NEWS"] * 6, "STOP")))
        if games and dice.random() < 0.4:
            text = f"#{dice.choice(games)} {self.fill(dice.choice(AT_A_TABLE))}"
        world.invariants.ownership.note_forgery(self.victim, text)
        self._send(Heard() if dice.random() < 0.1 else Datagram(text, next(self.ids)))

    def hear(self, outputs, datagrams):
        for each in datagrams:
            if isinstance(each, Answer) and each.session in self.sessions:
                if any(isinstance(message, m.Told | m.Letter) for message in each.messages):
                    self.world.invariants.ownership.check_readable(self.victim)
                if each.receipt:
                    self._send(Acked(each.receipt))

    def _send(self, item):
        if self.world.trace:
            self.world.trace(f"{self} as {self.victim} > {item}")
        address = f"{self.victim}-9"
        origin = Origin(address, address, True, contact=Proof.INTERNET)
        self.sessions.add(self.world.lobby.open(origin, item))


class StrangeNode(Intruder):
    """Asks from a mesh for every name, and guesses at the codes that would join one."""

    def forget_link(self):
        self.sessions = set()

    def aim(self):
        self.wanted = self.dice.choice(self.world.clients).own_name
        return [self.wanted]

    def act(self):
        dice, world = self.dice, self.world
        text = dice.choice((f"I {self.wanted}", self.fill(f"AIR {self.wanted} {{code}}")))
        if world.trace:
            world.trace(f"{self} > {text}")
        origin = Origin(dice.randbytes(32).hex(), contact=Proof.MESH, nickname=self.wanted)
        self.key = origin.address
        self.sessions = {world.lobby.open(origin, Datagram(text, "1"))}

    def hear(self, outputs, datagrams):
        if any(each.session in self.sessions for each in outputs):
            owner = self.world.state.accounts.owner_of(self.key)
            if owner and owner.name == self.wanted:
                self.world.invariants.ownership.holders[self.wanted] = self
                self.world.note("names held by a strange node")


class Stranger(Intruder):
    """Asks for every name on TCP, and does what harm it can with one that it gets."""

    def __init__(self, world):
        self.keys = {}
        super().__init__(world)

    def forget_link(self):
        self.sessions, self.held, self.renderer = set(), None, LineRenderer()

    def aim(self):
        self.wanted = self._pick_name()
        return [self.wanted, self.held]

    def act(self):
        dice, lobby = self.dice, self.world.lobby
        self.sessions = self.sessions or {lobby.open(Origin("198.51.100.1"))}
        [session] = self.sessions
        if lobby.queued(session) > 1 or (self.held and dice.random() < 0.1):
            line = Signal.LOST
        elif self.held:
            forms = *AT_A_TABLE, *ELSEWHERE, "STATE", "KEY NEW", *["TELL {name} hello"] * 6
            line = self.fill(dice.choice(forms))
        else:
            proof = self.keys.get(self.wanted) or dice.choice(("", "", "WRONGKEY"))
            line = dice.choice(
                (f"I {self.wanted} {proof}", f"I {self.wanted} {proof}", self.wanted)
            )
        if self.world.trace:
            self.world.trace(f"{self} > {line!r}")
        lobby.acknowledge(session)
        lobby.put(session, line)

    def hear(self, outputs, datagrams):
        for output in (each for each in outputs if each.session in self.sessions):
            for line in self.renderer.render(output.messages).decode().splitlines():
                if self.world.trace:
                    self.world.trace(f"{self} < {line}")
                self.world.invariants.check_shown(line, self)
            for message in output.messages:
                if isinstance(message, m.Hi):
                    self.held = message.name
                    self.world.invariants.ownership.holders[self.held] = self
                    self.world.note(f"names held by a {self}")
                if isinstance(message, m.Hi | m.Key) and message.key:
                    self.keys[self.held] = message.key
            if output.closed:
                self.forget_link()

    def _pick_name(self):
        return self.dice.choice(self.world.clients).own_name


class Namesake(Stranger):
    """Takes one station's callsign on TCP before that is heard, and keeps coming back to it."""

    def __init__(self, world, callsign):
        self.callsign = callsign
        super().__init__(world)

    def _pick_name(self):
        return self.callsign
