"""Mutants of the daemon's rules, clocks and matching: one small change to the source each."""

import ast
import importlib
import re
import runpy
import sys
from collections import Counter
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import NamedTuple

from foxnet.games.foxhound import numbers
from tests.protocol.mutants import bench

PACKAGE = Path(__file__).parents[3] / "foxnet"
GLOBS = (
    *("games/*.py", "games/*/*.py", "protocol/terms.py", "lobby/model/clock.py"),
    *(f"lobby/handlers/{name}.py" for name in ("referee", "playing", "matchmaker", "seating")),
    *("lobby/handlers/mail.py", "lobby/state/offers.py"),
)
FILES = [path for glob in GLOBS for path in sorted(PACKAGE.glob(glob))]
DAEMON = re.compile(r"foxnet\.(games|protocol|text|house|lobby|store|server)\b")

SWAPS = {
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is},
    **{ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Add: ast.Sub, ast.Sub: ast.Add},
}


class Mutant(NamedTuple):
    place: str  # the file and the function
    change: str
    path: Path
    index: int  # among the file's changes
    scripts: list

    def __str__(self):
        return f"{self.place}: {self.change}"

    def install(self):
        """It imports the daemon anew, with the change. So call it in a process of its own."""
        tree = ast.parse(self.path.read_text())
        old, new, *_ = list(changes(tree))[self.index]
        ast.copy_location(new, old)
        old.__class__, old.__dict__ = type(new), vars(new)
        code = compile(ast.fix_missing_locations(tree), self.path, "exec")
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: (
            code if Path(loader.path) == self.path else get_code(loader, name)
        )
        for name in list(filter(DAEMON.match, sys.modules)):
            del sys.modules[name]
        return importlib.reload(bench).first_failure


def variants(node):
    """What can stand in place of a node."""

    def edited(**fields):
        return type(node)(**{**dict(ast.iter_fields(node)), **fields})

    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield edited(ops=[*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield rest[0] if len(rest) == 1 else edited(values=rest)
        case ast.BinOp(op=ast.Add() | ast.Sub() as op):
            yield edited(op=SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not()):
            yield node.operand
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int() | float()):
            yield ast.Constant(node.value + 1)
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Call(func=ast.Name(id="min" | "max" as name)):
            yield edited(func=ast.Name({"min": "max", "max": "min"}[name], ast.Load()))
        case ast.Raise() | ast.AugAssign() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute()]):
            yield ast.Pass()


def changes(node, scope="top", start=1):
    """Each node below this one with a variant, its function or class, and its statement's lines.

    Types and the wording of errors are left alone.
    """
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scope = node.name
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns", "decorator_list", "pattern", "exc"):
            for old in value if isinstance(value, list) else [value]:
                if isinstance(old, ast.AST) and not isinstance(old, ast.Assert):
                    first = old.lineno if isinstance(old, ast.stmt) else start
                    for new in variants(old):
                        yield old, new, scope, range(first, old.end_lineno + 1)
                    yield from changes(old, scope, first)


def reached(function, *arguments):
    """For each file in `FILES`, the lines that a call runs."""
    lines = {str(path): set() for path in FILES}

    def trace(frame, _event, _argument):
        if frame.f_code.co_filename in lines:
            lines[frame.f_code.co_filename].add(frame.f_lineno)
            return trace
        return None

    for cached in (numbers.spell, numbers._holding, numbers._columns):
        cached.cache_clear()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(None)
    return lines


def generate(scripts):
    """A mutant gets the scripts that reach its statement, or all if that runs on import."""
    by_script = [(script, reached(bench.first_failure, [script])) for script in scripts]
    for path in FILES:
        on_import, seen = reached(runpy.run_path, str(path))[str(path)], Counter()
        for index, (old, new, scope, lines) in enumerate(changes(ast.parse(path.read_text()))):
            place = f"{path.relative_to(PACKAGE).with_suffix('').as_posix()} {scope}"
            change = f"{ast.unparse(old)[:90]} -> {ast.unparse(new)[:90]}"
            seen[place, change] += 1
            change += f" ({seen[place, change]})" * (seen[place, change] > 1)
            reaching = [each for each, run in by_script if run[str(path)].intersection(lines)]
            is_early = on_import.intersection(lines)
            yield Mutant(place, change, path, index, scripts if is_early else reaching)
