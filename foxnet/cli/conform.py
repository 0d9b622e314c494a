"""`foxnet conform`: test a server against the specification."""

import asyncio
import itertools
import textwrap
import time
from collections import Counter
from pathlib import Path

import click

from foxnet import setting
from foxnet.conform import suite
from foxnet.conform.junit import junit
from foxnet.conform.link import Target
from foxnet.conform.run import Result
from foxnet.conform.script import ScriptError

LOOPBACK_JOBS = 16
TAIL_LINES = 8
COLOURS = {"ok": "green", "skip": "yellow", "FAIL": "red"}


class CannotRun(click.ClickException):
    exit_code = 2  # 1 is for a server that failed a script


@click.command()
@click.argument("wanted", metavar="[SCRIPT]...", nargs=-1)
@click.option(
    "--tcp",
    type=setting.endpoint,
    default="127.0.0.1:7373",
    show_default=True,
    metavar="HOST:PORT",
    help="The server to test.",
)
@click.option("--list", "only_list", is_flag=True, help="Name the scripts and run nothing.")
@click.option(
    "--junit",
    "junit_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the results as JUnit XML.",
)
@click.option("--bytewise", is_flag=True, help="Send everything one byte at a time.")
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Scripts to run at once.  [default: {LOOPBACK_JOBS} on loopback, else 1]",
)
@click.option(
    "--timeout",
    "timeout_s",
    type=setting.number(0.01),
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for each line.",
)
@click.option("-v", "--verbose", is_flag=True, help="Print all that was sent and received.")
def conform(
    wanted: tuple[str, ...],
    tcp: setting.Endpoint,
    only_list: bool,
    junit_path: Path | None,
    bytewise: bool,
    jobs: int | None,
    timeout_s: float,
    verbose: bool,
) -> None:
    """Test any server against the protocol's specification.

    A SCRIPT is a file or folder of your own, a shipped script (foxy-swap), a family of them
    (foxy, '*foul*'), a requirement (2.3) or a section (11). With none, all shipped scripts run.

    Exits with 1 if a script fails, and 2 if none could be run.
    """
    try:
        scripts = suite.select(wanted)
    except ScriptError as error:
        raise CannotRun(str(error)) from None
    width = max(len(script.name) for script in scripts)
    if only_list:
        for script in scripts:
            click.echo(f"{script.name:{width}}  {script.title} [{' '.join(script.checks)}]")
        return
    done = itertools.count(1)

    def report(result: Result) -> None:
        count = f"{next(done):{len(str(len(scripts)))}}/{len(scripts)}"
        verdict = click.style(f"{result.verdict:4}", fg=COLOURS[result.verdict])
        click.echo(f"{count} {verdict} {result.script.name:{width}}  {result.script.title}")
        tail = result.transcript[-TAIL_LINES:] if result.verdict == "FAIL" else ()
        details = [f"| {said}" for said in (result.transcript if verbose else tail)]
        if text := "\n".join([*details, result.cause]).strip():
            click.echo(textwrap.indent(text, "    "))

    # Servers allow one address few connections, but usually exempt their own.
    jobs = jobs or (LOOPBACK_JOBS if setting.is_loopback(tcp.host) else 1)
    began = time.monotonic()
    try:
        results = asyncio.run(
            suite.run_all(scripts, Target(tcp, timeout_s, bytewise), jobs, report)
        )
    except suite.Unreachable as error:
        raise CannotRun(str(error)) from None
    verdicts = Counter(result.verdict for result in results)
    click.echo(
        f"{verdicts['ok']} passed, {verdicts['FAIL']} failed, {verdicts['skip']} skipped"
        f" in {time.monotonic() - began:.1f} s"
    )
    if failed := [result.script.name for result in results if result.verdict == "FAIL"]:
        click.echo(f"Failed: {' '.join(failed)}")
    if junit_path:
        try:
            junit_path.parent.mkdir(parents=True, exist_ok=True)
            junit_path.write_bytes(junit(results))
        except OSError as error:
            raise CannotRun(f"can't write {junit_path}: {error.strerror}") from None
    if failed:
        raise click.exceptions.Exit(1)
