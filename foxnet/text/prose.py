"""The lines of a message that is only for people: notes, help and pictures."""

from collections.abc import Sequence
from typing import assert_never

from foxnet.games.game import View
from foxnet.protocol.prose import Note, Opening, Picture, Prose, Recap, StepHelp, TopicHelp
from foxnet.text import help as help_text
from foxnet.text.catalog import TEXTS
from foxnet.text.wording import word


def picture(view: View, asked: bool, slow: bool) -> Sequence[str]:
    """Draw a game. On a `slow` link, a picture that nobody asked for is small."""
    text = TEXTS[view.game]
    return text.small_picture(view) if slow and not asked else text.picture(view, asked)


def lines(message: Prose, slow: bool) -> Sequence[str]:
    match message:
        case Note(phrase):
            return word(phrase).splitlines()
        case Opening(view):
            return [TEXTS[view.game].opening(view)]
        case Recap(view):
            return TEXTS[view.game].recap(view)
        case Picture(view, asked):
            return picture(view, asked, slow)
        case TopicHelp(topic):
            return help_text.about(topic).splitlines()
        case StepHelp(view, hints):
            commands = f"HINT {help_text.PLAYING}" if hints else help_text.PLAYING
            return [*TEXTS[view.game].step_help(view).splitlines(), commands]
        case _:
            assert_never(message)
