"""Lets players come and go, and tells them and their opponents how things stand."""

from collections.abc import Container
from dataclasses import dataclass

from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Reply
from foxnet.lobby.limits import keys
from foxnet.lobby.model.credentials import TCP
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.sessions import Session, Style
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.commands import Terse, Utf8
from foxnet.protocol.prose import Note
from foxnet.refusal import Limit, Refusal, Rule


@dataclass
class Presence(Handler):
    referee: Referee
    matchmaker: Matchmaker
    seating: Seating
    notices: Notices
    mail: Mail

    def enter(
        self,
        session: Session,
        player: PlayerId,
        new_key: str | None = None,
        back_in: Container[int] = (),
    ) -> None:
        """Make a session the player's link, in place of any other, and tell it how things stand.

        Opponents get BACK if the player had no link, and in the games `back_in`.
        """
        with self.journal.deferring():
            older, before = self.sessions.online.get(player), session.player
            if session.player != player:
                self._leave(session)
                session.told = ()
            if older and older is not session:
                self.replace(older, Remark.REPLACED)
            self.sessions.bind(session, player)
            self.sessions.keep_alive(session)
            self.sessions.unlisted[player] = None
            if self.accounts[player].listed:
                self.reveal(session)
            self.accounts.note_use(player, session.side, self.state.now.day)
            self.sessions.send(session, m.Hi(player.name, new_key))
            if session.style in (Style.PLAIN, Style.PLAIN_OFF):
                self.set_plain(session, session.style is Style.PLAIN)
            elif session.style is not Style.TERSE:
                is_plain = session.side in self.accounts[player].plain
                self._set_style(session, Style.REMEMBERED_PLAIN if is_plain else Style.LINES)
            if before and before.name != player.name and self.accounts[before].listed:
                self.sessions.send(session, Note(Phrase(Remark.RENAMED, before.name)))
            for seat in self.tables.seats_of(player):
                seat = self.referee.restart_clock(seat)
                if not older or seat.game_id in back_in:
                    self._announce(session, seat, m.Back(player.name))
            self.matchmaker.note_return(player)
            self._brief(session, is_new=bool(new_key) and player.home == TCP)
            if self.directory.is_namesake(player):
                self.sessions.send(session, Note(Phrase(Remark.NAMESAKE, player.name)))
            self.tournaments.note(player)

    def reveal(self, session: Session) -> None:
        """Show a player in lists and in the log, now that their name is no password (4.14)."""
        if (player := session.player) and player in self.sessions.unlisted:
            del self.sessions.unlisted[player]
            with self.journal.deferring():
                self.accounts[player] = self.accounts[player]._replace(listed=True)
            origin = session.origin
            self.effects.log(Phrase(Logged.ARRIVES, player.name, origin.address, origin.via))

    def add_key(self, session: Session, player: PlayerId) -> str:
        """Make a further key for a player, to be sent on this link."""
        session.key = key = keys.make_key(self.state.dice)
        credentials = self.accounts.credentials_of(player)
        self.accounts.credentials.put(player, credentials.with_key(keys.digest_key(key)))
        return key

    def replace(self, session: Session, why: Remark) -> None:
        """Close a link whose player stays on another link."""
        self.sessions.send(session, m.Closing("REPLACED", Phrase(why)))
        self.log_leaving(session)
        self.sessions.close(session)

    def recap(self, session: Session) -> None:
        """Say again how things stand, to a caller who may have restarted their terminal (16.9)."""
        if session.origin.unseen_resets and session.player and not session.recapped:
            session.recapped = True
            self.sessions.send(session, Note(Phrase(Remark.YOU_ARE, session.player.name)))
            self._brief_again(session)

    def set_plain(self, session: Session, on: bool) -> Reply:
        if me := session.player:
            sides = {*self.accounts[me].plain, session.side} - (set() if on else {session.side})
            self.accounts[me] = self.accounts[me]._replace(plain=tuple(sorted(sides)))
        self._set_style(session, Style.PLAIN if on else Style.PLAIN_OFF)
        return m.Ok()

    def set_terse(self, session: Session, command: Terse) -> Reply:
        """TERSE. A program that was greeted in remembered PLAIN is told again in lines (19.11)."""
        was_greeted_so = session.plain and session.style is Style.REMEMBERED_PLAIN
        if command.on:
            self._set_style(session, Style.TERSE)
        self.sessions.send(session, command)
        if command.on and was_greeted_so:
            self._brief_again(session)
        return m.Ok()

    def set_utf8(self, session: Session, command: Utf8) -> Reply:
        if session.origin.on_air or session.origin.callsign:
            raise Refusal(Rule.UTF8_ON_AIR)
        self.sessions.send(session, command)
        return m.Ok()

    def mark_seen(self, player: PlayerId, game_ids: tuple[int, ...]) -> None:
        """Record that a player has received the ends of these games and tournaments."""
        account = self.accounts[player]
        if (unseen := tuple(n for n in account.unseen if n not in game_ids)) != account.unseen:
            with self.journal.deferring():
                self.accounts[player] = account._replace(unseen=unseen)
            for game_id in game_ids:
                self.contacts.withdraw(player, game_id)

    def bye(self, session: Session) -> Reply:
        me = session.player
        games, offers = (len(self.accounts[me].games), self.offers.by(me)) if me else (0, [])
        stands = sum(bool(each.terms.by_correspondence or each.contact) for each in offers)
        name = me.name if me and session.side == TCP else None
        hint = Phrase(Remark.GOODBYE, games, stands, len(offers) - stands, name, session.key)
        self.close(session)
        return m.Ok(hint=hint)

    def close(self, session: Session) -> None:
        with self.journal.deferring():
            self._leave(session)
        self.sessions.close(session)

    def dismiss(self, session: Session, reason: str, why: Remark | None) -> None:
        self.sessions.send(session, m.Closing(reason, why and Phrase(why)))
        self.close(session)

    def time_out(self, session: Session) -> None:
        """Close a link that has been silent too long, unless it waits for others who are timed."""
        if self._waits_for_others(session):
            self.sessions.keep_alive(session)
        elif session.player:
            self.dismiss(session, "IDLE", Remark.IDLE)
        else:
            self.sessions.send(session, m.Error.of(Limit.LOGIN_TIME))
            self.dismiss(session, "IDLE", None)

    def _waits_for_others(self, session: Session) -> bool:
        if not (me := session.player):
            return False
        seat = self.tables.seated(me)
        table = self.tables.get(seat.game_id if seat else session.watching)
        return (
            bool(table and table.terms.step_s)
            or any(self.tables.table_of(each).terms.quick for each in self.tables.seats_of(me))
            or any(each.terms.quick and each.pairings for each in self.tournaments.of(me))
        )

    def _leave(self, session: Session) -> None:
        self.sessions.watch(session, None)
        if not self.sessions.is_link(session):
            return
        player = session.me
        self.log_leaving(session)
        self.sessions.bind(session, None)
        for seat in self.tables.seats_of(player):
            self._announce(session, seat, m.Away(player.name))
        self.referee.follow_link(player)
        self.matchmaker.note_leaving(player, session.origin.reloads)

    def log_leaving(self, session: Session) -> None:
        if session.me not in self.sessions.unlisted:
            self.effects.log(Phrase(Logged.LEAVES, session.me.name, session.origin.via))

    def _set_style(self, session: Session, style: Style) -> None:
        was_plain, session.style = session.plain, style
        if was_plain or session.plain:
            name = session.player and session.player.name
            self.sessions.send(session, m.Speak(session.plain, name, session.origin.on_air))

    def _brief_again(self, session: Session) -> None:
        session.told = ()
        with self.journal.deferring():
            self._brief(session)

    def _brief(self, session: Session, is_new: bool = False) -> None:
        """Tell somebody who has arrived what waits, and how things stand (9.1, 9.2, 18.6).

        In sentences the game at which they sit comes last, so that its question is the last line.
        """
        me = session.me
        seat, challenges = self.tables.seated(me), list(self.offers.to(me))
        moves, letters = self.seating.waiting(session), len(self.mail.undelivered(session))
        if challenges or letters or any(each != seat for each in moves):
            waiting = Phrase(Remark.WAITING, len(moves), len(challenges), letters)
            self.sessions.send(session, Note(waiting))
        if not (seat and self.tables.table_of(seat).terms.quick):
            self.notices.introduce(session, is_idle=not (seat or moves or challenges))
        if seat and not session.plain:
            self.referee.recap(session, seat)
        for number in self.accounts[me].unseen:
            if result := self.tables.result(number):
                self.referee.send_verdict(session, result.transcript)
            elif tournament := self.tournaments.get(number):
                self.sessions.send(session, *standings.result(tournament, session, self.policy))
        if is_new or not (self.seating.tell_of_others(session) or seat or challenges):
            self._advise(session)
        for offer in challenges:
            self.matchmaker.send_challenge(offer, me)
        self.mail.deliver(me)
        if seat and session.plain:
            self.referee.recap(session, seat, in_full=session.private)

    def _advise(self, session: Session) -> None:
        """Tell somebody who sits at no game what they can do next."""
        me, advice = session.me, []
        if offers := self.offers.by(me):
            advice.append(Phrase(Remark.OFFER_STANDS, offers[0].id))
        elif not self.accounts[me].unseen:
            if self.tables.seats_of(me) and not self.seating.waiting(session):
                advice.append(Phrase(Remark.SOME_PARKED))
            ways = [Remark.NEW_BOT, Remark.NEW_PUZZLE] if session.private else [Remark.NEW_ON_AIR]
            advice += map(Phrase, ways)
            if session.private and not self.offers.count_open():
                advice.append(Phrase(Remark.NEW_OFFER))
        self.sessions.send(session, *map(Note, advice))

    def _announce(self, session: Session, seat: Seat, news: m.Away | m.Back) -> None:
        """Tell the opponent that a player left or returned, unless they have parked the game.

        BACK is sent only if AWAY was.
        """
        if seat.contact:
            return
        opponent = self.sessions.online.get(self.tables.table_of(seat).opposite(seat).player)
        if opponent and self.accounts[opponent.me].sitting != seat.game_id:
            opponent = None
        allowed, told = self.quotas.spend(session, type(news).__name__), seat.told_away
        if isinstance(news, m.Away):
            told = allowed and (not opponent or self.quotas.spend_notice(opponent, session))
            self.tables.put_seat(seat._replace(told_away=told))
        if opponent and told:
            self.sessions.send(opponent, news)
        for watcher in self.sessions.watchers(seat.game_id):
            if allowed and self.quotas.spend_notice(watcher, session):
                self.sessions.send(watcher, m.About(seat.game_id, news))
