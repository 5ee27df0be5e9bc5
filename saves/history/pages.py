"""Every result, oldest first, in numbered pages small enough to rewrite whole."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from msgspec import Meta, Struct

from tapete.core.engine import Result
from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, MAX_COUNT, Count, GameId, Moment, Record
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Damaged, Home

PAGE_SIZE = 100
PERSON = "person"
IMPORTED = "import-"  # how the id of an imported game starts
_PAGE_NAME = re.compile(r"[0-9]{6}\.toml")


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    """One finished game, as it went for this player."""

    id: GameId
    game: str
    variant: str
    finished: Moment
    won: bool
    reason: str
    score: Count
    rival_score: Count | None = None
    place: Count | None = None
    opponent: str | None = None  # a bot's level or character, or PERSON
    seconds: Count = 0
    moves: Count = 0
    assisted: bool = False
    ranked: bool = True  # if not, it stays off a server's leaderboards
    tallies: dict[str, Count] = {}
    # Only for a game at a server's shared table, whose record stays with the server.
    shared: bool = False
    beat: tuple[str, ...] = ()  # nicknames
    lost_to: tuple[str, ...] = ()
    rivals: dict[str, str] = {}  # the account of each of those nicknames
    players: Count | None = None  # how many had a place
    bots: tuple[str, ...] = ()  # only where there are places, and the bots differ
    seed: str | None = None  # only for a game played alone: another's would give away hidden cards
    difficulty: str | None = None
    # Gained in a cash game, which is neither won nor lost.
    big_blinds: Annotated[float, Meta(ge=-MAX_COUNT, le=MAX_COUNT)] | None = None

    @property
    def is_cash(self) -> bool:
        return self.big_blinds is not None

    @classmethod
    def of(cls, record: Record, seat: int, variant: str, result: Result) -> Self:
        assert record.id is not None
        assert record.saved is not None
        others = [other.bot for number, other in enumerate(record.seats) if number != seat]
        bots = tuple(filter(None, others))
        return cls(
            id=record.id,
            game=record.game,
            variant=variant,
            finished=record.saved,
            won=result.won,
            reason=result.reason,
            score=result.score,
            rival_score=result.rival_score,
            place=result.place,
            opponent=(others[0] if all(others) else PERSON) if others else None,
            seconds=record.seconds,
            moves=len(record.moves),
            assisted=record.assisted,
            ranked=not record.id.startswith(IMPORTED),
            tallies=dict(result.tallies),
            players=len(record.seats) if result.place else None,
            bots=bots if result.place and len(set(bots)) > 1 else (),
            seed=None if others else record.seed or None,
            difficulty=result.difficulty,
            big_blinds=result.big_blinds,
        )


class _PageFile(Struct, kw_only=True):
    format: int = FORMAT
    results: Annotated[tuple[Entry, ...], Meta(min_length=1)]  # an empty page has lost them


@dataclass(frozen=True)
class HistoryPage:
    # Pages go by count, not by month, so a clock that jumps can't reorder them.
    number: int
    results: tuple[Entry, ...]


def page_file(home: Home, number: int) -> Path:
    return home.path / "history" / f"{number:06}.toml"


def page_numbers(home: Home) -> list[int]:
    return sorted(_numbers_from_newest(home))


def page_copies(home: Home) -> list[Path]:
    """Sync programs keep both sides of a conflict, and give one a longer name."""
    names = (name for name in _names(home) if name.endswith(".toml") and name[0] != ".")
    return [home.path / "history" / name for name in names if not _PAGE_NAME.fullmatch(name)]


def _numbers_from_newest(home: Home) -> Iterator[int]:
    return (int(name[:6]) for name in filter(_PAGE_NAME.fullmatch, reversed(_names(home))))


def _names(home: Home) -> list[str]:
    try:  # making a Path of each would cost more than finishing a game
        return sorted(os.listdir(home.path / "history"))  # noqa: PTH208
    except OSError:
        return []


def read_results(file: Path) -> tuple[Entry, ...]:
    return read_struct(_PageFile, file).results


def write_page(home: Home, number: int, results: Sequence[Entry]) -> None:
    write_toml(page_file(home, number), write_fields(_PageFile(results=tuple(results))))


def read_page(home: Home, number: int) -> HistoryPage | Damaged:
    file = page_file(home, number)
    try:
        return HistoryPage(number, read_results(file))
    except Refusal as cause:
        return Damaged(file, cause)


def newest_first(home: Home) -> Iterator[Entry]:
    """Reads no more pages than are asked for. The totals name any damaged one."""
    for number in _numbers_from_newest(home):
        page = read_page(home, number)
        if isinstance(page, HistoryPage):
            yield from reversed(page.results)


def oldest_first(home: Home) -> Iterator[Entry]:
    for number in page_numbers(home):
        page = read_page(home, number)
        if isinstance(page, HistoryPage):
            yield from page.results


def add_result(home: Home, entry: Entry) -> None:
    """Hold the lock. Adding the latest result again does nothing, so a retry is safe."""
    number = next(_numbers_from_newest(home), 0)
    page = read_page(home, number)
    results = page.results if isinstance(page, HistoryPage) else ()
    if any(result.id == entry.id for result in results):
        return
    if isinstance(page, Damaged) or len(results) >= PAGE_SIZE:
        number, results = number + 1, ()
    write_page(home, number, [*results, entry])
