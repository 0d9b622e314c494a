import pytest

from tests.web import drivers
from tests.web.browser import PHONE, Browser
from tests.web.relay import Relay
from tests.web.station import WebDaemon


@pytest.fixture
def daemon(tmp_path):
    with WebDaemon(tmp_path, "--house-think-s", "0.1") as daemon:
        yield daemon
    assert "fault" not in daemon.log and "failed" not in daemon.log


@pytest.fixture
def relay(daemon):
    with Relay(daemon) as relay:
        yield relay


@pytest.fixture(scope="session")
def chromium():
    with drivers.chromium() as send:
        yield Browser(send)


@pytest.fixture
def browser(chromium):
    """A test overrides this to get another."""
    return chromium


@pytest.fixture
def page(browser, relay):
    """At the front page, on a phone, with nothing stored."""
    with browser.visiting(relay.url, PHONE):
        yield browser
