"""One guest, with foxnet installed, serves all these tests."""

import pytest

from tests.reader import ROOT
from tests.system.station import Station

IMAGE = ROOT / ".guest"


@pytest.fixture(scope="session")
def station(tmp_path_factory):
    if not (IMAGE / "disk.img").exists():
        pytest.skip("there is no guest: run make test-system")
    folder = tmp_path_factory.mktemp("guest")
    station = Station(IMAGE, folder)
    try:
        station.boot()
        station.install()
        yield station
    finally:
        station.cut_power()
        (folder / "disk.img").unlink()
