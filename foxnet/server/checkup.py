"""The tests of `foxnet check`. They try all that the daemon needs, and change or send nothing."""

import asyncio
import getpass
import shutil
import stat
import sys
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AsyncExitStack, closing, suppress
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from shlex import quote
from typing import NamedTuple

from foxnet.protocol.spelling import printable
from foxnet.radio import agw
from foxnet.radio.frames import Frame, Malformed, decode
from foxnet.server.certificate import load_certificate
from foxnet.server.errors import CannotStart
from foxnet.server.links.aprs.internet import logged_in
from foxnet.server.links.settings import AgwSettings, AprsIsSettings, MeshSettings
from foxnet.server.settings import Settings
from foxnet.server.setup.files import SYSTEM_USER
from foxnet.server.sockets import CannotListen, listening
from foxnet.setting import Endpoint, is_example, is_loopback
from foxnet.store import admin, file, history, schema
from foxnet.text.captions import counted
from foxnet.tnc.companion import open_companion
from foxnet.tnc.device import open_tnc
from foxnet.tnc.redial import SILENT_ENGINE, Unreachable, dial, read_agw
from foxnet.tnc.settings import SOCKET, KissSettings

ANSWER_WAIT_S = 5.0
RENEW_WITHIN = timedelta(days=14)
MAX_FRAMES_SHOWN = 5
MAX_STATIONS_SHOWN = 10


class Verdict(Enum):
    OK = "ok"
    NOTE = "note"  # it may be meant so
    FIX = "FIX"
    DETAIL = ""


OK, NOTE, FIX, DETAIL = Verdict.OK, Verdict.NOTE, Verdict.FIX, Verdict.DETAIL


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


Results = Iterable[tuple[Verdict, str]]


async def check_up(
    settings: Settings, listen_s: float, source: Path | None = None
) -> AsyncIterator[Finding]:
    """Yields each finding as it is made. `source` is the file that the settings came from."""
    for verdict, text in (*_settings(settings), *_privacy(settings, source)):
        yield Finding(verdict, "settings", text)

    running = False
    try:
        with file.explained(settings.database):
            running = file.is_in_use(settings.database)
            for verdict, text in _database(settings.database, running):
                yield Finding(verdict, "database", text)
    except file.CannotOpen as error:
        yield Finding(FIX, "database", str(error))

    for verdict, text in _certificate(settings):
        yield Finding(verdict, "tls", text)

    async with AsyncExitStack() as taken:  # all at once, since one can be in another's way
        for kind, address in settings.listeners.items():
            yield await _port(kind.lower(), address, running, taken)

    surveys: list[Awaitable[list[Finding]]] = []
    for radios in settings.tncs:
        device = radios[0].device
        if running:  # closing the TNC after our try would take it out of KISS mode
            yield Finding(NOTE, "kiss", f"{device} is left to the daemon; stop that to try it")
        else:
            yield Finding(DETAIL, "kiss", f"listening to {device} for {listen_s:g} s")
            surveys.append(_findings("kiss", device, _tnc(radios, listen_s)))
    for engine in settings.agw:
        yield Finding(DETAIL, "agw", f"listening to {engine.address} for {listen_s:g} s")
        surveys.append(_findings("agw", engine.address, _engine(engine, listen_s)))
    if (server := settings.aprs_is.address) and settings.call:
        if running:  # a second login would take the place of the daemon's
            yield Finding(NOTE, "aprs-is", f"{server} is left to the daemon; stop that to try it")
        elif settings.aprs_is.passcode is not None:
            surveys.append(_findings("aprs-is", server, _aprs_is(settings.aprs_is, settings.call)))
    if (device := settings.meshcore.device) and running:  # a second client would evict the daemon
        yield Finding(NOTE, "meshcore", f"{device} is left to the daemon; stop that to try it")
    elif device:
        surveys.append(_findings("meshcore", device, _mesh(settings.meshcore)))
    for findings in await asyncio.gather(*surveys):
        for finding in findings:
            yield finding


def _settings(settings: Settings) -> Results:
    yield from ((FIX, conflict) for conflict in settings.conflicts())
    yield from ((NOTE, warning) for warning in settings.warnings())
    calls = [call for call in (settings.call, *(radio.call for radio in settings.kiss)) if call]
    if any(map(is_example, calls)):
        yield NOTE, "N0CALL is only an example; set call to your own"
    elif calls:
        yield OK, f"the station is {', '.join(dict.fromkeys(calls))}"
    elif not (settings.kiss or settings.agw):
        yield OK, "no callsign is needed"


def _privacy(settings: Settings, source: Path | None) -> Results:
    """Report the files with secrets that other users can read."""
    if source and _is_readable_by_others(source, stat.S_IROTH | stat.S_IRGRP):
        cure = f"give it to the daemon's user with chown, and run chmod 600 {quote(str(source))}"
        if settings.aprs_is.passcode is None:
            yield NOTE, f"other users can read {source}; before a passcode goes into it, {cure}"
        else:
            yield FIX, f"other users can read {source}, and so the APRS-IS passcode; {cure}"
    # A group such as Debian's ssl-cert is the usual way to share a key, as is a closed folder.
    key = settings.tls.key or settings.tls.cert
    if key and _is_readable_by_others(key, stat.S_IROTH):
        is_in_reach = all(each.stat().st_mode & stat.S_IXOTH for each in key.resolve().parents)
        if is_in_reach:
            yield NOTE, f"other users can read the private key; run chmod o-r {quote(str(key))}"


def _is_readable_by_others(path: Path, by: int) -> bool:
    """Whether the file's mode has any of the read bits in `by`.

    The group's bit does not count if the group is root's, the owner's, ours or the daemon's.
    """
    if sys.platform == "win32":  # where the mode says nothing of who can read
        return False
    with suppress(OSError):
        status = path.stat()
        with suppress(KeyError):  # a number with no name
            if path.group() in ("root", path.owner(), getpass.getuser(), SYSTEM_USER):
                by &= ~stat.S_IRGRP
        return stat.S_ISREG(status.st_mode) and bool(status.st_mode & by)
    return False


def _database(path: Path, running: bool) -> Results:
    version = file.inspect(path)
    file.must_be_writable(path)
    if not version:
        yield OK, f"{path} will be made at the first start"
    else:
        if version < len(schema.STEPS):
            yield NOTE, f"{path} will be upgraded at the next start; back it up first"
        with admin.connect(path) as db:
            playing, finished, set_aside = history.count(db)
        yield OK, f"{path} is sound: {playing} in play, {finished} finished"
        if set_aside:
            yield NOTE, f"{set_aside} set aside; foxnet games --unfinished shows which"
    if running:
        yield OK, "a daemon is running on it"
    folder = next(each for each in path.resolve().parents if each.exists())
    if (free_mib := shutil.disk_usage(folder).free >> 20) < file.LOW_DISK_MIB:
        yield NOTE if free_mib else FIX, f"its disk has only {free_mib} MiB free; make room"


def _certificate(settings: Settings) -> Results:
    try:
        certificate = load_certificate(settings.tls)
    except CannotStart as error:
        return [(FIX, str(error))]
    if not certificate:
        return []
    if fault := certificate.date_fault():
        return [(FIX, fault)]
    if certificate.not_after < datetime.now(UTC) + RENEW_WITHIN:
        return [(NOTE, f"{certificate}; renew it soon")]
    return [(OK, str(certificate))]


async def _port(subject: str, address: Endpoint, running: bool, taken: AsyncExitStack) -> Finding:
    try:
        await taken.enter_async_context(listening(address))
    except CannotListen as error:
        if running and error.is_in_use:
            return Finding(NOTE, subject, f"{address} is in use, most likely by that daemon")
        return Finding(FIX, subject, f"{error}; {error.cure}")
    reach = "this machine alone" if is_loopback(address.host) else "the network"
    return Finding(OK, subject, f"{address} is free, and will be open to {reach}")


async def _findings(subject: str, where: object, survey: Awaitable[Results]) -> list[Finding]:
    try:
        return [Finding(verdict, subject, text) for verdict, text in await survey]
    except Unreachable as cause:
        return [Finding(FIX, subject, f"{where}: {cause}")]


async def _tnc(radios: Sequence[KissSettings], listen_s: float) -> Results:
    heard = []
    async with open_tnc(*radios) as tnc:
        with suppress(TimeoutError):
            async with asyncio.timeout(listen_s):
                while True:
                    heard += await tnc.receive()
    first, *others = radios
    suspects = f"baud ({first.hardware().baud}), and that the TNC is in KISS mode (see preset)"
    if first.device.startswith(SOCKET):
        ports = ", ".join(str(radio.port) for radio in radios)
        suspects = f"that this is the modem's KISS port, and its radio port {ports}"
    if tnc.bytes_read and not heard:
        raise Unreachable(f"{tnc.bytes_read} bytes came, but no frame; check {suspects}")
    results: list[tuple[Verdict, str]] = []
    for radio in radios:
        where = f"{radio.device} port {radio.port}" if others else radio.device
        results += _heard(where, [frame for port, frame in heard if port == radio.port], suspects)
    return results


async def _engine(engine: AgwSettings, listen_s: float) -> Results:
    """Listen to an AGWPE engine. It answers no call for us, since we register no callsign."""
    assert engine.address
    reader, writer = await dial(engine.address)
    frames, answered = [], False
    with closing(writer), suppress(TimeoutError):
        for kind in (agw.MONITOR_RAW, agw.VERSION):
            writer.write(bytes(agw.Message(kind, engine.port or 0, "")))
        async with asyncio.timeout(ANSWER_WAIT_S) as limit:
            async for message in read_agw(reader):
                if message.kind == agw.VERSION and not answered:
                    answered = True
                    limit.reschedule(asyncio.get_running_loop().time() + listen_s)
                elif message.kind == agw.RAW_FRAME and engine.port in (None, message.port):
                    with suppress(Malformed):
                        frames.append(decode(message.data[1:]))
    if not answered:
        raise Unreachable(SILENT_ENGINE)
    port = "" if engine.port is None else f" on port {engine.port}"
    return _heard(engine.address, frames, f"that the engine has a radio{port}")


async def _aprs_is(settings: AprsIsSettings, call: str) -> Results:
    call = settings.call or call
    async with logged_in(settings, call, [call]):
        return [(OK, f"{settings.address} has verified the login of {call}")]


async def _mesh(settings: MeshSettings) -> Results:
    async with open_companion(settings.device) as radio:
        (key, name, modem), count = radio.identity, len(await radio.contacts())
    duty = settings.duty or modem.duty
    return [
        (OK, f"{settings.device} is {printable(name)}, on {modem}"),
        (DETAIL, f"its key is {key.hex()}"),
        (DETAIL, f"it holds {count} of {radio.capacity} contacts; its duty cap is {duty:.1%}"),
    ]


def _heard(where: object, frames: Sequence[Frame], suspects: str) -> Results:
    """Report the frames that were heard. `suspects` names what to check if there were none."""
    if not frames:
        yield NOTE, f"{where} opens, but nothing was heard; listen for longer with --seconds"
        yield DETAIL, f"if the channel is busy, check the volume, the squelch, {suspects}"
        return
    stations = list(dict.fromkeys(frame.source for frame in frames))
    if len(stations) > MAX_STATIONS_SHOWN:
        stations[MAX_STATIONS_SHOWN:] = ["..."]
    yield OK, f"{where} heard {counted(len(frames), 'frame')}, from {' '.join(stations)}"
    yield from ((DETAIL, str(frame)) for frame in frames[:MAX_FRAMES_SHOWN])
