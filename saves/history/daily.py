"""How each day's challenges went: a file for each month."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Count
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Home

FOLDER = "daily"


class DailyResult(Struct, frozen=True, kw_only=True):
    day: date
    game: str
    done: bool = False
    on_time: bool = False  # done on its own day, so it counts towards the streak
    tries: Count = 1  # up to the one that did it
    score: Count = 0  # the best
    seconds: Count = 0  # of the try that did it


class _Month(Struct):
    format: int = FORMAT
    results: tuple[DailyResult, ...] = ()


class DailyLog:
    """It reads each month when first asked, so keep it off the event loop until then."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._months: dict[str, dict[tuple[date, str], DailyResult]] = {}

    def month(self, day: date) -> Mapping[tuple[date, str], DailyResult]:
        """The copies that a sync program leaves of a month's file are read with it."""
        name = f"{day:%Y-%m}"
        if name not in self._months:
            found: list[DailyResult] = []
            for file in self._home.files(FOLDER, f"{name}*.toml"):
                with suppress(Refusal):
                    found += read_struct(_Month, file).results
            found.sort(key=lambda result: (result.done, result.on_time, result.score, result.tries))
            self._months[name] = {(result.day, result.game): result for result in found}
        return self._months[name]

    def results(self, day: date) -> dict[str, DailyResult]:
        return {game: result for (when, game), result in self.month(day).items() if when == day}

    def streak(self, today: date) -> int:
        """Days in a row with something done. Today doesn't break it before it is over."""
        day, days = today if self._kept_up(today) else today - timedelta(1), 0
        while self._kept_up(day - timedelta(days)):
            days += 1
        return days

    def _kept_up(self, day: date) -> bool:
        return any(result.on_time for result in self.results(day).values())


def add_try(home: Home, attempt: DailyResult) -> None:
    with home.lock():
        results = dict(DailyLog(home).month(attempt.day))
        key = attempt.day, attempt.game
        results[key] = _after(results[key], attempt) if key in results else attempt
        file = home.path / FOLDER / f"{attempt.day:%Y-%m}.toml"
        _set_aside_if_damaged(file)
        write_toml(
            file, write_fields(_Month(results=tuple(results[key] for key in sorted(results))))
        )


def _after(before: DailyResult, attempt: DailyResult) -> DailyResult:
    score = max(before.score, attempt.score)
    if before.done:
        return replace(before, score=score)
    return replace(attempt, score=score, tries=before.tries + 1)


def _set_aside_if_damaged(file: Path) -> None:
    try:
        read_struct(_Month, file)
    except Refusal:
        with suppress(FileNotFoundError):
            file.rename(file.with_suffix(f".{secrets.token_hex(4)}.damaged"))
