"""How a record writes a move: its origin, its destination and, for a run, its length.

`w3` takes the waste's card to pile 3, `63x4` takes four cards from pile 6 to pile 3, and `fh3`
takes the top heart back from its foundation.
"""

import re
from functools import lru_cache
from typing import NamedTuple

STOCK, WASTE, FOUNDATION, TABLEAU = "s", "w", "f", "t"
HOME = "h"  # a foundation, in the notation of FreeCell's players
PILES = tuple("1234567890")
CELLS = tuple("abcd")
DRAW, TURN, DEAL_ROW = STOCK + WASTE, WASTE + STOCK, STOCK + TABLEAU
STOCK_MOVES = (DRAW, TURN, DEAL_ROW)

Line = tuple[str, ...]  # moves, in order

_MOVE = re.compile(r"(f[shdc](?=[0-9])|[0-9a-dswf])([0-9a-dswft])(?:x([1-9][0-9]?))?")


class Move(NamedTuple):
    origin: str
    target: str
    length: int = 1

    def __str__(self) -> str:
        return self.origin + self.target + (f"x{self.length}" if self.length > 1 else "")


def is_move(text: str) -> bool:
    return _MOVE.fullmatch(text) is not None


@lru_cache(maxsize=2048)
def read_move(text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if match is None:
        raise ValueError(text)
    return Move(match[1], match[2], int(match[3] or 1))
