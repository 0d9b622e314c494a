import pytest

from tests.web import drivers
from tests.web.browser import Browser
from tests.web.walk import walk

pytestmark = pytest.mark.browser


@pytest.mark.timeout(600)
def test_a_random_walk(chromium, daemon):
    with drivers.chromium() as second:
        done = walk(daemon, [chromium, Browser(second)], seed=1, steps=80)
    assert done["move"] >= 10
