"""`tapete stats`"""

import argparse
import csv
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import to_builtins

from tapete.cli.arguments import add_json
from tapete.cli.output import name_damaged, name_repairs, print_json
from tapete.client.figures import NOTHING, duration, number, percent, signed, streak
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import _, plain
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.pages import Entry, HistoryPage, page_numbers, read_page
from tapete.saves.history.totals import Statistics, load_statistics
from tapete.saves.home import Home

# What both --json and --csv give for each game, and what only --json has room for.
FIGURES = (
    "played",
    "won",
    "lost",
    "win_rate",
    "streak",
    "best_streak",
    "worst_streak",
    "best_score",
    "mean_score",
    "seconds",
    "assisted",
)
DETAILS = (
    "best_scores",
    "best_times",
    "fewest_moves",
    "tallies",
    "places",
    "variants",
    "opponents",
    "people",
    "cash",
    "big_blinds_per_100",
)
# A spreadsheet may go by a column's position, so new ones go at the end.
RESULT_COLUMNS = tuple(
    name
    for name in Entry.__struct_fields__
    if name not in ("tallies", "beat", "lost_to", "rivals", "bots")
)
MISREAD = re.compile(r"\s*([-=+@]|[\d.,:/eE-]+\Z)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    add_json(form)
    form.add_argument("--csv", action="store_true", help=_("print CSV, for spreadsheets"))
    parser.add_argument(
        "--history", action="store_true", help=_("with --json or --csv, list every finished game")
    )


def run(arguments: argparse.Namespace) -> int:
    return print_statistics(Home.find(), arguments)


def print_statistics(home: Home, arguments: argparse.Namespace) -> int:
    if arguments.history and not (arguments.json or arguments.csv):
        raise Refusal("--history needs --json or --csv")
    if arguments.history:
        load_statistics(home)  # which repairs the history, if it needs it
        name_repairs(home)
        print_history(home, as_csv=arguments.csv)
        return 0
    statistics = load_statistics(home)
    name_repairs(home)
    name_damaged(statistics.damaged)
    if arguments.json:
        print_json({game: figures(statistics[game], FIGURES + DETAILS) for game in GAMES})
    elif arguments.csv:
        rows = ({"game": game, **figures(statistics[game], FIGURES)} for game in GAMES)
        print_csv(("game", *FIGURES), rows)
    else:
        print_table(statistics)
    return 0


def figures(totals: Totals, names: Iterable[str]) -> dict[str, Any]:
    values = {name: to_builtins(getattr(totals, name)) for name in names}
    return {
        name: round(value, 4) if isinstance(value, float) else value
        for name, value in values.items()
    }


def print_history(home: Home, *, as_csv: bool) -> None:
    if as_csv:
        print_csv(RESULT_COLUMNS, results(home))
    else:
        for result in results(home):
            print_json(result)


def results(home: Home) -> Iterator[dict[str, Any]]:
    for page_number in page_numbers(home):
        page = read_page(home, page_number)
        if isinstance(page, HistoryPage):
            for entry in page.results:
                yield {key: value for key, value in to_builtins(entry).items() if key != "rivals"}
        else:
            name_damaged([page])


def print_csv(columns: Sequence[str], rows: Iterable[dict[str, Any]]) -> None:
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerow(columns)
    sheet.writerows([cell(row[column], column) for column in columns] for row in rows)


def cell(value: object, column: str) -> object:
    """A spreadsheet runs text that starts like a formula, and turns an id such as 12e345 into a
    number. An apostrophe in front keeps it text.
    """
    if not isinstance(value, str) or column == "finished":
        return value
    text = plain(value)
    return f"'{text}" if MISREAD.match(text) else text


def print_table(statistics: Statistics) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    # A column for each game: one for each figure would not fit 80 in every language.
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    for game in GAMES:
        table.add_column(game_title(game), justify="right", overflow="fold")
    labels = [_("Played"), _("Won"), _("Lost"), _("Win rate"), _("Streak"), _("Best streak")]
    labels += [_("Best score"), _("Mean score"), _("Time")]
    columns = [summary(statistics[game], LISTINGS[game].scored) for game in GAMES]
    for row in zip(labels, *columns, strict=True):
        table.add_row(*row)
    gains = [statistics[game].big_blinds_per_100 for game in GAMES]
    if any(gain is not None for gain in gains):
        table.add_row(_("bb/100"), *(NOTHING if gain is None else signed(gain) for gain in gains))
    Console(markup=False, highlight=False).print(table)


def summary(totals: Totals, scored: bool) -> list[str]:
    earned = totals.earned
    wins = [number(earned.won), number(earned.lost), percent(earned.won, earned.played)]
    wins += [streak(earned.streak), number(earned.best_streak)]
    scores = [number(totals.best_score), number(round(totals.mean_run_score))]
    middle = [*[NOTHING] * len(wins), *scores] if scored else [*wins, NOTHING, NOTHING]
    return [number(totals.played), *middle, duration(totals.seconds)]
