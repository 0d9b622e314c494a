"""The names under which mesh nodes play (16.20 to 16.23)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.joining import CODE_S, Joining
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.contact import MAIL, Contact, ContactId
from foxnet.lobby.model.credentials import TCP, Credentials, Node, Proof, for_mesh
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.desks import ContactDesk
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.names import SENTENCE_WORDS, SYSOP, name_from
from foxnet.refusal import Limit, Login, Refusal, Rule


@dataclass
class Nodes(Handler):
    registry: Registry
    joining: Joining

    def player(self, origin: Origin, admits: bool) -> PlayerId:
        """Return the player to whom a node leads. With `admits`, a newcomer is given a name."""
        if player := self.accounts.owner_of(origin.address):
            self.registry.check_unbanned(player.name)
            return player
        if not admits:
            raise Refusal(Login.NAME_FIRST)
        name = name_from(origin.nickname)
        if not self.registry.is_unused(name):
            name = self.registry.free_name(name)
        self.registry.vacate(player := PlayerId(name, TCP))
        self.accounts.credentials.put(player, Credentials(nodes=(Node(origin.address),)))
        contact = Contact(origin.address, origin.via, knows_name=False)
        self.contacts.rows.put(ContactId(player, Proof.MESH), contact)
        self.effects.log(Phrase(Logged.NODE, origin.address, name))
        return player

    def give_code(self, session: Session, word: str) -> Reply:
        """AIR MESH: give a link the code with which a node can join its player (16.22)."""
        me = session.me
        if word != "MESH" or session.origin.callsign:
            raise Refusal(Rule.MESH_CODE)
        if not (code := self.joining.issue(session, for_mesh(me.name), joins=True)):
            raise Refusal(Limit.CODES)
        self.accounts.keep(me, CODE_S)
        return m.Ok(code, Phrase(Remark.SEND_MESH_CODE, me.name, code))

    def run(self, session: Session, command: object) -> Reply:
        """Carry out a node's command about names. Those about keys and passwords are refused."""
        match command:
            case c.LogIn(name, None) if name not in SENTENCE_WORDS:
                return self._rename(session, name)
            case c.Air(str(word)) if " " in word:
                return self._join(session, *word.split())
        raise Refusal(Rule.MESH_CODE)

    def _rename(self, session: Session, name: str) -> Reply:
        if name != session.me.name:
            if not self._is_only_way(session):
                raise Refusal(Rule.NODE_JOINED, session.me.name)
            self.registry.check_unbanned(name)
            tie = self.registry.tie(self.directory.holder(name))
            if tie or name == SYSOP or self.directory.is_heard(name):
                raise Refusal(Login.NOT_FOR_NODE, name, self.registry.free_name(name))
            self.accounts.keep(session.me)  # or it might be dropped to make room for the new name
            self.registry.vacate(player := PlayerId(name, TCP))
            self._move(session, player, joined=False)
        return m.Ok(hint=Phrase(Remark.NODE_NAMED, name))

    def _join(self, session: Session, name: str, digits: str) -> Reply:
        self.registry.check_unbanned(name)
        if not self.joining.take_code(for_mesh(name), digits):
            return m.Error.of(Login.WRONG_MESH_CODE)
        if (player := self.directory.holder(name)) != session.me:
            self._move(session, player, joined=True)
        return m.Ok(hint=Phrase(Remark.NODE_JOINED, name))

    def _is_only_way(self, session: Session) -> bool:
        """Whether the node that has written is its player's only way in."""
        mine = self.accounts.credentials_of(session.me)
        return not (mine.typed or mine.heard or mine.nodes[1:])

    def _move(self, session: Session, target: PlayerId, joined: bool) -> None:
        """Make the node lead to `target`. A player who had no other way in is merged into it."""
        me, origin, accounts = session.me, session.origin, self.accounts
        key, is_only_way = origin.address, self._is_only_way(session)
        handled = ContactDesk(self.state, me, Proof.MESH).contact.handled
        contact = self.contacts.rows.get(new := ContactId(target, Proof.MESH))
        accounts.credentials.put(me, accounts.credentials_of(me).without_node(key))
        if is_only_way:
            self.registry.retire(me, target)
        accounts.readdress(me)
        credentials = accounts.credentials_of(target).with_node(Node(key, joined))
        accounts.credentials.put(target, credentials)
        accounts.keep(target)
        contact = self.contacts.recall(new, contact or Contact(key, origin.via, untold=(MAIL,)))
        contact = contact.after_message(key, origin.via, self.store.run, self.now_s)
        oldest_first = sorted(contact.handled + handled, key=lambda each: each.until_s)
        self.contacts.rows.put(new, contact._replace(handled=tuple(oldest_first)))
        self.effects.log(Phrase(Logged.NODE, key, target.name))
        session.player = target
