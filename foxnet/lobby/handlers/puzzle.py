"""The puzzle of the day: PUZZLE and SOLVERS."""

from collections.abc import Callable
from dataclasses import dataclass, field

from foxnet.games.foxhound import checks
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.house.requests import PuzzleRequest
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.queries import Queries, page_span
from foxnet.lobby.jobs import Job, Postponed, Reply
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.solver import TRIES, Daily, Moment
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Note
from foxnet.refusal import Limit, Refusal

NAMES_SHOWN = 4


@dataclass
class DailyPuzzle(Handler):
    queries: Queries
    seeds: dict[int, int] = field(default_factory=dict)  # of puzzles that are being set, by day

    def run(self, session: Session, number: str | None) -> Reply:
        """Show today's clues, or judge a try on the clues that the player last saw (22.4)."""
        now, shown_day = self.state.now, self.accounts.solver(session.me).shown_day
        if number:
            checks.number(number)
        day = shown_day if number and shown_day is not None else now.day
        if not (daily := self.accounts.puzzles.get(day)):
            return self._set_puzzle(day, lambda: self.run(session, number))
        if number:
            reply = self._try(session.me, number, day, daily, now)
        else:
            reply = self._show(session, day, daily)
        self._report(session, day, now, with_names=not number)
        return reply

    def list_solvers(self, session: Session, command: commands.Solvers) -> Reply:
        if self.accounts.puzzles.changed():
            raise Postponed
        start, stop = page_span(command)
        rows = [
            m.Solver(solver.place, player.name, solver.streak, self.accounts.side_of(player))
            for player, solver in self.store.solved_by(self.state.now.day, start, stop - start)
        ]
        self.queries.send_page(session, command, rows)
        return m.Ok(hint=None if rows else Phrase(Remark.NO_SOLVERS))

    def _set_puzzle(self, day: int, resume: Callable[[], Reply]) -> Job:
        """Set a day's puzzle when it is first asked for, so that nothing wakes at midnight."""
        seed = self.seeds.setdefault(day, self.state.dice.getrandbits(63))

        def then(puzzle: Puzzle) -> Reply:
            self.seeds.pop(day, None)
            if not self.accounts.puzzles.get(day):
                self.accounts.puzzles.put(day, Daily(puzzle, seed))
            return resume()

        return Job(PuzzleRequest(seed), then)

    def _show(self, session: Session, day: int, daily: Daily) -> m.Ok:
        me, solver = session.me, self.accounts.solver(session.me)
        if solver.shown_day != day:
            with self.journal.deferring():
                self.accounts.solvers.put(me, solver := solver.after_showing(day, me))
        clues = daily.shuffled_for(solver.shown_to(me)).clues
        self.sessions.send(session, *(m.Clue(*each) for each in clues))
        return m.Ok(hint=Phrase(Remark.PUZZLE))

    def _try(self, me: PlayerId, number: str, day: int, daily: Daily, now: Moment) -> m.Ok:
        solver = self.accounts.solver(me)
        if (attempt := solver.attempt(day)).tries >= TRIES:
            raise Refusal(Limit.TRIES if day == now.day else Limit.OLD_TRIES, TRIES)
        solver = solver.with_attempt(attempt._replace(tries=attempt.tries + 1))
        puzzle = daily.shuffled_for(solver.shown_to(me))
        if number == puzzle.solution and not attempt.solved:
            solver = solver.after_solving(day, daily.solvers + 1, now)
            self.accounts.puzzles.put(day, daily._replace(solvers=solver.place))
            self.accounts.keep(me)
        self.accounts.solvers.put(me, solver)
        if clue := puzzle.contradicting(number):
            return m.Ok("WRONG", Phrase(Remark.MISFIT, clue.guess))
        return m.Ok("SOLVED", Phrase(Remark.SOLVED))

    def _report(self, session: Session, day: int, now: Moment, with_names: bool) -> None:
        """Send STREAK, about today's puzzle or about an earlier one that was just tried in vain."""
        solver = self.accounts.solver(session.me)
        about = now.day if solver.attempt(day).solved else day
        count = daily.solvers if (daily := self.accounts.puzzles.get(about)) else 0
        left, solved = solver.tries_left(about), solver.attempt(about).solved
        self.sessions.send(session, m.Streak(solver.streak_on(now.day, now), left, solved, count))
        notes = []
        if with_names and (first := self.store.solved_by(day, 0, NAMES_SHOWN)):
            notes.append(Phrase(Remark.SOLVED_BY, [name for (name, _), _ in first], count))
        if day != now.day:
            notes.append(Phrase(Remark.OLD_PUZZLE))
        elif solved or not left:
            notes.append(Phrase(Remark.NEXT_PUZZLE))
        elif with_names:
            notes.append(Phrase(Remark.HOW_TO_TRY if solver.attempts else Remark.FIRST_PUZZLE))
        self.sessions.send(session, *map(Note, notes))
