"""What is worked out for a decision of hold'em, and the rivals that it is worked out against."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from tapete.core.poker.holes import Floats


class Looseness(NamedTuple):
    """How a rival leans. The first three are factors on sound play."""

    hands: float  # played before the flop
    bluffs: float
    calls: float
    wild: Mapping[int, float]  # by seat: the share of its raises made with any two cards


def three_rivals(wild: Mapping[int, float]) -> tuple[Looseness, ...]:
    """A sound one, a tighter one and a looser one."""
    return Looseness(1, 1, 1, {}), Looseness(0.75, 0.3, 0.7, {}), Looseness(1.35, 1.7, 1.3, wild)


@dataclass(frozen=True)
class Estimate:
    """A move is a fold, or the total that it makes a bet up to."""

    values: Mapping[int, Floats]  # the chips that each wins beyond a fold, against each rival
    # For the move played and another: the chips by which the other may seem better, and not be.
    margin: Callable[[int, int], float]
    equities: Sequence[float]  # against each rival's hands
    # Where it was solved: how often each hole makes each move, and how often it gets here.
    shares: Mapping[int, Floats] = field(default_factory=dict)
    reach: Floats | None = None
    # After the flop: how often every sound rival folds to each bet.
    folds: Mapping[int, float] = field(default_factory=dict)

    def sure_gain(self, played: int, other: int) -> float:
        """The least that the other move gains against any of the rivals, beyond the margin."""
        return float(np.min(self.values[other] - self.values[played])) - self.margin(played, other)

    def is_surely_good(self, played: int) -> bool:
        """Whether no move is clearly better against any of them."""
        gains = {move: np.max(value - self.values[played]) for move, value in self.values.items()}
        return all(gain <= self.margin(played, move) for move, gain in gains.items())
