"""This checkout beside version 1.1, or another, in one run. Linux only.

python -m benchmarks.compare [--other FOLDER] [move] [memory] [reply] [start]

It fails if a move takes over a tenth more CPU time than in the other, 10,000 players over a
tenth more memory, or a reply under load twice as long.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks import load
from benchmarks.crowd import Crowd, cpu_s, folder, memory_mib, raise_file_limit, seat_gamers
from tests.air.node import FLAGS, node_port
from tests.harness import Daemon

BASELINE = "57cfcce"  # the commit of version 1.1
MOST = 1.1  # times the other's figure
MOST_REPLY = 2  # likewise. It includes a sync, whose time varies much from minute to minute
GAMES, ROUNDS, SLICES, SLICE_S = 400, 5, 20, 0.25
STARTS, MOST_START = 40, 8  # the limit is in starts of a bare Python
FOXNET = Path(sys.executable).with_name("foxnet")


def export(commit, path):
    archive = subprocess.run(["git", "archive", commit], stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "x", "-C", path], input=archive.stdout, check=True)
    return path


def costs_us(checkouts):
    """The daemons are played in turn, in short slices, so that all meet the same machine."""
    with ExitStack() as stack:
        crowds = {}
        for checkout in checkouts:
            daemon = Daemon(stack.enter_context(folder()), cwd=checkout)
            crowd = stack.enter_context(Crowd(stack.enter_context(daemon).port))
            seat_gamers(crowd, GAMES)
            crowd.run_for(1)
            crowds[daemon.process.pid] = crowd
        before = {pid: (cpu_s(pid), crowd.moves) for pid, crowd in crowds.items()}
        for crowd in [*crowds.values()] * SLICES:
            crowd.run_for(SLICE_S)
        return [
            1e6 * (cpu_s(pid) - used_s) / (crowds[pid].moves - moves)
            for pid, (used_s, moves) in before.items()
        ]


def idle_mib(checkout):
    with folder() as path, Daemon(path, cwd=checkout) as daemon:
        daemon.connect("alice").do("PING")
        return memory_mib(daemon.process.pid)


def first_byte_s(checkout, *command):
    env, began_s = {**os.environ, "PYTHONPATH": str(checkout)}, time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as child:
        assert child.stdout.read(1)
        taken_s = time.perf_counter() - began_s
        child.communicate()
    return taken_s


def report(what, runs, goal=None):
    """Each run has our figure, then any other's. Says whether our median meets the goal."""
    columns = list(zip(*runs, strict=True))
    figures = ", against ".join(
        f"{statistics.median(each):.2f} ({min(each):.2f} to {max(each):.2f})" for each in columns
    )
    is_met = goal is None or statistics.median(columns[0]) <= goal
    verdict = "" if goal is None else f"; goal {goal}{'' if is_met else ' MISSED'}"
    print(f"{what}: {figures}{verdict}", flush=True)
    return is_met


def report_ratio(what, runs, most=MOST):
    report(what, runs)
    return report("  as a multiple of the other's", [[ours / its] for ours, its in runs], most)


def move(checkouts):
    yield report_ratio("CPU for a move, in us", [costs_us(checkouts) for _ in range(ROUNDS)])


def memory(checkouts):
    report("Idle, in MiB", [list(map(idle_mib, checkouts)) for _ in range(3)])
    peaks = [load.foxnet_us(5000, each)[1] for each in checkouts]
    yield report_ratio("Peak with 10,000 players, in MiB", [peaks])


def reply(checkouts):
    times_ms = [load.replies_ms(each) for each in checkouts]
    medians = [statistics.median(each) for each in times_ms]
    yield report_ratio("Median reply beside 1,000 games, in ms", [medians], MOST_REPLY)
    report("  99th percentile", [[statistics.quantiles(each, n=100)[-1] for each in times_ms]])


def start(checkouts):
    def in_pythons(checkout, *words):
        bare_s = first_byte_s(checkout, sys.executable, "-c", "print(flush=True)")
        return first_byte_s(checkout, FOXNET, *words) / bare_s

    with folder() as path, Daemon(path, *FLAGS) as daemon:
        for words in (["--help"], ["attach", "N1CALL", "--node", str(node_port(daemon))]):
            runs = [[in_pythons(each, *words) for each in checkouts] for _ in range(STARTS)]
            what = f"foxnet {words[0]} to its first byte, in starts of Python"
            yield report(what, runs, MOST_START)


def main():
    parts = {part.__name__: part for part in (move, memory, reply, start)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--other", type=Path, help="a checkout (default: version 1.1, from git)")
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    raise_file_limit()
    with folder() as path:
        other = args.other or export(BASELINE, path)
        if not (other / "foxnet").is_dir():
            parser.error(f"{other} is not a checkout of foxnet")
        checkouts = Path.cwd(), other.resolve()
        for each in checkouts:  # as an installed copy is
            compileall.compile_dir(each / "foxnet", quiet=1)
        met = [is_met for name in args.parts or parts for is_met in parts[name](checkouts)]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
