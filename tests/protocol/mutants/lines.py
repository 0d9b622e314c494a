"""Mutants made by a proxy, which changes, drops or repeats one kind of line or one of its fields.

The kinds are those that the scripts draw from a good server.
"""

import re
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from foxnet.conform.pattern import EVENTS, STATUSES, ServerLine
from tests.protocol.mutants import bench

WORDS = {*STATUSES, *EVENTS, "CQ", "WANTS", "KEY", "WAYS"}
# The field that tells lines with one first word apart.
VARIANT = {"E": 1, "GO": 1, "R": 1, "T": 1, "FOUL": 1, "CLOSING": 1, "END": 2, "SECRET": 2}
VARIANT |= {"GAME": 2, "OFFER": 2, "OPEN": 2, "PLAYING": 2, "HERE": 3, "STATE": 2, "MINE": 4}


class Mutant(NamedTuple):
    place: str  # the kind of line
    change: str
    field: int  # counted from the line's word, so -1 is its @id
    scripts: list

    def __str__(self):
        return f"{self.place}: {self.change}" + f" field {self.field}" * bool(self.field)

    def install(self):
        return partial(bench.first_failure, downward=self._downward)

    def _downward(self, text, commands):
        if kind_of(text, commands) != self.place:
            return [text]
        line = ServerLine.read(text)
        fields, at = list(line.fields), line.fields.index(line.word) + self.field
        match self.change:
            case "drop" | "repeat":
                return [text, text] if self.change == "repeat" else []
            case "alter":
                fields[at : at + 1] = map(altered, fields[at : at + 1])
            case "omit":
                del fields[at : at + 1]
            case "delay":  # it changes places with the next
                fields[at : at + 2] = reversed(fields[at : at + 2])
        return [" ".join(fields) + ("" if line.hint is None else f" ; {line.hint}")]


def altered(field):
    if number := re.search("[0-9]+$", field):
        return f"{field[: number.start()]}{int(number[0]) + 1:0{len(number[0])}}"
    return field[:-1] + ("H" if field[-1] != "H" else "F")


def kind_of(text, commands):
    """Such as "player GO R", "LOG END DRAW", "parked G", or "JOIN E TURN" for a reply."""
    line = ServerLine.read(text)
    if line.word not in WORDS:  # a hint, or a sentence under PLAIN
        return None
    verb = re.match(r"(?:@\d+ )?(?:([A-Z]{1,7})(?: |$))?", commands[-1])[1]
    if line.word in STATUSES:
        hearer = verb or "other"
    elif text[0] == "@":
        is_watching = any(command.startswith("WATCH ") for command in commands)
        hearer = "LOG" if verb == "LOG" else "watcher" if is_watching else "parked"
    else:
        hearer = "player"
    fields = line.fields[line.fields.index(line.word) :]
    return " ".join([hearer, line.word, *fields[VARIANT.get(line.word, len(fields)) :][:1]])


def survey(script):
    """Each line that the script draws from a good server, with its kind."""
    heard = set()

    def note(text, commands):
        heard.add((kind_of(text, commands), ServerLine.read(text)))
        return [text]

    assert not (failure := bench.first_failure([script], note)), failure.cause
    return heard


def generate(scripts):
    samples, hearers = defaultdict(list), defaultdict(dict)
    for script in scripts:
        for kind, line in survey(script):
            samples[kind].append(line)
            hearers[kind][script.name] = script
    for kind in sorted(filter(None, samples)):
        line = max(samples[kind], key=lambda line: len(line.fields))
        start = line.fields.index(line.word)
        changes = [("drop", 0), ("repeat", 0)]
        for field in filter(None, range(-start, len(line.fields) - start)):
            changes += [("alter", field), ("omit", field)]
            if 0 < field < len(line.fields) - start - 1:
                changes.append(("delay", field))
        yield from (Mutant(kind, *change, list(hearers[kind].values())) for change in changes)
