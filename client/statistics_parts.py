"""What a page of statistics is made of, and what each game adds to one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from tapete.client.figures import NOTHING, part_of, percent

if TYPE_CHECKING:
    from tapete.saves.history.game_totals import Totals


class Figure(NamedTuple):
    label: str
    value: str
    share: float | None = None  # drawn as a bar
    note: str = ""
    colour: str = "text"


class Section(NamedTuple):
    title: str
    figures: Sequence[Figure]
    wide: bool = False  # its lines are too long for half of a standard window


@dataclass(frozen=True)
class Series:
    values: Sequence[float]
    low: float
    high: float
    label: Callable[[float], str]  # for the scale
    par: float | None = None  # the line is drawn as good from here up, and as bad below
    marks: Mapping[int, str] = field(default_factory=dict)  # a character on some of the values


class Graph(NamedTuple):
    title: str
    series: Series
    caption: str


class Remark(NamedTuple):
    """In the place of figures that there are too few games for."""

    title: str
    words: str


class Ladder(NamedTuple):
    """How a game's named rivals are challenged, and how results against bots are rated."""

    options: Mapping[str, Any]  # of a challenge
    terms: str  # those options in words, marked with N_
    levels: Mapping[str, int]  # the ratings of the plain levels, on the named rivals' scale
    unrated: tuple[str, ...] = ()  # variants that are mostly luck


class GameStatistics(NamedTuple):
    """A game's own part of the statistics."""

    when_empty: str  # what its page will show, marked with N_
    sections: "Callable[[Totals], Sequence[Section]]"
    headline: "Callable[[Totals], Sequence[Figure]]" = lambda totals: ()
    ladder: Ladder | None = None


def rate(label: str, part: int, whole: int) -> Figure:
    if not whole:
        return Figure(label, NOTHING, 0)
    return Figure(label, percent(part, whole), part / whole, part_of(part, whole))
