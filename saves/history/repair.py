"""Making the history whole again, after a sync program or a failing disk has been at it."""

import heapq
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from operator import attrgetter
from pathlib import Path

from tapete.core.game import Game
from tapete.core.record import NewerFormat, first_person
from tapete.core.refusal import Refusal
from tapete.saves.files import Unreadable, read_record
from tapete.saves.history.finish import carry_out, finished_file
from tapete.saves.history.pages import (
    PAGE_SIZE,
    Entry,
    page_copies,
    page_file,
    page_numbers,
    read_results,
    write_page,
)
from tapete.saves.home import Home
from tapete.saves.repairs import Repair, note, set_aside

Pages = dict[int, list[Entry]]
_finished = attrgetter("finished")


def finished_ids(home: Home) -> list[str]:
    """By name alone, as making a Path of each would take ten times as long."""
    ids = []
    for folder in home.files("finished", "*"):
        with suppress(OSError):
            ids += [name[:-5] for name in os.listdir(folder) if name[-5:] == ".toml"]  # noqa: PTH208
    return ids


def repair_history(home: Home, more: Sequence[Entry] = ()) -> None:
    """Count each result once: those on the pages, on copies of them, in `more` and in `finished/`.

    Hold the lock. It is safe to repeat, since a copy is moved only once its results are on a page.
    """
    carry_out(home)
    numbers, copies = page_numbers(home), page_copies(home)
    try:
        stored = {number: _sound_results(page_file(home, number)) for number in numbers}
        copied = {file: _sound_results(file) for file in copies}
    except (NewerFormat, Unreadable):
        if more:
            raise
        return  # that page may be sound, and then its results would be counted twice

    seen: set[str] = set()
    pages = {number: _unseen(results or (), seen) for number, results in stored.items()}
    merged = _unseen((entry for results in copied.values() for entry in results or ()), seen)
    merged += _unseen(more, seen)
    lacking = (game_id for game_id in finished_ids(home) if game_id not in seen)
    rebuilt = _unseen(filter(None, (_rebuild(home, game_id) for game_id in lacking)), seen)
    _insert(pages, sorted([*merged, *rebuilt], key=_finished))

    for number, page in pages.items():
        file, is_damaged = page_file(home, number), number in stored and stored[number] is None
        if is_damaged and page:  # with nothing to put in its place, it stays, and is named
            set_aside(home, file, "damaged")
        if page and tuple(page) != stored.get(number):
            write_page(home, number, page)
        elif not page and not is_damaged:  # all that it held is on earlier pages too
            file.unlink(missing_ok=True)
    for file, results in copied.items():
        set_aside(home, file, "damaged" if results is None else "merged")
    _set_copied_records_aside(home)
    if rebuilt:
        note(home, Repair("rebuilt", count=len(rebuilt)))


def _set_copied_records_aside(home: Home) -> None:
    for copy in home.files("finished", "*/*[ .]*.toml"):  # no id has a space or a dot
        if copy.with_name(re.split("[ .]", copy.name)[0] + ".toml").exists():
            set_aside(home, copy, "unused copy")


def _sound_results(file: Path) -> tuple[Entry, ...] | None:
    try:
        return read_results(file)
    except (NewerFormat, Unreadable):
        raise
    except Refusal:
        return None


def _unseen(results: Iterable[Entry], seen: set[str]) -> list[Entry]:
    fresh = []
    for entry in results:
        if entry.id not in seen:
            seen.add(entry.id)
            fresh.append(entry)
    return fresh


def _rebuild(home: Home, game_id: str) -> Entry | None:
    """None for a damaged record, and for a shared game, whose moves stay with the server."""
    try:
        record = read_record(finished_file(home, game_id))
        game = Game(record)
    except Refusal:
        return None
    seat = first_person(record.seats)
    result = game.result(seat) if seat < game.seats else None
    if result is None or record.id is None or record.saved is None:
        return None
    return Entry.of(record, seat, game.variant, result)


def _insert(pages: Pages, results: list[Entry]) -> None:
    """Put results, oldest first, where their times belong, so that streaks come out the same."""
    number = min([1, *pages])
    while results:
        page = pages.get(number, [])
        later = next((pages[n][0] for n in sorted(pages) if n > number and pages[n]), None)
        due = [entry for entry in results if not later or entry.finished < later.finished]
        # A full page still takes those that fall within it.
        within = sum(entry.finished < page[-1].finished for entry in due) if page else 0
        taken = min(len(due), max(within, PAGE_SIZE - len(page)))
        pages[number] = list(heapq.merge(page, results[:taken], key=_finished))
        results, number = results[taken:], number + 1
