"""Puts a real hand's river to the solver."""

from tapete.core.poker.bots.base import give_up, raise_to, stay
from tapete.core.poker.bots.history import OVERBETS, HandHistory, ramp
from tapete.core.poker.bots.ranges import Ranges
from tapete.core.poker.bots.spots import FOLD as FOLDED
from tapete.core.poker.bots.spots import Spot, priced
from tapete.core.poker.bots.strategy import SOUND
from tapete.core.poker.holes import Floats
from tapete.core.poker.solver.river import ExpectedPlay, solve
from tapete.core.poker.solver.tree import FOLD, River
from tapete.core.poker.view import ChipsView

RIVER = 3
LEAST_TRUST, MOST_TRUST = 0.25, 0.85  # in a read of a rival
HALF_TRUSTED = 8  # hands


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


def river_strategy(ranges: Ranges, river: River, own: Floats) -> dict[str, Floats]:
    """How often each hole makes each move. `own` is this seat's range as the river began."""
    view = ranges.view
    rival = ranges.weights(view.rivals[0], RIVER)
    both = (rival, own) if river.turn else (own, rival)
    solution = solve(view.board, both, river._replace(line=()), river.line, _habit(ranges, river))
    strategy: dict[str, Floats] = {}
    for move, shares in solution.shares(river).items():
        written = _write(view, river, move)
        strategy[written] = strategy.get(written, 0) + shares
    return strategy


def _habit(ranges: Ranges, now: River) -> ExpectedPlay | None:
    """What has been learnt of the rival, if anything."""
    seat, opening = ranges.view.rivals[0], Spot(RIVER, *[0] * (len(Spot._fields) - 1))
    read, buckets = ranges.reads[seat], ranges.buckets(RIVER)
    belief = read.belief(opening)
    trust = MOST_TRUST * (1 - belief.pop(SOUND)) * read.hands / (read.hands + HALF_TRUSTED)

    def shares(river: River, moves: list[int]) -> list[Floats]:
        pot, owed = river.pot + 2 * river.price, river.price - river.bet(river.turn)
        spot = opening._replace(raises=min(2, river.raises))
        spot = priced(spot, owed / pot, (river.stack - river.price) / pot)
        folds, calls, raises = ranges.rates(belief, spot)[buckets].T
        sizes = [move for move in moves if move > river.price]
        # Most people have one size, so the one that was really bet stands for all.
        real = [move for move in sizes if (*river.line, move) == now.line[: len(river.line) + 1]]
        overbets, made = ranges.overbets(seat, spot)[buckets], {}
        for move in real or sizes:
            overbet = ramp((move - river.price) / pot, *OVERBETS)
            made[move] = (raises + overbet * (overbets - raises)) / len(real or sizes)
        raised = sum(made.values(), 0 * raises)
        made[FOLD] = folds.clip(max=1 - raised)
        made[river.price] = 1 - raised - made[FOLD]
        return [made.get(move, 0 * calls) for move in moves]

    return ExpectedPlay(1 - now.turn, trust, shares) if trust > LEAST_TRUST else None


def _write(view: ChipsView, river: River, move: int) -> str:
    if move == FOLD:
        return give_up(view)
    if move == river.price or not view.raises:
        return stay(view)
    return raise_to(min(max(move, view.raises[0]), view.raises[-1]))
