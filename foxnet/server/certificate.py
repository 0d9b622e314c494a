"""The station's certificate and key, for every listener that speaks TLS."""

import logging
import ssl
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NoReturn

from foxnet.reading import read_limited
from foxnet.server.errors import CannotStart
from foxnet.server.settings import TlsSettings
from foxnet.system import explain

_VERIFY_NO_CHECK_TIME = 0x200000  # OpenSSL's flag, for which `ssl` has no name
_HANDSHAKE_ROUNDS = 3

log = logging.getLogger("foxnet")


@dataclass
class Certificate:
    path: Path
    context: ssl.SSLContext
    hosts: tuple[str, ...]
    not_before: datetime
    not_after: datetime

    def __str__(self) -> str:
        hosts = ", ".join(self.hosts) or "no host"
        return f"{self.path} is for {hosts}, until {self.not_after:%Y-%m-%d %H:%M} UTC"

    def date_fault(self) -> str | None:
        """Says what is wrong if the certificate has expired, or is not yet valid.

        The daemon starts all the same: the radio must stay up, and a Pi's clock may be wrong.
        """
        now = datetime.now(UTC)
        if now > self.not_after:
            fault, cure = f"expired on {self.not_after:%Y-%m-%d %H:%M}", "renew it and reload"
        elif now < self.not_before:
            fault, cure = f"is not valid until {self.not_before:%Y-%m-%d %H:%M}", "check the clock"
        else:
            return None
        return f"the certificate {self.path} {fault} UTC, so callers will refuse it; {cure}"

    def announce(self) -> None:
        fault = self.date_fault()
        log.log(logging.WARNING if fault else logging.INFO, "%s", fault or self)

    def reload(self, settings: TlsSettings) -> None:
        """Read the files again for new callers, or raise `CannotStart` and change nothing.

        Listeners keep their first context, which from now on passes each handshake to the new one.
        """
        renewed = load_certificate(settings)
        assert renewed
        self.hosts = renewed.hosts
        self.not_before, self.not_after = renewed.not_before, renewed.not_after
        self.announce()
        # OpenSSL calls this in every handshake, also for a caller that names no host.
        self.context.sni_callback = lambda link, *_: setattr(link, "context", renewed.context)


def load_certificate(settings: TlsSettings) -> Certificate | None:
    """Load the certificate and its key. Returns None if none is set. Raises `CannotStart`."""
    if not settings.cert:
        return None
    cert, key = settings.cert, settings.key or settings.cert
    _must_hold(cert, "CERTIFICATE")
    _must_hold(key, "PRIVATE KEY")

    def ask_passphrase() -> NoReturn:
        raise CannotStart(f"the key {key} has a passphrase; take that off with openssl pkey")

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)  # TLS 1.2 or later
    context.options |= ssl.OP_NO_RENEGOTIATION
    try:
        context.load_cert_chain(cert, key, ask_passphrase)
        fields = _read_fields(context, cert)
    except ssl.SSLError as error:
        if error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
            raise CannotStart(f"{key} is not the key of the first certificate in {cert}") from None
        files = " with the key ".join(map(str, dict.fromkeys((cert, key))))
        cause = explain(error) if error.reason else "a file is damaged or cut short"
        raise CannotStart(f"can't use the certificate {files}: {cause}") from None
    hosts = tuple(name for _, name in fields.get("subjectAltName", ()))
    return Certificate(cert, context, hosts, _date(fields["notBefore"]), _date(fields["notAfter"]))


def _must_hold(path: Path, label: str) -> None:
    """Check that a file holds this kind of PEM block. OpenSSL would not name the faulty file."""
    what = label.lower()
    try:
        if path.exists() and not path.is_file():  # a pipe could hold up every game at a reload
            raise CannotStart(f"can't read the {what} {path}: it is not an ordinary file")
        data = read_limited(path)
    except OSError as error:
        raise CannotStart(f"can't read the {what} {path}: {explain(error)}") from None
    if f"{label}-----".encode() not in data:
        raise CannotStart(f"{path} holds no {what} in PEM form (-----BEGIN {label}-----)")


def _read_fields(context: ssl.SSLContext, cert: Path) -> dict[str, Any]:
    """Read the certificate's fields, by a handshake in memory: `ssl` offers no other way."""
    caller = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    caller.check_hostname = False
    caller.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN | _VERIFY_NO_CHECK_TIME
    caller.load_verify_locations(cert)
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    ends = caller.wrap_bio(down, up), context.wrap_bio(up, down, server_side=True)
    for end in ends * _HANDSHAKE_ROUNDS:
        with suppress(ssl.SSLWantReadError):
            end.do_handshake()
    return ends[0].getpeercert() or {}


def _date(text: str) -> datetime:
    return datetime.fromtimestamp(ssl.cert_time_to_seconds(text), UTC)
