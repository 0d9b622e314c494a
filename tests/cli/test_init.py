"""`foxnet init`: the files that it writes, and the lines that it prints for a node."""

import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from foxnet.cli import config
from tests.air.node import node_player
from tests.harness import FOXNET, PATIENCE_S, Daemon
from tests.programs import need
from tests.store.fixture import contents, foxnet, refusal

PAGE = (Path(__file__).parents[2] / "docs/nodes.md").read_text()

NODE = """\
NODECALL=N0CALL-7
PORT
 ID=144.990
 TYPE=ASYNC
ENDPORT
PORT
 ID=Telnet
 DRIVER=TELNET
 CONFIG
  TCPPORT=8010
  USER=sysop,tulip2042,N0CALL,,SYSOP
  CMDPORT 63000
ENDPORT
APPLICATION 1,BBS,,N0CALL-1,HILBBS,255
APPLICATION 2,CHAT,,N0CALL-2,HILCHT,255
APPLICATION 3,WX,C 2 HOST 0 S
"""

# Written for this test, with the ports and applications that a TARPN node has.
TARPN = """\
/* Generated for a TARPN node
PORT 1 and APPLICATION 20,NOT,REAL
*/
NODECALL=n0call-2 ; the node
INFOMSG:
Port 1 goes north.
Application 21 is not here either.
***
PORT
PORTNUM=1\t; north
ENDPORT
;PORT
;PORTNUM=2
;ENDPORT
PORT
PORTNUM=32
DRIVER=Telnet
CONFIG
CMDPORT 63000 63001 63002 63003 63004 ;# by place, from 0
TCPPORT=8010
ENDPORT
ROUTES: ; locked
N0CALL-5,200,1
***  ; end
TNCPORT
APPLMASK=1
ENDPORT
APPLICATION 2,CHAT,,n0call-9,ZALL09,95
APPLICATION 4,*HOME4    ;; hidden
APPLICATION 10,TRR,C 32 HOST 0 S
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(folder="."):
    return config.build(config.read_file(Path(folder, "foxnet.toml")))


def unit(folder="."):
    return dict(re.findall(r"(?m)^(\w+)=(.*)", Path(folder, "foxnet.service").read_text()))


def advice(node, *options):
    """What is printed for a node's file, and of that the lines to put into it."""
    data = node if isinstance(node, bytes) else node.encode()
    Path("bpq32.cfg").write_bytes(data)
    result = foxnet("init", "--bpq", "bpq32.cfg", *options)
    assert result.exit_code == 0, result.output
    assert Path("bpq32.cfg").read_bytes() == data
    assert "tulip2042" not in result.output
    return " ".join(result.stdout.split()), re.findall(r"(?m)^    ([A-Z].*)", result.stdout)


def port():
    """The first free one depends on what else runs on this machine."""
    return written().node.address.port


# The files


def test_the_daemon_runs_on_what_it_writes(tmp_path):
    assert foxnet("init", "--call", "n0call-5", "--node", "0").exit_code == 0
    assert written().database == tmp_path / "foxnet.db"
    with Daemon(tmp_path, "--config", "foxnet.toml") as daemon:
        assert node_player(daemon, "N1CALL").heard[0] == "FOXNET 1 N0CALL-5"


def test_several_radios():
    tncs = "--kiss /dev/a --kiss-preset kpc3 --kiss /dev/b --kiss-preset ninotnc"
    foxnet("init", "--call", "N0CALL", "--tcp", "off", "--agw", "8000", *tncs.split())
    settings = written()
    radios = [(radio.device, radio.preset) for radio in settings.kiss]
    assert radios == [("/dev/a", "kpc3"), ("/dev/b", "ninotnc")]
    assert (settings.tcp, str(settings.agw[0].address)) == (None, "127.0.0.1:8000")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets a unit")
@pytest.mark.parametrize("name", ["plain", "50% of $HOME, Zo\u00eb's"])
def test_the_unit_runs_this_foxnet_on_those_settings(tmp_path, name):
    folder = tmp_path / name
    foxnet("init", f"../{tmp_path.name}/{name}")
    command = shlex.split(unit(name)["ExecStart"].replace("%%", "%").replace("$$", "$"))
    assert command == [*FOXNET, "serve", "--config", str(folder / "foxnet.toml")]
    assert shlex.split(unit(name)["ExecReload"])[:4] == [*FOXNET, "reload"]
    assert shlex.split(unit(name)["ReadWritePaths"].replace("%%", "%")) == [str(folder)]
    assert (unit(name)["User"], written(name).database) == (folder.owner(), folder / "foxnet.db")
    assert not unit(name).keys() & {"StateDirectory", "RemoveIPC"}

    (copy := tmp_path / "foxnet.service").write_bytes((folder / "foxnet.service").read_bytes())
    verify = [need("systemd-analyze", "systemd"), "verify", copy]
    result = subprocess.run(verify, capture_output=True, text=True)
    assert result.returncode == 0
    assert "foxnet.service" not in result.stdout + result.stderr  # a misspelling only warns


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets a unit")
def test_a_database_in_a_home_folder_is_not_hidden_from_the_service():
    printed = foxnet("init", "--db", "/home/nemo/fox/games.db", "--user", "nobody").stdout
    assert (unit()["ProtectHome"], unit()["User"]) == ("read-only", "nobody")
    assert unit()["ReadWritePaths"] == "/home/nemo/fox"
    assert "sudo install -d -o nobody /home/nemo/fox" in printed


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets a unit")
def test_a_missing_unit_is_written_for_the_settings_that_are_there(tmp_path):
    foxnet("init", "--db", "/srv/fox/games.db", "--call", "N0CALL")
    before = contents(tmp_path)
    Path("foxnet.service").unlink()
    assert "sudo systemctl daemon-reload" in foxnet("init").stdout
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["plain", "My Station", "R&D(2)"])
def test_the_commands_for_windows_are_quoted_as_cmd_reads_them(tmp_path, monkeypatch, name):
    foxnet("init", "--help")  # imports what it needs, for the real system
    monkeypatch.setattr(sys, "platform", "win32")
    printed, path = foxnet("init", name).stdout, tmp_path / name / "foxnet.toml"
    word = path if name == "plain" else f'"{path}"'
    assert f"foxnet check --config {word}\n    foxnet serve --config {word}\n" in printed


@pytest.mark.parametrize("name", ["foxnet.toml", "foxnet.service"])
def test_nothing_is_overwritten(tmp_path, name):
    Path(name).write_text("mine")
    assert f"{name} exists, and is left as it is" in refusal("init", "--call", "N0CALL")
    assert contents(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--call hello", "--call: expected a callsign"),
        ("--kiss /dev/ttyUSB0", "set call (--call)"),
        ("--node 192.0.2.9:63000", "--node-allow"),
        ("--bpq missing.cfg", "can't read missing.cfg: No such file"),
        ("--db caf\udce9.db", "UTF-8"),
        (f"{os.devnull}/station", "can't write"),
    ],
)
def test_after_a_mistake_nothing_is_written(tmp_path, options, cause):
    assert cause in refusal("init", *options.split())
    assert not contents(tmp_path)


def answer(*lines):
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    with os.fdopen(keyboard, "wb", 0) as keys, os.fdopen(terminal, "rb") as stdin:
        keys.write("".join(f"{line}\n" for line in lines).encode())
        command = [*FOXNET, "init"]
        return subprocess.check_output(command, stdin=stdin, text=True, timeout=PATIENCE_S)


def test_on_a_terminal_it_asks_and_asks_again():
    printed = answer("", "/dev/ttyUSB0", "kpc", "KPC3", "", "hello", "n0call-1", "y")
    assert "expected one of" in printed and "expected a callsign" in printed
    settings = written()
    assert (settings.call, str(settings.tcp)) == ("N0CALL-1", "0.0.0.0:7373")
    assert (settings.kiss[0].device, settings.kiss[0].preset) == ("/dev/ttyUSB0", "kpc3")


def test_it_asks_for_a_node():
    Path("bpq32.cfg").write_text(NODE)
    printed = answer("bpq.cfg", "bpq32.cfg", "")
    assert "can't read bpq.cfg" in printed and "APPLICATION 20,FOX,C 2 HOST 1 S K" in printed
    assert (written().call, str(written().tcp)) == ("N0CALL-5", "127.0.0.1:7373")


# A node's lines


def test_the_page_shows_what_is_printed():
    printed, _ = advice(NODE)
    shown = PAGE.split("...\n")[1].replace("63001", str(port()))
    assert " ".join(shown.split()) in printed


def test_the_pages_command_for_a_node_on_another_machine():
    [options] = re.findall(r"(?m)^sudo foxnet init /etc --bpq bpq32.cfg (.*)", PAGE)
    printed, lines = advice(NODE, *options.split())
    assert lines[0] == f"CMDPORT 63000 {port()}" and "HOST dials only 127.0.0.1" in printed
    assert f"TCP-LISTEN:{port()},bind=127.0.0.1,fork,reuseaddr TCP:{written().node.address}" in PAGE
    assert written().node.admits("192.168.1.5")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.lower().replace("tarpn", "TARPN").rstrip().encode(),
        lambda text: text.replace("; north", "; Zo\u00eb, 10\u00b0").encode("cp1252"),
        lambda text: text.replace("\n", " \n\t").replace("CMDPORT ", "CMDPORT=").encode(),
        lambda text: text.replace("n0call-2 ;", '"n0call-2"  #').encode(),
        lambda text: text.replace("DRIVER=Telnet", "DLLNAME=TELNET.DLL").encode(),
        lambda text: text.replace(" 6300", ", 6300").replace("CMDPORT,", "LINUXPORT").encode(),
    ],
)
def test_tarpns_layout_however_it_is_saved(save):
    printed, lines = advice(save(TARPN))
    assert lines == [
        f"CMDPORT 63000 63001 63002 63003 63004 {port()}",
        "APPLICATION 20,FOX,C 32 HOST 5 S K",
        "APPLICATION 21,FOXRF,FOX,N0CALL-6,FOXALL,255",
    ]
    assert port() > 63004 and written().call == "N0CALL-6"
    assert "Replace line 19 of bpq32.cfg" in printed and "boilerplate.cfg" in printed


def test_numbers_callsigns_and_aliases_in_an_included_file_are_not_taken():
    Path("more.cfg").write_text("APPLICATION=20,DX,,N0CALL-5,FOXALL\napplication 22,WALL\n")
    assert advice(NODE + "#include more.cfg\n")[1][1:] == [
        "APPLICATION 21,FOX,C 2 HOST 1 S K",
        "APPLICATION 23,FOXRF,FOX,N0CALL-6,FXALL0,255",
    ]


def test_the_older_list_of_applications_takes_numbers_too():
    node = NODE.partition("APPLICATION")[0] + "APPLICATIONS=" + ",".join(["BBS"] * 20)
    assert advice(node)[1][1] == "APPLICATION 21,FOX,C 2 HOST 1 S K"


def test_a_port_that_another_program_has_is_not_taken():
    advice(NODE, "first")
    with socket.create_server(written("first").node.address):
        advice(NODE)
    assert port() > written("first").node.address.port


def test_a_telnet_port_without_cmdport():
    printed, lines = advice(NODE.replace("CMDPORT", ";CMDPORT"))
    assert "Just above the ENDPORT on line 13 of bpq32.cfg" in printed
    assert lines[:2] == [f"CMDPORT {port()}", "APPLICATION 20,FOX,C 2 HOST 0 S K"]


@pytest.mark.parametrize("change", [("TELNET", "BPQAXIP"), ("TCPPORT=8010", "")])
def test_the_telnet_port_must_exist_and_listen(change):
    """LinBPQ says nothing to an application through a port that has no listener."""
    block = "\n".join(advice(NODE.replace(*change))[1])
    assert re.search(r"(?m)^TCPPORT=80\d\d$", block)
    if "BPQAXIP" in change:
        assert block.startswith("PORT\nPORTNUM=3\n") and "\nDRIVER=TELNET\nCONFIG\n" in block
        assert f"CMDPORT {port()}\nENDPORT\nAPPLICATION 20,FOX,C 3 HOST 0 S K" in block


@pytest.mark.parametrize(
    ("options", "direct"),
    [
        ("--call W1CLB-3", "W1CLB-3,FOXCLB"),
        ("--call N0CALL-7", "N0CALL-5,FOXALL"),  # the node's own
        ("--call W1CLB-5 --kiss /dev/ttyUSB0", "W1CLB-6,FOXCLB"),  # our radio's
    ],
)
def test_the_callsign_for_direct_calls_is_a_free_one(options, direct):
    assert advice(NODE, *options.split())[1][2] == f"APPLICATION 21,FOXRF,FOX,{direct},255"


def test_a_node_without_a_callsign_gets_no_direct_calls():
    printed, lines = advice(NODE.replace("N0CALL-7", "HILL"))
    assert lines[1:] == ["APPLICATION 20,FOX,C 2 HOST 1 S K"] and "first set call" in printed


def test_a_station_that_has_its_settings_is_only_advised(tmp_path):
    Path("foxnet.toml").write_bytes(b'call = "N0CALL-9"\n')
    printed, lines = advice(NODE)
    assert f'node.address = "127.0.0.1:{lines[0].split()[-1]}"' in printed
    assert lines[2] == "APPLICATION 21,FOXRF,FOX,N0CALL-9,FOXALL,255"
    assert contents(tmp_path) == {"foxnet.toml": b'call = "N0CALL-9"\n', "bpq32.cfg": NODE.encode()}


def test_a_node_that_has_foxnet_needs_nothing_and_is_told_of_a_lost_bbs():
    printed, lines = advice(NODE + "APPLICATION 1,FOX,C 2 HOST 0 S K\n")
    assert (lines, port()) == ([], 63000)
    assert "BBS and FOX share application number 1" in printed


def test_a_port_that_limits_its_applications_is_named():
    printed, _ = advice(NODE.replace("TYPE=ASYNC", "PERMITTEDAPPLS=1,2"))
    assert "Port 1 has PERMITTEDAPPLS" in printed


@pytest.mark.parametrize(
    ("node", "options", "cause"),
    [
        (NODE, "--node 63000", "the node's WX already dials port 63000"),
        (NODE, "--node 8010", "the node already uses port 8010"),
        (NODE + "APPLICATION 9,FOX,C FARFOX", "", "application 9 is already called FOX"),
        (NODE + "APPLICATIONS=" + "A," * 32, "", "no free application number"),
        (NODE + "APPLICATION x,DX", "", "line 17: expected a number"),
        (NODE + "#include gone.cfg", "", "can't read gone.cfg"),
        (NODE + "PORT\n", "", "line 17: this PORT has no ENDPORT"),
        (NODE + "CTEXT:\nHello", "", "line 17: no *** ends this CTEXT:"),
        ("/* one line */\n" + NODE, "", "line 1: no line that begins with */"),
        (NODE.encode("utf-16").decode("latin-1"), "", "save it as UTF-8"),
        ("call = 1", "", "has no NODECALL"),
    ],
)
def test_a_node_to_which_nothing_can_safely_be_added(tmp_path, node, options, cause):
    Path("bpq32.cfg").write_bytes(node.encode("latin-1"))
    assert cause in refusal("init", "--bpq", "bpq32.cfg", *options.split())
    assert list(contents(tmp_path)) == ["bpq32.cfg"]


@pytest.mark.parametrize(
    "text",
    [
        '[node]\n#address = "127.0.0.1:63001"\n[limits]\n',  # as 1.0 wrote it
        "# The node\r\n[limits]\r\n [ Node ] # BPQ\r\non_air = true\r\n",
        "node.on_air = true\n[limits]\ngames = 9\n",
        "node = { on_air = true }\n",
    ],
)
def test_the_advice_for_the_settings_can_be_followed_whatever_they_hold(text):
    Path("foxnet.toml").write_text(text)
    printed, _ = advice(NODE)
    [(where, added)] = re.findall(r"(At the top|Just below.*|Inside.*).* foxnet: (.*)", printed)
    lines = text.splitlines()
    number = 0 if where == "At the top" else int(re.search(r"line (\d+)", where)[1])
    if where.startswith("Inside"):
        lines[number - 1] = lines[number - 1].replace("}", f", {added} }}")
    else:
        lines.insert(number, added)
    Path("foxnet.toml").write_text("\n".join(lines))
    assert f"CMDPORT 63000 {port()}" in printed


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gets a unit")
@pytest.mark.parametrize("user", ["nobody", "not-made-yet"])
def test_only_the_daemons_user_can_read_the_settings(tmp_path, user):
    printed, path = foxnet("init", "--user", user).stdout, tmp_path / "foxnet.toml"
    assert path.stat().st_mode & 0o777 == 0o600
    if os.geteuid() == 0 and user == "nobody":
        assert path.owner() == user and "chown" not in printed
    else:
        step = printed.index(f"sudo chown {user} {path}")
        assert printed.find("useradd") < step < printed.index("foxnet check")
