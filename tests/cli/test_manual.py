"""The steps in docs/sysop.md, as far as they can be run without root."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from foxnet.cli import config
from tests.programs import need
from tests.store.fixture import foxnet, query, unpack

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/sysop.md").read_text()
TEMPLATE = (ROOT / "foxnet/server/setup/foxnet.toml").read_text()
INSTALLED = "/opt/foxnet/bin/foxnet"
PROGRAM = str(Path(sys.executable).with_name("foxnet"))


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", MANUAL)


@pytest.fixture
def here(tmp_path):
    """Moves the manual's paths into a folder that has the manual's settings."""

    def moved(text):
        text = text.replace(INSTALLED, PROGRAM).replace("0.0.0.0:7373", "127.0.0.1:0")
        return re.sub(r"/var/lib/foxnet|/etc|/mnt/stick/foxnet", str(tmp_path), text)

    settings, _ = blocks("toml")
    (tmp_path / "foxnet.toml").write_text(moved(settings))
    return moved


def test_the_nightly_backup_can_be_restored(tmp_path, here):
    unpack(tmp_path)
    [entry] = blocks("cron")
    subprocess.run(here(entry.split(maxsplit=6)[6].replace("\\%", "%")), shell=True, check=True)
    [made] = set(tmp_path.glob("*.db")) - {tmp_path / "foxnet.db"}
    made.rename(tmp_path / "Mon.db")
    commands = re.findall(r"(?m)^(?:sudo )?foxnet ((?:restore|backup) .*)", "".join(blocks("sh")))
    assert len(commands) == 2
    for command in commands:
        result = foxnet(*here(command).split(), env={"FOXNET_CONFIG": here("/etc/foxnet.toml")})
        assert result.exit_code == 0, result.output


def test_completion_works_in_bash(here):
    [lines] = [block for block in blocks("sh") if "_FOXNET_COMPLETE" in block]
    press_tab = (
        'COMP_WORDS=(foxnet ba); COMP_CWORD=1; _foxnet_completion foxnet; echo "${COMPREPLY[@]}"'
    )
    env = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
    command = [need("bash"), "-c", here(lines) + press_tab]
    assert subprocess.check_output(command, text=True, env=env) == "backup ban\n"


def test_the_steps_put_things_where_the_unit_looks(tmp_path):
    """`foxnet init /etc` is run for real, with a folder of the test's mounted on /etc."""
    steps = "".join(blocks("sh"))
    private = [need("unshare", "util-linux"), "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"]).returncode:
        pytest.skip("user namespaces are off")
    [arguments] = re.findall(r"(?m)^sudo foxnet (init .*)", steps)
    script = f"mount --bind {tmp_path} /etc && {PROGRAM} {arguments} </dev/null"
    printed = subprocess.check_output([*private, "sh", "-c", script], text=True)
    commands = re.findall(r"(?m)^    (sudo .*\n)", printed)
    commands.remove("sudo chown foxnet /etc/foxnet.toml\n")  # the manual makes the user first
    assert len(commands) == 2 and all(command in steps for command in commands)

    text = (tmp_path / "systemd/system/foxnet.service").read_text()
    unit = dict(re.findall(r"(?m)^(\w+)=(.*)", text))
    assert unit["ExecStart"].endswith(" -m foxnet serve --config /etc/foxnet.toml")
    state = Path("/var/lib", unit["StateDirectory"])
    assert f"--home-dir {state} --groups dialout {unit['User']}\n" in steps
    assert config.build(config.read_file(tmp_path / "foxnet.toml")).database.parent == state


def test_the_upgrade_from_release_1(tmp_path, here):
    """Without pip and systemctl, on a database of format 1."""
    (settings := tmp_path / "foxnet.toml").write_text('tcp = "127.0.0.1:0"\ndb = "foxnet.db"')
    unpack(tmp_path, version=1)
    printed = ""
    for line in here(MANUAL[MANUAL.index("## Upgrade") :]).splitlines():
        if line.startswith("foxnet "):
            result = foxnet(*line.split()[1:], env={"FOXNET_CONFIG": str(settings)})
            assert result.exit_code == 0, result.output
            printed += result.output
    assert "will be upgraded" in printed
    assert query(tmp_path / "before-upgrade.db", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("options", re.findall(r"(?m)^\|[^|]*\| `(--(?!bpq).*)` \|$", MANUAL))
def test_the_options_for_init(tmp_path, options):
    assert foxnet("init", tmp_path, *options.split()).exit_code == 0
    written = (tmp_path / "foxnet.toml").read_text()
    assert all(f' = "{value}"\n' in written for value in options.split()[1::2])


@pytest.mark.parametrize("order", ["{block}{template}", "{template}{block}"])
def test_the_settings_can_be_pasted_into_the_list_of_all(tmp_path, order):
    block = "".join(blocks("toml"))
    (path := tmp_path / "foxnet.toml").write_text(order.format(block=block, template=TEMPLATE))
    settings = config.build(config.read_file(path))
    assert (settings.call, settings.kiss[0].device) == ("N0CALL-1", "socket://127.0.0.1:8001")


def test_the_table_of_fields(tmp_path):
    section = (ROOT / "docs/running.md").read_text().partition("## Games")[2]
    shown = json.loads(foxnet("games", 1, "--json", "--db", unpack(tmp_path)).stdout)
    assert re.findall(r"(?m)^\| `(\w+)` \|", section) == list(shown)


def test_the_table_of_log_lines():
    messages = re.findall(r"(?m)^\| `(.*?)` \|", MANUAL.partition("| The log says")[2])
    source = "".join(path.read_text() for path in ROOT.glob("foxnet/**/*.py"))
    assert [text for text in messages if text not in source] == ["Address already in use"]
