"""A sensible next move. It is worked out from a view, so it cannot peek at the stock."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from tapete.core.solitaire.outlook import Line, rearrangements
from tapete.core.solitaire.position import DRAW, FOUNDATION, TURN, WASTE, Position
from tapete.core.solitaire.view import SolitaireView

DIGGING_MOVES = 4  # how many moves between piles it is worth making to send one card up


def hint(view: SolitaireView) -> str | None:
    """Each hint shortens the way to a move that can't be reversed, so they never go in circles."""
    if view.stuck or not view.legal:
        return None
    if view.finish:
        return view.finish[0]
    foundations = tuple(map(len, view.foundations))
    seen = Position((), view.waste, view.piles, foundations, view.draw, turns_left=0)
    nearby = takewhile(lambda way: len(way[0]) <= DIGGING_MOVES, rearrangements(seen))
    return (
        _towards(lambda move: move[1] == FOUNDATION, nearby)
        or _towards(lambda move: move[0] == WASTE, rearrangements(seen) if view.waste else ())
        or next((move for move in view.legal if move in (DRAW, TURN)), None)
    )


def _towards(wanted: Callable[[str], bool], ways: Iterable[tuple[Line, Position]]) -> str | None:
    for line, position in ways:
        if moves := [move for move in position.card_moves() if wanted(move)]:
            # An empty pile is worth keeping, so it is the last resort.
            best = min(moves, key=lambda move: move[1] != FOUNDATION and not position.top(move[1]))
            return (*line, best)[0]
    return None
