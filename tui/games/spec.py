"""What the screens know about a game. Each game's `__init__.py` holds its GameUI."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from tapete.client.figures import GameStatistics
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.shuffle import fresh_seed
from tapete.core.spec import GameSpec
from tapete.saves.home import Home
from tapete.themes.emblem import Emblem

if TYPE_CHECKING:  # the commands use this too, and never import Textual
    from tapete.core.replay import Replay
    from tapete.core.review import Problem
    from tapete.tui.widgets.game_form import GameForm
    from tapete.tui.widgets.game_table import GameTable
    from tapete.tui.widgets.local_controls import LocalControls
    from tapete.tui.widgets.text import Words


class Widgets(NamedTuple):
    form: "type[GameForm]"
    table: "type[GameTable[Any]]"
    controls: "type[LocalControls[Any]]"


class CommandModule(Protocol):
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, arguments: Namespace) -> int: ...


class Command(NamedTuple):
    summary: str  # marked with N_
    load: Callable[[], CommandModule]


class Replayable(Protocol):
    """A game in a file. Either method may raise Refusal, which spares the file's other games."""

    @property
    def label(self) -> Mapping[str, object]:
        """The JSON fields that tell it from the others in its file."""

    def position(self) -> Mapping[str, object]: ...

    def replay(self) -> "Replay": ...

    def seen_by(self, seat: int | None) -> "Replay":
        """With that seat's views and turns, for a review. None is the likeliest seat."""


class Describer(NamedTuple):
    """A game's words for its review. Each function is given a view of that game."""

    move: "Callable[[Any, str], Words]"  # a move that could be made from that view
    place: Callable[[Any], str]  # where in the game it is, such as "hand 3"
    position: "Callable[[Any], Words]"  # what the seat held and faced, in two short lines at most
    # "Tana had ...", from a rival's own view. It is for after a game against bots.
    held: "Callable[[Any, Sequence[Seat]], Words] | None" = None


class Daily(NamedTuple):
    """A game's challenge of the day, which is the same for everyone."""

    title: str  # this and the hint are marked with N_
    hint: str
    make: "Callable[[date], Game | Problem]"  # it runs off the event loop
    day_of: Callable[[Record], date | None] = lambda record: None  # if a game is such a challenge


@dataclass(frozen=True, kw_only=True)
class GameUI:
    """The menu imports every game's, so functions import the heavier parts when called."""

    spec: GameSpec
    title: str  # this and the blurb are marked with N_
    blurb: str
    emblem: Emblem
    widgets: Callable[[], Widgets]
    # From the player's view, how a saved game stands, in some 30 characters.
    standing: Callable[[Any], str]
    # An engine's `variant`, in words.
    variant_name: Callable[[str], str]
    # A seed for these options and these remembered choices. It runs off the event loop.
    pick_seed: Callable[[Mapping[str, Any], Mapping[str, Any]], str] = lambda *given: fresh_seed()
    # In place of `Game.new`, for a game that draws on the player's own files. Also off the loop.
    new_game: Callable[[Home, str | None, Mapping[str, Any]], Game] | None = None
    statistics: Callable[[], GameStatistics]
    # Runs are told by their scores, not by wins and losses.
    scored: bool = False
    describer: Callable[[], Describer] | None = None  # for a game that has a reviewer
    daily: Daily | None = None
    # Its own subcommands of `tapete`, by name.
    commands: Mapping[str, Command] = field(default_factory=dict)
    # The games in a file of a format of its own, or None for any other file.
    read_file: Callable[[Path], Sequence[Replayable] | None] = lambda file: None
