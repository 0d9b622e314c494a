"""Every file that foxnet reads has a limit, and past it a refusal that states the limit."""

import resource
import subprocess
import sys

import pytest

from foxnet.terminal.model.profile import Profile, Unreadable
from tests.harness import FOXNET, PATIENCE_S
from tests.store.fixture import refusal

ENDLESS = "/dev/zero"
NODE = "NODECALL=N0CALL\n"


def run(folder, *command, **options):
    """Run with little memory, so that a read without a limit fails and spares the machine."""
    return subprocess.run(
        command,
        cwd=folder,
        env={"XDG_DATA_HOME": str(folder)},
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
        **options,
    )


def last_words(folder, command):
    result = run(folder, *FOXNET, *command.split())
    assert result.returncode in (1, 2) and "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("serve --config FILE", "over the limit of 256 KiB"),
        ("status --config FILE", "over the limit of 256 KiB"),
        ("serve --tcp 0 --tls 0 --tls-cert FILE", "not an ordinary file"),
        ("init --bpq FILE", "over the limit of 1,024 KiB"),
        ("play tls://127.0.0.1:1 --ca FILE", "over the limit of 4,096 KiB"),
    ],
)
def test_a_file_without_an_end(tmp_path, command, cause):
    assert cause in last_words(tmp_path, command.replace("FILE", ENDLESS))


@pytest.mark.parametrize(
    "command",
    [
        "serve --tcp 0 --tls 0 --tls-cert big.fox",
        "conform --list big.fox",
        "conform --list .",
        "conform --list --expected-failures big.fox",
    ],
)
def test_a_huge_file(tmp_path, command):
    with (tmp_path / "big.fox").open("wb") as file:
        file.truncate(2 << 30)
    assert "big.fox: it is over the limit of 1,024 KiB" in last_words(tmp_path, command)


SETTINGS = {
    "quotes": ('motd = "' + '\\"' * 30_000, "line 1: can't read"),
    "long quotes": ('motd = """' + '\\"""' * 30_000, "Unterminated string"),
    "text": ('motd = "' + "a-" * 30_000 + '"', "at most 4,096 characters"),
    "key": ("ab" * 100_000 + " = 1", "unknown key abab"),
    "dotted key": ("a." * 100_000 + "a = 1", "the limit is 8"),
    "quoted key": ('"a" . ' * 30_000 + "a = 1", "the limit is 8"),
    "table": ("[" + "a." * 2000 + "a]", "the limit is 8"),
    "arrays": ("motd = " + "[" * 300 + "]" * 300, "the limit is 8"),
    "radios": ("[[agw]]\naddress = 1\n" * 10_000, "at most 64 [[agw]]"),
}


@pytest.mark.parametrize(("text", "cause"), SETTINGS.values(), ids=SETTINGS)
def test_settings_that_are_long_or_deep(tmp_path, text, cause):
    (tmp_path / "foxnet.toml").write_text(text)
    line = last_words(tmp_path, "check --config foxnet.toml")
    assert cause in line and len(line) < 300


def test_brackets_and_dots_in_text_and_comments_are_no_nesting(tmp_path):
    deep = "[" * 20 + "a." * 20
    lines = [f"# {deep}", f'motd = """\n"{deep}"""', f"web.title = '{deep}'", "tcp = 'off'"]
    (path := tmp_path / "foxnet.toml").write_text("\n".join([*lines, rf'web.on_air = "\"{deep}"']))
    assert "nobody can connect" in refusal("serve", "--config", path)


NODES = {
    "includes": (NODE + "#include empty.cfg\n" * 50_000, "256 includes"),
    "bytes": (NODE + "#include half.cfg\n" * 200, "1,024 KiB in all"),
    "ports": (NODE + "PORT\nENDPORT\n" * 80_000, "more than 256 ports"),
    "applications": (NODE + f"APPLICATIONS={'A,' * 100_000}\n" * 2, "more than 256"),
}


@pytest.mark.parametrize(("text", "cause"), NODES.values(), ids=NODES)
def test_a_node_with_too_much(tmp_path, text, cause):
    (tmp_path / "empty.cfg").touch()
    (tmp_path / "half.cfg").write_text("A=1\n" * 150_000)
    (tmp_path / "bpq32.cfg").write_text(text)
    assert cause in last_words(tmp_path, "init --bpq bpq32.cfg")


def test_a_script_whose_cells_multiply_each_other(tmp_path):
    columns = " | ".join(f"c{n}" for n in range(12))
    cells = " | ".join(f"{{c{n + 1}}}" * 10 for n in range(12))
    (tmp_path / "a.fox").write_text(f"each | {columns} |\n| {cells} |\nal> {{c0}}\nend\n")
    assert "a.fox:3: a line may have 2000" in last_words(tmp_path, "conform --list a.fox")


def test_endless_input_for_the_client(tmp_path):
    with open(ENDLESS, "rb") as endless:  # noqa: PTH123
        result = run(tmp_path, *FOXNET, "play", "--name", "ALICE", stdin=endless)
    assert "over 65,536 bytes" in result.stdout and "Traceback" not in result.stderr


STORED = {
    "deep": ("[" * 100_000, "is damaged"),
    "large": (" " * 2_000_000 + '{"key": "", "games": [], "reported": []}', "over the limit"),
}


@pytest.mark.parametrize(("text", "cause"), STORED.values(), ids=STORED)
def test_what_the_clients_have_stored(tmp_path, text, cause):
    profile = Profile(tmp_path, "club")
    profile.folder.mkdir()
    (path := profile.folder / "as-ALICE.json").write_text(text)
    with pytest.raises(Unreadable, match=cause):
        profile.load("ALICE")

    (bots := tmp_path / "foxnet/bots").mkdir(parents=True)
    path.rename(bots / "ALICE@127.0.0.1_1.json")
    bot = "import foxnet.client as c; c.run_bot(print, 'ALICE', server='127.0.0.1:1')"
    assert cause in run(tmp_path, sys.executable, "-c", bot).stderr.splitlines()[-1]
