"""The answers given in practice, by day and by kind of problem."""

from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind

FILE = "practice.toml"
RIGHT, WRONG = "y", "n"


class _Day(Struct, frozen=True):
    day: date
    game: str
    kind: str
    answers: Annotated[str, Meta(pattern=f"^[{RIGHT}{WRONG}]*$")]  # in the order given

    @property
    def key(self) -> tuple[date, str, str]:
        return self.day, self.game, self.kind


class _Log(Struct):
    format: int = FORMAT
    days: tuple[_Day, ...] = ()


def _merge(one: _Log, other: _Log) -> _Log:
    """Of two lists of answers for one day and kind, the longer."""
    days = sorted((*one.days, *other.days), key=lambda day: len(day.answers))
    longest = {day.key: day for day in days}
    return _Log(days=tuple(longest[key] for key in sorted(longest)))


_LOG = StoredKind(partial(read_struct, _Log), write_fields, _merge)


def load_answers(home: Home) -> defaultdict[tuple[str, str], list[bool]]:
    """Whether each was right, by game and kind, the oldest first."""
    answers = defaultdict[tuple[str, str], list[bool]](list)
    for day in (_LOG.load(home, home.path / FILE) or _Log()).days:
        answers[day.game, day.kind] += (letter == RIGHT for letter in day.answers)
    return answers


def add_answer(home: Home, day: date, game: str, kind: str, right: bool) -> None:
    def add(log: _Log | None) -> _Log:
        log = log or _Log()
        before = next((one.answers for one in log.days if one.key == (day, game, kind)), "")
        longer = _Day(day, game, kind, before + (RIGHT if right else WRONG))
        return _merge(log, _Log(days=(longer,)))

    with home.lock():
        _LOG.change(home, home.path / FILE, add)


def copy_practice(source: Home, target: Home) -> None:
    """Hold the target's lock. It is safe to repeat."""
    for file in source.files(".", FILE):
        with suppress(Refusal):
            _LOG.change(target, target.path / FILE, partial(_merge_into, _LOG.read(file)))


def _merge_into(new: _Log, old: _Log | None) -> _Log:
    return _merge(old or new, new)
