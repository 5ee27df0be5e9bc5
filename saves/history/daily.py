"""How each day's challenges went: a file for each month."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from operator import attrgetter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Count, Record
from tapete.core.refusal import Refusal
from tapete.core.registry import game_spec
from tapete.saves.files import read_struct
from tapete.saves.history.pages import Entry
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind

FOLDER = "daily"


class DailyResult(Struct, frozen=True, kw_only=True):
    day: date
    game: str
    done: bool = False
    on_time: bool = False  # done on its own day, so it counts towards the streak
    tries: Count = 1  # up to the one that did it
    score: Count = 0  # the best
    seconds: Count = 0  # of the try that did it
    first_score: Count | None = None  # a leaderboard takes the first try alone


class _Month(Struct):
    format: int = FORMAT
    results: tuple[DailyResult, ...] = ()


def _merge(one: _Month, other: _Month) -> _Month:
    """Of two results of one challenge, the one that has got further."""
    results = sorted(
        (*one.results, *other.results), key=attrgetter("done", "on_time", "score", "tries")
    )
    furthest = {(result.day, result.game): result for result in results}
    return _Month(results=tuple(furthest[key] for key in sorted(furthest)))


_MONTHS = StoredKind(partial(read_struct, _Month), write_fields, _merge, "[0-9]{4}-[0-9]{2}")


class DailyLog:
    """It reads each month when first asked, so keep it off the event loop until then."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._months: dict[Path, _Month | None] = {}

    def results(self, day: date) -> dict[str, DailyResult]:
        if (file := _file(self._home, day)) not in self._months:
            self._months[file] = _MONTHS.load(self._home, file)
        return _on_day(self._months[file], day)

    def streak(self, today: date) -> int:
        """Days in a row with something done. Today doesn't break it before it is over."""
        day, days = today if self._kept_up(today) else today - timedelta(1), 0
        while self._kept_up(day - timedelta(days)):
            days += 1
        return days

    def _kept_up(self, day: date) -> bool:
        return any(result.on_time for result in self.results(day).values())


def day_of(record: Record) -> date | None:
    """The day whose challenge a game is, if it is one."""
    challenge = game_spec(record.game).challenge
    return challenge.day_of(record) if challenge else None


def attempt_of(record: Record, entry: Entry) -> DailyResult | None:
    """If a finished game was a day's challenge. Played early or with help, it is only a try."""
    challenge, day = game_spec(entry.game).challenge, day_of(record)
    if challenge is None or day is None:
        return None
    played_on = entry.finished.date()
    if entry.assisted or played_on < day:
        return DailyResult(day=day, game=entry.game)
    done = entry.score > 0 if challenge.scored else entry.won
    return DailyResult(
        day=day,
        game=entry.game,
        done=done,
        on_time=done and played_on == day,
        score=entry.score,
        seconds=entry.seconds,
    )


def add_try(home: Home, attempt: DailyResult) -> None:
    with home.lock():
        keep_daily(home, with_try(home, attempt))


def with_try(home: Home, attempt: DailyResult) -> DailyResult:
    """How a challenge stands after one more try. Hold the lock."""
    month = _MONTHS.change(home, _file(home, attempt.day), lambda month: month)
    before = _on_day(month, attempt.day).get(attempt.game)
    if before is None:
        return replace(attempt, first_score=attempt.score)
    score = max(before.score, attempt.score)
    if before.done:
        return replace(before, score=score, on_time=before.on_time or attempt.on_time)
    return replace(attempt, score=score, tries=before.tries + 1, first_score=before.first_score)


def keep_daily(home: Home, result: DailyResult) -> None:
    """Hold the lock. It is safe to repeat."""
    _add(home, _Month(results=(result,)))


def copy_dailies(source: Home, target: Home) -> None:
    """Hold the target's lock. It is safe to repeat."""
    for file in source.files(FOLDER):
        with suppress(Refusal):
            if (month := _MONTHS.read(file)).results:
                _add(target, month)


def _add(home: Home, new: _Month) -> None:
    _MONTHS.change(home, _file(home, new.results[0].day), lambda old: _merge(old or new, new))


def _on_day(month: _Month | None, day: date) -> dict[str, DailyResult]:
    return {result.game: result for result in month.results if result.day == day} if month else {}


def _file(home: Home, day: date) -> Path:
    return home.path / FOLDER / f"{day:%Y-%m}.toml"
