"""Reads a bpq32.cfg as LinBPQ does, as far as is needed to add an application to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from foxnet.reading import MAX_FILE_KIB, read_limited
from foxnet.system import explain

MAX_ENTRIES = 256  # ports, and applications. LinBPQ takes 64 and 32
MAX_INCLUDES = 256

# These take every line up to one that begins with ***, and such a line may begin with any word.
_TEXT_BLOCKS = ("CTEXT:", "INFOMSG:", "IDMSG:", "BTEXT:")


class Unusable(Exception):
    """foxnet can't be added to the node's configuration. The message says why, in one line."""


class Line(NamedTuple):
    path: Path
    number: int
    keyword: str  # in upper case
    value: str


class Application(NamedTuple):
    number: int
    name: str  # what users type
    command: str  # what the node then runs

    @property
    def dials(self) -> tuple[int, int] | None:
        """The Telnet port's number and the index in its CMDPORT, of a command like C 2 HOST 0."""
        found = re.match(r"\s*(?:C|ATT)\w* +([0-9]{1,2}) +HOST +([0-9]{1,2})", self.command)
        return (int(found[1]), int(found[2])) if found else None


@dataclass
class Port:
    number: int
    end: Line | None = None
    is_telnet: bool = False
    has_config: bool = False
    listens: bool = False
    limits_applications: bool = False
    cmdport: Line | None = None  # the last such line
    hosts: list[str] = field(default_factory=list)  # the TCP ports that HOST 0, HOST 1, ... dial


@dataclass
class Node:
    call: str = ""
    ports: list[Port] = field(default_factory=list)
    applications: list[Application] = field(default_factory=list)
    words: set[str] = field(default_factory=set)  # every callsign, alias and number in the file
    is_tarpn: bool = False


class _Files:
    """Reads the main file and those that it includes, which share one limit of size."""

    def __init__(self) -> None:
        self._count = self._bytes = 0

    def read(self, path: Path) -> str:
        """Read a file's text. Only the ASCII in it matters, so any code page will do."""
        try:
            data = read_limited(path)
        except OSError as error:
            raise Unusable(f"can't read {path}: {explain(error)}") from error
        if b"\0" in data:
            raise Unusable(f"{path} is not text that BPQ can read; save it as UTF-8 or ANSI")
        self._count, self._bytes = self._count + 1, self._bytes + len(data)
        if self._count > 1 + MAX_INCLUDES or self._bytes > MAX_FILE_KIB * 1024:
            limit = f"{MAX_INCLUDES} includes, or {MAX_FILE_KIB:,} KiB in all"
            raise Unusable(f"with {path}, the node's files are over the limit of {limit}")
        return data.decode("utf-8-sig", "replace")


def read_node(path: Path) -> Node:
    """Read a node's configuration, with the files that it includes. Raises `Unusable`."""
    files = _Files()
    text = files.read(path)
    node = Node(is_tarpn="TARPN" in text)
    lines = _settings(_lines(path, text, files))
    for line in lines:
        node.words |= _words(line)
        if line.keyword == "NODECALL":
            node.call = re.split(r"[\s#]", line.value.upper())[0].strip("\"'")
        elif line.keyword == "APPLICATION":
            digits, name, command, *_ = [*line.value.upper().split(","), "", ""]
            node.applications.append(Application(_number(digits, line), name.strip(), command))
        elif line.keyword == "APPLICATIONS":  # the older form: BBS,CHAT,DX/C DXC
            for number, entry in enumerate(line.value.upper().split(",", MAX_ENTRIES), 1):
                name, _, command = entry.partition("/")
                node.applications.append(Application(number, name.strip(), command))
        elif line.keyword == "PORT":
            node.ports.append(_read_port(node, line, lines))
        if max(len(node.ports), len(node.applications)) > MAX_ENTRIES:
            raise Unusable(f"{path} has more than {MAX_ENTRIES} ports or applications")
    if not node.call:
        raise Unusable(f"{path} has no NODECALL; is it the node's bpq32.cfg?")
    return node


def _read_port(node: Node, start: Line, lines: Iterator[Line]) -> Port:
    port = Port(number=len(node.ports) + 1)
    for line in lines:
        node.words |= _words(line)
        match line.keyword:
            case "ENDPORT":
                port.end = line
                return port
            case "CONFIG":
                port.has_config = True
            case "CMDPORT" | "LINUXPORT" if port.has_config:
                hosts = line.value.replace(",", " ").split()
                port.cmdport, port.hosts[: len(hosts)] = line, hosts
            case "TCPPORT" | "FBBPORT" | "HTTPPORT" if port.has_config:
                port.listens = True
            case "PORTNUM" if not port.has_config:
                port.number = _number(line.value, line)
            case "DRIVER" | "DLLNAME":
                port.is_telnet = "TELNET" in line.value.upper()
            case "PERMITTEDAPPLS":
                port.limits_applications = True
    raise Unusable(f"{start.path}, line {start.number}: this PORT has no ENDPORT")


def _settings(lines: Iterator[Line]) -> Iterator[Line]:
    """Yields the lines that are outside the blocks of free text."""
    for line in lines:
        if line.keyword not in _TEXT_BLOCKS:
            yield line
        elif not any(inner.keyword.startswith("***") for inner in lines):
            raise Unusable(f"{line.path}, line {line.number}: no *** ends this {line.keyword}")


def _lines(path: Path, content: str, includes: _Files | None) -> Iterator[Line]:
    """Yields a file's lines without comments. As in LinBPQ, /* and */ count only at a line's start.

    `includes` reads the files that this one includes. It is None for an included file, which can't
    include others.
    """
    comment_from = 0
    for number, raw in enumerate(re.split(r"\r\n?|\n", content), 1):
        text = raw.partition(";")[0].strip()
        if text.startswith(("/*", "*/")):
            comment_from = number if text[0] == "/" else 0
        elif not comment_from and (found := re.fullmatch(r"([^\s=]+)\s*=?\s*(.*)", text)):
            line = Line(path, number, found[1].upper(), found[2])
            if line.keyword == "#INCLUDE" and includes:
                included = path.parent / line.value
                yield from _lines(included, includes.read(included), None)
            elif not text.startswith("#"):
                yield line
    if comment_from:
        raise Unusable(f"{path}, line {comment_from}: no line that begins with */ ends this /*")


def _words(line: Line) -> set[str]:
    words = re.findall(r"[\w-]+", f"{line.keyword} {line.value.upper()}")
    return {word.removesuffix("-0") for word in words}


def _number(text: str, line: Line) -> int:
    if not (found := re.match(r"\s*([0-9]{1,9})", text)):
        raise Unusable(f"{line.path}, line {line.number}: expected a number after {line.keyword}")
    return int(found[1])
