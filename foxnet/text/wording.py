"""The words for every phrase, and for times and results."""

from enum import Enum
from functools import partial

from foxnet.games.common import Ended, Names, Terms
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.text import help as help_text
from foxnet.text.captions import DOING, HOW, counted, ending, roughly, terms_in_words, why_won
from foxnet.text.catalog import TEXTS
from foxnet.text.causes import CAUSES, Wording
from foxnet.text.house import ADVICE

_WIDTH = 38  # behind "; " a line still fits a screen of 40 columns
_OWN_DOING = {"SOLVED": " by solving", "EMPTY": " with an empty tube"}


def word(phrase: Phrase | None) -> str:
    if not phrase:
        return ""
    wording = WORDINGS[phrase.key]
    args = [word(arg) if isinstance(arg, Phrase) else arg for arg in phrase.args]
    return wording.format(*args) if isinstance(wording, str) else wording(*args)


def duration(seconds: int) -> str:
    """Word a length of time like `roughly`, but shorter, for a hint."""
    return roughly(seconds).replace("minutes", "min").replace("seconds", "s")


def result(names: Names, end: Ended) -> str:
    """Word an ending for the log and the sysop, so that it can't be read backwards."""
    how = _OWN_DOING.get(end.reason) or f", {why_won(end, names)}"
    return f"{end.winner} won{how}" if end.winner else ending(end).lower()


def short_verdict(end: Ended, me: str) -> str:
    if end.reason == "SYSOP":
        return "called off by the sysop"
    who = {None: "nobody wins", me: "you win"}.get(end.winner, "you lose")
    return who + HOW.get(end.reason, "")


def _step(name: str | None, verb: str, left_s: int) -> str:
    left = f", {duration(left_s)} left" if left_s else ""
    line = f"{name} {DOING[verb]}{left}" if name else f"Your move{left}"
    return line if len(line) <= _WIDTH else line.replace(", ", ",\n")


def _some_of(label: str, names: list[str], count: int) -> str:
    """List as many names as fit one line, and count the others."""
    more = f" +{count - len(names)}" if count > len(names) else ""
    line = f"{label}: {' '.join(names)}{more}"
    return line if len(line) <= _WIDTH else _some_of(label, names[:-1], count)


def _tour_over(number: int, winners: list[str], place: int | None, count: int) -> str:
    if not winners:
        return f"Tournament {number} has no winner."
    if place == 1:
        return f"You {'share the win in' if winners[1:] else 'win'} tournament {number}!"
    who = f"{len(winners)} players share" if winners[1:] else f"{winners[0]} wins"
    mine = f"\nYou are {place} of {count}." if place else ""
    return f"{who} tournament {number}.{mine}"


def _goodbye(games: int, stands: int, lapses: int, name: str | None, key: str | None) -> str:
    """What stays, what lapses, and how to come back."""
    parts = [
        "73",
        games and ("Your game is kept" if games == 1 else f"Your {games} games are kept"),
        stands and ("Your offer stands" if stands == 1 else f"Your {stands} offers stand"),
        lapses and "Your quick offer lapses; SLOW makes one that waits",
        name and (games or stands) and f"Come back with I {name} {key or 'and your password'}",
    ]
    return ". ".join(part for part in parts if isinstance(part, str))


def _waiting(moves: int, challenges: int, letters: int) -> str:
    counts = zip((moves, challenges, letters), ("move", "challenge", "message"), strict=True)
    line = f"Waiting for you: {', '.join(counted(*each) for each in counts if each[0])}."
    return line if len(line) <= _WIDTH else line.replace(": ", ":\n")


def _pace(terms: Terms) -> str:
    """Word the time for a step. A very short one may have been meant in minutes, so say so."""
    pace = terms_in_words(terms)[0]
    return f"only {pace} ({terms.step_s}m is minutes)" if 0 < terms.step_s < 30 else pace


def _on_offer(number: int, maker: str, terms: Terms, verb: str, more: bool) -> str:
    title, pace = TEXTS[terms.game].TITLE, terms_in_words(terms)[0]
    offer = f"{maker} offers {title},\n{pace}: {verb} {number}"
    return f"{offer}\nLIST has more offers" if more else offer


WORDINGS: dict[Enum, Wording] = {
    **CAUSES,
    **ADVICE,
    Remark.VERBATIM: "{}",
    Remark.TYPE_NAME: "Two-player games. Type your name,\nor your callsign if you have one.",
    Remark.NEW_BOT: "NEW BOT plays me. ? for help",
    Remark.NEW_ON_AIR: "NEW BOT plays me. Or PUZZLE. ? helps",
    Remark.NEW_OFFER: "SLOW offers people a game, over days",
    Remark.HERE: partial(_some_of, "Here"),
    Remark.ON_OFFER: _on_offer,
    Remark.TRY_PLAIN: "Type PLAIN for words, not codes.",
    Remark.WAITING: _waiting,
    Remark.LATELY: lambda names: (
        f"{_some_of('Here lately', names, 0)}\nTo challenge, type SLOW {names[0]}"
    ),
    Remark.NOBODY_TO_JOIN: lambda terms, is_plain: (
        f"offered, {_pace(terms)}. But nobody is here, and it ends when you go."
        f" SLOW makes it wait for days; {'' if is_plain else 'PARK, then '}NEW BOT plays me"
    ),
    Remark.SLOW_OFFER: lambda terms, is_plain: (
        f"{TEXTS[terms.game].TITLE} is offered, {_pace(terms)}."
        " It stands when you leave: call again to play."
        f" Meanwhile, {'' if is_plain else 'PARK, then '}NEW BOT plays me"
    ),
    Remark.SLOW_CHALLENGE: lambda name, terms: (
        f"{name} is challenged, {_pace(terms)}. It stands when you leave: call again to play"
    ),
    Remark.OFFER_REPLACED: "That replaces your offer {}.",
    Remark.QUICK_CLOCK: _pace,
    Remark.WITHDRAWN: "offer {} is withdrawn",
    Remark.DECLINED: "challenge {} is declined",
    Remark.NEXT_CHALLENGE: "{0} challenges you: SIT {1}, or CANCEL {1}",
    Remark.RENAMED: "{} stays another player, and\nkeeps its games and messages.",
    Remark.SENT_TO: "sent to {}",
    Remark.NO_MAIL: "no messages. TELL <name> <text> writes",
    Remark.OFFER_STANDS: "Your offer {} is still open.",
    Remark.PASSWORD_SET: "kept. Come back with I {} <password>",
    Remark.HOUSE_GAME_KEPT: "This name has a game with BOT:\nSIT {} takes it up.",
    Remark.PARKED: "parked; its clock runs on. SIT {} goes back",
    Remark.OFFER_PARKED: "your offer stands",
    Remark.NOTHING_PARKED: "you sat at no game",
    Remark.MORE_WAIT: "{} more waiting for you.",
    Remark.SIT_FOR_NEXT: "SIT takes up the next game.",
    Remark.MOVE_AND_SIT: "End a move with SIT for the next game.",
    Remark.NEXT_GAME: "SIT for game {} with {}",
    Remark.NO_NEXT_GAME: "no other game waits",
    Remark.SOME_PARKED: "No game waits for you. See GAMES",
    Remark.NO_GAMES: "no game in play. PLAYED lists old ones",
    Remark.NONE_PLAYED: "no finished game yet",
    Remark.GAMES_LISTED: "SIT <number> takes one up",
    Remark.GUESS_DROPPED: "no guess is due, so yours is dropped",
    Remark.REPEATED: "you had made that move",
    Remark.RULED_OUT: "answer #{} had ruled that out",
    Remark.REPEATED_IN: lambda made_in, here: (
        f"you had made that move in game {made_in}" + (f". Here, put @{here} first" if here else "")
    ),
    Remark.KEPT_OFF_AIR: "kept until {} is off the air",
    Remark.KEPT_FOR: "kept until {} comes",
    Remark.KEPT_WHILE_WATCHING: "kept while you watch {}'s game",
    Remark.NOBODY_HERE: "nobody is connected",
    Remark.NOBODY_HEARD: "nobody heard. TELL leaves a message",
    Remark.APRS_OPENED: "this game now takes APRS from the internet too",
    Remark.TAKEN_FOR_COPY: "that came twice. To send it again, add a full stop",
    Remark.APRS_STOPPED: "stopped. Clocks run on. Write again to go on",
    Remark.APRS_NO_NEWS: "no news. NEW BOT plays me",
    Remark.NEW_PUZZLE: "PUZZLE has a new one each day",
    Remark.PUZZLE: "which number fits them all?",
    Remark.FIRST_PUZZLE: (
        "F: a digit in its place. H: a digit\nelsewhere. No digit comes twice.\n"
        "Answer like PUZZLE 01234. ? PUZZLE"
    ),
    Remark.HOW_TO_TRY: "Answer like PUZZLE 01234. ? PUZZLE",
    Remark.MISFIT: "it does not fit {}",
    Remark.SOLVED: "well done. See SOLVERS",
    Remark.OLD_PUZZLE: "That was an earlier day's puzzle.\nPUZZLE shows today's.",
    Remark.SOLVED_BY: partial(_some_of, "Solved by"),
    Remark.NEXT_PUZZLE: "The next puzzle comes at 0:00 UTC.",
    Remark.NO_SOLVERS: "nobody yet today. Try PUZZLE",
    Remark.TOUR_OPEN: "Join a tournament: TOUR {}",
    Remark.NO_TOURS: "no tournaments. TOUR NEW makes one. ? TOUR",
    Remark.TOURS_LISTED: "TOUR <id> shows one. ? TOUR",
    Remark.TOUR_MADE: "all enter with TOUR JOIN {0}, you too. Then TOUR START {0}",
    Remark.HOW_TO_ENTER: "TOUR JOIN {} enters you",
    Remark.ENTERED: lambda is_quick: (
        "you are in. Be here, and I call your games"
        if is_quick
        else "you are in. Its games all run at once"
    ),
    Remark.TOUR_LEAVERS: partial(_some_of, "Dropped out"),
    Remark.NOT_SAT: "Clocks wait for {} to sit.",
    Remark.TOUR_OVER: _tour_over,
    Remark.TOUR_OFF: "Tournament {} is off.",
    Remark.GOODBYE: _goodbye,
    Remark.STOPPING: "the daemon stops. Games are kept",
    Remark.REPLACED: "you have connected anew",
    Remark.REVOKED: "the sysop has changed how you log in",
    Remark.KICKED: "the sysop has disconnected you",
    Remark.BANNED: "the sysop keeps you out",
    Remark.ADDRESS_BANNED: "the sysop keeps this address out",
    Remark.IDLE: "come back when you like",
    Remark.OVERRUN: "too much, too fast",
    Remark.WAITING_FOR: lambda name, terms: (
        f"waiting for {name}, {_pace(terms)}. PARK frees you; CANCEL withdraws"
    ),
    Remark.OFFER_MADE: lambda terms, is_plain: (
        f"waiting for a JOIN, {_pace(terms)}"
        + ("" if is_plain else ". PARK frees you; CANCEL withdraws")
    ),
    Remark.DRAW_OFFERED: "draw offered; the game goes on",
    Remark.HOUSE_PLAYS_ON: "the house plays on",
    Remark.SHOW_TELLS: "SHOW tells where things stand.",
    Remark.OPPONENT_AWAY: "They are away.",
    Remark.AWAY_NOW: "{} is away.",
    Remark.YOU_ARE: "This is foxnet, and you are {}.",
    Remark.STEP: _step,
    Remark.SEND_CODE: "within an hour, send AIR {1} by radio as {0}",
    Remark.SEND_MESH_CODE: "within an hour, send AIR {} {} from your mesh node",
    Remark.WELCOME: "you play as {}. To change that, send I and a name",
    Remark.NODE_NAMED: "you play as {}",
    Remark.NODE_JOINED: "this node now plays as {}. GAMES lists your games",
    Remark.STILL_DUE: lambda games: f"your move is due in game {', '.join(map(str, games[:5]))}",
    Remark.HOW_TO_JOIN: "to play by TCP too, type I {} there. ? AIR",
    Remark.JOINED: "{} on TCP now has your games and mail. Undo: AIR OFF",
    Remark.JOINED_ALREADY: "{} is one player here and on the air already",
    Remark.JOINED_ELSEWHERE: "you are joined, and on the air now. Your key still works",
    Remark.AIR_OFF: "{} is on the air alone. Its keys and password are void",
    Remark.KEYS_ENDED: "every key was ended by radio, with AIR OFF",
    Remark.NAMESAKE: "{0} is also a station,\nso you are {0}/TCP.\nIf it is yours, AIR joins you.",
    Remark.OLD_KEYS_ENDED: "every earlier key is void",
    Remark.PROOF_UNUSED: "a new name, with no password yet. PASS <password> sets one",
    Remark.UNRATED: "Not rated: it is by internet APRS.",
    Remark.YOU_DIRECT: "You now organise tournament {}.",
    Remark.LISTED: "JOIN or WATCH takes a number",
    Remark.NOTHING_LISTED: "no offers or games. SLOW leaves an offer; NEW BOT plays me",
    Remark.NO_LADDER: "nobody is on the ladder yet. ? TOP",
    Remark.HOW_TO_WATCH: "WATCH <id> follows a game. See LIST",
    Remark.UNHEARD: "the players don't hear watchers",
    Remark.HELP_STRANGER: help_text.STRANGER,
    Remark.HELP_LOBBY: help_text.LOBBY,
    Remark.HELP_OFFERING: help_text.OFFERING,
    Remark.HELP_WAITING: f"{help_text.WAITING}\n{help_text.PLAYING}",
    Remark.HELP_WATCHING: help_text.WATCHING,
    Logged.ARRIVES: "{} arrives from {} by {}",
    Logged.LEAVES: "{} leaves {}",
    Logged.WRONG_PROOF: "wrong key or password for {} from {}",
    Logged.BANS: "bans in force: {}",
    Logged.BANNED: "{} is banned",
    Logged.UNBANNED: "the ban on {} is lifted",
    Logged.REVOKED: lambda name, is_radio: (
        f"{name} is parted from the radio" if is_radio else f"{name}'s ways in have changed"
    ),
    Logged.JOINED: "{} has let a link on TCP in by radio",
    Logged.NODE: "the mesh node {:.12} plays as {}",
    Logged.AIR_OFF: "{} has ended its keys and password by radio",
    Logged.GAME_STARTS: "game {0.id} {0.terms.game} {0.names[0]} {0.names[1]} starts",
    Logged.GAME_ENDS: lambda start, end: (
        f"game {start.id} {start.terms.game} {' '.join(start.names)} ends:"
        f" {result(start.names, end)}"
    ),
    Logged.GAME_SET_ASIDE: "game {} can't be replayed ({}): set aside",
    Logged.OFFER_UNREADABLE: "offer {} can't be read: withdrawn",
    Logged.HOUSE_REFUSED: "game {}: the house resigns, as its move was refused: {}",
}
