"""What a game tells the rest of the client about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from tapete.client.aids import Aids
from tapete.client.player import Player
from tapete.client.scene import Scene
from tapete.client.setup import Setup
from tapete.client.statistics_parts import GameStatistics
from tapete.client.words import Words
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.saves.home import Home
from tapete.themes.emblem import Emblem

if TYPE_CHECKING:  # the menu starts without them
    from tapete.client.narrator import Narrator
    from tapete.core.replay import Replay
    from tapete.core.review import Problem, Progress, StrategyGrid


class Daily(NamedTuple):
    """A game's challenge of the day, which is the same for everyone."""

    title: str  # this and the hint are marked with N_
    hint: str
    make: "Callable[[date], Game | Problem]"  # it runs off the event loop


@dataclass(frozen=True, kw_only=True)
class Listing:
    """What the menu says of a game. It is `LISTING` in the game's `__init__.py`."""

    title: str  # this and the blurb are marked with N_
    blurb: str
    emblem: Emblem
    standing: Callable[[Any], str]  # of a saved game, from its view, in some 30 characters
    variant_name: Callable[[str], str]
    scored: bool = False  # its runs are told by their scores, not by wins and losses
    daily: Daily | None = None


class Replayable(Protocol):
    """A game in a file. Any method may raise Refusal, which spares the file's other games."""

    @property
    def label(self) -> Mapping[str, object]:
        """The JSON fields that tell it from the others in its file."""

    def position(self) -> Mapping[str, object]: ...

    def replay(self) -> "Replay": ...

    def seen_by(self, seat: int | None) -> "Replay":
        """With that seat's views and turns, for a review. None is the likeliest seat."""


class Describer(NamedTuple):
    """A game's words for its review. Each function is given a view of that game."""

    move: Callable[[Any, str], Words]  # a move that could be made from that view
    place: Callable[[Any], str]  # where in the game it is, such as "hand 3"
    position: Callable[[Any], Words]  # what the seat held and faced, in two short lines at most
    # "Tana had ...", from a rival's own view. It is for after a game against bots.
    held: Callable[[Any, Sequence[Seat]], Words] | None = None
    # A chart of what a sound player does with each hand, with its legend.
    grid: "Callable[[Any, StrategyGrid], Sequence[Words]] | None" = None
    # Lines that take the place of the graph and the summary, if there are any. It may be slow.
    compare: "Callable[[Record, Home, Progress], Sequence[Words]] | None" = None


# From a seed, if the player gave one, and the options.
Dealer = Callable[[Player, str | None, Mapping[str, Any]], Game]


@dataclass(frozen=True, kw_only=True)
class GameClient:
    """All the rest. It is `CLIENT` in the game's `game.py`, which is imported on first use."""

    scene: type[Scene[Any]]
    setup: type[Setup]
    statistics: GameStatistics
    aids: type[Aids] = Aids
    narrator: "type[Narrator[Any, Any]] | None" = None  # for a game that plain lines can tell
    describer: Describer | None = None  # for a game that has a reviewer
    deal: Dealer | None = None  # in place of `Game.new`; it runs off the event loop
    # The games in a file of a format of its own, or None for any other file.
    read_file: Callable[[Path], Sequence[Replayable] | None] = lambda file: None
