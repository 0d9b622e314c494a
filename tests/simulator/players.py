"""People at terminals. They learn whose step it is from their lines alone.

They do peek at the board, and at the other's secret, to keep games short.
"""

from collections import deque
from enum import Enum, auto

from foxnet.lobby.model.credentials import AIR
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.origin import Origin, Signal
from foxnet.protocol.lines import LineReader
from foxnet.text.renderer import LineRenderer
from tests.simulator import moves

POISON = "away=666"  # an offer on these terms meets a planted fault
TCP_CHAT = "typed on the wire"

TERMS = ("", "", "", "step=0", "step=20", "step=2h", "away=0", "first=them", "hints=on")
KINDS = ("FH", "FH", "FH fouls=classic", "FH fouls=classic proof=on", "FOXY")
ASIDES = ("SHOW", "?", "HINT", "LOG", "LIST", "WHO", "TOP", "REVIEW", "PING", "TERSE", "TERSE OFF")
ASIDES += ("STATE", "GAMES", "PLAYED", "SIT", *["PARK"] * 12)
STRAY_MOVES = ("S", "R FFFFF", "R -", "FOUL", "ADMIT", "ADMIT 1 FH", "DENY", "INSIST", "CONCEDE")
SLIPS = ("G 1234", "G 11234", "R FFFFH", "R", "T N 9", "D b2", "JION", "NEW step=x", "x" * 300)


class Temper(Enum):
    GOOD = auto()  # is honest, and waits for each reply
    CARELESS = auto()  # mistypes, miscounts, dawdles, and loses links and keys
    MALICIOUS = auto()  # lies, types ahead, sends noise, and tries others' names


class Client:
    """One person's terminal on one side."""

    def __init__(self, world, name, temper, on_air):
        self.world, self.dice = world, world.dice
        self.own_name, self.temper, self.on_air = name, temper, on_air
        self.proofs = {}  # for each name that it has been given
        self.numbered = None  # the last numbered move that got OK, with its game
        self.forget_link()

    def __repr__(self):
        return f"{self.own_name}/{'air' if self.on_air else 'tcp'}/{self.temper.name.lower()}"

    @property
    def player(self):
        if self.name and not self.on_air:
            return self.world.state.directory.holder(self.name)
        return self.name and PlayerId(self.name, AIR)

    @property
    def seat(self):
        return self.world.state.tables.seated(self.player)

    @property
    def seats(self):
        return self.world.state.tables.seats_of(self.player) if self.name else []

    def forget_link(self):
        self.renderer, self.confirms = LineRenderer(), False
        self.session = self.name = self.game = None  # the game at which I think that I sit
        self.dues = {}  # the verb of each game's GO
        self.moved_for_me = set()  # games with a move in my name since my last line, as by APRS
        self.waiting = deque()  # commands with no status yet: each with its game and its GO
        self.offering = self.hung_up = self.silenced = False

    def hang_up(self, signal):
        if self.session and not self.hung_up:
            self.world.note("dropped links")
            self.hung_up = True
            self.world.lobby.put(self.session, signal)

    def send(self, line, game=None, go=None):
        game = game or self.game
        if line.startswith(("INSIST", "RESIGN")):
            pad = self.world.invariants.verdicts.pad(game, self.name)
            pad.insisted |= line.startswith("INSIST")
            pad.resigned |= line == "RESIGN"
        self.waiting.append((line, game, go))
        self.moved_for_me.discard(game)
        if game != self.game:
            line = f"@{game} {line}"
        if self.world.trace:
            self.world.trace(f"{self} > {line!r}")
        if not self.confirms:
            self.world.lobby.acknowledge(self.session)
        self.world.lobby.put(self.session, line)

    def hear(self, about, words):
        """Follow a line that has been checked, and is no status line."""
        match words:
            case ["GO", verb, *_]:
                self.dues[about or self.game] = verb
            case ["G" | "R" | "T", *rest] if self.name in rest:
                self.moved_for_me.add(about or self.game)
            case ["MINE", number, _, _, verb, *_] if verb != "-":
                self.dues[int(number)] = verb
            case ["GAME", number, *_] if not about:
                self.game, self.offering = int(number), False
                self.dues.pop(self.game, None)
            case ["END", *_] if not about:
                self.game = None
            case ["GONE", *_]:
                self.offering = False
            case ["HI", name, *rest]:
                self.name, self.offering, self.game, self.dues = name, False, None, {}
                if rest and rest[0].startswith("key="):
                    self.proofs[name] = rest[0].removeprefix("key=")
            case ["KEY", key, *_]:
                self.proofs[self.name] = key

    def hear_ok(self, line, game, go):
        if line.startswith(("NEW", "JOIN", "AGAIN", "PARK", "SIT")):
            self.game, self.offering = None, line.startswith("NEW")
        elif line.startswith("PASS"):
            self.proofs[self.name] = line.removeprefix("PASS ")
        elif go and go != "REPEAT":
            if not ("#" in line and game in self.moved_for_me):  # or else its GO is a later one
                self.dues.pop(game, None)
            if "#" in line:
                self.numbered = line.removesuffix(" SIT"), game

    def note_code(self, code, line):
        """Only one for their own name is taken to the radio."""
        name = self.name if line in ("AIR", "AIR MESH") else "".join(line.split()[1:2])
        if name == self.own_name:
            (self.world.mesh_codes if line == "AIR MESH" else self.world.codes)[name] = code

    def act(self):
        chance = self.dice.random()
        if not self.session:
            if chance < 0.3:
                self._connect()
        elif self.hung_up or (
            self.waiting and (self.on_air or self.temper is not Temper.MALICIOUS)
        ):
            return
        elif chance < 0.006:
            self._have_link_trouble()
        elif not self.name:
            self._log_in(self.own_name)
        elif self.dice.random() < self.world.zeal_for_joining and not self.waiting:
            self.send(self.world.joining_line(self.name) if self.on_air else self._ask_code())
        elif chance < 0.04:
            self._make_aside()
        elif chance > 0.98:
            self._do_puzzle()
        elif chance > 1 - self.world.zeal_for_tournaments:
            self._attend_tournament()
        elif chance < 0.09 and self.temper is not Temper.GOOD:
            self._misbehave()
        elif not self.waiting and (
            due := [each for each in self.seats if each.clock.running and each.game_id in self.dues]
        ):
            self._take_step(self.dice.choice(due), chance)
        elif not self.seat and chance < (0.15 if self.offering or self.seats else 0.6):
            self._find_game()

    def _take_step(self, seat, chance):
        number, game = seat.game_id, self.world.state.tables.table_of(seat).game
        if chance < 0.4 and game.draw_offered_by == 1 - seat.number:
            self.send("DRAW", number)
        elif chance < 0.2 and number != self.game:
            self.send(f"SIT {number}")
        elif chance < 0.6 or self.temper is not Temper.CARELESS:
            move = self._move(seat, game, self.dues[number])
            self.send(move + " SIT" * (self.dice.random() < 0.1), number, self.dues[number])

    def _connect(self):
        origin = Origin(f"192.0.2.{self.dice.randrange(3)}")
        if self.on_air:
            call, self.confirms = f"{self.own_name}-7", self.dice.random() < 0.5
            origin = Origin(call, call, on_air=True, allowance_s=15, confirms=self.confirms)
        self.session = self.world.lobby.open(origin)

    def _have_link_trouble(self):
        if self.on_air and self.dice.random() < 0.6:
            signals = Signal.RETRYING, Signal.THROUGH, Signal.DELIVERED, Signal.CHECKED
            if (signal := self.dice.choice(signals)) is Signal.DELIVERED:
                self.world.lobby.acknowledge(self.session)
            self.world.lobby.put(self.session, signal)
        elif self.dice.random() < 0.2:
            self.send("BYE")
        else:
            self.hang_up(self.dice.choice((Signal.LOST, Signal.LOST, Signal.ENDED, Signal.OVERRUN)))

    def _log_in(self, name):
        forgets = self.temper is not Temper.GOOD and self.dice.random() < 0.2
        proof = self.dice.choice(("", "WRONG")) if forgets else self.proofs.get(name, "")
        self.send(f"I {name} {proof}")

    def _ask_code(self):
        return self.dice.choice(("AIR", "AIR MESH"))

    def _somebody(self):
        return self.dice.choice(self.world.clients).own_name

    def _find_game(self):
        dice = self.dice
        if self.offering:
            self.offering = False
            self.send(dice.choice(("CANCEL", "PARK")))
        elif dice.random() < 0.5:
            self.send(dice.choice(("JOIN", "JOIN", "JOIN", "AGAIN", f"JOIN {self._some_id()}")))
        else:
            opponent = dice.choice(("", "", "", "", "", "BOT", self._somebody()))
            self.send(f"NEW {dice.choice(KINDS)} {opponent} {dice.choice(TERMS)}")

    def _some_id(self):
        return max(1, self.world.state.last_id - self.dice.randrange(4))

    def _make_aside(self):
        verb = self.dice.choice(("SAY", "SAY", "CQ", f"TELL {self._somebody()}"))
        chat = f"{verb} {'sent by radio' if self.on_air else TCP_CHAT} \x9b2J\u202e"
        watch, password = f"WATCH {self._some_id()}", f"PASS word-of-{self.own_name}"
        rare = self.dice.choice(
            (password, "KEY NEW", "WATCH", "CANCEL", "NEW BOT", "AUTO", "AUTO OFF")
        )
        line = self.dice.choice((*ASIDES, *[chat, watch, "AIR", "DRAW", "RESIGN"] * 3, rare))
        if self.numbered and self.dice.random() < 0.2:
            self._repeat(*self.numbered)
        else:
            self.send(line)

    def _do_puzzle(self):
        accounts, today = self.world.state.accounts, self.world.state.now.day
        day = accounts.solver(self.player).shown_day
        daily = accounts.puzzles.get(today if day is None else day)
        right = f"PUZZLE {daily.shuffled_for(self.player).solution}" if daily else "PUZZLE"
        line = self.dice.choice(("PUZZLE", "SOLVERS", right, f"PUZZLE {moves.number(self.dice)}"))
        if line == "PUZZLE":
            self.world.invariants.puzzles.forget_shown(self.player)
        self.send(line)

    def _attend_tournament(self):
        dice, live = self.dice, list(self.world.state.tournaments.live)
        if not live or dice.random() < 0.02:
            self.send(f"TOUR NEW {dice.choice(KINDS)} {dice.choice(TERMS)}")
            return
        rare = dice.choice(("LEAVE", "REMOVE", "CLOSE", "LOCK", "UNLOCK"))
        verb = dice.choice(("JOIN", "JOIN", "START", "START", "", "", "", rare))
        self.send(f"TOUR {verb} {dice.choice(live)} {self._somebody() * (verb == 'REMOVE')}")

    def _repeat(self, line, game_id):
        """As after a drop. Where a foul or UNDO has freed its number it would count again."""
        table = self.world.state.tables.get(game_id)
        if table and not any(mark in table.moves for mark in ('"Admit"', '"Undo"', '"Concede"')):
            self.world.note("repeated moves")
            self.send(line.partition(" G ")[0], game_id, go="REPEAT")

    def _misbehave(self):
        dice = self.dice
        if self.temper is Temper.CARELESS:
            self.send(dice.choice(SLIPS))
            return
        for _ in range(1 if self.on_air else dice.randint(1, 3)):
            match dice.randrange(6):
                case 0:
                    self._log_in(self._somebody())
                case 1:
                    for line in LineReader().feed(b"!" + dice.randbytes(20) + b"\r")[:1]:
                        self.send(line)
                case 2:
                    self.send(dice.choice((f"NEW {POISON}", "AIR", "JOIN", "RESIGN", "DRAW")))
                case 3:
                    self.send(f"NEW {self._somebody()} {dice.choice(TERMS)}")
                case _:
                    self.world.invariants.verdicts.distrust(
                        self, *(each.game_id for each in self.seats)
                    )
                    self.send(dice.choice(STRAY_MOVES))

    def _move(self, seat, game, due):
        """Now and then with its number, or with a guess behind an answer."""
        dice = self.dice
        if due in ("P", "D", "T", "SWAP"):
            if game.against_house and game.state == "moves" and dice.random() < 0.02:
                return "UNDO"
            line = moves.foxy(dice, due, game.public.position)
            return line + f" #{game.public.slides + 1}" * (line[0] == "T" and dice.random() < 0.3)
        line, numbered = self._move_in_foxhound(seat, game, due), dice.random() < 0.3
        answers, guesses = (
            len(game.public.defences[n].clues) for n in (seat.number, 1 - seat.number)
        )
        if line.startswith("G ") and numbered:
            line += f" #{guesses + 1}"
        elif line.startswith("R "):
            line += f" #{answers + 1}" * numbered
            if dice.random() < 0.3:
                line += f" G {moves.number(dice)}" + f" #{guesses + 1}" * numbered
        return line

    def _move_in_foxhound(self, seat, game, due):
        dice, verdicts = self.dice, self.world.invariants.verdicts
        pad = verdicts.pad(seat.game_id, self.name)
        errs = self.temper is not Temper.GOOD and dice.random() < 0.2
        match due:
            case "S":
                pad.secret = secret = moves.number(dice)
                sealed = f"SEAL {verdicts.seal(secret)}"
                return f"S {dice.choice(('', secret, f'{secret} AUTO', 'PAPER', sealed))}".strip()
            case "G":
                return self._guess(seat, game, verdicts)
            case "INSIST":
                return dice.choice(("INSIST", "CONCEDE"))
            case "PROVE":
                return f"PROVE {dice.randint(1, len(game.public.defences[1 - seat.number].clues))}"
        if errs or not pad.secret:
            verdicts.distrust(self, seat.game_id)
            return self._lie(due)
        if due == "REVEAL":
            return f"REVEAL {pad.secret} {moves.SALT}"
        clues = enumerate(game.public.defences[seat.number].clues, 1)
        wrong = [(n, guess) for n, (guess, said) in clues if said != moves.score(pad.secret, guess)]
        if wrong and dice.random() < 0.5:
            return f"ADMIT {wrong[0][0]} {moves.score(pad.secret, wrong[0][1])}"
        return "DENY" if due == "ADMIT" else f"R {moves.score(pad.secret, game.public.asked)}"

    def _guess(self, seat, game, verdicts):
        if self.dice.random() < 0.15 and game.view(seat.number).may_foul:
            return "FOUL"
        theirs = game.secrets[1 - seat.number].number
        theirs = theirs or verdicts.pad(seat.game_id, game.names[1 - seat.number]).secret
        return f"G {theirs if theirs and self.dice.random() < 0.25 else moves.number(self.dice)}"

    def _lie(self, due):
        dice = self.dice
        if due == "REVEAL":
            return f"REVEAL {moves.number(dice)} {moves.SALT}"
        if due == "ADMIT" or dice.random() < 0.2:
            return dice.choice(("DENY", f"ADMIT {dice.randint(1, 3)} {dice.choice(moves.ANSWERS)}"))
        return f"R {dice.choice(moves.ANSWERS)}"
