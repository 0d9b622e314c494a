"""What leads to a player, and how far each kind of proof is trusted."""

from enum import StrEnum
from typing import NamedTuple

TCP, AIR = "TCP", "AIR"  # the two sides
MOST_KEYS, MOST_NODES = 16, 8  # of one player; a further one ends the oldest


class Proof(StrEnum):
    TYPED = "typed"  # a key or a password, on a private link
    RADIO = "radio"  # a callsign: in connected mode, through a node, or by APRS on the radio
    INTERNET = "internet"  # a callsign by APRS from the internet
    MESH = "mesh"  # a node's public key, on a mesh that is not amateur radio


class Trust(NamedTuple):
    side: str
    holds_callsign: bool = False  # it makes a callsign heard, and decides who else may use it
    forgeable: bool = False  # its games are not rated, and it yields to any other proof (16.15)
    is_node: bool = False  # a public key leads to its player, and it takes no key or password


TRUST = {
    Proof.TYPED: Trust(TCP),
    Proof.RADIO: Trust(AIR, holds_callsign=True),
    Proof.INTERNET: Trust(AIR, forgeable=True),
    Proof.MESH: Trust(TCP, is_node=True),
}


def is_forgeable(proof: Proof | None) -> bool:
    return bool(proof and TRUST[proof].forgeable)


def for_mesh(name: str) -> str:
    """Return the key of a name's codes for nodes. They are apart from its codes for radios."""
    return f"{name}/MESH"


class Node(NamedTuple):
    key: str  # public, in hex
    joined: bool = False  # by a code. Otherwise the name was made for it


class Credentials(NamedTuple):
    """One player's ways in. They are apart from `Account` because the sysop writes them too."""

    keys: tuple[str, ...] = ()  # digests, the oldest first
    password: str | None = None  # a digest
    heard: bool = False  # the callsign has used this station by radio
    joined_s: float | None = None  # the uptime at which a code last came by radio
    nodes: tuple[Node, ...] = ()  # the oldest first

    @property
    def typed(self) -> bool:
        """Whether the player can log in on a private link."""
        return bool(self.keys or self.password)

    def with_key(self, digest: str) -> "Credentials":
        return self._replace(keys=(*self.keys, digest)[-MOST_KEYS:])

    def has_node(self, key: str) -> bool:
        return any(each.key == key for each in self.nodes)

    def with_node(self, node: Node) -> "Credentials":
        return self._replace(nodes=(*self.nodes, node)[-MOST_NODES:])

    def without_node(self, key: str) -> "Credentials":
        return self._replace(nodes=tuple(each for each in self.nodes if each.key != key))


class Code(NamedTuple):
    """Six digits, shown on a private link, with which a callsign's radio lets that link in."""

    digits: str
    until_s: float
    run: int  # of the daemon
    session: int  # that asked for it, in that run
    joins: bool  # it joins the name on TCP with the callsign. Otherwise it logs that session in
    wrong_tries: int = 0
