"""Logs in at a node's telnet port.

A prompt is the sysop's own text, so it is known by having no line end. Nothing that the node
says here is shown or kept, in case it echoes the password.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from foxnet.client.link import Link, is_greeting, open_tcp
from foxnet.protocol.telnet import TelnetFilter
from foxnet.setting import Endpoint

PROMPT_WAIT_S = 15
QUIET_S = 0.4  # after which the node is taken to have finished speaking


class LoginRefused(ConnectionError):
    """The node has refused the login. Calling again might get the user locked out."""


@asynccontextmanager
async def open_telnet(address: Endpoint, user: str, password: str) -> AsyncIterator[Link]:
    """Open a link at the node's command prompt. An empty password is not sent. Raises `OSError`."""
    async with open_tcp(*address) as raw:
        telnet = TelnetFilter()

        async def read() -> bytes:
            while data := await raw.read():
                text, refusals = telnet.feed(data)
                raw.write(refusals)
                if text := text.replace(b"\0", b""):
                    return text
            return b""

        link = Link(read, raw.write)
        await _log_in(link, user, password)
        yield link


async def _log_in(link: Link, user: str, password: str) -> None:
    """Wait for each prompt before answering it, since LinBPQ drops what is typed ahead."""
    if not (for_user := await _next_prompt(link, is_expected=True)):
        raise ConnectionError("it asks for no user name; is that a node's telnet port?")
    link.send(user)
    for_password = await _next_prompt(link, is_expected=bool(password))
    if for_password is None or for_password == for_user:
        raise LoginRefused(f"the node does not know the user {user}. Letter case counts")
    if not password:
        if b"passw" in for_password.lower():
            raise LoginRefused("the node wants a password")
        return
    if not for_password:
        raise LoginRefused("the node asks for no password; leave it empty")
    link.send(password)
    if await _next_prompt(link, is_expected=False) in (None, for_user, for_password):
        raise LoginRefused("the node refuses that user or password")


async def _next_prompt(link: Link, is_expected: bool) -> bytes | None:
    """Return the node's unfinished line once it falls quiet, or None if it closes the link."""
    wait_s = None
    with suppress(TimeoutError):
        async with asyncio.timeout(PROMPT_WAIT_S):
            while await asyncio.wait_for(link.receive(), wait_s):
                if any(map(is_greeting, link.lines)):
                    raise LoginRefused("that is a foxnet server; leave out --node")
                link.lines.clear()
                wait_s = QUIET_S if link.partial.strip() or not is_expected else None
            return None
    prompt, link.partial = link.partial.strip(), b""
    return prompt
