"""Plays one script against a server."""

import asyncio
import contextlib
import re
import secrets
import string
from collections.abc import Set
from typing import NamedTuple, assert_never

from foxnet.conform import steps
from foxnet.conform.link import Link, Mismatch, Target, TcpLink
from foxnet.conform.pattern import EVENTS, STATUSES, Pattern, ServerLine, fill
from foxnet.conform.puzzle import solve
from foxnet.conform.shorthand import unescape
from foxnet.conform.steps import Script, Step

NAME_LENGTH = 11  # one short of the longest, so that a script can try both sides of the limit
LEAVE_S = 2
FIND_TRIES = 3  # on a live server, a row can slip to a page that has just been read


class Said(NamedTuple):
    link: str
    way: str  # ">" to the server, "<" from it
    text: str

    def __str__(self) -> str:
        return f"{self.link}{self.way} {self.text}"


class Stop(NamedTuple):
    """Where a script stopped short, and why."""

    line: int
    link: str
    expected: str
    actual: str
    assumed: bool  # the step was an `assume`, so the script is skipped and has not failed


class Result(NamedTuple):
    script: Script
    stop: Stop | None
    transcript: tuple[Said, ...]
    elapsed_s: float
    is_excused: bool = False  # it is on the list of expected failures

    @property
    def verdict(self) -> str:
        if not self.stop:
            return "XPASS" if self.is_excused else "ok"
        return "skip" if self.stop.assumed else "xfail" if self.is_excused else "FAIL"

    @property
    def cause(self) -> str:
        if not (stop := self.stop):
            return ""
        where = f"{self.script.path}:{stop.line}:{stop.link and f' on the link {stop.link}'}"
        return f"{where}\n  expected: {stop.expected}\n  actual:   {stop.actual}"


async def run(script: Script, target: Target, tidies: bool = True) -> Result:
    """Play a script. With `tidies`, give up the games and offers that it leaves."""
    began = _now_s()
    play = _Play(script, target)
    try:
        stop = await play.play_steps()
    finally:
        await play.leave(tidies)
    if stop:
        stop = stop._replace(expected=play.masked(stop.expected), actual=play.masked(stop.actual))
    transcript = tuple(said._replace(text=play.masked(said.text)) for said in play.transcript)
    return Result(script, stop, transcript, _now_s() - began)


def obstacle(script: Script, target: Target) -> tuple[str, str] | None:
    """Say what a script needs that the target lacks, and why. None if it can be run."""
    is_on_air = bool(script.radio and target.radio)
    if script.needs_radio and not is_on_air:
        return "a radio", "neither --kiss nor --node is given"
    if not target.endpoint and script.links - ({script.radio} if is_on_air else set()):
        return "a player on TCP", "--tcp is not given"
    if target.tls and steps.Shut() in (step.action for step in script.steps):
        return "a link that can be half closed", "this is TLS"
    return None


class _Play:
    def __init__(self, script: Script, target: Target) -> None:
        self._script = script
        self._target = target
        self._links: dict[str, Link] = {}
        self._awaited = ""  # what the current step waits for, to report if time runs out
        self._radios = {script.radio: target.radio} if script.radio and target.radio else {}
        self._stopwatch_s = 0.0
        self._new_keys: dict[str, str] = {}  # by link, from a KEY line since its login
        self._testers_keys: set[str] = set()
        self._values = {link: _fresh_name(link) for link in script.links}
        self._values |= {link: radio.name for link, radio in self._radios.items()}
        self._values |= {"nobody": _fresh_name("no"), "unique": str(1000 + secrets.randbelow(9000))}
        self.transcript: list[Said] = []

    async def play_steps(self) -> Stop | None:
        if lacking := obstacle(self._script, self._target):
            return Stop(self._script.steps[0].line, "", *lacking, assumed=True)
        for step in self._script.steps:
            if stop := await self._try(step):
                return stop
        for name in list(self._links):  # a line that nobody expected is a failure too
            if stop := await self._try(Step(self._script.steps[-1].line, name, steps.Quiet())):
                return stop
        return None

    def masked(self, text: str) -> str:
        """Hide each key to the tester's own callsign, since it may still work after the script."""
        for key in self._testers_keys:
            text = text.replace(key, "*" * len(key))
        return text

    async def leave(self, tidies: bool) -> None:
        links = self._links.values()
        # Where a name was refused, a server takes each further line for a try at its password.
        players = [link for link in links if tidies and link.is_logged_in]
        may_organise = self._script.profile == "tournaments" and not self._radios
        first = [b"TOUR CLOSE"] if may_organise else []
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._target.timeout_s if self._radios else LEAVE_S):
                    await asyncio.gather(*(link.tidy(*first) for link in players))
        finally:
            for link in links:
                await link.close()

    async def _try(self, step: Step) -> Stop | None:
        timeout_s = None if isinstance(step.action, steps.Wait) else self._target.timeout_s
        try:
            async with asyncio.timeout(timeout_s):
                await self._take(step.link, step.action)
        except Mismatch as mismatch:
            return Stop(step.line, step.link, mismatch.expected, mismatch.actual, step.assumed)
        except TimeoutError:
            actual = f"nothing of the kind in {timeout_s:g} s"
            if (link := self._links.get(step.link)) and link.unread:
                actual = f"{link.unread!r} with no line end"
            return Stop(step.line, step.link, self._awaited, actual, assumed=False)
        return None

    async def _take(self, name: str, action: steps.Action) -> None:
        if name and name not in self._links and not isinstance(action, steps.Connect):
            await self._connect(name)
            await self._expect(name, "FOXNET 1 *")
        match action:
            case steps.Connect():
                await self._connect(name)
            case steps.Login(returning):
                await self._log_in(name, returning)
            case steps.Send(text, raw):
                await self._send(name, fill(text, self._values), raw)
            case steps.Expect(pattern, skips):
                await self._expect(name, pattern, skips)
            case steps.Quiet():
                await self._expect(name, f"OK {await self._ping(name)}", shown="no further line")
            case steps.Search():
                await self._search(name, action)
            case steps.Solve():
                self._values["solution"] = solve(await self._rows(name, "PUZZLE"))
            case steps.Unheard(text):
                self._unheard(name, fill(text, self._values))
            case steps.Shut():
                self._links[name].shut()
            case steps.Drop():
                await self._links.pop(name).close()
            case steps.Closed():
                await self._closed(name)
            case steps.Wait(seconds):
                await asyncio.sleep(seconds)
            case steps.Stopwatch(span_s):
                if not span_s:
                    self._stopwatch_s = _now_s()
                elif not span_s[0] <= (taken_s := _now_s() - self._stopwatch_s) <= span_s[1]:
                    raise Mismatch(f"{span_s[0]:g} to {span_s[1]:g} s to pass", f"{taken_s:.1f} s")
            case steps.Varied(text):
                if len(set(fill(text, self._values).split())) == 1:
                    raise Mismatch("values that are not all the same", fill(text, self._values))
            case _:
                assert_never(action)

    async def _connect(self, name: str) -> None:
        if old := self._links.pop(name, None):
            await old.close()
        self._awaited = "a connection"
        if radio := self._radios.get(name):
            self._links[name] = await radio.open()
        elif endpoint := self._target.endpoint:
            self._links[name] = await TcpLink.open(
                endpoint, self._target.bytewise, self._target.tls
            )

    async def _log_in(self, name: str, returning: bool) -> None:
        player, on_air = self._values[name], name in self._radios
        if not on_air:
            key = self._new_keys.get(name) or self._values.get(f"{name}_key")
            await self._send(name, f"I {player} {key}" if returning else f"I {player}")
            await self._expect(name, "OK")
        new_key = "" if on_air or returning else f" key={{?{name}_key}}"
        await self._expect(name, f"HI {player}{new_key}")
        if on_air and not returning:
            # A callsign is not fresh, so the END of its last game may come again (9.2).
            await self._expect(name, f"OK {await self._ping(name)}", skips={"END"})

    async def _send(self, name: str, text: str, raw: bool = False) -> None:
        self.transcript.append(Said(name, ">", text))
        link = self._links[name]
        await link.send(unescape(text) if raw else text.encode() + link.newline)

    async def _ping(self, name: str) -> str:
        token = str(len(self.transcript))
        await self._send(name, f"PING {token}")
        return token

    async def _read(self, name: str) -> str | None:
        if (text := await self._links[name].line()) is not None:
            self.transcript.append(Said(name, "<", text))
            self._note_key(name, ServerLine.read(text))
        return text

    def _note_key(self, name: str, line: ServerLine) -> None:
        match line.fields:
            case "KEY", key, *_:
                self._new_keys[name] = key
            case "HI", player, field, *_ if key := field.partition("key=")[2]:
                self._new_keys.pop(name, None)
                if self._target.radio and player == self._target.radio.name:
                    self._testers_keys.add(key)

    async def _next(self, name: str) -> str:
        if (text := await self._read(name)) is None:
            raise Mismatch(self._awaited, "the link closed")
        return text

    async def _expect(
        self, name: str, wanted: str, skips: Set[str] = frozenset(), shown: str = ""
    ) -> None:
        pattern = Pattern(wanted)
        self._awaited = shown or fill(wanted, self._values)
        while True:
            line = ServerLine.read(text := await self._next(name))
            if pattern.passes_over(line):
                continue
            if (captured := pattern.match(line, self._values)) is not None:
                self._values |= captured
                return
            if not skips or line.word in (STATUSES | EVENTS) - skips:
                raise Mismatch(self._awaited, text)

    async def _search(self, name: str, search: steps.Search) -> None:
        pattern, command = Pattern(search.pattern), fill(search.command, self._values)
        wanted = f"{fill(search.pattern, self._values)} in {command}"
        for _ in range(FIND_TRIES if search.present else 1):
            for row in (rows := await self._rows(name, command)):
                if (captured := pattern.match(ServerLine.read(row), self._values)) is not None:
                    if not search.present:
                        raise Mismatch(f"no {wanted}", row)
                    self._values |= captured
                    return
        if search.present:
            raise Mismatch(wanted, f"it is not among the {len(rows)} lines")

    async def _rows(self, name: str, command: str) -> list[str]:
        """Fetch every line of every page of a list. The OK of a PING marks each page's end."""
        rows: list[str] = []
        request: str | None = command
        while request:
            await self._send(name, request)
            await self._expect(name, "OK")
            start = len(self.transcript)
            await self._expect(name, f"OK {await self._ping(name)}", skips=EVENTS)
            rows += (page := [said.text for said in self.transcript[start + 1 : -1]])
            if twice := [row for row in page if ServerLine.read(row).word and page.count(row) > 1]:
                raise Mismatch("each row once", twice[0])
            more = re.search(r"(?m)^MORE ([0-9]+)", "\n".join(page))
            request = f"{command} {more[1]}" if more else None
        return rows

    def _unheard(self, name: str, text: str) -> None:
        has_begun = False  # an END that comes sooner is of a game that the callsign played before
        for line in (said.text for said in self.transcript if said[:2] == (name, "<")):
            has_begun |= (word := ServerLine.read(line).word) == "GAME"
            if has_begun and word == "END":
                return
            if word != "END" and text.upper() in line.upper():
                raise Mismatch(f"no {text} in any line before END", line)

    async def _closed(self, name: str) -> None:
        self._awaited = "the link to close"
        while (text := await self._read(name)) is not None:
            if ServerLine.read(text).word in STATUSES | EVENTS:
                raise Mismatch(self._awaited, text)
        await self._links.pop(name).close()


def _now_s() -> float:
    return asyncio.get_running_loop().time()


def _fresh_name(link: str) -> str:
    """Make up a name that no server has seen. It begins like the link's, for the reader."""
    stem = link[:5].upper()
    letters = (secrets.choice(string.ascii_uppercase) for _ in range(NAME_LENGTH - len(stem)))
    return stem + "".join(letters)
