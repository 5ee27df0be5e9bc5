"""What several commands share: `--option`, `--json`, and one answer for each file."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tapete.client.i18n import _, plain, say
from tapete.core.refusal import Refusal, shorten
from tapete.core.registry import GAMES
from tapete.saves.files import parse_toml
from tapete.saves.home import Damaged, Home
from tapete.saves.repairs import take_repairs

Answer = Mapping[str, Any]


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=_("one of the game's options; repeat it for more"),
    )


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def read_options(pairs: Iterable[str]) -> dict[str, Any]:
    """A value is read as TOML if it can be, else as text."""
    options = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise Refusal("write an option as KEY=VALUE, not “{text}”", text=shorten(pair))
        try:
            options[key] = parse_toml(f"value = {value}")["value"]
        except Refusal:
            options[key] = value
    return options


def print_json(answer: object) -> None:
    print(json.dumps(answer))


def print_columns(rows: Iterable[Sequence[str]], if_none: str = "") -> None:
    from rich.cells import cell_len

    table = list(rows)
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = (
            text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)
        )
        print("  ".join(cells).rstrip())
    if not table:
        print(if_none)


def complain(place: object, cause: Refusal) -> None:
    print(f"tapete: {plain(place)}: {say(cause)}", file=sys.stderr)


def name_repairs(home: Home) -> None:
    for repair in take_repairs(home):
        print(f"tapete: {say(repair)}", file=sys.stderr)


def name_damaged(files: Iterable[Damaged]) -> None:
    for damaged in files:
        complain(damaged.file, damaged.cause)


def answer_each(
    files: Iterable[str],
    answer: Callable[[Path], Answer],
    describe: Callable[[Answer], str] | None = None,
) -> int:
    """Print a line for each file: in words if there is `describe`, else as JSON.

    A file that is refused doesn't stop the others. Returns the exit status.
    """
    status = 0
    for file in files:
        try:
            found = {"file": file, **answer(Path(file))}
        except Refusal as cause:
            status = 1
            if describe:
                complain(file, cause)
            else:
                print_json({"file": file, "error": say(cause)})
        else:
            print(describe(found) if describe else json.dumps(found))
    return status
