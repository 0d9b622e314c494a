"""The databases that `make_fixture` made, and a way to run the sysop's commands on them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from foxnet.cli import main

HERE = Path(__file__).parent


def unpack(folder, version=1):
    """The database of a version, where `Daemon(folder)` looks for it."""
    path = folder / "foxnet.db"
    execute(path, (HERE / f"version_{version}.sql").read_text() + "PRAGMA journal_mode = WAL")
    path.chmod(0o600)
    return path


def facts(version=1):
    return json.loads((HERE / f"version_{version}.json").read_text())


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def foxnet(*arguments, env=None):
    env = {"FOXNET_CONFIG": None, **(env or {})}
    return CliRunner().invoke(
        main, list(map(str, arguments)), env=env, prog_name="foxnet", catch_exceptions=False
    )


def refusal(*arguments):
    """The one line with which a command fails."""
    result = foxnet(*arguments)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    return line
