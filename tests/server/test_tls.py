"""The line port with TLS, and all that can call it."""

import asyncio
import random
import re
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import trustme
from click.testing import CliRunner

from foxnet.cli import main
from foxnet.client import Client, run_bot
from foxnet.client.link import read_server
from foxnet.server.links.tls import HandshakePacer
from tests.certificates import Files, issue
from tests.harness import FOXNET, PATIENCE_S, Daemon, Player
from tests.programs import need

LOOPBACK = "127.0.0.1"
IMPATIENT = "import foxnet.server.links.tls as t, foxnet.cli as c; t.HANDSHAKE_S = 0.2; c.main()"


@contextmanager
def station(folder, *flags, files=None, **options):
    files = files or issue(folder)
    with Daemon(folder, "--tls", "0", *files.flags, *flags, **options) as daemon:
        daemon.tls_port = int(daemon.wait_for(r"listening on tls://[\d.]+:(\d+)$")[1])
        daemon.tls, daemon.files = f"{LOOPBACK}:{daemon.tls_port}", files
        daemon.trusted = ssl.create_default_context(cafile=files.ca)
        yield daemon
    assert "fault" not in daemon.log and "Traceback" not in daemon.log


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with station(tmp_path_factory.mktemp("tls"), "--house-think-s", "0.05") as daemon:
        yield daemon


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


class TlsPlayer(Player):
    """An end without close_notify raises."""

    def __init__(self, daemon, context=None):
        plain = socket.create_connection((LOOPBACK, daemon.tls_port), PATIENCE_S)
        self.socket = (context or daemon.trusted).wrap_socket(
            plain, server_hostname=LOOPBACK, suppress_ragged_eofs=False
        )
        self._file, self.heard = self.socket.makefile("rb"), []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def foxnet(*args, typed=""):
    result = CliRunner().invoke(main, list(map(str, args)), input=typed)
    return result.exit_code, result.output


def play(*args):
    command = [*FOXNET, "play", *args, "--name", "PAT"]
    done = subprocess.run(command, input="NEW BOT\nRESIGN\n", capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_it_is_the_tcp_side(daemon, version):
    context = ssl.create_default_context(cafile=daemon.files.ca)
    context.maximum_version, name = version, f"A{version.value}"
    key = daemon.connect(name).key
    with TlsPlayer(daemon, context) as player:
        player.do(f"I {name} {key}")
        player.socket.sendall(b"PING %s\r\n" % (b"x" * 200) * 150 + b"BYE\r\n")  # two records
        lines = list(iter(player.read, None))
    assert lines == [f"HI {name}", *["OK " + "x" * 200] * 150, "OK"]


@pytest.mark.parametrize("ending", ["close_notify", "FIN"])
def test_all_is_answered_after_the_caller_has_closed_its_half(daemon, ending):
    """And the handshake may come in single bytes."""
    incoming, outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
    tls = daemon.trusted.wrap_bio(incoming, outgoing, server_hostname=LOOPBACK)
    with socket.create_connection((LOOPBACK, daemon.tls_port), PATIENCE_S) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        while not tls.version():
            try:
                tls.do_handshake()
            except ssl.SSLWantReadError:
                for byte in outgoing.read():
                    link.sendall(bytes([byte]))
                incoming.write(link.recv(65536))
        tls.write(b"PING one\r\nPING two")
        if ending == "close_notify":
            with pytest.raises(ssl.SSLWantReadError):
                tls.unwrap()
        link.sendall(outgoing.read())
        if ending == "FIN":
            link.shutdown(socket.SHUT_WR)
        incoming.write(b"".join(iter(lambda: link.recv(65536), b"")))
    heard = b""
    while not heard.endswith(b"OK one\r\nOK two\r\n"):
        heard += (record := tls.read())
        assert record


def test_what_is_not_tls_ends_only_that_link(daemon):
    with socket.create_connection((LOOPBACK, daemon.tls_port), PATIENCE_S) as link:
        link.sendall(b"?\r\n")
        assert link.makefile().read() == "E RULE why=tls ; this port takes TLS, not telnet\n"
    with socket.create_connection((LOOPBACK, daemon.tls_port), PATIENCE_S) as link:
        link.sendall(b"\x16\x03\x01\x00\x05hello")
        assert link.makefile("rb").read()[:1] == b"\x15"  # an alert
    with TlsPlayer(daemon) as player:
        player.do("PING")
        socket.socket.sendall(player.socket, b"PING in the clear\r\n")
        with pytest.raises(ssl.SSLError):
            player.read()
    with TlsPlayer(daemon) as player:
        player.do("PING")


def test_a_handshake_has_a_time_limit(tmp_path):
    with station(tmp_path, command=(sys.executable, "-c", IMPATIENT)) as daemon:
        with socket.create_connection((LOOPBACK, daemon.tls_port), PATIENCE_S) as link:
            link.sendall(b"\x16\x03")
            assert link.recv(100) == b""
        status, output = play(daemon.tls)
    assert status == 1 and "that port takes TLS; put tls:// before the address" in output


def test_handshakes_take_turns():
    pacer = HandshakePacer()
    waits = [pacer.take(100.0) for _ in range(1000)]
    assert waits[:3] == pytest.approx([0, 0.02, 0.04]) and max(waits) < 10.03
    assert pacer.take(111.0) == 0


def test_limits_bans_and_stopping(tmp_path):
    with station(tmp_path, "--limits-connections", "2") as daemon, TlsPlayer(daemon) as player:
        player.do("I ADA")
        with socket.create_connection((LOOPBACK, daemon.tls_port)):  # it counts, though silent
            player.do("PING")
            daemon.connect().expect("E LIMIT")
            assert "it may be full" in play(f"tls://{daemon.tls}", "--ca", daemon.files.ca)[1]
        daemon.process.terminate()
        assert list(iter(player.read, None))[-1] == "CLOSING STOP"
    assert foxnet("ban", LOOPBACK, "--db", daemon.db)[0] == 0
    with station(tmp_path) as daemon, TlsPlayer(daemon) as player:
        assert list(iter(player.read, None))[-1] == "CLOSING BANNED"


def test_a_reload_takes_up_a_renewed_certificate_and_not_a_bad_one(tmp_path):
    with station(tmp_path) as daemon, TlsPlayer(daemon) as early:
        renewed = issue(tmp_path, LOOPBACK, "new.example.org", key_type=trustme.KeyType.RSA)
        trusted = ssl.create_default_context(cafile=renewed.ca)
        for logged in ("is for 127.0.0.1, new.example.org", "old certificate stays in use"):
            daemon.process.send_signal(signal.SIGHUP)
            daemon.wait_for(logged)
            with TlsPlayer(daemon, trusted) as late:
                late.do("PING")
            early.do("PING")
            Path(renewed.key).write_text("")


def test_foxnet_reload_names_the_certificate_that_it_took_up(tmp_path):
    (settings := tmp_path / "foxnet.toml").touch()
    with station(tmp_path, "--config", settings) as daemon:
        issue(tmp_path, "new.example.org")
        report = CliRunner().invoke(main, ["reload", "--db", str(daemon.db)]).stdout
    assert re.match(r"certificate reloaded: \S+ is for new.example.org, until ", report)


def test_the_certificate_that_the_manual_makes(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "sysop.md").read_text()
    [command] = re.findall(r"(?s)openssl req.*?(?=```)", manual)
    need("openssl")
    subprocess.run(command, shell=True, cwd=tmp_path, check=True, capture_output=True)
    cert, key = (str(tmp_path / name) for name in ("cert.pem", "key.pem"))
    shown = subprocess.check_output(["openssl", "x509", "-in", cert, "-text"], text=True)
    assert "TLS Web Server Authentication" in shown  # which Apple's systems demand
    with station(tmp_path, files=Files(cert, cert, key)) as daemon:
        socat = [need("socat"), "-t", str(PATIENCE_S), "-", f"OPENSSL:{daemon.tls},cafile={cert}"]
        assert b"OK hello" in subprocess.check_output(socat, input=b"PING hello\n")
        assert "self-signed certificate" in foxnet("conform", "--tls", daemon.tls)[1]


def test_the_client_class_verifies(daemon):
    async def ping(tls):
        async with Client.connect(LOOPBACK, daemon.tls_port, tls=tls) as client:
            return await client.ask("PING hello")

    assert asyncio.run(ping(daemon.trusted)) == "hello"
    with pytest.raises(ssl.SSLCertVerificationError):
        asyncio.run(ping(True))


def test_a_bot_verifies(daemon, monkeypatch):
    def run(server, **options):
        results = []
        choose = lambda state: random.choice(state.moves)  # noqa: E731
        run_bot(choose, "TESS", "FH BOT level=1", server, on_end=results.append, **options)
        return [each.reason for each in results]

    assert run(daemon.tls, tls=daemon.trusted) == ["SOLVED"]
    with pytest.raises(OSError, match="the certificate is refused"):
        run(f"tls://{daemon.tls}")
    monkeypatch.setenv("SSL_CERT_FILE", daemon.files.ca)
    assert run(f"tls://{daemon.tls}") == ["SOLVED"]


def test_foxnet_play(daemon):
    status, output = play(f"tls://{daemon.tls}", "--ca", daemon.files.cert)
    assert status == 0 and "resigned" in output, output


def test_foxnet_conform(daemon):
    status, output = foxnet("conform", "--tls", daemon.tls, "--ca", daemon.files.ca, "terminal")
    assert status == 0 and " skip terminal-half-close" in output and " ok " in output, output


def test_a_caller_is_told_why_it_will_not_talk(daemon, tmp_path):
    def refusal(address, *flags):
        status, output = foxnet("conform", "--tls", address, *flags, "terminal")
        assert status == 2
        return output

    assert "refused: unable to get local issuer" in refusal(daemon.tls)
    assert "that port does not speak TLS" in refusal(daemon.address)
    assert "holds no certificate" in refusal(daemon.tls, "--ca", daemon.files.key)
    assert "No such file" in refusal(daemon.tls, "--ca", tmp_path / "gone.pem")
    assert "--ca must go with" in foxnet("play", daemon.address, "--ca", daemon.files.ca)[1]
    expired = {"not_after": datetime.now(UTC) - timedelta(1)}
    for words, files in {
        "certificate has expired": issue(tmp_path / "old", **expired),
        "not valid for '127.0.0.1'": issue(tmp_path / "other", "example.org"),
    }.items():
        with station(tmp_path, files=files) as other:
            assert words in refusal(other.tls, "--ca", files.ca)
            status, output = play(f"tls://{other.tls}", "--ca", files.ca)
            assert status == 1 and words in output


@pytest.mark.parametrize(
    ("text", "address", "is_tls"),
    [
        ("example.org", "example.org:7373", False),
        ("TLS://example.org/", "example.org:7375", True),
        ("tls://[::1]:992", "[::1]:992", True),
    ],
)
def test_addresses(text, address, is_tls):
    assert (str(read_server(text)[0]), read_server(text)[1]) == (address, is_tls)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--tls", "0"], "TLS needs a certificate"),
        (["--tls", "{port}", "--tcp", "{port}"], "--tcp and --tls both have"),
        (["--tls", "{port}"], "Address already in use"),
    ],
)
def test_check_tries_the_port(daemon, tmp_path, flags, message):
    flags = [each.format(port=daemon.tls_port) for each in flags]
    status, output = foxnet("check", "--tcp", "0", "--db", tmp_path / "new.db", *flags)
    assert status == 1 and message in output


def test_commands_that_need_no_ssl_do_not_load_it():
    code = "import sys, foxnet.cli.seal, foxnet.cli.games, foxnet.system; print(*sys.modules)"
    assert "ssl" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
