"""What is estimated about a decision, from one seat's view alone."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from tapete.core.truco.calls import Bet
from tapete.core.truco.strategy.duel.rules import Array
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import ACCEPT, DECLINE, FLOR
from tapete.core.truco.values.match_chance import MatchChance


class Gap(NamedTuple):
    size: float
    error: float  # its standard error


class Guesses(NamedTuple):
    """What the rivals may hold. Each field has a place for each guess."""

    weights: Array  # by how likely the strategy would have been to play as they did; they sum to 1
    points: Array  # their best tanto, or flor in a contest of flores
    best_held: Array  # the strength of the best card that they still hold
    loses_side_bet: Array


class Estimate(ABC):
    """The chance of the match after each action, if everyone then plays soundly.

    Each round makes it more exact. The same view always gives the same figures.
    """

    def __init__(self, seen: SeenHand) -> None:
        view = seen.view
        self.seen = seen
        self.match = MatchChance(view)
        self.seed = f"{view.dealt} {seen.played} {view.scores} {view.legal}"
        # The rules let a flor follow a settled envido, but by custom betting on one denies it.
        answers = (ACCEPT, DECLINE) if view.pending and view.pending.bet is Bet.ENVIDO else ()
        self.denials = (*SIDE_CALLS, *answers) if FLOR in seen.moves else ()

    @abstractmethod
    def refine(self, actions: Collection[int]) -> None:
        """One more round, for these actions."""

    @abstractmethod
    def chance(self, action: int) -> float: ...

    @abstractmethod
    def gap(self, better: int, worse: int) -> Gap: ...

    @abstractmethod
    def guesses(self) -> Guesses: ...

    @abstractmethod
    def wins_tricks(self, card: int | None = None) -> Array:
        """For each guess, whether the hand is won with no more calls, after laying that card."""

    @abstractmethod
    def replies(self, action: int) -> Array:
        """How often the next to move takes each action: a row for each, by guess."""
