"""What the rest of Tapete knows about a game. Each game's `__init__.py` holds its GameSpec."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from tapete.core.bot import BotMaker, Character
from tapete.core.engine import Engine
from tapete.core.record import Record

if TYPE_CHECKING:
    from tapete.core.review import Practice, Problem, Reviewer


class Challenge(NamedTuple):
    """How a game that is played as a day's challenge is known, and earns its tick."""

    day_of: Callable[[Record], date | None]  # None for any other game
    scored: bool = False  # any points earn the tick, in place of a win


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """The functions import their part when called, so that the menu starts without it."""

    name: str
    engine: Callable[[Record], Engine[Any, Any]]
    bots: Callable[[], Mapping[str, BotMaker]] = dict  # by level, weakest first
    characters: Callable[[], Sequence[Character]] = tuple  # gentlest first
    hand_number: Callable[[Any], int] | None = None  # from a view, in a game that has hands
    stride: int = 10  # the steps that a replay jumps, in a game that has none
    sitting_out: tuple[str, ...] = ()  # the moves that stake nothing, the best first
    reviewer: "Reviewer[Any] | None" = None
    # By a key that never changes, since a player's answers are stored under it.
    practice: "Callable[[], Mapping[str, Practice]] | None" = None
    # Adds the reasons to a stored problem, from its solver's view.
    explained: "Callable[[Problem, Any], Problem]" = lambda problem, view: problem
    challenge: Challenge | None = None
    clocked: bool = False  # it moves on by ticks, so a table for it has no turn clock
    shareable: bool = False  # can be played at a server's shared table
