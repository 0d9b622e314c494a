"""A seeded random walk: browsers and a player on telnet, at play on a bad network.

After each step, what a page shows must come to agree with `STATE`, and the daemon must have got
just the moves that were chosen, each in the game that was on the screen. The seed fixes the
choices, though not how long the browsers take.

For a long run, with three browsers: `python -m tests.web.walk SEED STEPS`.
"""

import re
import signal
import sys
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.harness import PATIENCE_S
from tests.web import drivers
from tests.web.browser import BACKSPACE, ENTER, PHONE, Browser
from tests.web.players import log, sign_in, state
from tests.web.relay import Relay
from tests.web.station import WebDaemon

MOST_GAMES = 4  # and offers, at once
SCREEN = """
const all = (selector) => [...document.querySelectorAll(selector)];
const table = document.getElementById("table");
const squares = (selector) => all(`#board > ${selector}`).map((it) => it.dataset.with).sort();
const clues = (n) => all(`#notes td:nth-child(${n}):not(.ahead)`)
  .map((it) => it.textContent).filter(Boolean);
const tubes = all("#board > .piece:not(.ghost)")
  .map((it) => it.dataset.file + it.dataset.rank + it.textContent);
return table.hidden ? null : {
  id: Number(table.dataset.game), path: location.pathname, isOver: table.matches(".over"),
  isDue: table.matches(".due"), due: all(".player.due .name").map((it) => it.textContent).sort(),
  ...(table.matches(".FH") ? { notes: [clues(2), clues(3)] } :
    { tubes: tubes.sort(), free: squares(".hole"), grey: squares(".stone.grey") }),
};
"""


def expected(fields, name):
    """What SCREEN should find, from a watcher's STATE."""
    names = fields["first"], fields["second"]
    due = sorted(each for n, each in enumerate(names, 1) if f"step{n}" in fields)
    shown = {"isOver": False, "isDue": name in due, "due": due}

    def listed(field):
        return fields[field].split(",") if field in fields else []

    if "free" in fields:
        tubes = [fields[f"at{n}"] + fields[f"left{n}"] for n in "12" if f"at{n}" in fields]
        shown["tubes"] = sorted(tubes)
        if "grey" in fields:  # until then the page shows the stones that are being laid
            shown |= {"free": sorted(listed("free")), "grey": sorted(listed("grey"))}
        return shown
    notes = [
        [clue.replace(":", " ").replace("-", "none") for clue in listed(f"guesses{n}")]
        + [f"{fields.get('asked')} …"] * ("asked" in fields and fields["guesser"] == each)
        for n, each in enumerate(names, 1)
    ]
    return shown | {"notes": notes if name == names[0] else notes[::-1]}


class Walk:
    def __init__(self, daemon, users, seed):
        """`users` has each name's browser and relay."""
        self.daemon, self.users, self.dice = daemon, users, Random(seed)
        self.cat, self.watcher = daemon.connect("cat"), daemon.connect("watcher", terse=True)
        self.chosen = defaultdict(list)  # by name and game: a pattern for each move's event
        self.secrets = {}  # likewise
        self.done = Counter()
        for name, (page, _) in users.items():
            sign_in(page, name)

    def run(self, steps):
        weights = {
            self.move: 12, self.cat_moves: 4, self.offer: 2, self.cat_offers: 1, self.take: 3,
            self.cat_takes: 2, self.go_on: 6, self.reload: 1, self.other_tab: 1, self.cut: 1,
            self.resign: 0.3, self.restart: 0.2,
        }  # fmt: skip
        while self.done.total() < steps:
            [action] = self.dice.choices(list(weights), list(weights.values()))
            name = self.dice.choice(sorted(self.users))
            if action(name, *self.users[name]):
                self.done[action.__name__] += 1
                print(name, action.__name__)
                self.check()
        self.finish()
        return self.done

    # What the daemon has

    def listed(self, word):
        self.watcher.do("LIST")
        return [line.split()[1:] for line in self.watcher.drain() if line.startswith(word)]

    def state(self, game_id):
        self.watcher.do(f"WATCH {game_id}")
        return state(self.watcher)

    def moves(self, name, game_id):
        events = (line for line in log(self.watcher, game_id) if name in line.split())
        return [line for line in events if re.match(r"(G|R|P|D|T|SWAP|DRAW|FOUL) ", line)]

    def check(self):
        for name, (page, _) in self.users.items():
            deadline = time.monotonic() + PATIENCE_S
            while disagreement := self.disagreement(name, page):
                assert time.monotonic() < deadline, (name, disagreement, page.text())
                time.sleep(0.03)

    def disagreement(self, name, page):
        ids = {int(it[0]) for it in self.listed("PLAYING") if name in it}
        for game_id in ids | {game_id for who, game_id in self.chosen if who == name}:
            chosen, got = self.chosen[name, game_id], self.moves(name, game_id)
            if len(chosen) != len(got) or not all(map(re.search, chosen, got)):
                return game_id, chosen, got
            if game_id not in ids:
                del self.chosen[name, game_id]
        fields = {game_id: self.state(game_id) for game_id in ids}
        is_due = any(expected(each, name)["isDue"] for each in fields.values() if each)
        if is_due != page.title.startswith("● Your move"):
            return page.title, fields
        if not (screen := page.run(SCREEN)):
            return None
        now = fields.get(screen["id"])
        wanted = expected(now, name) if now else {"isOver": True}
        wanted["path"] = f"/game/{screen['id']}"
        return None if screen | wanted == screen else (screen, wanted)

    def finish(self):
        """Only the end of a game shows which secret it got."""
        for game_id, *_ in self.listed("PLAYING"):
            for name, (page, _) in self.users.items():
                if (fields := self.state(game_id)) and name in fields.values():
                    page.open(f"{page.url}/game/{game_id}")
                    self.tap(page, "Resign", "Resign")
                    page.see("wins", "#prompt")
        self.check()
        for (name, game_id), secret in self.secrets.items():
            assert f"{name}={secret}" in log(self.watcher, game_id)[-1]

    # Steps. Each says whether there was anything to do

    def tap(self, page, *labels):
        for label in labels:
            page.tap(label, times=self.dice.choice([1, 1, 2]))

    def number(self):
        return "".join(self.dice.sample("0123456789", 5))

    def move(self, name, page, relay):
        if not ((screen := page.run(SCREEN)) and screen["isDue"]):
            return False
        game_id = screen["id"]
        fields = self.state(game_id)
        verb = fields["step1" if fields["first"] == name else "step2"].split(":")[0]
        send, event = self.prepare(name, page, game_id, verb)
        self.awkward_moment(name, page, relay)
        if verb in "SGR" and self.dice.random() < 0.3:
            page.run("document.activeElement.blur()")
            page.press(ENTER * self.dice.randint(1, 3))
        else:
            self.tap(page, send)
        self.chosen[name, game_id] += [event] * bool(event)
        if relay.loses_replies:
            relay.cut()
        relay.is_down = False
        page.wait(lambda: not re.search("Sending|Not connected", page.text("#prompt")), "reply")
        return True

    def prepare(self, name, page, game_id, verb):
        """Make a move ready. Gives the control that sends it, and the pattern of its event."""
        if verb in ("S", "G"):
            page.run("document.activeElement.blur()")
            page.press(BACKSPACE * 5 + (number := self.number()))
            if verb == "G":
                return "Guess", f"^G {number} "
            self.secrets[name, game_id] = number
            return "Set", None
        if verb == "R":
            page.run("document.activeElement.blur()")
            marks = self.dice.choice(["-", "H", "FH", "HH", "FHH"])
            page.press(self.number()[:2] + marks.lower())  # with some of the next guess
            return "Answer", f"^R {marks} "
        if verb == "P":
            return "Scatter them", "^P "
        if verb == "SWAP" and self.dice.random() < 0.5:
            return "Swap", "^SWAP "
        label = self.dice.choice(page.labels(".target"))
        page.tap(label)
        return f"(Move to|Start on) {label[:2]}", f"(^D |at=){label[:2]} "

    def awkward_moment(self, name, page, relay):
        """Between making a move ready and sending it."""
        match self.dice.randrange(10):
            case 0:
                self.reload(name, page, relay)
                page.wait(lambda: "Your move" in page.title, "link")
            case 1:
                relay.cut(stays_down=True)
                page.see("No connection")
            case 2:
                relay.loses_replies = True
            case 3 | 4:
                self.cat_takes(name, page, relay)

    def go_on(self, name, page, _):
        return page.try_tap("Go") or page.try_tap("(Other|Your) game", self.dice.choice([1, 2]))

    def home(self, page):
        while not page.try_tap(".*front page"):
            page.tap("Later|.*front page")

    def has_room(self):
        return len(self.listed(("OPEN", "PLAYING"))) < MOST_GAMES

    def offer(self, name, page, _):
        if not self.has_room():
            return False
        before = len(self.listed(("OPEN", "PLAYING")))
        self.home(page)
        self.tap(page, f"Offer a game of {self.dice.choice(['Foxy', 'Fox and Hound'])}")
        page.choose("[name=fouls]", "Is a foul")  # so that an answer is logged as it was given
        page.choose("[name=step]", self.dice.choice(["5 minutes", "1 day"]))
        self.tap(page, "Offer")
        page.wait(lambda: not (page.try_tap("Accept it") or page.text("#terms")), "offer")
        assert len(self.listed(("OPEN", "PLAYING"))) <= before + 1
        return True

    def take(self, name, page, _):
        if not (makers := [it[2] for it in self.listed("OPEN") if it[2] != name]):
            return False
        self.home(page)
        self.tap(page, f"Accept the offer of {self.dice.choice(makers)}")
        page.wait(lambda: page.run(SCREEN), "table")
        return True

    def resign(self, name, page, _):
        if not ((screen := page.run(SCREEN)) and not screen["isOver"]):
            return False
        self.tap(page, "Resign", "Resign")
        page.see("wins", "#prompt")
        return True

    def reload(self, name, page, _):
        page.reload()
        return True

    def other_tab(self, name, page, _):
        if len(page.tabs) == 1:
            page.new_tab(page.url + page.path)
        elif self.dice.random() < 0.3:
            page.close_tab(next(tab for tab in page.tabs if tab != page.tab))
        else:
            page.switch_to(next(tab for tab in page.tabs if tab != page.tab))
        return True

    def cut(self, name, page, relay):
        relay.cut()
        self.await_link(name, page)
        return True

    def restart(self, *_):
        self.daemon.restart(self.dice.choice([signal.SIGTERM, signal.SIGKILL]))
        self.cat = self.daemon.connect("cat", self.cat.key)
        self.watcher = self.daemon.connect("watcher", self.watcher.key, terse=True)
        for name, (page, _) in self.users.items():
            self.await_link(name, page)
        return True

    def await_link(self, name, page):
        def is_back():
            self.watcher.do("WHO")
            is_here = any(line.startswith(f"HERE {name} ") for line in self.watcher.drain())
            return is_here and "No connection" not in page.text()

        page.wait(is_back, "link")

    def cat_offers(self, *_):
        game = self.dice.choice(["FOXY", "FH fouls=classic"])
        return self.has_room() and self.cat.do("PARK") and self.cat.do(f"NEW {game} step=20m")

    def cat_takes(self, *_):
        offers = [it[0] for it in self.listed("OPEN") if it[2] != "CAT"]
        return offers and self.cat.ask(f"SIT {self.dice.choice(offers)}").startswith("OK")

    def cat_moves(self, *_):
        if self.cat.ask("SIT").startswith("E"):
            return False
        fields = state(self.cat)
        slide = self.dice.choice(fields.get("legal", "").split(","))
        lines = {"S": "S", "G": f"G {self.number()}", "P": "P", "D": "D a1"}
        return self.cat.do(lines.get(fields["due"], f"T {slide}"))


def walk(daemon, browsers, seed, steps):
    with ExitStack() as stack:
        users = {}
        for name, browser in zip(("ANN", "BEA", "DOT"), browsers, strict=False):
            relay = stack.enter_context(Relay(daemon))
            users[name] = stack.enter_context(browser.visiting(relay.url, PHONE)), relay
        return Walk(daemon, users, seed).run(steps)


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        WebDaemon(Path(folder)) as daemon,
        drivers.chromium() as first,
        drivers.chromium() as second,
        drivers.firefox() as third,
    ):
        browsers = Browser(first), Browser(second), Browser(third, is_chromium=False)
        print(dict(walk(daemon, browsers, *map(int, sys.argv[1:]))))
