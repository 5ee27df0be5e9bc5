"""Questions that the totals can't answer: the history, filtered and sorted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

from tapete.saves.history.cache import PAGES, packed_page
from tapete.saves.history.pages import PAGE_SIZE, Entry, newest_first, page_numbers
from tapete.saves.history.totals import Progress, Statistics, load_statistics
from tapete.saves.home import Damaged, Home

BATCH = 1000  # results that are unpacked at once, to be added up together
SORT_KEYS: dict[str, Callable[[Entry], Any]] = {
    "finished": lambda entry: 0,  # the history's own order, which no clock can upset
    "game": lambda entry: entry.game,
    "variant": lambda entry: entry.variant,
    "opponent": lambda entry: entry.opponent or "",
    "result": lambda entry: (entry.won, -(entry.place or 2)),
    "score": lambda entry: entry.score,
    "seconds": lambda entry: entry.seconds,
}
_Row = tuple[Any, bytes, int]  # a result's sort key, its packed page, and its line there


@dataclass(frozen=True)
class Query:
    """Which results to count. None lets any through."""

    game: str | None = None
    since: date | None = None
    variant: str | None = None
    opponent: str | None = None
    assisted: bool | None = None

    def matches(self, entry: Entry) -> bool:
        return (
            (self.game is None or self.game == entry.game)
            and (self.variant is None or self.variant == entry.variant)
            and (self.opponent is None or self.opponent == entry.opponent)
            and (self.assisted is None or self.assisted == entry.assisted)
            and (self.since is None or self.since <= entry.finished.date())
        )


class Order(NamedTuple):
    column: str = "finished"
    descending: bool = True


class Results(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> Entry: ...


@dataclass(frozen=True)
class ArchiveReport:
    statistics: Statistics
    results: Results


def summary(home: Home, progress: Progress = lambda share: None) -> ArchiveReport:
    """The totals and the newest results, which are quick however long the history is."""
    statistics = load_statistics(home, progress)
    return ArchiveReport(statistics, list(islice(newest_first(home), PAGE_SIZE // 2)))


class Archive:
    """The whole history, read from the disk once and kept packed. Use it off the loop."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._pages: dict[int, bytes | Damaged] = {}

    def results(self, query: Query, progress: Progress = lambda share: None) -> Iterator[Entry]:
        """Oldest first."""
        for page in self._read(progress):
            yield from filter(query.matches, PAGES.unpack(page))

    def report(
        self, query: Query, order: Order, progress: Progress = lambda share: None
    ) -> ArchiveReport:
        statistics, uncounted, rows = Statistics(), list[Entry](), list[_Row]()
        sort_key = SORT_KEYS[order.column]
        for page in self._read(progress):
            for line, entry in enumerate(PAGES.unpack(page)):
                if query.matches(entry):
                    rows.append((sort_key(entry), page, line))
                    uncounted.append(entry)
            if len(uncounted) >= BATCH:
                statistics.add(uncounted)
                uncounted.clear()
        statistics.add(uncounted)
        rows.sort(key=itemgetter(0))
        if order.descending:
            rows.reverse()
        damaged = tuple(page for page in list(self._pages.values()) if isinstance(page, Damaged))
        statistics = Statistics(statistics.games, damaged).with_todays_names(self._home)
        return ArchiveReport(statistics, _Selection(rows))

    def _read(self, progress: Progress) -> Iterator[bytes]:
        if not self._pages:
            load_statistics(self._home, progress)  # which repairs the history, if it needs it
        numbers = page_numbers(self._home)
        for done, number in enumerate(numbers):
            progress(done / len(numbers))
            if number not in self._pages:
                self._pages[number] = packed_page(self._home, number)
            if isinstance(page := self._pages[number], bytes):
                yield page


@dataclass(frozen=True)
class _Selection:
    """Results by where they lie in the packed pages, so that each takes a few bytes."""

    rows: Sequence[_Row]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Entry:
        _key, page, line = self.rows[index]
        return PAGES.unpack(page)[line]
