"""A recipe of docs/web.md, tried where there is only loopback.

`python -m tests.web.proxied PROGRAM RECIPE FOLDER`. The addresses and ports are the manual's own.
"""

import itertools
import os
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from foxnet.games.foxhound.numbers import score
from tests.harness import FOXNET, PATIENCE_S, Daemon
from tests.reader import blocks
from tests.server.scenes import planted
from tests.web.station import until

HOST, ANN, BOB = "fox.example.org", "192.0.2.1", "192.0.2.2"
# An idle link is cut after 2 s in place of 60, and the pings keep step.
HASTY = "from foxnet.server.links.web import sockets\nsockets.PING_S /= 60"
IDLE_S = 3

# What a sysop has already, around the recipe. Caddy is its own authority, and calls no other.
AROUND = {
    "nginx": """\
daemon off; master_process off; user root; pid nginx.pid; events {}
http {
    access_log off; proxy_read_timeout 2s;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    %s
}
""",
    "caddy": "{\nadmin off\nlocal_certs\nskip_install_trust\nocsp_stapling off\n}\n%s",
}
SITE = {
    "nginx": "server { listen 80; location / { return 200 neighbour; } %s }",
    "caddy": HOST + " {\nhandle / {\nrespond neighbour\n}\n%s}\n",
}
COMMAND = {
    "nginx": ["nginx", "-e", "stderr", "-p", ".", "-c", "proxy.conf"],
    "caddy": ["caddy", "run", "--adapter", "caddyfile", "--config", "proxy.conf"],
}


class Proxy:
    def __init__(self, program, root):
        self._is_https, self._root = program == "caddy", root
        self.origin = f"{'https' if self._is_https else 'http'}://{HOST}"

    def dial(self, source):
        port = 443 if self._is_https else 80
        link = socket.create_connection(("127.0.0.1", port), PATIENCE_S, (source, 0))
        return self._trust().wrap_socket(link, server_hostname=HOST) if self._is_https else link

    def get(self, path, source):
        with self.dial(source) as link:
            link.sendall(f"GET {path} HTTP/1.0\r\nHost: {HOST}\r\n\r\n".encode())
            return link.makefile(errors="replace").read()

    def socket(self, path, source, **options):
        """As a browser opens it. It claims to come from BOB's address, which is not believed."""
        options = {"origin": self.origin, "additional_headers": {"X-Forwarded-For": BOB}} | options
        return connect(f"ws://{HOST}{self._root}{path}", sock=self.dial(source), **options)

    def _trust(self):
        return ssl.create_default_context(cafile="caddy/pki/authorities/local/root.crt")


@contextmanager
def running(program, recipe, root):
    [text] = [text for _, label, text in blocks("docs/web.md", program) if label == recipe]
    Path("proxy.conf").write_text(AROUND[program] % (SITE[program] % text if root else text))
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(Path.cwd()))
    with subprocess.Popen(COMMAND[program], env=os.environ | home) as process:
        try:
            proxy, deadline = Proxy(program, root), time.monotonic() + PATIENCE_S
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), proxy.dial(ANN):
                    break
                time.sleep(0.05)
            yield proxy
        finally:
            process.kill()


def play_the_house(link):
    fitting = ["".join(digits) for digits in itertools.permutations("0123456789", 5)]
    for line in ("TERSE", "I ann", "NEW BOT level=1", "S"):
        link.send(line)
    while "END " not in (message := link.recv(PATIENCE_S)):
        for line in message.splitlines():
            if found := re.fullmatch(r"R (\S+) #\d+ BOT", line):
                fitting = [each for each in fitting if score(each, fitting[0]) == found[1]]
            elif line.startswith("GO G"):
                link.send(f"G {fitting[0]}")
    return message


def try_recipe(program, recipe):
    [settings] = [text for *_, text in blocks("docs/web.md", "toml") if "proxies" in text]
    root = "/fox" * (recipe == "path")
    Path("foxnet.toml").write_text(settings + f'web.path = "{root}/"')
    flags = ("--config", "foxnet.toml", "--limits-connections-per-address", "1")
    with (
        Daemon(Path.cwd(), *flags, command=planted(HASTY)) as daemon,
        running(program, recipe, root) as proxy,
        proxy.socket("/ws", ANN) as ann,
        proxy.socket("/ws", BOB) as bob,
        proxy.socket("/feed", BOB) as feed,
    ):
        [script] = re.findall(r'src="(\S+main.js)"', proxy.get(f"{root}/", ANN))
        assert "text/javascript" in proxy.get(script, ANN)
        if root:
            assert proxy.get("/", ANN).endswith("neighbour")
            assert re.search(r"(?m)^Location: \S*/fox/$", proxy.get(root, ANN))
        with suppress(InvalidStatus), proxy.socket("/ws", ANN, origin="https://example.net"):
            raise AssertionError("another site's page was let in")

        print(play_the_house(ann))
        daemon.wait_for(f"ANN .*{ANN}")
        feed.send(f"{root}/game/1")
        until(feed, "ANN")

        with proxy.socket("/ws", ANN) as second:
            assert "too many connections from your address" in until(second, "CLOSING LIMIT")
        subprocess.run([*FOXNET, "ban", ANN, "--db", daemon.db], check=True)
        until(ann, "CLOSING BANNED")
        assert [proxy.get(f"{root}/", each).split()[1] for each in (ANN, BOB)] == ["403", "200"]

        until(bob, "FOXNET")
        with suppress(TimeoutError):
            bob.recv(IDLE_S)
        bob.send("PING")
        until(bob, "OK")
    assert "behind a proxy" not in daemon.log and "fault" not in daemon.log


if __name__ == "__main__":
    assert socket.if_nameindex() == [(1, "lo")], "a proxy must not be able to reach outside"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for address in (ANN, BOB):
        subprocess.run(["ip", "address", "add", f"{address}/32", "dev", "lo"], check=True)
    os.chdir(sys.argv[3])
    try_recipe(*sys.argv[1:3])
