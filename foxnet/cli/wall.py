"""`foxnet wall`: tell everybody."""

import textwrap

import click

from foxnet.cli import daemon, flags
from foxnet.protocol.spelling import printable
from foxnet.server.settings import Settings, sysop_lines
from foxnet.text.captions import counted

LINE_CHARACTERS = 240  # with what goes before them, they fit the protocol's 256
MAX_LINES = 4


@click.command()
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@flags.with_settings("db")
def wall(settings: Settings, words: tuple[str, ...]) -> None:
    """Tell everybody who is connected, such as "Down in five minutes".

    It goes on the air too, but not by APRS or a mesh. The command returns when every link has it.
    """
    paragraphs = map(printable, sysop_lines(" ".join(words)))
    wrap = textwrap.TextWrapper(LINE_CHARACTERS, break_on_hyphens=False).wrap
    lines = [line for each in paragraphs for line in wrap(each)]
    if not 0 < len(lines) <= MAX_LINES:
        raise click.UsageError(
            f"TEXT: expected 1 to {MAX_LINES} lines of at most {LINE_CHARACTERS} characters"
        )
    count = daemon.ask(settings.database, "wall", *lines)
    click.echo(f"Sent on {counted(count, 'link')}." if count else "Nobody is connected.")
