"""What the player can do next: the prompt, help and completions. None of it costs air time."""

from typing import get_args

from foxnet.games.catalog import GAMES
from foxnet.games.foxhound.numbers import SOLVED
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.position import CORNERS, NAMES, STONES
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.commands import TourVerb
from foxnet.protocol.messages import Here
from foxnet.protocol.names import BOT
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.text import help as help_text
from foxnet.text.sentences import verdict

_LOCAL = """\
NEW: Fox and Hound. NEW FOXY: Foxy.
NEW level=3 is hardest; 1 is easiest.
More: ? FH, ? FOXY, ? COMMANDS"""

_SEALING = """\
Your secret stays on this computer.
A seal is sent, and at the end I show
the number that fits it.
56789: yours, and you answer.
56789 AUTO: yours, and I answer.
S: I pick one, and answer.
S PAPER: not even I know it."""

_AUTO = """\
AUTO: I answer their guesses for you.
AUTO OFF: you answer them again."""

_MARKS = """\
Pencil marks on their digits. They are
kept for each game, and never sent.
IN 12: these are in the secret.
OUT 345: these are not.
AT ..7.0: these are in those places.
ERASE 13, or ERASE alone for all."""

_STEPS = {
    "G": "Your guess: 5 different digits, like 01234.",
    "ADMIT": "Was an answer of yours wrong? ADMIT or DENY.",
    "INSIST": "INSIST stakes the game. CONCEDE gives free guesses.",
    "REVEAL": "Show your secret: REVEAL <number>, and the salt of a seal.",
    "P": f"Lay {STONES} grey stones: P scatters them, or P b1 c2 ...",
    "D": "Pick yellow's corner: a1, f1, a6 or f6.",
}
_MOVES = {
    "S": ("S", "S PAPER", "S SEAL"),
    "G": ("G", "FOUL"),
    "R": ("R", "AUTO"),
    "ADMIT": ("ADMIT", "DENY"),
    "INSIST": ("INSIST", "CONCEDE"),
    "D": tuple(f"D {NAMES[corner]}" for corner in CORNERS),
}
_AT_TABLE = ("HINT", "SAY", "DRAW", "RESIGN", "SHOW", "AUTO", "AUTO OFF", "PARK")
_IN_GAME = {"FH": ("IN", "OUT", "AT", "ERASE"), "FOXY": ("UNDO",)}
_IN_LOBBY = ("NEW", "SLOW", "JOIN", "CANCEL", "AGAIN", "REVIEW", "WATCH", "SAY", "PASS")
_ANYWHERE = (
    "LIST", "WHO", "TOP", "LOG", "SIT", "GAMES", "PLAYED", "TELL", "CQ", "PUZZLE", "SOLVERS",
    *(f"TOUR {verb}" for verb in ("NEW", *get_args(TourVerb))), "HELP", "BYE",
    "MAIL", "REPLY", "KEY", "KEY NEW", "WAYS", "AIR",
)  # fmt: skip
_TERMS = (
    "BOT", "step=", "away=", "first=them", "fouls=classic", "level=1", "level=3", "hints=on",
    "hints=off", "proof=on",
)  # fmt: skip


def prompt(state: SessionState) -> str:
    if state.step or not (count := len(state.waiting)):
        return _prompt(state)
    return f"{_prompt(state)} {'A game waits' if count == 1 else f'{count} games wait'}: SIT."


def _prompt(state: SessionState) -> str:
    table = state.table
    if state.trouble:
        return state.trouble
    if state.proving:
        other = f"I {state.free_name or '<name>'} for another name"
        if state.air_code:
            return f"Send AIR {state.air_code} by radio, and wait here. Or type a key, or {other}."
        return f"Type {state.proving}'s key or password, or {other}."
    if not state.me:
        return "Type a name: 2 to 12 letters and digits."
    if state.offer:
        return f"Your offer {state.offer} is waiting. CANCEL withdraws it; PARK leaves it standing."
    if not table:
        if state.local:
            return "NEW or NEW FOXY starts a game."
        return "NEW BOT plays the house. NEW offers a game, JOIN takes one."
    if table.end:
        more = "NEW, NEW FOXY" if state.local else "LIST"
        again = "AGAIN, REVIEW" if table.me else f"REVIEW {table.id}"
        return f"{verdict(table.end, table.me)} {again}, {more} or BYE."
    if not table.me:
        return "You are watching. SAY talks to other watchers; WATCH stops."
    if table.step:
        return step_prompt(state, table)
    is_slow = table.start.terms.by_correspondence and not state.waiting
    park = " PARK frees you for another game." if is_slow else ""
    away = ", who is away" if table.opponent_is_away else ""
    return f"Waiting for {table.opponent}{away}.{park}"


def help_on(state: SessionState, topic: str) -> str:
    table = state.table
    if topic == "RULES":
        topic = table.code if table else "FH"
    if topic == "AUTO":
        return _AUTO
    if topic in ("MARKS", "PENCIL", *_IN_GAME["FH"]):
        return _MARKS
    if state.seals and topic in ("S", "SECRET", "SEAL"):
        return _SEALING
    if topic:
        return help_text.about(topic)
    if state.game:
        now = help_on(state, state.due) if state.due else help_text.WAITING
        more = "HINT, NEW, NEW FOXY, ? RULES" if state.local else help_text.PLAYING
        if state.game.code == "FH":
            more += "\n? MARKS: pencil marks"
        if state.game.code == "FOXY" and state.game.opponent == BOT:
            more += "\nUNDO takes your last move back."
        return f"{now}\n{more}"
    if not state.me:
        return help_text.STRANGER
    if table and not table.end:
        return help_text.WATCHING
    lobby = _LOCAL if state.local else help_text.LOBBY
    return help_text.OFFERING if state.offer else lobby


def completions(state: SessionState, typed: str) -> list[str]:
    """The words that can stand where the last word of `typed` has been begun."""
    *before, begun = typed.upper().lstrip().split(" ")
    if before[:1] in (["?"], ["HELP"]):
        words = ["RULES", "MARKS", *(topic for topic in help_text.TOPICS if len(topic) > 1)]
    elif before[:1] == ["NEW"]:
        words = [*(GAMES if len(before) == 1 else []), *_TERMS, *state.lobby.entries[Here]]
    elif before == ["TELL"]:
        words = [*state.lobby.entries[Here], *(each.opponent for each in state.tables.values())]
    elif before == ["SIT"]:
        words = [str(number) for number in state.tables]
    else:
        lines = (line.split() for line in _commands(state))
        at = len(before)
        words = [line[at] for line in lines if line[:at] == before and len(line) > at]
    return [word for word in dict.fromkeys(words) if word.upper().startswith(begun)]


def _commands(state: SessionState) -> list[str]:
    if not (game := state.game):
        return [*_IN_LOBBY, *_ANYWHERE]
    due = state.due or ""
    moves = list(_MOVES.get(due, due.split()))
    if due in ("T", "SWAP"):
        moves += map(format_command, game.destinations().values())
    return [*moves, *_AT_TABLE, *_IN_GAME[game.code], *_ANYWHERE]


def step_prompt(state: SessionState, table: Table) -> str:
    verb, held = table.due or "", table.step and table.step.held
    match verb:
        case "S" if state.seals:
            return "Type a secret to seal: 5 different digits. Or S: I pick one and answer."
        case "S":
            return "Type a secret: 5 different digits. Or S: I deal one and answer for you."
        case "R" if guess := table.notes.asked:
            against = f" against your {table.secret.number}" if table.secret else ""
            return f"Answer {guess}{against}: R and its Fs and Hs, or R - for none."
        case "G" if held:
            guess = "last guess, to draw" if held.marks == SOLVED else "guess, like 01234"
            return f"Your {guess}. Your answer {held.marks} goes with it."
        case "G" if table.notes.extra:
            return f"Your extra guess, {table.notes.extra} to go."
        case "G" if table.defence.solved:
            return "Your last guess: solve it to draw."
        case "PROVE" if table.notes.shown:
            return f"Which answer does not fit {table.notes.shown}? PROVE and its number."
        case "ADMIT" if table.defence.kept or ("proof", "on") in table.start.terms.own:
            return "Was an answer of yours wrong? ADMIT <n> <answer> or DENY."
        case "T" | "SWAP" if isinstance(table.public, Board) and table.public.position:
            square, move = next(iter(table.destinations().items()))
            like = f"like {move.direction} {move.distance}, or a square, like {square}."
            if verb == "SWAP":
                return f"SWAP takes yellow. Or move blue: {like}"
            return f"Your move with {table.public.colour(table.seat)}: {like}"
    return _STEPS.get(verb, f"Your step: {verb}.")
