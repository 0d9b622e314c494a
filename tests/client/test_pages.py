"""What the pages on playing, foxnet play and bots show is so."""

import ast
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from foxnet.cli import main
from foxnet.client.event import read_event
from foxnet.protocol.command_lines import parse_command
from tests.air.node import FLAGS, node_port
from tests.certificates import issue
from tests.client.node import TelnetNode
from tests.client.playing import Piped
from tests.harness import Daemon
from tests.reader import commands, move

ROOT = Path(__file__).parents[2]
PAGES = ("play.md", "foxnet-play.md", "bots.md")
PLAY, CLIENT, BOTS = ((ROOT / "docs" / name).read_text() for name in PAGES)


def block(page, language):
    [text] = re.findall(rf"(?s)```{language}\n(.*?)```", page)
    return text


def section(page, heading):
    return re.search(rf"(?s)# {heading}\n(.*?)\n#", page)[1]


def test_the_commands_can_be_read():
    lines = re.findall(r"`([A-Z?][^`]*)`", section(PLAY, "The commands that matter"))
    assert len({type(parse_command(line)) for line in lines}) > 15


@pytest.mark.parametrize(
    "line", [x for x in commands("play", "docs/foxnet-play.md") if "--call" not in x]
)
def test_the_ways_to_start_lead_to_a_game(tmp_path, line):
    """Those by radio are in tests/air/test_manual.py."""
    files = issue(tmp_path)
    with (
        Daemon(tmp_path, "--tls", "0", *files.flags, *FLAGS) as daemon,
        TelnetNode(node_port(daemon)) as node,
    ):
        places = {"example.org": daemon.address, "localhost": node.address}
        places |= {"n1call": "ann", "C HILL": "C FAR"}
        places["tls://example.org"] = daemon.wait_for(r"tls://\S+")[0]
        variables = {"SSL_CERT_FILE": files.ca, "FOXNET_NODE_PASSWORD": "tulip"}
        with Piped(tmp_path, *move(line, places), **variables) as player:
            if line in ("", "foxy"):
                player.until("stones" if line else "secret")
            else:
                player.type(*["pat"] * ("tls" in line), "new bot")
                daemon.wait_for(r"game 1 FH \w+ BOT starts")


def test_the_seal(monkeypatch):
    command, shown = block(CLIENT, "console").split("\n", 1)
    monkeypatch.setattr("foxnet.games.foxhound.seals.make_salt", lambda _: shown.split()[-1])
    assert CliRunner().invoke(main, command.split()[2:]).stdout == shown


def test_the_bots(tmp_path, monkeypatch):
    def output(*args):
        args = [arg.replace("7373", str(daemon.port)) for arg in args]
        return subprocess.check_output([sys.executable, *args], cwd=ROOT, text=True)

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    function, client = re.findall(r"(?s)```python\n(.*?)```", BOTS)
    tube, foxy_bot = (shlex.split(line)[1:] for line in block(BOTS, "sh").splitlines())
    with Daemon(tmp_path, "--house-think-s", "0.1") as daemon:
        assert re.match(r"Game 1 against BOT: .* \(SOLVED\)", output("-c", function))
        assert re.match(r"Game 2 against BOT: ", output(*tube))
        for number in (3, 4):
            assert re.match(r"Winner: \S+ \{'ADA': '\d{5}', 'BOT'", output("-c", client))
            daemon.wait_for(f"game {number} FH .* by solving")
        assert re.search(r"^END \S+ (EMPTY|LIMIT)$", output(*foxy_bot))


def test_the_table_of_events():
    rows = [re.findall(r"`(.*?)`", row) for row in section(BOTS, "Event").splitlines()[3:7]]
    assert len(rows) == 4
    for line, *cells in rows:
        event = read_event(line.encode())
        assert [event.words, event.fields, event.text, event.game] == [
            *map(ast.literal_eval, cells)
        ]
