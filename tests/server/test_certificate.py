"""What the sysop is told of a certificate, by `foxnet serve` and by `foxnet check`."""

import asyncio
import ssl
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import trustme
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization as pem

from foxnet.cli import main
from foxnet.server.certificate import load_certificate
from foxnet.server.errors import CannotStart
from foxnet.server.serve import opened
from foxnet.server.settings import Settings, TlsSettings
from foxnet.setting import Endpoint
from tests.certificates import issue
from tests.harness import Daemon


def check(folder, *flags):
    args = ["check", "--tcp", "127.0.0.1:0", "--db", folder / "foxnet.db", *flags]
    result = CliRunner().invoke(main, list(map(str, args)))
    return result.exit_code, result.output.replace(f"{folder}/", "")


@pytest.fixture
def files(tmp_path):
    files = issue(tmp_path)
    issue(tmp_path / "other")
    issue(tmp_path / "rsa", key_type=trustme.KeyType.RSA)
    cert, key = Path(files.cert).read_text(), Path(files.key).read_text()
    leaf, issuer = (f"-----BEGIN{each}" for each in cert.split("-----BEGIN")[1:])
    locked = pem.load_pem_private_key(key.encode(), None).private_bytes(
        pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.BestAvailableEncryption(b"open sesame")
    )
    (tmp_path / "locked.pem").write_bytes(locked)
    (tmp_path / "cert.der").write_bytes(ssl.PEM_cert_to_DER_cert(leaf))
    (tmp_path / "short.pem").write_text(cert[:300])
    (tmp_path / "reversed.pem").write_text(issuer + leaf)
    (tmp_path / "both.pem").write_text(key + cert, newline="\r\n")
    (tmp_path / "notepad.pem").write_text(cert, "utf-8-sig", newline="\r\n")
    return files


@pytest.mark.parametrize(
    ("cert", "key", "message"),
    [
        ("gone.pem", "key.pem", "can't read the certificate gone.pem: No such file"),
        ("cert.pem", "other", "can't read the private key other: it is not an ordinary file"),
        ("key.pem", "cert.pem", "key.pem holds no certificate in PEM form"),
        ("cert.der", "key.pem", "cert.der holds no certificate in PEM form"),
        ("cert.pem", None, "cert.pem holds no private key in PEM form"),
        ("short.pem", "key.pem", "short.pem with the key key.pem: a file is damaged or cut short"),
        ("cert.pem", "other/key.pem", "other/key.pem is not the key of the first certificate"),
        ("cert.pem", "rsa/key.pem", "rsa/key.pem is not the key of the first certificate"),
        ("reversed.pem", "key.pem", "not the key of the first certificate in reversed.pem"),
        ("cert.pem", "locked.pem", "the key locked.pem has a passphrase"),
        (None, "key.pem", "set cert under [tls]"),
    ],
)
def test_a_bad_file_is_named(files, tmp_path, cert, key, message):
    given = {"--tls-cert": cert, "--tls-key": key}
    flags = [f"{flag}={tmp_path / name}" for flag, name in given.items() if name]
    status, output = check(tmp_path, *flags)
    assert status == 1 and message in output, output
    tls = TlsSettings(cert=cert and tmp_path / cert, key=key and tmp_path / key)
    with pytest.raises(CannotStart) as refusal:
        asyncio.run(
            opened(Settings(Endpoint("127.0.0.1", 0), tmp_path / "foxnet.db", tls=tls)).__aenter__()
        )
    assert str(refusal.value).replace(f"{tmp_path}/", "") in output
    assert not (tmp_path / "foxnet.db").exists()


@pytest.mark.parametrize(("cert", "key"), [("both.pem", None), ("notepad.pem", "key.pem")])
def test_files_as_people_save_them(files, tmp_path, cert, key):
    settings = TlsSettings(cert=tmp_path / cert, key=key and tmp_path / key)
    assert load_certificate(settings).hosts == ("127.0.0.1", "localhost")


@pytest.mark.parametrize(
    ("from_day", "to_day", "verdict", "words"),
    [
        (-1, 90, "ok", "is for 127.0.0.1, localhost, until {not_after:%Y-%m-%d %H:%M} UTC"),
        (-80, 10, "note", "renew it soon"),
        (-90, -1, "FIX", "expired on {not_after:%Y-%m-%d %H:%M} UTC"),
        (1, 90, "FIX", "is not valid until {not_before:%Y-%m-%d %H:%M} UTC"),
    ],
)
def test_its_dates(tmp_path, from_day, to_day, verdict, words):
    now = datetime.now(UTC)
    dates = {"not_before": now + timedelta(from_day), "not_after": now + timedelta(to_day)}
    flags, words = issue(tmp_path, **dates).flags, words.format(**dates)
    status, output = check(tmp_path, *flags)
    [line] = (each for each in output.splitlines() if words in each)
    assert (line.split()[:2], status) == ([verdict, "tls"], verdict == "FIX")
    if verdict == "FIX":
        with Daemon(tmp_path, *flags) as daemon:
            daemon.wait_for(words)
            daemon.connect("ADA")
            assert words in CliRunner().invoke(main, ["status", "--db", str(daemon.db)]).output
