"""Puts a real hand's river to the solver."""

from typing import NamedTuple

from tapete.core.poker import holes
from tapete.core.poker.bots.base import give_up, raise_to, stay
from tapete.core.poker.bots.history import HandHistory
from tapete.core.poker.bots.ranges import Ranges
from tapete.core.poker.bots.spots import FOLD as FOLDED
from tapete.core.poker.solver.river import solve
from tapete.core.poker.solver.tree import FOLD, River
from tapete.core.poker.view import ChipsView

RIVER = 3


class RiverMove(NamedTuple):
    move: str  # as a record writes it
    value: float  # the chips that it wins, beyond a fold
    share: float  # how often the strategy makes it with this hand


def find_river(view: ChipsView, hand: HandHistory) -> River | None:
    """The betting so far, if just two players began the river, and both with chips."""
    if view.variant != "holdem" or view.street != RIVER or len(view.rivals) != 1:
        return None
    assert view.seat is not None
    made = [choice for choice in hand.choices if choice.spot.street == RIVER]
    if any(choice.move == FOLDED for choice in made):
        return None
    players = view.players[view.seat], view.players[view.rivals[0]]
    stack = min(player.stack + player.bet for player in players)
    line = tuple(min(choice.total, stack) for choice in made)
    river = River(sum(view.pots), stack, hand.big_blind, line)
    return river if stack and not river.over else None


def river_moves(ranges: Ranges, played: str | None = None) -> list[RiverMove] | None:
    """The best first, with `played` among them. None unless the river is between two players."""
    view = ranges.view
    if (river := find_river(view, ranges.hand)) is None:
        return None
    real = {} if played is None else {_total(river, played): played}
    first, second = (ranges.weights(seat, RIVER) for seat in _seats(view))
    solution = solve(view.board, (first, second), river._replace(line=()), (*river.line, *real))
    shares, hole = solution.shares(river), holes.number(view.cards)
    moves = [
        RiverMove(real.get(move) or write_move(view, river, move), value, float(shares[move][hole]))
        for move, value in solution.values(river, view.cards).items()
    ]
    return sorted(moves, key=lambda move: -move.value)


def write_move(view: ChipsView, river: River, move: int) -> str:
    if move == FOLD:
        return give_up(view)
    if move == river.price or not view.raises:
        return stay(view)
    return raise_to(min(max(move, view.raises[0]), view.raises[-1]))


def _seats(view: ChipsView) -> list[int]:
    """In the order in which they speak."""
    return [seat for seat in view.order if view.players[seat].in_hand]


def _total(river: River, move: str) -> int:
    match move.split():
        case ["fold"]:
            return FOLD if river.price else 0
        case [_, total]:
            return min(int(total), river.stack)
    return river.price
