"""Fox and Hound in play: the notes, the two secrets, and the actions that `PHASES` names."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from foxnet.games.common import SEATS, Ended, Event, Move, Names, Terms
from foxnet.games.foxhound import checks, moves
from foxnet.games.foxhound.notes import ROUNDS, Claim, FoxhoundView, Notes
from foxnet.games.foxhound.numbers import SOLVED, Clue, deal, score
from foxnet.games.foxhound.phases import PHASES
from foxnet.games.game import Game, Tally, replaced
from foxnet.phrase import Phrase, Remark
from foxnet.refusal import Limit, Refusal, Rule, Turn
from foxnet.units import DAY_S

UNTIMED_REVEAL_S = DAY_S
MOST_SWITCHES = 2 * ROUNDS  # by AUTO and AUTO OFF, since each is stored

_GUESSER_VERBS = {"guess": "G", "insist": "INSIST", "prove": "PROVE"}
_DEFENDER_VERBS = {"answer": "R", "admit": "ADMIT", "show": "REVEAL"}


class Secret(NamedTuple):
    mode: moves.SecretMode | None = None  # until it is chosen
    number: str | None = None  # a kept secret is unknown until it is revealed
    withheld: bool = False  # its reveal was due, and did not come
    by_hand: bool = False  # its owner has given an answer
    switches: int = 0
    owned_up: int = 0  # answers that its owner has corrected with no foul called

    @property
    def hidden(self) -> bool:
        return self.mode in moves.KEPT and not (self.number or self.withheld)


class FoxAndHound(Game[Notes]):
    code = FoxhoundView.game
    own_terms = {"fouls": ("auto", "classic")}  # noqa: RUF012
    options = {"proof": ("fouls", "classic")}  # noqa: RUF012
    phases = PHASES

    def __init__(self, terms: Terms, names: Names) -> None:
        super().__init__(terms, names)
        self.public = Notes(names)
        self.classic = ("fouls", "classic") in terms.own
        self.proof = ("proof", "on") in terms.own
        self.secrets = (Secret(), Secret())
        self.claim: Claim | None = None

    def due(self, seat: int) -> str | None:
        if self.state == "secrets":
            return None if self.secrets[seat].mode else "S"
        if self.claim:
            return "REVEAL" if seat in self._owing_reveal(self.claim) else None
        return (_GUESSER_VERBS if seat == self.public.guesser else _DEFENDER_VERBS).get(self.state)

    def check(self, seat: int, move: Move) -> None:
        mine, asked = self.public.defences[seat], self.public.asked
        match move:
            case moves.Guess() | moves.ChooseSecret() if move.number:
                checks.number(move.number)
            case moves.Answer():
                checks.marks(move.marks)
                if asked and mine.kept and not self.classic:
                    clues = [*mine.clues, Clue(asked, move.marks)]
                    checks.some_number_fits(clues, Rule.CLASH_ON_ANSWER)
            case moves.CallFoul() if cause := self._objection_to_foul(seat):
                raise Refusal(cause)
            case moves.Admit() if self.state == "admit":
                checks.admission(mine, self.secrets[seat].number, move, self.proof)
            case moves.Admit():
                self._check_owning_up(seat, move)
            case moves.Reveal():
                checks.reveal(mine, move)
            case moves.Prove(ordinal):
                checks.answer_exists(self.public.defences[1 - seat], ordinal)
            case moves.SetAuto() if self.secrets[seat].mode not in ("TYPED", "AUTO"):
                raise Refusal(Rule.AUTO_NEEDS_TYPED)
            case moves.SetAuto() if self.secrets[seat].switches >= MOST_SWITCHES:
                raise Refusal(Limit.SWITCHES, MOST_SWITCHES)

    def next_ordinal(self, seat: int, move: Move) -> int:
        notes = self.public
        if isinstance(move, moves.Answer):
            return notes.next_ordinal(seat)
        return notes.next_ordinal(1 - seat) + bool(notes.asked and notes.guesser == seat)

    def both_have_played(self) -> bool:
        return self.public.regular >= len(SEATS)

    def view(self, seat: int | None, private: bool = True) -> FoxhoundView:
        if seat is None:
            return FoxhoundView(self.names, None, None, self.public, private)
        secret, due = self.secrets[seat], self.due(seat)
        known = secret.number if private and secret.mode in ("TYPED", "AUTO") else None
        may_foul = due == "G" and not self._objection_to_foul(seat)
        return FoxhoundView(
            self.names, seat, due, self.public, private, secret.mode, known, may_foul, self.proof
        )

    def roll(self, move: Move, dice: Random) -> Move:
        is_deal = isinstance(move, moves.ChooseSecret) and move.mode == "DEALT"
        return moves.ChooseSecret("DEALT", deal(dice)) if is_deal else move

    def seconds_for(self, verb: str, step_s: int) -> int:
        return step_s or (UNTIMED_REVEAL_S if verb == "REVEAL" else 0)

    def check_hint(self, seat: int) -> None:
        if self.proof and self.state in ("admit", "insist", "show", "prove"):
            raise Refusal(Rule.HINT_IN_DISPUTE)
        if self.public.defences[seat].kept and self.due(seat) not in _GUESSER_VERBS.values():
            raise Refusal(Rule.HINT_NEEDS_SECRET)

    def doubt(self, seat: int, move: Move) -> Phrase | None:
        theirs = self.public.defences[1 - seat]
        if isinstance(move, moves.Guess) and (misfits := theirs.corrections(move.number)):
            return Phrase(Remark.RULED_OUT, misfits[0][0])
        return None

    def tally(self, seat: int) -> Tally:
        mine, theirs = self.public.defences[seat], self.public.defences[1 - seat]
        guesses = len(theirs.guesses) if theirs.solved else 0
        return Tally(mine.corrected + self._faults(seat), guesses)

    def read_back(self, events: Iterable[Event], end: Ended) -> None:
        """Load the secrets too. A withheld one is in no transcript, so it counts as no foul."""
        super().read_back(events, end)
        for name, number in end.secrets:
            self._change_secret(self.names.index(name), Secret(number=number))

    # Secrets, guesses and answers

    def is_first_secret(self, seat: int, _: Move) -> bool:
        return not self.secrets[1 - seat].mode

    def hold_secret(self, seat: int, move: moves.ChooseSecret) -> None:
        self._change_secret(seat, Secret(move.mode, move.number))
        self.make_public(seat, move)

    def is_answered_by_hand(self, seat: int, _: Move) -> bool:
        return self.secrets[1 - seat].mode not in moves.ANSWERED_FOR

    def ask_and_answer(self, seat: int, move: moves.Guess) -> None:
        self.make_public(seat, move)
        self._pass_on(1 - seat, score(self.secrets[1 - seat].number or "", move.number))

    def answer(self, seat: int, move: moves.Answer) -> None:
        if not self.secrets[seat].by_hand:
            self._change_secret(seat, self.secrets[seat]._replace(by_hand=True))
        secret = self.secrets[seat].number
        truth = score(secret, self.public.asked or "") if secret else move.marks
        if truth == move.marks or (self.classic and SOLVED not in (truth, move.marks)):
            self._pass_on(seat, move.marks, typed_by=seat)
        else:
            self.announce(moves.FoulFixed(self.names[seat], self.public.next_ordinal(seat)))
            self._pass_on(seat, truth)

    def turns_auto_on(self, seat: int, move: moves.SetAuto) -> bool:
        return move.on and self.due(seat) == "R"

    def switch(self, seat: int, move: moves.SetAuto) -> None:
        if move.on != ((secret := self.secrets[seat]).mode == "AUTO"):
            mode: moves.SecretMode = "AUTO" if move.on else "TYPED"
            self._change_secret(seat, secret._replace(mode=mode, switches=secret.switches + 1))

    def switch_and_answer(self, seat: int, move: moves.SetAuto) -> None:
        self.switch(seat, move)
        self._pass_on(seat, score(self.secrets[seat].number or "", self.public.asked or ""))

    def _change_secret(self, seat: int, secret: Secret) -> None:
        self.secrets = replaced(self.secrets, seat, secret)

    def _pass_on(self, seat: int, marks: str, typed_by: int | None = None) -> None:
        """Let an answer stand, and see whether it decides the game."""
        answered = moves.Answered(self.names[seat], marks, self.public.next_ordinal(seat))
        self.announce(answered, typed_by)
        if claim := self.public.claim(seat):
            self._claim(*claim)

    # Fouls

    def _objection_to_foul(self, seat: int) -> Rule | Limit | None:
        if not self.classic:
            return Rule.FOULS_AUTO
        theirs = self.public.defences[1 - seat]
        if self.public.extra:
            return Rule.FOUL_IN_EXTRA
        if not self.secrets[1 - seat].by_hand:
            return Rule.NO_HAND_ANSWER
        if self.public.defences[seat].solved:
            return Rule.FOUL_TOO_LATE
        return Limit.FOULS if theirs.challenged >= checks.FOULS_PER_GAME else None

    def _check_owning_up(self, seat: int, move: moves.Admit) -> None:
        """Check an ADMIT that answers no call of foul (11.11, 12.4)."""
        mine, secret = self.public.defences[seat], self.secrets[seat]
        if not (move.correction if self.classic else mine.kept and self.public.asked):
            raise Refusal(Turn.NO_FOUL_CALLED, self.classic)
        if not secret.by_hand and self.classic:
            raise Refusal(Rule.NO_HAND_ANSWER)
        clues = checks.correction(mine, secret.number, move)
        if secret.owned_up >= checks.FOULS_PER_GAME:
            raise Refusal(Limit.CORRECTIONS, checks.FOULS_PER_GAME)
        if (
            secret.number
            and not self.proof
            and move.correction not in mine.corrections(secret.number)
        ):
            raise Refusal(Rule.WRONG_CORRECTION)
        checks.some_number_fits(clues)

    def own_up(self, seat: int, move: moves.Admit) -> None:
        secret = self.secrets[seat]
        self._change_secret(seat, secret._replace(owned_up=secret.owned_up + 1))
        self.admit(seat, move)

    def call_foul(self, seat: int, _: Move) -> None:
        self.announce(moves.FoulCalled(self.names[seat]))

    def admit(self, seat: int, move: moves.Admit) -> None:
        mine = self.public.defences[seat]
        ordinal, truth = move.correction or mine.corrections(self.secrets[seat].number)[0]
        struck = len(mine.guesses) - ordinal + bool(self.public.asked)
        self.announce(moves.FoulFixed(self.names[seat], ordinal, struck))
        self.announce(moves.Answered(self.names[seat], truth, ordinal))
        if truth == SOLVED:
            self._claim(1 - seat, "SOLVED")

    def deny(self, seat: int, _: Move) -> None:
        self.announce(moves.FoulDenied(self.names[seat]))

    def concede(self, seat: int, _: Move) -> None:
        free = len(self.public.defences[1 - seat].guesses)
        self.announce(moves.FoulConceded(self.names[seat], free))

    def insist(self, seat: int, _: Move) -> None:
        self._claim(1 - seat, "FOUL")  # the audit reverses this if an answer was wrong

    def must_prove(self, _seat: int, _: Move) -> bool:
        return self.proof

    def must_see_kept_secret(self, seat: int, _: Move) -> bool:
        return self.proof and self.secrets[1 - seat].hidden

    def show_secret(self, caller: int, _: Move) -> None:
        number = self.secrets[1 - caller].number or ""
        self.announce(moves.SecretShown(self.names[1 - caller], number))

    def reveal_and_show(self, seat: int, move: moves.Reveal) -> None:
        self._change_secret(seat, self.secrets[seat]._replace(number=move.number))
        self.show_secret(1 - seat, move)

    def fail_to_show(self, seat: int, _: Move) -> None:
        self._change_secret(seat, self.secrets[seat]._replace(withheld=True))
        self._claim(1 - seat, "FOUL")

    def prove(self, seat: int, move: moves.Prove) -> None:
        wrong = dict(self.public.defences[1 - seat].corrections(self.public.shown))
        self._end(Claim(seat if move.ordinal in wrong else 1 - seat, "FOUL"))

    def forfeit(self, seat: int, move: Move) -> None:
        self._end(Claim(1 - seat, reason=move.verb))

    # The end

    def resign(self, seat: int, _: Move) -> None:
        if self.due(seat) == "REVEAL":
            self._change_secret(seat, self.secrets[seat]._replace(withheld=True))
        already_lost = self.claim and self.claim.winner == 1 - seat
        self._claim(1 - seat, self.claim.reason if self.claim and already_lost else "RESIGN")

    def run_out(self, seat: int, move: Move) -> None:
        self._claim(None if self.is_first_secret(seat, move) else 1 - seat, "TIME")

    def agree_draw(self, _seat: int, _: Move) -> None:
        self._claim(None, "DRAW")

    def reveal(self, seat: int, move: moves.Reveal) -> None:
        self._change_secret(seat, self.secrets[seat]._replace(number=move.number))
        PHASES.fire(self, "audit", self.claim)

    def withhold(self, seat: int, _: Move) -> None:
        self._change_secret(seat, self.secrets[seat]._replace(withheld=True))
        PHASES.fire(self, "audit", self.claim)

    def needs_reveal(self, claim: Claim) -> bool:
        return bool(self._owing_reveal(claim))

    def finish(self, claim: Claim) -> None:
        """End the game after the audit: nobody wins or draws with a wrong answer standing."""
        clean = [seat for seat in SEATS if not self._faults(seat)]
        if claim.winner not in clean and len(clean) < len(SEATS):
            claim = Claim(clean[0] if clean else None, "FOUL")
        self._end(claim)

    def _end(self, claim: Claim) -> None:
        known = [(self.names[seat], self.secrets[seat].number) for seat in SEATS]
        winner = None if claim.winner is None else self.names[claim.winner]
        self.end = Ended(winner, claim.reason, tuple((name, n) for name, n in known if n))

    def _claim(self, winner: int | None, reason: str) -> None:
        self.claim = Claim(winner, reason)
        PHASES.fire(self, "audit", self.claim)

    def _owing_reveal(self, claim: Claim) -> list[int]:
        """The seats that stand to win or draw, but whose answers can't be checked yet."""
        hidden = [seat for seat in SEATS if self.secrets[seat].hidden]
        if not hidden or claim.winner is None or self._faults(claim.winner):
            return hidden
        return [claim.winner] if claim.winner in hidden else []

    def _faults(self, seat: int) -> int:
        secret = self.secrets[seat]
        return len(self.public.defences[seat].corrections(secret.number)) + secret.withheld
