"""The commands that need only the database work in spite of a mistake in the settings."""

import pytest

from tests.harness import Daemon
from tests.store.fixture import foxnet, query, refusal, unpack

MISTAKES = [
    b'db = "foxnet.db"\nmodt = "Net at 8"',
    b'db = "foxnet.db"\ncall = "hello"',
    b"motd = Net at 8\r\n  DB = 'foxnet.db'  # on the stick\r\n",
    b'motd = "Caf\xe9"\ndb = "foxnet.db"',
    b'[web]\ndb = "foxnet.db"',
]


def test_status_backup_wall_and_ban_work_and_mention_it(tmp_path):
    (path := tmp_path / "foxnet.toml").touch()
    with Daemon(tmp_path, "--config", path) as daemon:
        for number, text in enumerate(MISTAKES):
            path.write_bytes(text)
            mistake = refusal("serve", "--config", path).removeprefix("Error: ")
            copy, name = tmp_path / f"{number}.db", f"BAD{number}"
            for command in (["status"], ["wall", "Hello"], ["ban", name], ["backup", copy]):
                result = foxnet(*command, "--config", path)
                assert result.exit_code == 0 and mistake in result.stderr
            assert (name,) in query(copy, "SELECT ban FROM bans")
        assert daemon.connect().ask("I BAD0").startswith("E ")


@pytest.mark.parametrize(
    "text",
    ["db = foxnet.db", 'dbb = "fox"', 'dv = "fox.db"', 'database = "fox"', 'db = "a"\ndb = "b"'],
)
def test_no_other_database_is_taken_for_one_that_is_mistyped(tmp_path, monkeypatch, text):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "foxnet").mkdir()
    default = unpack(tmp_path / "foxnet")
    (path := tmp_path / "foxnet.toml").write_text(text)
    assert "give --db" in refusal("games", "--config", path)
    assert "FIRST1" in foxnet("games", "--config", path, "--db", default).stdout

    path.write_text('#db = "fox.db"\nmodt = "Net at 8"')
    assert "FIRST1" in foxnet("games", "--config", path).stdout


def test_a_mistake_that_a_reload_has_found_is_told_once(tmp_path, monkeypatch):
    (path := tmp_path / "foxnet.toml").touch()
    monkeypatch.chdir(tmp_path)
    with Daemon(tmp_path, "--config", path) as daemon:
        path.write_text("verbose = yes")
        flags = "--config", path.name, "--db", daemon.db
        for command in ("status", "reload", "status"):
            assert foxnet(command, *flags).output.count("verbose = yes") == 1
        path.write_text("seals = no")
        assert "seals = no" in foxnet("status", *flags).stderr
    assert "seals = no" in foxnet("reload", *flags).stderr
