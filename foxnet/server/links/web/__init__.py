"""The web address: pages, their feed at /feed, and the line protocol at /ws."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

from foxnet.server.links import tls
from foxnet.server.links.peer import Listener, Peer
from foxnet.server.links.web import headers
from foxnet.server.links.web.exchange import HttpExchange, Shared
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.setting import is_loopback
from foxnet.web.site import Site
from foxnet.web.source import Station

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    settings = server.settings.web
    site = Site(server, server.pool.submit, lambda: _station(server.settings), settings.path)
    listener = Listener(server, "web", partial(HttpExchange, Shared(site)), for_pages=True)
    bans_seen = server.bans.names

    def enforce_bans(*_: object) -> None:
        """Close the pages and feeds of banned addresses. The lobby closes players' links."""
        nonlocal bans_seen
        if bans_seen is not server.bans.names:
            bans_seen = server.bans.names
            for peer in listener.peers:
                if peer.for_page and server.bans.covers(peer.address):
                    peer.transport.abort()

    is_https = server.certificate and settings.tls
    async with listener.open(_https_peers(server) if is_https else Peer) as address:
        server.on_commit += [site.follow, enforce_bans]
        server.on_announce.append(site.announce)
        server.on_reload.append(lambda _: site.redraw())
        feeding = asyncio.create_task(site.feed())
        scheme = "https" if is_https else "http"
        log.info("the club's page is at %s://%s%s", scheme, address, settings.path)
        try:
            yield
        finally:
            feeding.cancel()


def _https_peers(server: Server) -> Callable[[Listener], Peer]:
    reply = headers.response(HTTPStatus.BAD_REQUEST, b"this port takes https://\n")
    cause = "it speaks plain HTTP; for a proxy, set web.tls = false (--no-web-tls)"
    return tls.peers(server, reply.serialize(), cause)


def _station(settings: Settings) -> Station:
    calls = [each for radio in settings.kiss for each in (radio.call or settings.call, radio.alias)]
    if settings.agw:
        calls.append(settings.call)
    # A port on loopback is of no use to those who read the page from elsewhere.
    tcp, web = settings.tcp, settings.web.address
    is_read_here = web and is_loopback(web.host) and not settings.web.proxies
    is_in_reach = tcp and (is_read_here or not is_loopback(tcp.host))
    return Station(
        settings.web.title or settings.call or "foxnet",
        list(dict.fromkeys(filter(None, calls))),
        settings.web.on_air,
        tcp.port if tcp and is_in_reach else None,
        bool(settings.meshcore.device),
    )
