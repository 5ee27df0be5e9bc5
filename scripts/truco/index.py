"""Numbers for information sets, and a solved strategy written as a page of a book."""

from collections.abc import Sequence

import numpy as np

from scripts.truco.cfr import MOST_CHOICES, Solver
from scripts.truco.honest import honest_play
from tapete.core.truco.bots.blueprint import BASE
from tapete.core.truco.calls import Call

DIGITS = np.array([np.base_repr(digit, BASE).lower() for digit in range(BASE)])
NOISE = 0.03  # a choice made less often than this is what is left of the first rounds


class Index:
    """An information set is a spot, which both players see, and a holding, which one does.

    Each spot has the learner's holdings, and after them the honest player's.
    """

    def __init__(self, chances: np.ndarray) -> None:
        """`chances` is how likely each holding is to win."""
        self.holdings = len(chances)
        self._chances = chances
        self._starts: dict[str, int] = {}
        self._honest: list[np.ndarray] = []

    @property
    def spots(self) -> list[str]:
        return list(self._starts)

    def start(self, spot: str, moves: Sequence[str], answering: Call | None) -> int:
        """The number of the spot's first information set."""
        if spot not in self._starts:
            self._starts[spot] = 2 * self.holdings * len(self._starts)
            self._honest.append(honest_play(moves, answering, self._chances))
        return self._starts[spot]

    def solver(self, *, plus: bool) -> Solver:
        widths = np.repeat([len(play) for play in self._honest], 2 * self.holdings)
        fixed = np.zeros((MOST_CHOICES, len(widths)))
        for start, play in zip(self._starts.values(), self._honest, strict=True):
            fixed[: len(play), start + self.holdings : start + 2 * self.holdings] = play
        return Solver(widths, fixed, plus=plus)

    def page(self, strategy: np.ndarray) -> str:
        digits = DIGITS[np.rint(np.where(strategy < NOISE, 0, strategy) * (BASE - 1)).astype(int)]
        return " ".join(
            "".join(digits[: len(play), start : start + self.holdings].T.flat)
            for start, play in zip(self._starts.values(), self._honest, strict=True)
        )
