"""Every speed figure in one table: `make bench`. Name some benchmarks to run just those."""

import sys
from importlib import import_module

from benchmarks.figures import report
from benchmarks.startup import compile_sources

BENCHMARKS = (
    "startup",
    "keys",
    "snake",
    "evaluator",
    "solver",
    "history",
    "long_games",
    "server",
    "snake_tables",
    "browsers",
)


def figures(names):
    for name in names:
        print(f"Measuring: {name}", file=sys.stderr)
        yield from import_module(f"benchmarks.{name}").figures()


compile_sources()
sys.exit(report(figures(sys.argv[1:] or BENCHMARKS)))
