"""Running totals of the history. Their file is only a shortcut: deleting it loses nothing."""

from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from tapete.core.refusal import Refusal
from tapete.saves.files import read_toml, write_toml
from tapete.saves.finish import recover
from tapete.saves.history import Entry, Page, page_numbers, read_page
from tapete.saves.home import Damaged, Home

FILE = "totals.toml"


class Totals(Struct, forbid_unknown_fields=True):
    played: int = 0
    won: int = 0
    streak: int = 0  # wins in a row, or losses if below zero
    best_streak: int = 0
    seconds: int = 0
    points: int = 0
    best_scores: dict[str, int] = {}  # by variant, without help

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def win_rate(self) -> float:
        return self.won / (self.played or 1)

    @property
    def mean_score(self) -> float:
        return self.points / (self.played or 1)

    @property
    def best_score(self) -> int:
        return max(self.best_scores.values(), default=0)

    def add(self, entry: Entry) -> None:
        self.played += 1
        self.won += entry.won
        self.streak = max(self.streak, 0) + 1 if entry.won else min(self.streak, 0) - 1
        self.best_streak = max(self.best_streak, self.streak)
        self.seconds += entry.seconds
        self.points += entry.score
        if not entry.assisted:
            best = self.best_scores.get(entry.variant, 0)
            self.best_scores[entry.variant] = max(best, entry.score)


class _Count(Struct, forbid_unknown_fields=True):
    """The totals, and how far into the history they reach."""

    page: int = 0
    results: int = 0  # of that page
    last_id: str = ""
    games: dict[str, Totals] = {}


@dataclass(frozen=True)
class Statistics:
    games: dict[str, Totals]
    damaged: tuple[Damaged, ...] = ()

    def __getitem__(self, game: str) -> Totals:
        return self.games.get(game, Totals())


def load_statistics(home: Home) -> Statistics:
    """Brings the totals up to date with the history. It reads the disk: keep it off the loop."""
    recover(home)
    count = _stored_count(home)
    reached = count.page, count.results
    damaged = []
    for number in page_numbers(home):
        if number < count.page:
            continue
        page = read_page(home, number)
        if isinstance(page, Damaged):
            damaged.append(page)
            continue
        for index in range(count.results if number == count.page else 0, len(page.results)):
            entry = page.results[index]
            count.games.setdefault(entry.game, Totals()).add(entry)
            count.page, count.results, count.last_id = number, index + 1, entry.id
    # Totals that skip a page aren't stored, so that it counts again once it is mended.
    if (count.page, count.results) != reached and not damaged:
        with suppress(OSError), home.lock():
            write_toml(home.path / FILE, msgspec.to_builtins(count))
    return Statistics(count.games, tuple(damaged))


def _stored_count(home: Home) -> _Count:
    """The stored totals if they belong to this history, else a fresh start."""
    with suppress(Refusal, msgspec.ValidationError, IndexError):
        count = msgspec.convert(read_toml(home.path / FILE), _Count)
        page = read_page(home, count.page)
        if isinstance(page, Page) and page.results[count.results - 1].id == count.last_id:
            return count
    return _Count()
