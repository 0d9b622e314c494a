"""Every link, command, flag and setting in the manual exists, and every block has a test."""

import importlib.util
import re
import shlex
import subprocess

import click
import pytest

from foxnet.cli import config, flags, main
from tests.programs import need
from tests.reader import ROOT, blocks

PAGES = ["README.md", "CHANGELOG.md"] + [
    str(page.relative_to(ROOT))
    for folder in ("docs", "protocol", "examples")
    for page in sorted((ROOT / folder).rglob("*.md"))
]
each_page = pytest.mark.parametrize("page", PAGES)

CHECKED_HERE = "sh|cron|conf|toml"
# Transcripts are in test_transcripts.py, except for these pages.
OWN_TESTS = {
    "docs/house.md": ["cli/test_solve.py", "house/test_review.py"],
    "docs/nodes.md": ["cli/test_init.py"],
    "docs/foxnet-play.md": ["client/test_pages.py"],
    "docs/radio.md": ["air/test_radio_page.py"],
    "docs/rules.md": ["protocol/test_pages.py"],
    "docs/web.md": ["web/proxied.py"],
    "protocol/SPEC.md": ["protocol/spec.py"],
}


def code(page):
    """The lines of its command blocks and `$` prompts, and apart from those its inline code."""
    lines = [line for *_, text in blocks(page, "sh|cron|conf") for line in text.splitlines()]
    text = (ROOT / page).read_text()
    prose = re.sub(r"(?ms)^```.*?^```$", "", text)
    return lines + re.findall(r"(?m)^\$ (.*)", text), re.findall(r"`([^`]+)`", prose)


def command(name):
    found = main.get_command(click.Context(main), name)
    assert found, f"foxnet has no command {name}"
    return found


def flags_of(name):
    return {flag for each in command(name).params for flag in each.opts + each.secondary_opts}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_and_paths_lead_somewhere(page):
    page = ROOT / page
    text = page.read_text()
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), anchor
    for path in re.findall(r"[` ]((?:foxnet|tests|examples|benchmarks|protocol)/[\w./]*)", text):
        assert (ROOT / path).exists(), path


@each_page
def test_the_real_parser_takes_its_commands(page, tmp_path, monkeypatch):
    """Other tests run them, but for those that need root or take minutes."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").touch()
    lines = "\n".join(code(page)[0]).replace("%S", "N1CALL-7")
    start = r"(?:^|^sudo |bin/|bin/foxnet (?=foxnet))foxnet (?=[a-z])(?!foxnet)"
    for line in re.findall(rf"(?m){start}([^>\n]*)", lines):
        name, *arguments = shlex.split(re.sub(r"\$\(.*\)", "Mon", line), comments=True)
        with command(name).make_context(name, arguments) as context:
            assert not context.args
            if name in ("serve", "check", "init"):
                options = context.params.items()
                given = {k: v for k, v in options if k.replace("__", ".") in config.KEYS}
                assert not list(config.build({}, flags.read(given)).conflicts()), line
    for *_, script in blocks(page, "sh"):
        subprocess.run([need("bash"), "-n"], input=script, text=True, check=True)


@each_page
def test_its_settings_are_valid(page, tmp_path):
    for *_, text in blocks(page, "toml"):
        (path := tmp_path / "foxnet.toml").write_text(text)
        assert not list(config.build(config.read_file(path)).conflicts())


@each_page
def test_what_its_prose_names_exists(page):
    lines, inline = code(page)
    known = {"--help"}.union(*map(flags_of, main.list_commands(click.Context(main))))
    for tool in (*ROOT.glob("benchmarks/*.py"), ROOT / "tools/search/main.c"):
        known.update(re.findall(r"--[a-z-]+", tool.read_text()))
    tables = "|".join({key.partition(".")[0] for key in config.KEYS if "." in key})
    for text in inline:
        named = set(re.findall(r"(?<!\S)--[a-z][\w-]*", text))
        if found := re.match(r"(?:\S*/)?foxnet ([a-z][a-z-]*)", text):
            assert named <= flags_of(found[1]), text
        elif text.startswith("--"):
            assert named <= known, text
        elif found := re.match(rf"({tables})\.(?!py)\w+", text):
            assert found[0] in config.KEYS
    for text in lines + inline:
        for target in re.findall(r"^make ([\w-]+)", text):
            assert f"\n{target}:" in (ROOT / "Makefile").read_text()
        for module in re.findall(r"python -m ([\w.]+)", text):
            assert importlib.util.find_spec(module), module


@each_page
def test_a_test_reads_its_transcripts(page):
    if set(blocks(page)) - set(blocks(page, CHECKED_HERE)):
        for test in OWN_TESTS.get(page, ["test_transcripts.py"]):
            assert page.removeprefix("docs/") in (ROOT / "tests" / test).read_text()
