"""`tapete export`"""

import argparse
import sys

from tapete.cli.output import name_damaged, name_repairs
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.saves.transfer import export_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    print_export(Home.find())
    return 0


def print_export(home: Home) -> None:
    name_damaged(load_statistics(home).damaged)  # which repairs the history, if it needs it
    name_repairs(home)
    sys.stdout.writelines(export_games(home))
