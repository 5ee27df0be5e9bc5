"""The share of training that is played against someone who means what they say.

Pure self-play expects exactly as many bluffs and traps as it makes, and most people make fewer.
Meeting a fixed, mostly honest player some of the time (a restricted Nash response) leans on that,
while the rest of the time self-play punishes leaning too far.
"""

from collections.abc import Sequence

import numpy as np

from tapete.core.truco.bots.spots import PASS
from tapete.core.truco.calls import Call

HONEST_SHARE = 0.4
# Whether the mano and the pie are the honest player, and how often each pairing is dealt.
PAIRINGS = np.array([(0, 0), (0, 1), (1, 0)])
PAIRING_SHARES = np.array([1 - HONEST_SHARE, HONEST_SHARE, HONEST_SHARE]) / (1 + HONEST_SHARE)

# About how likely to win the honest player must be to make a call, and to accept it.
NERVE = {
    Call.ENVIDO: (0.65, 0.60),
    Call.REAL_ENVIDO: (0.85, 0.75),
    Call.FALTA_ENVIDO: (0.95, 0.85),
    Call.TRUCO: (0.65, 0.45),
    Call.RETRUCO: (0.85, 0.60),
    Call.VALE_CUATRO: (0.92, 0.70),
}
BLUR = 0.06  # no two people draw those lines in the same place
WHIM = 0.03  # and anyone sometimes does anything


def honest_play(moves: Sequence[str], last: Call | None, chances: np.ndarray) -> np.ndarray:
    """How often each move is made (rows) with each holding (columns)."""

    def reaches(line: float) -> np.ndarray:
        return 1 / (1 + np.exp((line - chances) / BLUR))

    left = np.ones_like(chances)
    shares = {}
    for move in reversed(moves):  # the boldest first
        if move in NERVE:
            shares[move] = left * reaches(max(NERVE[move][0], NERVE[last][0] + 0.1 if last else 0))
            left = left - shares[move]
    if last:
        shares[Call.QUIERO] = left * reaches(NERVE[last][1])
        shares[Call.NO_QUIERO] = left - shares[Call.QUIERO]
    else:
        shares[PASS] = left
    return (1 - WHIM) * np.array([shares[move] for move in moves]) + WHIM / len(moves)
