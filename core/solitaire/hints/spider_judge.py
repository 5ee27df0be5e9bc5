"""How bad a Spider table is for a player who can't see the face-down cards.

The solver's own cost wants only order, since it knows what is coming. A player must also stay ready
for whatever comes, with many different cards on top. The weights were fitted by self-play.
"""

from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from tapete.core.solitaire.solver.spider import FACE_DOWN, WHOLE_SUIT, State, turned_up

PER_PILE = 95
PER_FACE_DOWN = 36
PER_PILE_WITH_FACE_DOWN = 27
PER_BREAK = 14  # a card out of order
PER_OTHER_SUIT = 33  # a card in order on one of another suit
PER_ROOT_OF_PIECES = 52  # so disorder is best kept in few piles
PER_STEP_OF_TOP = 2
PER_KING_IN_THE_WAY = 14
GAIN_PER_RANK_WANTED = 35  # that some pile would take
GAIN_PER_RANK_THAT_CAN_MOVE = 20

SEVEN, KING = 6, 12


class PileFacts(NamedTuple):
    cost: int
    takes: int  # as a bit, the rank that could go on the pile
    offers: int  # as a bit, the rank that leads its top run


class SpiderJudge:
    """A card that has turned up since the start counts as unknown."""

    def __init__(self, start: State) -> None:
        uncovered = (turned_up(bytes(c for c in pile if c >= FACE_DOWN)) for pile in start[1])
        self._unknown = {
            pile: PileFacts(_look(pile[:-1] + bytes([4 * SEVEN])).cost - GAIN_PER_RANK_WANTED, 0, 0)
            for pile in uncovered
            if pile and pile not in start[1]
        }

    def __call__(self, state: State) -> int:
        total = takes = offers = 0
        for pile in state[1]:
            cost, took, offered = self._unknown.get(pile) or _look(pile)
            total, takes, offers = total + cost, takes | took, offers | offered
        total -= GAIN_PER_RANK_WANTED * takes.bit_count()
        return total - GAIN_PER_RANK_THAT_CAN_MOVE * (takes & offers).bit_count()


@lru_cache(maxsize=4096)
def _look(pile: bytes) -> PileFacts:
    if not pile:
        return PileFacts(0, 0, 0)
    face_down = sum(card >= FACE_DOWN for card in pile)
    cost = PER_PILE + PER_FACE_DOWN * face_down + PER_PILE_WITH_FACE_DOWN * bool(face_down)
    runs, pieces = [1], face_down + 1
    for base, card in pairwise(pile[face_down:]):
        if card + 4 == base:
            runs[-1] += 1
            continue
        runs.append(1)
        in_order = (card >> 2) + 1 == base >> 2
        cost += PER_OTHER_SUIT if in_order else PER_BREAK
        pieces += not in_order
    # Long runs are best, and a whole suit costs nothing.
    cost += WHOLE_SUIT * len(pile) - sum(run * run for run in runs)
    top, head = pile[-1] >> 2, pile[-runs[-1]] >> 2
    cost += round(PER_ROOT_OF_PIECES * sqrt(pieces)) + PER_STEP_OF_TOP * (top - SEVEN)
    cost += PER_KING_IN_THE_WAY * (head == KING and runs[-1] < len(pile))
    return PileFacts(cost, 1 << top >> 1, 1 << head)
