"""Running totals of the history. Their file is only a shortcut: deleting it loses nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Self
from zlib import crc32

import msgspec
from msgspec import Struct, field

from tapete.core.refusal import Refusal
from tapete.saves.files import read_toml, write_toml
from tapete.saves.history.cache import cached_page
from tapete.saves.history.finish import recover
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.pages import (
    Entry,
    Page,
    page_copies,
    page_file,
    page_numbers,
)
from tapete.saves.history.record_count import RecordCount
from tapete.saves.history.repair import repair_history
from tapete.saves.home import Damaged, Home

FILE = "totals.toml"

# Told what share of a long count is done. It may raise, to stop the count.
Progress = Callable[[float], None]
Stamps = dict[int, tuple[int, int]]  # each page's size and time, which tell if it has changed


class Statistics(Struct, frozen=True):
    games: dict[str, Totals] = {}
    damaged: tuple[Damaged, ...] = ()

    def __getitem__(self, game: str) -> Totals:
        return self.games.get(game, Totals())

    def with_todays_names(self, home: Home) -> Self:
        names = home.rival_names()
        for totals in self.games.values():
            totals.rival_names = {who: names.get(who, n) for who, n in totals.rival_names.items()}
        return self

    def add(self, results: Iterable[Entry]) -> None:
        by_game = defaultdict(list)
        for entry in results:
            by_game[entry.game].append(entry)
        for game, own in by_game.items():
            self.games.setdefault(game, Totals()).add(own)


class _Count(Struct, forbid_unknown_fields=True):
    """The totals, and how far into the history they reach."""

    page: int = 0
    results: int = 0  # of that page
    last_id: str = ""
    surplus: int = 0  # finished records less results, when the history was last checked
    games: dict[str, Totals] = {}
    records: RecordCount = field(default_factory=RecordCount)

    def seal(self, stamps: Stamps) -> int:
        """It differs if the totals were edited or lack a figure, or an earlier page has changed."""
        earlier = [item for item in stamps.items() if item[0] < self.page]
        return crc32(msgspec.json.encode((self, earlier), order="sorted"))

    def is_complete(self, home: Home) -> bool:
        """Whether there is still a result for each finished record, and no more."""
        return self.surplus == self.find_surplus(home)

    def find_surplus(self, home: Home) -> int:
        return self.records.update(home) - sum(totals.played for totals in self.games.values())


def load_statistics(home: Home, progress: Progress = lambda share: None) -> Statistics:
    """Brings the totals up to date with the history, repairing that if it needs it.

    It reads the disk: keep it off the loop.
    """
    recover(home)
    stamps = _stamps(home)
    count, last_page = _stored_count(home, stamps)
    stored = count.seal(stamps)
    damaged = _count_on(home, count, last_page, stamps, progress)
    if damaged or page_copies(home) or not count.is_complete(home):
        with suppress(OSError), home.lock():
            repair_history(home)
            count.records = RecordCount()
            count.surplus = count.find_surplus(home)
        if stamps != (stamps := _stamps(home)):
            count = _Count()
            damaged = _count_on(home, count, None, stamps, progress)
            count.surplus = count.find_surplus(home)
    # Totals that skip a page aren't stored, so that it counts again once it can be read.
    if (seal := count.seal(stamps)) != stored and not damaged:
        table = {"seal": seal, **msgspec.to_builtins(count)}
        with suppress(OSError), home.lock():
            write_toml(home.path / FILE, table)
    return Statistics(count.games, tuple(damaged)).with_todays_names(home)


def _count_on(
    home: Home, count: _Count, last_page: Page | None, stamps: Stamps, progress: Progress
) -> list[Damaged]:
    """Add the results that the count has yet to reach, and return the pages that it skipped."""
    statistics = Statistics(count.games)

    def add(page: Page, start: int = 0) -> None:
        statistics.add(page.results[start:])
        count.page, count.results = page.number, len(page.results)
        count.last_id = page.results[-1].id

    if last_page:
        add(last_page, count.results)
    later = [number for number in stamps if not last_page or number > last_page.number]
    damaged = []
    for done, number in enumerate(later):
        progress(done / len(later))
        page = cached_page(home, number)
        if isinstance(page, Damaged):
            damaged.append(page)
        else:
            add(page)
    return damaged


def _stamps(home: Home) -> Stamps:
    stamps = {}
    for number in page_numbers(home):
        try:
            status = page_file(home, number).stat()
            stamps[number] = status.st_size, status.st_mtime_ns
        except OSError:
            stamps[number] = 0, 0
    return stamps


def _stored_count(home: Home, stamps: Stamps) -> tuple[_Count, Page | None]:
    """The stored totals and the page where they stop, if they belong to this history."""
    with suppress(Refusal, msgspec.ValidationError, IndexError):
        table = read_toml(home.path / FILE)
        seal = table.pop("seal", None)
        count = msgspec.convert(table, _Count)
        page = cached_page(home, count.page) if seal == count.seal(stamps) else None
        if isinstance(page, Page) and page.results[count.results - 1].id == count.last_id:
            return count, page
    return _Count(), None
