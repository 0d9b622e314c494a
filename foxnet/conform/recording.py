"""Turns what a relay noted into a script that any server should pass.

Commands stand in the order of their status lines. A link's events are expected just before its
next command, and so never ahead of the command that caused them.
"""

import re
from collections.abc import Sequence
from itertools import chain, count, takewhile

from foxnet.conform import spec
from foxnet.conform.pattern import EVENTS, ServerLine
from foxnet.conform.relay import Note
from foxnet.conform.script import MAX_STEPS
from foxnet.conform.shorthand import MAX_WAIT_S

_LINKS = ("alice", "bob", "carol", "dave", "erin", "frank")
_HOUSE = "BOT"
# These commands' rows depend on the server's past, so a script skips them.
_LISTS = {"LIST", "WHO", "TOP", "PLAYED", "PUZZLE", "SOLVERS", "MAIL", "TOUR"}
_ROWS = {"OPEN", "PLAYING", "HERE", "RANK", "PLAYED", "MORE", "CLUE", "STREAK", "SOLVER"}
_ROWS |= {"LETTER", "TOUR", "STAND"}
_KEPT = EVENTS - _ROWS - {"FOXNET", "HI", "TIME", "IAC"}
_MAKES_ID = {"NEW", "SLOW", "JOIN", "AGAIN", "SIT"}
_TAKES_ID = {"JOIN", "CANCEL", "WATCH", "LOG", "REVIEW", "SIT", "AGAIN"}
_NO_SUCH_ID = "999999999"
_COMMAND = re.compile(r"(?:@([0-9]+) +)?([A-Za-z]*)(.*)")
# The letters with which a move may begin in a form that is not the grammar's (10.10, 13.11).
_LOOSE_MOVE = re.compile(r"[FH]*|GUESS|[NS]?[EW]?")
_NAME = re.compile(r"(?i)(?:(?<= )|(?<=vs=))([a-z0-9]+)(-[0-9]+)?(/TCP)?(?=[.,!]?(?: |$))")
_KEYS_AND_CODES = re.compile(  # in a note's command, `=>` and text
    r"(?i)^=> (?:HI \S+ key=|KEY )(\w+)|=> E LOGIN [^;]*code=(\w+)|^AIR\W*=> OK (\w+)"
    r"|^AIR *([0-9]{6})|^I +\S+ +(\w{8}) => OK"
)
_NOTATION = r"[^ -~]|[{}\\]|=>|(?<=\s)#(?![0-9])"  # what a script would not read as plain text


class _Unrepeatable(Exception):
    """The rest of the session would go another way if it were run again. The message says why."""


def to_script(notes: Sequence[Note], title: str) -> tuple[str, str | None]:
    """Return the script, and the reason if it stops before the session did."""
    writer = _Writer(notes)
    try:
        writer.write()
        reason = None
    except _Unrepeatable as error:
        writer.break_off(reason := str(error))
    return _without_keys("\n".join([f"# {title}", "", *writer.lines, ""]), notes), reason


def _without_keys(script: str, notes: Sequence[Note]) -> str:
    """Put zeros for each key or code of the session, wherever a player has typed or said it."""
    for note in notes:
        for found in _KEYS_AND_CODES.finditer(f"{note.command or ''} => {note.text}".strip()):
            secret = "".join(found.groups(""))
            script = re.sub(rf"(?i)(?<!\w){secret}(?!\w)", "0" * len(secret), script)
    return script


class _Writer:
    def __init__(self, notes: Sequence[Note]) -> None:
        self._notes = list(notes)
        self.lines: list[str] = []
        self._links: dict[int, str] = {}  # the script's name for each link that has sent a command
        self._link_names = chain(_LINKS, map("link{}".format, count(len(_LINKS) + 1)))
        self._open: set[int] = set()
        self._waiting: dict[int, list[Note]] = {}  # heard, and not yet written
        self._players: dict[int, str] = {}  # who is on each link
        self._names: dict[str, str] = {}  # what stands for each player in the script: {alice}
        self._known = {_HOUSE, *(note.text.split()[1] for note in notes if note.text[:3] == "HI ")}
        self._keys: dict[str, str] = {}
        self._passwords: dict[str, tuple[str, str]] = {}  # each player's: as typed, and made up
        self._ids: dict[str, str] = {}
        self._random = {_HOUSE}  # players whose moves or answers can't be foreseen
        self._steps = {"0"}  # the seconds of a whole step, which a GO can be held to
        self._step_began_s = 0.0

    def write(self) -> None:
        while self._notes:
            note = self._notes.pop(0)
            line = ServerLine.read(note.text)
            if len(self.lines) > MAX_STEPS // 4:
                raise _Unrepeatable("it is too long for one script")
            if note.command is not None:
                self._write_command(note, note.command)
            elif line.word == "HI" and self._players.get(note.link) != line.fields[1]:
                raise _Unrepeatable("a player was let in by a code that came by radio")
            elif note.hung_up and note.link in self._open:
                self._flush(note.link)
                self.lines += [f"{verb} {self._links[note.link]}" for verb in ("shut", "closed")]
                self._open.remove(note.link)
            elif note.link in self._open and (line.word in _KEPT or not note.text):
                self._waiting.setdefault(note.link, []).append(note)
                self._follow_clock(note, line)
        self._flush(*self._waiting)

    def break_off(self, reason: str) -> None:
        self.lines += ["", f"# The rest of the session is left out: {reason}."]
        for number in sorted(self._open):
            link = self._links[number]
            if number in self._players:
                self.lines += [f"{link}> RESIGN", f"{link}< ... OK|E"]
            self.lines.append(f"drop {link}")

    def _follow_clock(self, note: Note, line: ServerLine) -> None:
        """Note when a step begins. At a loss on time, make the script wait as long."""
        if line.word == "END" and "TIME" in line.fields[2:] and self._step_began_s:
            self.lines.append(f"wait {min(note.at_s - self._step_began_s, MAX_WAIT_S):.1f}")
            self._flush(note.link)
            self._step_began_s = 0.0
        elif line.word in ("GAME", "GO"):
            self._step_began_s = note.at_s

    def _write_command(self, note: Note, typed: str) -> None:
        about, verb, rest = _COMMAND.findall(re.sub(_NOTATION, _escape, typed))[0]
        (status, *values), word = ServerLine.read(note.text).fields, verb.upper()
        is_login = word in ("I", "PASS") or values[:1] == ["LOGIN"]
        if status == "E" and (is_login or note.link not in self._players):
            return  # it may hold a password, and a fresh name would not be refused
        self._flush(note.link)
        if word == "PUZZLE" and (values[:1] not in ([], ["SYNTAX"], ["RULE"])):
            raise _Unrepeatable("a fresh name would have another puzzle")
        following, is_ok = self._next_line(note.link), status == "OK"
        if is_ok and following.word != "HI":
            _require_repeatable(word, rest)
        if word == "UTF" and following.word != "HI":
            return  # a script reads only ASCII
        if note.link not in self._links:
            self._links[note.link] = next(self._link_names)
            self._open.add(note.link)
        link = self._links[note.link]
        if following.word == "HI":
            self._write_login(note.link, following, typed)
            return
        if word == "PASS":
            self._write_password(note.link, typed.strip()[len(verb) :].strip())
            return
        if following.word == "GAME":
            self._require_known(following.fields[following.fields.index("GAME") + 3 :][:2])
        if word in ("B", "BYE", "Q", "QUIT"):
            self._players.pop(note.link, None)
        is_raw = "\\" in verb + rest
        rest = self._general_arguments(word, rest, is_ok)
        command = f"{about and f'@{self._old_id(about, is_ok)} '}{verb}{rest}"
        values = list(map(self._id if is_ok and word in _MAKES_ID else _literal, values))
        if is_ok and (choice := self._choice(note.link, word, rest)):
            command = command.removesuffix(verb + rest) + choice
        reply = " ".join([status, *values])
        if is_raw:
            self.lines += [f"bytes {link} {command}\\r\\n", f"{link}< {reply}"]
        else:
            self.lines.append(f"{link}> {command} => {reply}")
        if is_ok and word == "KEY":
            self._write_key(note.link)
        if is_ok and word in _LISTS:
            self.lines += [f"{link}> PING", f"{link}< ... OK"]

    def _write_login(self, number: int, hi: ServerLine, typed: str) -> None:
        link, name = self._links[number], hi.fields[1]
        is_first = number not in self._players
        self._players = {key: other for key, other in self._players.items() if other != name}
        self._players[number] = name
        if name in self._names and not any(field.startswith("key=") for field in hi.fields):
            password, made_up = self._passwords.get(name, ("", ""))
            proof = made_up if password and typed.strip().endswith(password) else self._keys[name]
            self.lines.append(f"{link}> I {self._names[name]} {proof} => OK")
            self.lines.append(f"{link}< HI {self._names[name]}")
        elif is_first and name not in self._names:
            self._names[name], self._keys[name] = f"{{{link}}}", f"{{{link}_key}}"
            self.lines.append(f"login {link}")
        else:  # a change of name, or one that is given out afresh
            general = self._names.setdefault(name, f"{{{link}}}{len(self._names) % 10}")
            self._keys[name] = f"{{key{len(self.lines)}}}"
            self.lines.append(f"{link}> I {general} => OK")
            self.lines.append(f"{link}< HI {general} key={{?{self._keys[name][1:]}")

    def _write_password(self, number: int, password: str) -> None:
        """Write a PASS with a made-up password.

        It changes whenever the real one does, since a change ends every key (4.10).
        """
        name = self._players[number]
        before, made_up = self._passwords.get(name, ("", ""))
        if password != before:
            made_up = f"Tally{len(self.lines)}-{{nobody}}"
        self._passwords[name] = password, made_up
        self.lines.append(f"{self._links[number]}> PASS {made_up} => OK")
        if before and password != before:
            self._write_key(number)

    def _write_key(self, number: int) -> None:
        value = f"key{len(self.lines)}"
        self._keys[self._players[number]] = f"{{{value}}}"
        self.lines.append(f"{self._links[number]}< KEY {{?{value}}}")

    def _choice(self, number: int, verb: str, rest: str) -> str | None:
        """Where the server chose for a player, return a command that makes the same choice."""
        name, words = self._players.get(number, ""), [verb, *rest.upper().strip(".,!").split()]
        if words in (["S"], ["S", "AUTO"]):
            later = "\n".join(note.text for note in self._notes)
            if secret := re.search(rf"(?m)^END [^;\n]* {name}=([0-9]+)", later):
                return f"S {secret[1]} AUTO"
            self._random.add(name)
        elif words == ["P"]:
            for note in self._notes:
                if note.link == number and (line := ServerLine.read(note.text)).word == "P":
                    self._notes.remove(note)  # whoever names the squares is not told them
                    return f"P {line.fields[-2]}"
        return None

    def _general_arguments(self, verb: str, rest: str, is_ok: bool) -> str:
        """Replace the names and ids in a command's arguments with the script's own."""

        def name(found: re.Match[str]) -> str:
            if is_ok and found[1].upper() not in ("FH", "FOXY"):
                self._require_known([found[1].upper()])
            return self._names.get(found[1].upper(), found[0])

        if verb in ("NEW", "SLOW", "TELL"):
            return _NAME.sub(name, rest, count=1 if verb == "TELL" else 0)
        if verb in _TAKES_ID and (number := re.search("[0-9]+", rest)):
            return f" {self._old_id(number[0], is_ok)}"
        return rest

    def _flush(self, *numbers: int) -> None:
        """Write what these links have heard as lines to expect."""
        for number in numbers:
            link = self._links.get(number)
            for note in self._waiting.pop(number, ()):
                if note.text:
                    self.lines.append(f"{link}< {self._pattern(ServerLine.read(note.text))}")
                else:
                    self.lines.append(f"closed {link}")
                    self._open.remove(number)

    def _pattern(self, line: ServerLine) -> str:
        start = line.fields.index(line.word)
        about = [f"@{self._id(field[1:])}" for field in line.fields[:start]]
        word, *fields = line.fields[start:]
        match word, fields:
            case "CLOSING", [reason, *_] if reason != "REPLACED":
                raise _Unrepeatable(f"the server closed a link: {reason}")
            case "G" | "P" | "D" | "T" | "SWAP" | "FOUL", _ if _HOUSE in fields:
                raise _Unrepeatable("the house would not play the same moves again")
            case "R", [_, _, name, *_] if name in self._random:
                raise _Unrepeatable("the answers depend on a secret that the server chose")
            case "GAME" | "OFFER", [number, game, *rest]:
                self._require_known([field for field in rest if "=" not in field])
                self._steps |= {field[5:] for field in rest if field.startswith("step=")}
                fields = [self._id(number), game, *map(self._field, rest)]
            case "GONE" | "STATE", [number, *_]:
                fields = [self._id(number)]
            case "MINE", [number, *rest]:
                fields = [self._old_id(number, True), *map(self._field, rest[:3])]
            case "GO", [verb, seconds, *_]:
                fields = [verb, seconds if seconds in self._steps else "*"]
            case "END", [_, "TIME", *_]:  # a warning may come first
                about, fields = ["...", *about], list(map(self._field, fields))
            case "HINT", _:
                fields = ["*"]
            case "SAY" | "TOLD", [name, *text]:
                self._require_known([name])
                fields = [self._field(name), *map(_literal, takewhile(str.isascii, text))]
            case _:
                fields = list(map(self._field, fields))
        return " ".join([*about, word, *fields])

    def _require_known(self, names: Sequence[str]) -> None:
        if strangers := set(map(_name_in, names)) - self._known:
            raise _Unrepeatable(f"{min(strangers)} did not connect through the recorder")

    def _field(self, field: str) -> str:
        name, equals, value = field.partition("=")
        value = "*" if equals and name in self._random else value
        return f"{self._names.get(_name_in(name), name)}{equals}{value}"

    def _id(self, number: str) -> str:
        """Return the script's name for an id. Its first use captures it."""
        if number in self._ids:
            return self._ids[number]
        self._ids[number] = f"{{game{len(self._ids) + 1}}}"
        return f"{{?{self._ids[number][1:]}"

    def _old_id(self, number: str, exists: bool) -> str:
        """Return the script's name for an id that a command mentions."""
        if exists and number not in self._ids:
            raise _Unrepeatable(f"game {number} was not begun in this session")
        return self._ids.get(number, _NO_SUCH_ID)

    def _next_line(self, number: int) -> ServerLine:
        lines = (ServerLine.read(note.text) for note in self._notes if note.link == number)
        return next((line for line in lines if line.word), ServerLine.read(""))


def _require_repeatable(verb: str, rest: str) -> None:
    """Stop at an accepted command that a script can't repeat."""
    if verb == "AIR":
        raise _Unrepeatable("a fresh name would be no callsign")
    if verb == "TOUR" and rest.strip():
        raise _Unrepeatable("tournaments are not recorded")
    if verb == "PLAIN" and "OFF" not in rest.upper():
        raise _Unrepeatable("no program should read the sentences of PLAIN")
    if not (verb in spec.command_words() or _LOOSE_MOVE.fullmatch(verb)):
        raise _Unrepeatable("a line was no command of the specification, so a server may refuse it")


def _name_in(label: str) -> str:
    """Drop a suffix such as /TCP (16.5). A script's names are no callsigns, so they get none."""
    return label.partition("/")[0]


def _escape(found: re.Match[str]) -> str:
    return "".join(f"\\x{byte:02x}" for byte in found[0].encode())


def _literal(field: str) -> str:
    """Return a field of a player's text, or `*` if a pattern would read it as notation."""
    return "*" if re.search(r"[{}|=]|^[!#\[]|\.\.|!;$", field) else field
