"""Who may have a name: the greeting, I and PASS."""

from foxnet.games.game import RESIGN
from foxnet.lobby import credentials, presence, referee
from foxnet.lobby.hall import Hall
from foxnet.lobby.records import AIR, TCP, Account, Who
from foxnet.lobby.session import Session
from foxnet.lobby.throttle import source_of
from foxnet.refusal import Code, Refusal
from foxnet.wire.names import read_name

VERSION = 1


def greet(hall: Hall, session: Session) -> None:
    origin = session.origin
    hall.sessions[session] = None
    session.send(f"FOXNET {VERSION} {hall.policy.station}")
    if hall.bans.covers(origin.address):
        presence.dismiss(hall, session, "BANNED", "the sysop keeps this address out")
        return
    session.hint(*hall.policy.motd.splitlines())
    if not origin.callsign:
        session.hint("Two-player games. Type your name.")
        presence.keep_alive(hall, session)
        return
    try:
        who = Who(_unbanned(hall, read_name(origin.callsign)), AIR)
        if not hall.store.account(who):
            _make_room(hall, AIR)
            hall.store.open_account(who, key=None)
    except Refusal as refusal:
        session.send(f"E {refusal.code.replace('SYNTAX', 'LOGIN')} ; {refusal}")
        presence.close(hall, session)
    else:
        presence.enter(hall, session, who)


def log_in(hall: Hall, session: Session, name: str, proof: str | None) -> None:
    if session.side == AIR:
        raise Refusal(Code.RULE, f"on the air you are {session.me.name}")
    if session.player and session.player.seat:
        raise Refusal(Code.TURN, "you are in a game: finish it first, or BYE")
    who = Who(_unbanned(hall, name), TCP)
    account = hall.store.account(who) or Account()
    mine = session.player and session.player.who == who
    if mine or (proof and credentials.is_key(proof, account.key)):
        _welcome(hall, session, who)
    elif not (objection := _objection(hall, who, account)):
        _give_afresh(hall, session, who)
    elif proof:
        _try_password(hall, session, who, proof)
    else:
        raise Refusal(Code.LOGIN, objection)


def set_password(hall: Hall, session: Session, password: str) -> None:
    who = session.me.who
    if session.side == AIR:
        raise Refusal(Code.RULE, "never send a password on air. Your callsign is yours")
    hall.must_store()

    def then(digest: str) -> None:
        hall.must_store()
        hall.store.save_password(who, digest)
        session.ok(hint=f"come back with I {who.name} <password>")

    hall.ask(session, "digest_password", (password, hall.dice.randbytes(16)), then)


def _unbanned(hall: Hall, name: str) -> str:
    if name in hall.bans.names:
        raise Refusal(Code.LOGIN, f"the sysop keeps {name} out")
    return name


def _objection(hall: Hall, who: Who, account: Account) -> str | None:
    """Why the name can't be given out afresh, and when it can."""
    if account.password:
        return f"{who.name} is kept by a password: I {who.name} <password>"
    for side, way_in in ((TCP, f"Yours? I {who.name} <key>"), (AIR, "Try another name")):
        if not (holder := hall.players.get(Who(who.name, side))):
            continue
        if holder.seat and (side == AIR or not holder.seat.other.is_house):
            until = "its game ends"
        elif holder.session:
            until = "it leaves"
        elif holder.offer:
            until = "its offer and game are over"
        else:
            continue
        return f"{who.name} is taken{' on air' * (side == AIR)} until {until}. {way_in}"
    return None


def _try_password(hall: Hall, session: Session, who: Who, proof: str) -> None:
    source, now_s = source_of(session.origin.address), hall.links.now_s
    if wait_s := hall.throttle.wait_s(source, session, now_s):
        hall.ask(session, "wait", (wait_s,), lambda _: log_in(hall, session, who.name, proof))
        return
    hall.throttle.charge(source, now_s)
    digest = (hall.store.account(who) or Account()).password

    def then(right: bool) -> None:
        account = hall.store.account(who) or Account()
        if not right or account.password != digest:
            hall.notes.append(f"wrong key or password for {who.name} from {session.origin.address}")
            raise Refusal(Code.LOGIN, f"wrong. {_objection(hall, who, account) or 'Try again'}")
        hall.throttle.refund(source)
        if session.player and session.player.seat:
            raise Refusal(Code.TURN, "your game has just begun")
        _unbanned(hall, who.name)
        _welcome(hall, session, who)

    if digest:
        hall.ask(session, "is_password", (proof, digest), then)
    else:
        then(False)


def _give_afresh(hall: Hall, session: Session, who: Who) -> None:
    hall.must_store()
    if not hall.store.account(who):
        _make_room(hall, TCP)
    if (former := hall.players.get(who)) and (seat := former.seat):  # against the house
        referee.stop_watching(session)  # or its END could come ahead of the OK
        referee.follow(hall, seat.table, seat.table.play(seat, RESIGN))
    key = credentials.make_key(hall.dice)
    hall.store.forget(who)
    hall.store.open_account(who, credentials.digest_key(key))
    _welcome(hall, session, who, key)


def _make_room(hall: Hall, side: str) -> None:
    if hall.store.count_accounts(side) < hall.policy.limits.names:
        return
    unused = next((who for who in hall.store.forgettable(side) if who not in hall.players), None)
    if not unused:
        raise Refusal(Code.LIMIT, "no room for another name; try later")
    hall.store.forget(unused)


def _welcome(hall: Hall, session: Session, who: Who, key: str | None = None) -> None:
    session.ok()
    presence.enter(hall, session, who, key)
