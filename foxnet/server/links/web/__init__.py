"""The web address: pages, their feed at /feed, and the line protocol at /ws."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from foxnet.server.links.listener import open_listener
from foxnet.server.links.tcp import SEND_BUFFER_BYTES
from foxnet.server.links.web.exchange import Exchange
from foxnet.server.links.web.peer import Peer, Shared
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.setting import Endpoint, is_loopback
from foxnet.web.site import Site
from foxnet.web.source import Station

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server, address: Endpoint) -> AsyncIterator[None]:
    certificate = server.certificate
    site = Site(server, server.pool.submit, lambda: _station(server.settings))
    shared = Shared(server, site, memoryview(bytearray(server.policy.limits.input_bytes)), set())
    bans_seen = server.bans.names

    def enforce_bans(*_: object) -> None:
        """On the feed. The lobby sees to those who play."""
        nonlocal bans_seen
        if bans_seen is not server.bans.names:
            bans_seen = server.bans.names
            for peer in shared.peers:
                if peer.for_page and server.bans.covers(peer.address):
                    peer.transport.abort()

    listener, address = await open_listener(
        server,
        "web",
        address,
        lambda: Peer(shared, Exchange),
        certificate.context if certificate else None,
    )
    for each in listener.sockets:
        each.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    server.on_commit += [site.follow, enforce_bans]
    server.on_announce.append(site.announce)
    server.on_reload.append(lambda _: site.redraw())
    feeding = asyncio.create_task(site.feed())
    log.info("the club's page is at %s://%s/", "https" if certificate else "http", address)
    try:
        yield
    finally:
        listener.close()
        feeding.cancel()
        for peer in shared.peers:
            peer.transport.close()
        await asyncio.sleep(0)  # for those closes to be carried out


def _station(settings: Settings) -> Station:
    calls = [each for radio in settings.kiss for each in (radio.call or settings.call, radio.alias)]
    if settings.agw:
        calls.append(settings.call)
    # A port on loopback is of no use to those who read the page from elsewhere.
    tcp, web = settings.tcp, settings.web.address
    is_in_reach = tcp and web and (is_loopback(web.host) or not is_loopback(tcp.host))
    return Station(
        settings.web.title or settings.call or "foxnet",
        list(dict.fromkeys(filter(None, calls))),
        settings.web.on_air,
        tcp.port if tcp and is_in_reach else None,
    )
