"""What the whole history adds up to."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Self
from zlib import crc32

from msgspec import Struct

from tapete.saves.history.cache import PAGES, Cache, packed_page, page_checksum
from tapete.saves.history.finish import recover
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.pages import Entry, page_copies, page_numbers
from tapete.saves.history.repair import finished_ids, repair_history
from tapete.saves.home import Damaged, Home

# Told what share of a long count is done. It may raise, to stop the count.
Progress = Callable[[float], None]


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


class _Count(Struct):
    """The totals of the history's first pages."""

    pages: list[tuple[int, int]] = []  # the number and the checksum of each
    games: dict[str, Totals] = {}
    ids: int = 0  # the checksum of their results' ids


_COUNT = Cache(_Count)
_CHECKED = Cache(bool)  # that a repair found nothing more to do about a mismatch


def load_statistics(home: Home, progress: Progress = lambda share: None) -> Statistics:
    """Repairs the history, if it needs it. It reads the disk: keep it off the loop."""
    recover(home)
    statistics, mismatch = _count(home, progress)
    unexplained = mismatch and not _CHECKED.load(home, "checked", mismatch)
    if statistics.damaged or page_copies(home) or unexplained:
        with suppress(OSError):
            with home.lock():
                repair_history(home)
            statistics, mismatch = _count(home, progress)
            _CHECKED.store(home, "checked", _CHECKED.pack(True), mismatch)
    return statistics.with_todays_names(home)


def _count(home: Home, progress: Progress) -> tuple[Statistics, int]:
    """With a number that is 0 if there is one result for each finished record, and no other."""
    pages = [(number, page_checksum(home, number)) for number in page_numbers(home)]
    stored = _COUNT.load(home, "totals")
    count = _COUNT.unpack(stored) if stored else _Count()
    if count.pages != pages[: len(count.pages)]:
        count = _Count()
    later, damaged = pages[len(count.pages) :], []
    for done, (number, checksum) in enumerate(later, 1):
        progress((done - 1) / len(later))
        packed = packed_page(home, number)
        if isinstance(packed, Damaged):
            damaged.append(packed)
            continue
        results = PAGES.unpack(packed)
        Statistics(count.games).add(results)
        count.ids += _checksum(entry.id for entry in results)
        if checksum == page_checksum(home, number):  # or it has changed since the count began
            count.pages.append((number, checksum))
        if done == len(later) - 1 and count.pages == pages[:-1]:  # the newest page still grows
            _COUNT.store(home, "totals", _COUNT.pack(count))
    mismatch = (_checksum(finished_ids(home)) - count.ids) % 2**32
    return Statistics(count.games, tuple(damaged)), mismatch


def _checksum(ids: Iterable[str]) -> int:
    """The same in any order."""
    return sum([crc32(game_id.encode(errors="replace")) for game_id in ids])
