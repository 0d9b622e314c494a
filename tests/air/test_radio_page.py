"""What docs/radio.md shows is what the program does."""

import re
from pathlib import Path

import pytest

from foxnet.cli import config
from foxnet.cli.serve import serve
from foxnet.text.foxy import small_picture
from foxnet.tnc.settings import PRESETS
from tests.air.node import FLAGS, node_player
from tests.games.test_foxy import game
from tests.harness import Daemon

PAGE = (Path(__file__).parents[2] / "docs/radio.md").read_text()


def test_its_flags_exist():
    flags = {flag for option in serve.params for flag in option.opts + option.secondary_opts}
    assert set(re.findall(r"`(--[\w-]+)", PAGE)) <= flags


@pytest.mark.parametrize("name", PRESETS)
def test_its_presets(name):
    preset = PRESETS[name]
    line = f"{preset.baud}{', RTS/CTS' * (preset.flow_control == 'rtscts')}"
    [row] = re.findall(rf"(?m)^\| `{name}` \|.*", PAGE)
    enter = ", ".join(f"`{command}`" for command in preset.enter)
    assert [cell.strip() for cell in row.split("|")[3:5]] == [line, enter]


def test_its_transcript(tmp_path):
    [shown] = re.findall(r"(?s)```text\n(.*?)```", PAGE)
    with Daemon(tmp_path, "--call", "N0CALL-1", *FLAGS) as daemon:
        caller = node_player(daemon, "N1CALL")
        for typed in re.findall(r"(?m)^> (.*)", shown):
            caller.drain()
            caller.heard[-1] = f"> {typed}"
            caller.do(typed)
    assert caller.heard[:-1] == shown.splitlines()


def test_its_small_board():
    rows = small_picture(game("A T NE 3").game.view(0))
    assert "".join(f"; {row}\n" for row in rows) in PAGE


def test_its_configuration(tmp_path):
    [shown] = re.findall(r"(?s)```toml\n(.*?)```", PAGE)
    (path := tmp_path / "foxnet.toml").write_text(shown)
    settings = config.build(config.read_file(path))
    assert [len(radios) for radios in settings.tncs] == [1, 2] and not list(settings.conflicts())
