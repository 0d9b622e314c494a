"""The names under which mesh nodes play (16.20 to 16.23)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.joining import CODE_S, Joining
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.contact import MAIL, Contact, ContactId
from foxnet.lobby.model.credentials import MOST_NODES, TCP, Credentials, Node, Proof, for_mesh
from foxnet.lobby.model.player import Account, PlayerId
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.names import SENTENCE_WORDS, SYSOP, name_from
from foxnet.refusal import Limit, Login, Refusal, Rule, Turn


@dataclass
class Nodes(Handler):
    registry: Registry
    joining: Joining

    def player(self, origin: Origin, admits: bool) -> PlayerId:
        """The player to whom a node leads. If it `admits`, a newcomer gets a name."""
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
        """AIR MESH, from anything but a node."""
        me = session.me
        if word != "MESH" or session.origin.callsign:
            raise Refusal(Rule.MESH_CODE)
        if not (code := self.joining.issue(session, for_mesh(me.name), joins=True)):
            raise Refusal(Limit.CODES)
        self.accounts.keep(me, CODE_S)
        return m.Ok(code, Phrase(Remark.SEND_MESH_CODE, me.name, code))

    def run(self, session: Session, command: object) -> Reply:
        """A command about names or keys, from a node."""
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
            player = PlayerId(name, TCP)
            if name == SYSOP or self.directory.is_heard(name) or self.registry.tie(player):
                raise Refusal(Login.NOT_FOR_NODE, name, self.registry.free_name(name))
            self.registry.vacate(player)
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
        mine = self.accounts.credentials_of(session.me)
        return not (mine.typed or mine.heard or mine.nodes[1:])

    def _move(self, session: Session, target: PlayerId, joined: bool) -> None:
        """Lead the node to another player, with all that it would otherwise leave ownerless."""
        me, key, accounts = session.me, session.origin.address, self.accounts
        is_only_way, old = self._is_only_way(session), ContactId(me, Proof.MESH)
        contact = self.contacts.rows.get(old)
        assert contact
        self.contacts.rows.put(old, None)
        accounts.credentials.put(me, accounts.credentials_of(me).without_node(key))
        if is_only_way:
            if accounts[me].games or self.registry.is_in_use(me):
                raise Refusal(Turn.NODE_IN_PLAY, me.name)
            for challenge in self.offers.concerning(me):
                self.registry.matchmaker.withdraw(challenge)
            accounts[me] = Account()  # its finished games stay under the name that played them
            accounts.merge(me, target, self.state.now)
        theirs = accounts.credentials_of(target)
        nodes = (*theirs.nodes, Node(key, joined))[-MOST_NODES:]
        accounts.credentials.put(target, theirs._replace(nodes=nodes))
        new = ContactId(target, Proof.MESH)
        kept = self.contacts.rows.get(new) or Contact(key, contact.via, untold=(MAIL,))
        kept = kept._replace(address=key, via=contact.via, handled=kept.handled + contact.handled)
        self.contacts.rows.put(new, kept._replace(run=contact.run, wrote_s=contact.wrote_s))
        self.effects.log(Phrase(Logged.NODE, key, target.name))
        session.player = target
