"""How results have gone over time, and on which days, in a fixed amount of room."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from msgspec import Struct

from tapete.saves.history.pages import Entry

MOST_STRETCHES = 64
MONTHS_KEPT = 14  # enough for the 53 weeks of the widest calendar
STEADY = 10  # games: a rate over fewer is mostly luck


class Trend(Struct, forbid_unknown_fields=True):
    """The games in order, in equal stretches. When there are too many, neighbours merge."""

    games: int = 0
    stretch: int = 1  # games in each; the last may have fewer
    wins: list[int] = []
    points: list[int] = []
    first_day: date = date.min
    last_day: date = date.min

    def add(self, results: Sequence[Entry]) -> None:
        if results:
            self.first_day = self.first_day if self.games else results[0].finished.date()
            self.last_day = results[-1].finished.date()
        wins, points = [entry.won for entry in results], [entry.score for entry in results]
        start = 0
        while start < len(results):
            if self.games == self.stretch * MOST_STRETCHES:
                self.stretch *= 2
                self.wins, self.points = _in_pairs(self.wins), _in_pairs(self.points)
            if self.games % self.stretch == 0:
                self.wins.append(0)
                self.points.append(0)
            end = min(len(results), start + self.stretch - self.games % self.stretch)
            self.wins[-1] += sum(wins[start:end])
            self.points[-1] += sum(points[start:end])
            self.games += end - start
            start = end

    def win_rates(self) -> list[float]:
        return self._running_means(self.wins)

    def mean_scores(self) -> list[float]:
        return self._running_means(self.points)

    def _running_means(self, sums: list[int]) -> list[float]:
        """At the end of each stretch, the mean over it and enough before it to be steady.

        The first few games have nothing before them, so they get no point of their own.
        """
        means = []
        for end in range(1, len(sums) + 1):
            games_so_far = min(end * self.stretch, self.games)
            if games_so_far < min(STEADY, self.games // 2):
                continue
            start = max(0, games_so_far - max(STEADY, self.stretch)) // self.stretch
            means.append(sum(sums[start:end]) / (games_so_far - start * self.stretch))
        return means


class Calendar(Struct, forbid_unknown_fields=True):
    """For each of the latest months played, a digit for each day: its games, up to nine."""

    months: dict[str, str] = {}

    def games_on(self, day: date) -> int:
        digits = self.months.get(day.isoformat()[:7])
        return int(digits[day.day - 1]) if digits else 0

    def add(self, days: Iterable[date]) -> None:
        for day, added in Counter(days).items():
            month, at = day.isoformat()[:7], day.day - 1
            digits = self.months.get(month, "0" * 31)
            self.months[month] = f"{digits[:at]}{min(int(digits[at]) + added, 9)}{digits[at + 1 :]}"
        for month in sorted(self.months)[:-MONTHS_KEPT]:
            del self.months[month]


def _in_pairs(sums: list[int]) -> list[int]:
    return [one + other for one, other in zip(sums[::2], sums[1::2], strict=True)]
