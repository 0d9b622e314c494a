"""What each player did and was told, held against the stored record once a game has ended."""

from collections import defaultdict
from dataclasses import dataclass, field

from foxnet.protocol.message_lines import format_event
from tests.simulator import moves


@dataclass
class Pad:
    """The notes of one seat, whichever side it is played from."""

    secret: str | None = None
    honest: bool = True
    insisted: bool = False
    resigned: bool = False
    owed_reveal: bool = False
    deadline_s: float = 0.0  # by its latest GO
    made: list[str] = field(default_factory=list)  # moves that got OK
    heard: set[str] = field(default_factory=set)  # events


class Verdicts:
    def __init__(self, world):
        self._world = world
        self._pads = defaultdict(Pad)
        self._sealed = {}
        self.of_tournaments = set()  # game ids
        self.called_off = set()  # those that the sysop has asked to end

    def pad(self, game_id, name):
        return self._pads[game_id, name]

    def seal(self, secret):
        self._sealed[digest := moves.seal(secret)] = secret
        return digest

    def distrust(self, client, *game_ids):
        """A move typed ahead may land in a game that is yet to begin."""
        newest = self._world.state.last_id
        offers = filter(self._world.state.offers.get, range(newest + 1))
        for game_id in (*game_ids, *offers, *range(newest + 1, newest + 9)):
            self.pad(game_id, client.name).honest = False

    def check(self, result):
        start, events, end = result.transcript
        lines, game = [format_event(each) for each in (start, *events, end)], start.terms.game
        _, winner, reason, *shown = lines[-1].split()
        shown = dict(each.split("=") for each in shown)
        names = [who.name for who in result.players]
        self._world.tally[f"ended {game} {reason}"] += 1
        is_agreed = any(line.startswith("DRAW") for line in lines)
        is_called_off = reason == "DRAW" and not shown and start.id in self.of_tournaments
        assert reason != "DRAW" or is_agreed or is_called_off, "a draw that nobody offered"
        if reason == "SYSOP":
            assert start.id in self.called_off, "called off unasked"
            assert winner == "-" and not result.ratings, "called off, and yet it counts"
            is_called_off = True
        for name, other in zip(names, reversed(names), strict=True):
            pad = self._pads.pop((start.id, name), Pad())
            assert pad.heard <= set(lines), f"{name} heard of a move that is not on record"
            remaining = iter(lines)
            for move in pad.made:
                assert any(x.startswith(move) for x in remaining), f"{move} got OK, and is lost"
            if (winner, reason) == (other, "TIME"):
                assert self._world.play_s >= pad.deadline_s - 1, f"{name} lost on time too soon"
            if game == "FH" and (proof := [x.split() for x in lines if x.startswith("SHOWN")]):
                self._world.tally["secrets shown"] += 1
                if proof[0][1] == name and reason == "FOUL" and winner != name:
                    assert not pad.honest, f"{name} was honest, and a foul was proved"
            elif game == "FH" and not is_called_off:
                favoured = winner == name or (winner == "-" and reason not in ("TIME", "FOUL"))
                ruled_against = (
                    reason == "FOUL" and winner != name and not (pad.insisted or name == "BOT")
                )
                self._check_answers(name, lines, shown.get(name), favoured)
                self._check_honesty(name, pad, lines, name in shown, ruled_against)

    def _check_answers(self, name, lines, secret, favoured):
        guesses, answers, way = {}, [], None
        for words in map(str.split, lines):
            match words:
                case ["SECRET", who, way_held, *digest] if who == name:
                    way, secret = way_held, self._sealed[digest[0]] if digest else secret
                case ["G", guess, number, who] if who != name:
                    guesses[number] = guess
                case ["R", answer, number, who] if who == name:
                    answers[int(number[1:]) - 1 :] = [(guesses[number], answer)]
        assert secret or not (way and favoured), f"{name} won or drew with no reveal"
        if secret and any(moves.score(secret, guess) != answer for guess, answer in answers):
            self._world.tally[f"wrong answers standing, {way or 'TYPED'}"] += 1
            assert not favoured, f"{name} won or drew with a wrong answer standing"

    def _check_honesty(self, name, pad, lines, shown, ruled_against):
        if pad.honest:
            withheld = not shown and (pad.owed_reveal or pad.resigned)
            corrected = any(line.startswith(f"FOUL FIXED {name} ") for line in lines)
            assert not corrected, f"{name} was honest, and was corrected"
            assert withheld or not ruled_against, f"{name} was honest, and was ruled against"
