"""Reshapes mixes: arrays of how often each bucket, in its row, makes each move."""

import numpy as np

from tapete.core.poker.bots.buckets import STRONG_DRAW
from tapete.core.poker.bots.rivals import DRAW_RANK
from tapete.core.poker.bots.spots import ALL_IN, BIG, CALL, FOLD, SMALL, Spot, allows
from tapete.core.poker.bots.strategy import Strategy
from tapete.core.poker.bots.style import NO_LEAN, Style
from tapete.core.poker.holes import Floats

WEAK, STRONG = 0.5, 0.15  # as the share of all hands that are stronger


def styled(style: Style, strategy: Strategy, spot: Spot) -> Floats:
    """The strategy in that spot, as a player of that style leans away from it."""
    sound = strategy.mixes(spot)
    if style == NO_LEAN:
        return sound
    # The strategy bluffs with some weak hands and not others, so a wider range must keep them.
    folds = sound[:, FOLD], strategy.mixes(spot, style.calling)[:, FOLD]
    fold = np.min(folds, axis=0) if style.calling > 1 else np.max(folds, axis=0)
    raises, others = sound[:, SMALL:], strategy.mixes(spot, style.raising)[:, SMALL:]
    more = (others - raises).sum(axis=1, keepdims=True)
    raises = np.where(more > 0 if style.raising > 1 else more < 0, others, raises)
    if style.calling <= 1 and not allows(spot, CALL):
        fold = 1 - raises.sum(axis=1)  # only a loose player limps with what it doesn't raise
    ranks = strategy.ranks(spot.street)
    if spot.street < 3 and spot.depth > 2:
        raises[ranks < STRONG] *= 1 - style.traps
    if spot.street or spot.raises:
        raises[ranks > WEAK] *= style.bluffs
    passive = (1 - raises.sum(axis=1)).clip(min=0)
    fold = fold.clip(0, passive)
    mixes = np.column_stack([fold, passive - fold, raises])
    cheapest = next((move for move in (SMALL, BIG, ALL_IN) if allows(spot, move)), None)
    if spot.street and cheapest is not None:
        move(mixes, FOLD if spot.price else CALL, cheapest, style.steals * (ranks > WEAK))
    return mixes


def widen(mixes: Floats, strategy: Strategy, spot: Spot, weights: Floats, width: float) -> None:
    """Play that many times as much of a range: add its best folds, or drop its worst hands."""
    played = weights * (1 - mixes[:, FOLD])
    if width > 1:
        more = (width - 1) * played.sum() * (1 - played.sum())
        entry = next(each for each in (CALL, SMALL, ALL_IN) if allows(spot, each))
        move(mixes, FOLD, entry, best_share(strategy, spot.street, weights - played, more))
    else:
        kept = best_share(strategy, spot.street, played, width * played.sum())
        for each in (CALL, SMALL, BIG, ALL_IN):
            move(mixes, each, FOLD, 1 - kept)


def move(mixes: Floats, source: int, target: int, share: Floats | float) -> None:
    """Turn that share of one move into another."""
    moved = share * mixes[:, source]
    mixes[:, source] -= moved
    mixes[:, target] += moved


def best_share(strategy: Strategy, street: int, weights: Floats, wanted: float) -> Floats:
    """How much of each bucket to take, the best first, for that much weight in all."""
    draws = np.array([bucket.draw for bucket in strategy.buckets(street)])
    ranks = strategy.ranks(street)
    order = np.lexsort((-draws, np.where(draws == STRONG_DRAW, ranks.clip(max=DRAW_RANK), ranks)))
    better = np.empty_like(weights)
    better[order] = weights[order].cumsum() - weights[order]
    taken: Floats = (wanted - better) / weights.clip(min=1e-12)
    return taken.clip(0, 1)
