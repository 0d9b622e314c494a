"""Debian's Chromium, Firefox and WebKit, each behind the same few WebDriver commands."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver

from tests.harness import PATIENCE_S
from tests.programs import need

IS_ROOT = os.geteuid() == 0
CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]  # fmt: skip
FIREFOX_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
# Marionette's name for each command, and Selenium's.
COMMANDS = {
    "Navigate": "get",
    "Refresh": "refresh",
    "ExecuteScript": "w3cExecuteScript",
    "PerformActions": "actions",
    "TakeScreenshot": "screenshot",
    "NewWindow": "newWindow",
    "SwitchToWindow": "switchToWindow",
    "GetWindowHandle": "w3cGetCurrentWindowHandle",
    "CloseWindow": "close",
    "SetWindowRect": "setWindowRect",
    "Chromium": "executeCdpCommand",
}


def through_selenium(driver):
    return lambda command, **arguments: driver.execute(COMMANDS[command], arguments)["value"]


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = need("chromium")
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * IS_ROOT:
        options.add_argument(flag)
    service = webdriver.ChromeService(need("chromedriver", "chromium-driver"))
    with webdriver.Chrome(options, service) as driver:
        yield through_selenium(driver)


@contextmanager
def webkit():
    """It has no headless mode, so it gets a display of its own."""
    service_path = need("WebKitWebDriver", "webkit2gtk-driver")
    with running([need("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]) as x:
        display = {"DISPLAY": f":{int(x.stdout.readline())}", "no_proxy": "*"}
        env = os.environ | display | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(service_path, env=env)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        with webdriver.WebKitGTK(options, service) as driver:
            yield through_selenium(driver)


@contextmanager
def firefox():
    """Debian has no geckodriver, so this speaks Firefox's own protocol, Marionette."""
    program = need("firefox-esr")
    with ExitStack() as stack:
        profile = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        stack.enter_context(running(command, subprocess.DEVNULL, HOME=str(profile)))
        port, deadline = profile / "MarionetteActivePort", time.monotonic() + 4 * PATIENCE_S
        while not (port.exists() and port.read_text()):
            assert time.monotonic() < deadline, "Firefox did not start"
            time.sleep(0.1)
        address = "127.0.0.1", int(port.read_text())
        link = stack.enter_context(socket.create_connection(address, 4 * PATIENCE_S))
        replies = stack.enter_context(link.makefile("rb"))

        def read():
            length = int(b"".join(iter(lambda: replies.read(1) or b":", b":")))
            return json.loads(replies.read(length))

        def send(command, **arguments):
            message = json.dumps([0, 1, f"WebDriver:{command}", arguments])
            link.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = read()
            assert not error, error
            return result.get("value", result) if isinstance(result, dict) else result

        read()
        send("NewSession")
        yield send


@contextmanager
def running(command, stdout=subprocess.PIPE, **env):
    options = {"stdout": stdout, "stderr": subprocess.DEVNULL, "env": os.environ | env}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
