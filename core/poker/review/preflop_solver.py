"""Solves one decision before the flop, for all 169 hands at once. Amounts are in big blinds.

After a raise, each rival in turn folds or plays on. The first who plays on is alone with the
raiser, and the two may raise each other until one folds or calls. A player who comes in ahead of
others pays a toll for the times that one of them wakes up with a hand.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from tapete.core.poker.review import matchups
from tapete.core.poker.review.matchups import ANY_HAND, EDGES, MEETS, POSITION, WINS, Weights
from tapete.core.regret_matching import DecisionLearner

ITERATIONS = 50
OPEN, SHORT_OPEN, SHORT = 2.5, 2.0, 30  # times the blind; the stack under which raises are smaller
COMMITTED = 0.36  # of a stack: a bigger raise is made as an all-in
MOST_POTS, MOST_BLINDS = 8, 60  # that a sound player goes all-in for, when a raise would do
PUSH_OR_FOLD = 10
# By the raises so far: the best hands, with which those still to speak would raise again.
WAKES_UP = 0.22, 0.11, 0.035
LIMP_COST = 0.15  # at the least, when first in and not the small blind: it can't win the blinds
LIMP_KEEPS = 0.75  # of a good hand's value, at the least, since someone behind may raise
PRICED_IN = 0.25  # whoever is in already calls a raise that needs less of the pot than this
SLIP = 1e-4  # every hand makes every move this often, so that each move gets an answer
HERO, RIVAL = range(2)


class Rival(NamedTuple):
    bet: float
    reach: float  # the most that they and the hero can both bet
    later: bool  # speaks after the hero, from the flop on
    waiting: bool  # has yet to speak, or to answer the last raise


class PreflopSpot(NamedTuple):
    """One player's decision. That player is the hero."""

    bet: float
    price: float
    dead: float  # antes, and the bets of those who folded
    raises: int
    rivals: tuple[Rival, ...]  # in the order in which they would answer
    sizes: tuple[float, ...] = ()  # the raises to consider


def usual_raises(
    price: float, pot: float, reach: float, raises: int, later: bool, callers: int = 0
) -> tuple[float, ...]:
    """`pot` is as a call would leave it, and `later` whether the raiser would have position."""
    if reach <= price:
        return ()
    short = reach < SHORT * (price if raises == 0 else 1)
    if raises == 0:
        times = (SHORT_OPEN if short else OPEN) + 0.5 * (not later) + callers
    elif raises == 1:
        times = (3 if later else 4) - 0.5 * short + callers
    else:
        times = 2.3
    if times * price > COMMITTED * reach or raises > 2 or reach <= PUSH_OR_FOLD:
        return (reach,)
    return (
        (times * price, reach) if reach <= min(MOST_POTS * pot, MOST_BLINDS) else (times * price,)
    )


class RaisedPot:
    """The answer to a raise, with all that can follow. Arrays have a row for each rival.

    Its moves are to fold, to call, and each raise. Values count from the start of the hand.
    """

    def __init__(self, table: "_Table", mover: int, bet: Weights, total: float, raises: int):
        self._mover, self._bet, self._dead = mover, bet, table.dead
        self._called = np.minimum(np.float32(total), table.reach)
        pot = table.dead + 2 * self._called
        self._pot, self._later_pot = pot, pot * matchups.depth(pot, table.reach - self._called)
        initiative = matchups.initiative(raises) * (1 if mover == RIVAL else -1)
        self._position = self._later_pot * (table.hero_position + initiative)
        later = (table.hero_position.mean() > 0) == (mover == HERO)
        sizes = usual_raises(total, pot.max(), table.reach.max(), raises, later, int(not raises))
        self.sizes = sizes
        self._next = [RaisedPot(table, 1 - mover, self._called, size, raises + 1) for size in sizes]
        self.learner = DecisionLearner(2 + len(sizes), len(bet), len(MEETS))
        self.tolls: Weights | None = None  # on each move, when this is a rival's first answer

    def values(self, player: int, other: Weights, number: int) -> Weights:
        """For each of the player's hands, summed over `other`, the other's hands that get here.

        Both learn on the way, in the iteration of that number, unless it is 0.
        """
        if player == self._mover:
            met = other @ MEETS
            raised = [duel.values(player, other, number) for duel in self._next]
            values = np.array([-self._bet * met, self._flop(player, other, met), *raised])
            if self.tolls is not None:
                values -= self.tolls * met
            return self.learner.learn(values, met) if number else self.learner.worth(values)
        played = self.learner.mix * other
        self.learner.remember(played, number)
        folded, called, *raising = played
        worth = self._flop(player, called, called @ MEETS)
        if self.tolls is None:  # a fold at the first answer only passes the turn on
            worth += (self._dead + self._bet) * (folded @ MEETS)
        for duel, hands in zip(self._next, raising, strict=True):
            worth += duel.values(player, hands, number)
        return worth

    def learners(self) -> Iterator[DecisionLearner]:
        yield self.learner
        for duel in self._next:
            yield from duel.learners()

    def _flop(self, player: int, other: Weights, met: Weights) -> Weights:
        position = self._position if player == HERO else -self._position
        worth: Weights = self._pot * (other @ WINS) + (position - self._called) * met
        return worth + self._later_pot * (other @ EDGES) if self.sizes else worth


class _Table:
    """The rivals who can answer a raise, each in a row."""

    def __init__(self, spot: PreflopSpot) -> None:
        self.rows = [row for row, rival in enumerate(spot.rivals) if rival.reach > rival.bet]
        columns = np.array([spot.rivals[row] for row in self.rows], np.float32).reshape(-1, 4).T
        self.bet, self.reach, later, _ = columns[..., None]
        self.hero_position = POSITION * (1 - 2 * later)
        # A rival who is all-in already wins back about what they put in.
        self.dead = spot.dead + self.bet.sum() - self.bet


class PreflopSolution:
    """Its moves are to fold, to check or call, and each of the spot's sizes."""

    def __init__(self, spot: PreflopSpot, own: Weights, ranges: Sequence[Weights]) -> None:
        self._spot, self._table = spot, _Table(spot)
        first, *others = spot.rivals
        # A limp that only the big blind can answer is played out like a raise.
        self._limps = not others and first.waiting and first.reach > spot.price
        self._totals = (spot.price,) * self._limps + spot.sizes
        self._duels = [self._duel(total, ranges) for total in self._totals]
        first_in = all(rival.waiting for rival in spot.rivals) and spot.bet < spot.price
        self.limp_is_unsound = first_in and not spot.raises and bool(others)
        pushes = first_in and not spot.raises and first.reach <= PUSH_OR_FOLD
        self._never_calls = bool(spot.sizes) and (self.limp_is_unsound or pushes)
        self._learner = DecisionLearner(2 + len(spot.sizes), len(MEETS))
        self._train(own, ranges)
        self.shares = self._learner.mix

    def values(self, ranges: Sequence[Weights]) -> Weights:
        """What each move wins beyond a fold, if the rivals hold these ranges and play as solved."""
        values = self._values(ranges, self._endings(ranges), 0)
        if self.limp_is_unsound:
            best = np.delete(values, 1, axis=0).max(axis=0)
            trapping = np.where(best > 0, np.maximum(values[1], LIMP_KEEPS * best), values[1])
            values[1] = np.minimum(trapping, best - LIMP_COST)
        return values

    def _train(self, own: Weights, ranges: Sequence[Weights]) -> None:
        endings, rivals = self._endings(ranges), self._rows(ranges)
        for number in range(1, ITERATIONS + 1):
            values = self._values(ranges, endings, number)
            if self._never_calls:
                values[1] = values.min(axis=0) - 1
            if self._spot.bet == self._spot.price:
                values[0] = values[1] - 1
            self._learner.learn(values)
            self._learner.remember(self._learner.mix, number)
            for duel, mix in zip(self._duels[::-1], self._learner.mix[::-1], strict=False):
                duel.values(RIVAL, own * (mix + SLIP) * _turns(duel, rivals)[0], number)
        for learner in (self._learner, *(one for duel in self._duels for one in duel.learners())):
            learner.settle()

    def _values(self, ranges: Sequence[Weights], endings: Weights, number: int) -> Weights:
        (called, unanswered, *crowded), rivals = endings, self._rows(ranges)
        values = [] if self._limps else [called]
        for duel, most in zip(self._duels, crowded, strict=True):
            turns, all_fold = _turns(duel, rivals)
            answered = (turns * duel.values(HERO, rivals, number)).sum(axis=0)
            values.append(np.minimum(answered + all_fold * unanswered, most))
        return np.array([np.zeros_like(called), *(one + self._spot.bet for one in values)])

    def _rows(self, ranges: Sequence[Weights]) -> Weights:
        return np.array(ranges)[self._table.rows]

    def _duel(self, total: float, ranges: Sequence[Weights]) -> RaisedPot:
        table, raises = self._table, self._spot.raises + (total > self._spot.price)
        duel, rivals = RaisedPot(table, RIVAL, table.bet, total, raises), list(self._rows(ranges))
        duel.tolls = np.zeros_like(duel.learner.mix)
        for row, reach in enumerate(table.reach[:, 0]):
            for move, size in enumerate((total, *duel.sizes), 1):
                behind = rivals[row + 1 :]
                duel.tolls[move, row] = _toll(behind, size, reach, raises + (move > 1))
        return duel

    def _endings(self, ranges: Sequence[Weights]) -> Weights:
        """What a call is worth, a raise to which everyone folds who can, and each at the most."""
        spot, pairs = self._spot, list(zip(self._spot.rivals, ranges, strict=True))
        matched = [(one, hands) for one, hands in pairs if one.bet >= min(spot.price, one.reach)]
        all_in = [(one, hands) for one, hands in pairs if one.bet >= one.reach]
        behind = [hands for one, hands in pairs if one.waiting]
        toll = _toll(behind, spot.price, max(one.reach for one in spot.rivals), spot.raises)
        endings = [_showdown(spot, matched) - toll, _showdown(spot, all_in)]
        return np.array(endings + [_crowded(spot, one, ranges) for one in self._totals], np.float32)


def _crowded(spot: PreflopSpot, total: float, ranges: Sequence[Weights]) -> Weights:
    """What a raise is worth if it is so small that several must call it. Otherwise infinite."""
    more, pot = total - spot.price, spot.dead + total + sum(one.bet for one in spot.rivals)
    calls = [one.bet == spot.price and one.reach >= total for one in spot.rivals]
    if sum(calls) < 2 or more > PRICED_IN * (pot + more):
        return np.inf * ANY_HAND
    pairs = zip(spot.rivals, calls, strict=True)
    rivals = tuple(one._replace(bet=total) if called else one for one, called in pairs)
    callers = [*compress(zip(rivals, ranges, strict=True), calls)]
    raised = spot._replace(price=total, raises=spot.raises + 1, rivals=rivals)
    behind = [hands for one, hands in zip(rivals, ranges, strict=True) if one.waiting]
    reach = max(one.reach for one in rivals)
    return _showdown(raised, callers) - _toll(behind * (total < reach), total, reach, raised.raises)


def _turns(duel: RaisedPot, rivals: Weights) -> tuple[Weights, Weights]:
    """For each of the hero's hands: the weight of each rival's turn, and how often all fold."""
    met = rivals @ MEETS
    passed = np.cumprod((rivals * duel.learner.mix[0]) @ MEETS / met, axis=0)
    turns = 1 / met
    turns[1:] *= passed[:-1]
    return turns, passed[-1]


def _toll(behind: Sequence[Weights], total: float, reach: float, raises: int) -> Weights:
    """What each hand loses to a raise from those behind, having bet that much."""
    strong = matchups.best_hands(WAKES_UP[min(raises, len(WAKES_UP) - 1)])
    quiet = prod(1 - matchups.width(hands * strong) / matchups.width(hands) for hands in behind)
    exposed = np.clip((0.56 - matchups.equity_against(strong)) / 0.2, 0, 1)
    # An all-in can't be raised out of the pot: it only has one more hand to beat.
    lost = total if total < reach else 0.5 * reach
    toll: Weights = (1 - quiet) * lost * exposed
    return toll


def _showdown(spot: PreflopSpot, rivals: Sequence[tuple[Rival, Weights]]) -> Weights:
    """What matching the price is worth, if just these rivals see the flop."""
    bets = [spot.price, *(rival.bet for rival in spot.rivals)]
    worth, potted = -spot.price * ANY_HAND, 0.0
    for level in sorted({spot.price, *(rival.bet for rival, _ in rivals)}):
        chips = spot.dead + sum(min(bet, level) for bet in bets) - potted
        worth += chips * matchups.equity_among([hands for one, hands in rivals if one.bet >= level])
        potted += chips
    for rival, hands in rivals:
        edge = hands @ EDGES / (hands @ MEETS) + (-POSITION if rival.later else POSITION)
        edge -= matchups.initiative(spot.raises)
        edge += matchups.SETS * matchups.IS_PAIR * sqrt(len(rivals) - 1)
        depth = matchups.depth(potted, rival.reach - rival.bet)
        worth += potted * depth * edge * sqrt(2 / (len(rivals) + 1)) / len(rivals)
    return worth
