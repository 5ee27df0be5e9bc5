"""A view, as a player is told it: what just happened, whose turn it is, and what they can do."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, Self

from tapete.client.i18n import _
from tapete.client.words import Words, join
from tapete.core.engine import View, ViewT
from tapete.core.record import Seat
from tapete.saves.settings import Settings

UNTIL_A_KEY = math.inf


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    mine: tuple[int, ...] = ()  # played from this keyboard: none in a replay, or for a spectator
    shared: bool = False  # with people at other keyboards
    problem: bool = False  # one position and one move, with nobody to talk to


@dataclass(frozen=True)
class Offer:
    move: str  # as a record writes it, without the seat
    label: Words  # with what is at stake
    action: str  # the id that a player binds a key to
    brief: Words = ""  # for a crowded row, if the label can be shorter
    confirm: bool = False  # one slip would cost too much, so it is asked for twice


class Ending(NamedTuple):
    headline: str
    role: str  # good, bad or accent
    lines: Sequence[Words] = ()  # the score or the standings


@dataclass(frozen=True, eq=False)
class Scene(Generic[ViewT]):
    """Each game has a subclass, whose properties are pure functions of its fields.

    A game may add fields for what the player is in the middle of, such as the cards that they
    have marked, and properties for its widgets to draw, such as seats or piles.
    """

    view: ViewT
    seating: Seating
    keys: Mapping[str, str] = field(default_factory=dict)  # their names, by action
    behind: bool = False  # later views are waiting to be shown

    def showing(self, view: View) -> Self:
        """The next scene at this table. A game drops here what held only for the last view."""
        return replace(self, view=view.as_a(type(self.view)))

    def key(self, action: str) -> str:
        """The key to name, which the player may have changed. Empty where keys aren't used."""
        return self.keys.get(action, "")

    @property
    def playing(self) -> bool:
        return self.view.seat in self.seating.mine

    @property
    def over(self) -> bool:
        return not self.behind and bool(self.view.result or self.view.outcome)

    @property
    def can_act(self) -> bool:
        return self.playing and not self.behind and not self.over

    # For a game to override

    @property
    def awaited(self) -> bool:
        """The next step is this player's."""
        return bool(self.view.legal)

    @property
    def may_give_up(self) -> bool:
        return self.playing and self.view.result is None

    @property
    def news(self) -> Words:
        """What just happened."""
        return ""

    @property
    def turn(self) -> Words:
        """Whose turn it is, and what they can do."""
        return ""

    @property
    def prompts(self) -> Sequence[Words]:
        """The news and the turn together, and then any shorter ways to say them."""
        return [join(" ", filter(None, (self.news, self.turn)))]

    @property
    def offers(self) -> Sequence[Offer]:
        """The moves that the player can make now."""
        return ()

    @property
    def details(self) -> str:
        """Where the game has got to, for the title."""
        return ""

    @property
    def pause(self) -> float:
        """Seconds, at normal pace, to keep this scene before the next; or UNTIL_A_KEY."""
        return 0.0 if self.view.legal else 0.8

    @property
    def ending(self) -> Ending:
        """Only once it is `over`."""
        if self.view.result is None:
            return Ending(_("Game over"), "accent")
        won = self.view.result.won
        return Ending(_("You win!"), "good") if won else Ending(_("You lose"), "bad")

    def automatic_move(self, settings: Settings) -> str | None:
        """One that the player has asked to have made for them, and that is due now."""
        return None

    def log(self, start: int) -> Iterable[Words]:
        """The log's lines for `view.events[start:]`."""
        return ()
