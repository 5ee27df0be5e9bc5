"""Numbers for information sets, and a solved strategy written as a page of a book."""

import numpy as np

from tapete.core.truco.bots.blueprint import BASE

DIGITS = np.array([np.base_repr(digit, BASE).lower() for digit in range(BASE)])
NOISE = 0.03  # a choice made less often than this is what is left of the first rounds


class Index:
    """An information set is a spot, which both players see, and a holding, which one does."""

    def __init__(self, holdings: int) -> None:
        self._holdings = holdings
        self._spots: dict[str, tuple[int, int]] = {}

    @property
    def spots(self) -> list[str]:
        return list(self._spots)

    @property
    def widths(self) -> np.ndarray:
        return np.repeat([width for _, width in self._spots.values()], self._holdings)

    def start(self, spot: str, choices: int) -> int:
        """The number of the spot's first information set."""
        return self._spots.setdefault(spot, (len(self._spots) * self._holdings, choices))[0]

    def page(self, strategy: np.ndarray) -> str:
        digits = DIGITS[np.rint(np.where(strategy < NOISE, 0, strategy) * (BASE - 1)).astype(int)]
        return " ".join(
            "".join(digits[:width, start : start + self._holdings].T.flat)
            for start, width in self._spots.values()
        )
