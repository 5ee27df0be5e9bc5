"""Numbers, times and dates as the statistics write them, and what each game adds to them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from tapete.client.i18n import _, decimal, ngettext
from tapete.core.message import Share

if TYPE_CHECKING:
    from tapete.saves.history.game_totals import Totals

NOTHING = "-"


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


def part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=number(part), whole=number(whole))


def ordinal(place: int) -> str:
    places = (
        _("1st"),
        _("2nd"),
        _("3rd"),
        _("4th"),
        _("5th"),
        _("6th"),
        _("7th"),
        _("8th"),
        _("9th"),
    )
    return places[place - 1] if 0 < place <= len(places) else str(place)


def number(count: int) -> str:
    # Translators: this is how your language groups the digits of a thousand.
    return f"{count:,}".replace(",", _("1,000")[1:-3])


def signed(value: float) -> str:
    return "+" * (value > 0) + decimal(value)


def percent(part: float, whole: float = 1) -> str:
    return str(Share(part / whole)) if whole else NOTHING


def streak(run: int) -> str:
    if run > 0:
        return ngettext("{count} win", "{count} wins", run).format(count=run)
    if run < 0:
        return ngettext("{count} loss", "{count} losses", -run).format(count=-run)
    return NOTHING


def clock(seconds: int) -> str:
    """The length of one game."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """The length of many."""
    if seconds < 60:
        return _("{count} s").format(count=seconds)
    if seconds < 2 * 3600:
        return _("{count} min").format(count=round(seconds / 60))
    return _("{count} h").format(count=number(round(seconds / 3600)))


def weekday(day: date) -> str:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]


def month(day: date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def short_date(day: date, today: date) -> str:
    words = _("{day} {month}") if day.year == today.year else _("{day} {month} {year}")
    return words.format(day=day.day, month=month(day), year=day.year)
