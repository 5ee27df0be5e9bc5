"""How the commands print: JSON, columns, complaints and progress."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO, TypeVar

from tapete.client.i18n import plain, say
from tapete.core.refusal import Refusal
from tapete.saves.home import Damaged, Home
from tapete.saves.repairs import take_repairs

T = TypeVar("T")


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


def with_progress_bar(items: Iterable[T], words: str, total: int) -> Iterable[T]:
    if total == 1 or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, words, total, console=Console(stderr=True), transient=True)


def show_qr_code(link: str, out: TextIO) -> None:
    if link and out.isatty():
        import segno

        print(file=out)
        segno.make_qr(link).terminal(out, compact=True, border=2)
