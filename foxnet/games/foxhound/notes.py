"""The public state of Fox and Hound: the guesses that stand, and whose guess comes next."""

from typing import NamedTuple

from foxnet.games.common import SEATS, Event, Move, Names
from foxnet.games.foxhound import moves
from foxnet.games.foxhound.numbers import SOLVED, Clue, score
from foxnet.games.game import View, replaced

ROUNDS = 50


class Claim(NamedTuple):
    """A result that stands only if the audit finds no wrong answer from the winner (11.10)."""

    winner: int | None
    reason: str


class Defence(NamedTuple):
    """What is public of one player's secret."""

    guesses: tuple[str, ...] = ()  # the opponent's guesses that stand and are answered
    answers: tuple[str, ...] = ()
    kept: bool = False
    seal: str | None = None
    corrected: int = 0  # wrong answers that have been put right
    challenged: int = 0  # fouls called against it

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The guesses with their answers. Storing these would add a fifth to a game's memory."""
        return tuple(map(Clue, self.guesses, self.answers))

    @property
    def solved(self) -> bool:
        return self.answers[-1:] == (SOLVED,)

    def corrections(self, secret: str | None) -> list[tuple[int, str]]:
        """Return the ordinal and the true answer for each answer that does not fit a secret."""
        truths = [score(secret, guess) for guess in self.guesses] if secret else []
        return [(n, truth) for n, truth in enumerate(truths, 1) if truth != self.answers[n - 1]]


class Notes(NamedTuple):
    names: Names
    defences: tuple[Defence, Defence] = (Defence(), Defence())
    asked: str | None = None  # the guess that waits for its answer
    guesser: int = 0
    regular: int = 0  # guesses made within the count of rounds
    extra: int = 0  # replayed or free guesses that the guesser has still to make
    asked_extra: bool = False  # the latest guess was one of those
    denied: bool = False  # the guesser has called a foul, and must insist or concede
    held: int = 0  # the defender's extra guesses, which come after the guesser's
    shown: str | None = None  # the defender's secret, once the guesser has insisted on proof

    def after(self, event: Event) -> "Notes":
        names, defences, asked, guesser, regular, extra, asked_extra, denied, held, _ = self
        defender, defence = 1 - guesser, defences[1 - guesser]
        match event:
            case moves.Guessed():
                asked, asked_extra, guesser = event.number, extra > 0, names.index(event.name)
                regular, extra = (regular, extra - 1) if extra else (regular + 1, 0)
            case moves.Answered() if asked:
                guesses, answers = defence[:2]
                defence = Defence((*guesses, asked), (*answers, event.marks), *defence[2:])
                if held and not extra:
                    guesser, extra, held = defender, held, 0
                asked, guesser = None, guesser if extra else regular % 2
            case moves.SecretKept(name, seal):
                defender, defence = names.index(name), Defence(kept=True, seal=seal)
            case moves.FoulCalled():
                defence = defence._replace(challenged=defence.challenged + 1)
            case moves.FoulFixed(name, ordinal, replay):
                if name == names[guesser]:  # admitted in place of a guess
                    guesser, defender, extra, held = defender, guesser, held, extra
                    defence = defences[defender]
                defence = defence._replace(corrected=defence.corrected + 1)
                if replay is not None:
                    (guesses, answers), stand = defence[:2], ordinal - 1
                    asked, extra = guesses[stand], extra + replay
                    defence = defence._replace(guesses=guesses[:stand], answers=answers[:stand])
            case moves.FoulDenied():
                denied = True
            case moves.SecretShown(_, number):
                return self._replace(shown=number)
            case moves.FoulConceded(_, free):
                guesser, extra, denied = defender, free, False
        defences = replaced(defences, defender, defence)
        return Notes(names, defences, asked, guesser, regular, extra, asked_extra, denied, held)

    def event_of(self, seat: int, move: Move) -> Event | None:
        match move:
            case moves.Guess():
                return moves.Guessed(self.names[seat], move.number, self.next_ordinal(1 - seat))
            case moves.Answer():
                return moves.Answered(self.names[seat], move.marks, self.next_ordinal(seat))
            case moves.ChooseSecret(mode, _, seal) if mode in moves.KEPT:
                return moves.SecretKept(self.names[seat], seal)
        return None

    def claim(self, defender: int) -> Claim | None:
        """Return the result that this seat's latest answer has brought, if it has brought one.

        That is a solved secret at the end of a round (10.7) or by an extra guess (11.8), or the end
        of the last round (10.8).
        """
        if self.asked_extra and self.defences[defender].solved:
            return Claim(1 - defender, "SOLVED")
        if self.extra or self.guesser == 1:  # the round goes on
            return None
        solvers = [seat for seat in SEATS if self.defences[1 - seat].solved]
        if solvers:
            return Claim(solvers[0] if len(solvers) == 1 else None, "SOLVED")
        return Claim(None, "LIMIT") if self.regular == 2 * ROUNDS else None

    def next_ordinal(self, defender: int) -> int:
        return len(self.defences[defender].answers) + 1


class FoxhoundView(View):
    game = "FH"
    notes: Notes
    private: bool = True
    mode: moves.SecretMode | None = None  # of my secret, once it is chosen
    secret: str | None = None  # mine, if I typed it and the view is private
    may_foul: bool = False  # FOUL would be accepted now
    proof: bool = False  # the players settle a foul themselves

    @property
    def mine(self) -> Defence:
        """Their guesses, with the answers that I gave."""
        return self.notes.defences[self.seat or 0]

    @property
    def theirs(self) -> Defence:
        """My guesses, with the answers that I was given."""
        return self.notes.defences[1 - (self.seat or 0)]
