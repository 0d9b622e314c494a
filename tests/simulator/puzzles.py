"""What the players are told of the puzzle of the day, judged from their lines alone."""

from collections import Counter, defaultdict

from tests.simulator import moves

HOUR_S, DAY_S = 3600, 24 * 3600


class PuzzleJudge:
    def __init__(self, world):
        self.world = world
        self._clues = defaultdict(dict)  # by player and day
        self._tries = Counter()  # likewise
        self._shown = {}  # for each player, the key of the clues that they last saw
        self._just_solved = None
        self._joined = set()
        self._streaks = {}  # for each station: its streak when it last solved, and that time

    def forget_shown(self, *players):
        """Clues that were asked for may be lost on their way, or the record of them in a crash."""
        for player in players or list(self._shown):
            self._shown.pop(player, None)

    def forget(self, name):
        """A joining brings the clues and tries of another player."""
        self._joined.add(name)

    def check_line(self, client, words):
        if words[0] == "CLUE" and client.name not in self._joined:
            self._shown[client.player] = key = client.player, self.world.utc_s // DAY_S
            clues = self._clues[key]
            clues[words[1]] = words[2]
            assert len(clues) <= 6, f"the clues of {client} have changed"
        elif words[0] == "STREAK" and client.on_air and self.world.remembers_names:
            days, now_s = int(words[1]), self.world.now_s
            before, then_s = self._streaks.get(client, (0, now_s))
            assert days >= before or now_s > then_s + 23 * HOUR_S, f"{client} has lost a streak"
            # A jump of the date can show a lapsed streak again, for a while.
            if (days > before and self._just_solved is client) or days == 0:
                self._streaks[client] = days, now_s
            self._just_solved = None
            self.world.tally["streaks"] += days > 1

    def check_try(self, client, number, verdict):
        self.world.note(f"puzzles {verdict.lower()}")
        is_todays = self._shown.get(client.player) == (client.player, self.world.utc_s // DAY_S)
        self._just_solved = client if verdict == "SOLVED" and is_todays else None
        if verdict == "SOLVED" and not is_todays:  # which counts from its own day
            self._streaks.pop(client, None)
        if (
            (key := self._shown.get(client.player))
            and self.world.remembers_names
            and client.name not in self._joined
        ):
            self._tries[key] += 1
            assert self._tries[key] <= 3, f"{client} has a fourth try"
            clues = self._clues[key].items()
            fits = all(moves.score(number, guess) == answer for guess, answer in clues)
            assert fits == (verdict == "SOLVED"), f"{number} is misjudged"
