from contextlib import closing

import pytest

from tests.lobby.world import World


@pytest.fixture
def world(tmp_path):
    with closing(World(tmp_path / "foxnet.db")) as world:
        yield world
