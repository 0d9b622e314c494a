"""What a run says: of each script, of each profile and its requirements, and in all."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from foxnet.conform import spec
from foxnet.conform.run import Result
from foxnet.conform.steps import Script

WIDTH = 100
TAIL_LINES = 8


def listing(scripts: Sequence[Script]) -> Iterator[str]:
    width = max(len(script.name) for script in scripts)
    for each in scripts:
        yield f"{each.name:{width}}  {each.title} [{' '.join([each.profile, *each.checks])}]"


def details(result: Result, verbose: bool) -> str:
    """Give a script's transcript, or its end if it failed, and why the script stopped."""
    tail = result.transcript[-TAIL_LINES:] if result.verdict == "FAIL" else ()
    lines = [f"| {said}" for said in (result.transcript if verbose else tail)]
    if result.stop and (verbose or result.verdict != "xfail"):
        lines.append(result.cause)
    return textwrap.indent("".join(f"{line}\n" for line in lines), "    ")


def summary(results: Sequence[Result], elapsed_s: float) -> Iterator[str]:
    for profile in spec.profiles():
        own = [each for each in results if each.script.profile == profile and each.script.checks]
        if own:
            yield f"{profile}: {sum(not each.stop for each in own)} of {len(own)} scripts pass"
            yield from _by_requirement(own)
    count = Counter(result.verdict for result in results)
    passed = sum(not result.stop for result in results)
    totals = f"{passed} passed, {count['FAIL']} failed, {count['skip']} skipped"
    known = f", {count['xfail']} known to fail" if count["xfail"] else ""
    yield f"{totals}{known} in {elapsed_s:.1f} s"
    for verdict, label in [
        ("FAIL", "Failed"),
        ("XPASS", "These pass now, so take them off the expected failures"),
    ]:
        if names := [result.script.name for result in results if result.verdict == verdict]:
            yield f"{label}: {' '.join(names)}"


def _by_requirement(results: Sequence[Result]) -> Iterator[str]:
    rows: dict[str, list[str]] = {"met": [], "skipped": []}
    for number in spec.requirements():
        checks = [each for each in results if number in each.script.checks]
        if failed := [each.script.name for each in checks if each.verdict in ("FAIL", "xfail")]:
            rows[f"{number} fails"] = failed
        elif checks:
            rows["skipped" if all(each.stop for each in checks) else "met"].append(number)
    wrapper = textwrap.TextWrapper(WIDTH, subsequent_indent=" " * 15, break_on_hyphens=False)
    for label, words in rows.items():
        if words:
            yield wrapper.fill(f"  {label:13}{' '.join(words)}")
