"""Mesh nodes. They play as handhelds do, change their names, and join those of terminals."""

from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.origin import Origin
from foxnet.messaging.profile import MESH
from foxnet.text.handheld.renderer import render
from tests.simulator.handhelds import Handheld

NICKNAMES = ("MOLE", "WREN", "TOAD")  # which no terminal uses


class MeshNode(Handheld):
    link, on_air = "mesh", False

    def __init__(self, world, number):
        super().__init__(world, NICKNAMES[0])
        self.address, self.share_by_internet = f"{number:064x}", 0
        self.may_be = set()  # the terminals' names whose codes it has been given

    def __repr__(self):
        return f"node {int(self.address, 16)}"

    @property
    def player(self):
        return self.world.state.accounts.owner_of(self.address)

    @property
    def name(self):
        return self.player and self.player.name

    def check_told(self):
        if self.player:
            is_a_terminals = any(each.own_name == self.name for each in self.world.clients)
            assert self.name in self.may_be or not is_a_terminals, f"{self} has become {self.name}"
            self.world.tally["steps with a joined node"] += is_a_terminals
            self.world.tally["steps with a renamed node"] += self.name in NICKNAMES[1:]
            for other in self.world.handhelds:  # news goes to one of a player's nodes
                if other is not self and isinstance(other, MeshNode) and other.name == self.name:
                    self.told |= other.told
            super().check_told()

    def _check_texts(self, outgoing):
        for text in render(outgoing.messages, MESH):
            assert len(text.encode()) <= MESH.width, f"too long: {text}"
            self.world.invariants.check_secrets(text, self)

    def _arrive(self, item):
        if not self.player:  # it was shut out of its name, and writes as somebody new
            self.acted_s.clear()
        super()._arrive(item)

    def _origin(self):
        return Origin(self.address, contact=Proof.MESH, nickname=NICKNAMES[0])

    def _compose(self):
        dice, codes = self.dice, self.world.mesh_codes
        if dice.random() < 0.03:
            return f"I {dice.choice(NICKNAMES)}"
        if codes and dice.random() < 0.1:
            name = dice.choice(sorted(codes))
            self.may_be.add(name)
            self.world.invariants.note_joining(name)
            return f"AIR {name} {codes[name]}"
        return super()._compose()
