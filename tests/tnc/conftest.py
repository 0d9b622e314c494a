import pytest

from tests.tnc.bench import PtyTnc


@pytest.fixture
def tnc(tmp_path, monkeypatch):
    for pause in ("port.COMMAND_PAUSE_S", "port.RESTART_PAUSE_S", "redial.FIRST_PAUSE_S"):
        monkeypatch.setattr(f"foxnet.tnc.{pause}", 0.01)
    tnc = PtyTnc(tmp_path / "tty")
    tnc.plug_in()
    yield tnc
    tnc.unplug()
