"""The README's transcript is a real one, and every link and path in the manual leads somewhere."""

import re
from pathlib import Path

import pytest

from tests.harness import Daemon

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md"] + [
    page for folder in ("docs", "protocol", "examples") for page in (ROOT / folder).rglob("*.md")
]


def test_the_readme_transcript(tmp_path):
    [shown] = re.findall(r"(?s)```text\n(.*?)```", (ROOT / "README.md").read_text())
    bobs_moves = {"s 24680": ["S 21905", "G 12345"], "g 12345": ["R HH"]}
    with Daemon(tmp_path) as daemon:
        bob, alice = daemon.connect("bob"), daemon.connect()
        bob.do("NEW")
        alice.drain()
        for typed in re.findall(r"(?m)^> (.*)", shown):
            alice.heard.append(f"> {typed}")
            alice.do(typed)
            for move in bobs_moves.get(typed, []):
                bob.do(move)
            alice.drain()
    seen = "".join(f"{line}\n" for line in alice.heard if line != "OK drained")
    seen = seen.replace(re.search(r"key=(\w+)", seen)[1], re.search(r"key=(\w+)", shown)[1])
    before, after = shown.split("...\n")
    assert (seen[: len(before)], seen[-len(after) :]) == (before, after)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text()
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), anchor
    for path in re.findall(r"`((?:foxnet|tests|examples|benchmarks|protocol)/[\w./]*)", text):
        assert (ROOT / path).exists(), path
