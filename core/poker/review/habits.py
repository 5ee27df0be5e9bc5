"""How players are taken to play after the flop, which narrows their ranges move by move.

They bet their best hands, and as many bluffs as the size allows. They fold no more than would
make every bluff pay. A tighter or looser rival does less or more of both.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from tapete.core.poker.holes import HOLES, Floats
from tapete.core.poker.review.boards import Board
from tapete.core.poker.review.estimates import Looseness
from tapete.core.poker.review.moments import FOLDED, Moment

USUAL_SIZE, HUGE = 0.66, 3  # pots
TINY = 0.15  # pots: people bluff a smaller bet as often as one of this size
COMMITTED = 0.6  # a raise of this share of what is left is made as an all-in
FOR_VALUE = 0.5, 0.17, 0.1  # the share of hands that make a tiny bet, raise, and raise again
# Bluffs that can improve are cheaper. By the cards on the board: how many, against the river's.
BLUFFS = {3: 2.0, 4: 1.5, 5: 1.0}
# For the same reason, this share of the hands that could fold to a raise go on;
# against a first bet, fewer.
AGAINST_DRAWS = {3: 0.3, 4: 0.2, 5: 0.0}
LEADS, BETS, RAISES = 0.2, 0.75, 0.55  # how often a hand that could, does; a lead is into a raiser
STUBBORN = 0.15  # of a range calls a bet of any size
FEW_FOLDS = 0.2  # of a range: players differ less over a bet that folds out fewer
SURPRISE = 0.004  # how often a hand makes a move that is not its own


@dataclass(frozen=True)
class RangedMoment:
    """A moment, with the range of each seat."""

    moment: Moment
    board: Board
    ranges: Mapping[int, Floats]
    rival: Looseness

    def after(self, seat: int, move: int) -> "RangedMoment":
        ranges = self.ranges
        if move != FOLDED:
            ranges = {**ranges, seat: ranges[seat] * self.shares(seat, move)}
        return replace(self, moment=self.moment.after(seat, move), ranges=ranges)

    def chance(self, seat: int, move: int) -> float:
        return self.board.chance(self.ranges[seat], self.shares(seat, move))

    def shares(self, seat: int, move: int) -> Floats:
        """How often each hole makes a move other than a fold."""
        moment = self.moment
        if move > moment.price:
            return self._raising(seat, min(move, moment.reach(seat)))
        total = raise_to(moment, seat, USUAL_SIZE)
        quiet = 1 - self._raising(seat, total) if total else 1
        return quiet * self.staying(seat)

    def _raising(self, seat: int, total: int) -> Floats:
        moment, own = self.moment, self.ranges[seat]
        size = max(0, total - moment.price) / (moment.pot + moment.owed(seat))
        place = self.board.places(own)
        ahead = np.prod([self.board.places(self.ranges[one]) for one in moment.rivals(seat)], 0)
        # A tiny bet is raised as freely as a check is bet at.
        raises = moment.raises - (moment.raises == 1) * max(0, 1 - _faced(moment) / USUAL_SIZE) ** 2
        best = np.interp(raises, range(len(FOR_VALUE)), FOR_VALUE) / (1 + size)
        # The bigger the bet, the more people differ in what they need for it.
        best *= self.rival.hands ** min(size, HUGE)
        value = _above((place + ahead) / 2, 1 - best, best / 5)
        bluff = (1 - value) * (self.board.draw + 0.1 * (1 - place) ** 2)
        odds = max(size, TINY) / (1 + max(size, TINY))
        ratio = BLUFFS[len(moment.board)] * odds / len(moment.rivals(seat))
        bluffs = self.rival.bluffs * ratio * (own @ value) / (own @ bluff + 1e-12)
        leads = moment.aggressor in moment.waiting(seat)
        often = np.interp(raises, (0, 1), (LEADS if leads and not raises else BETS, RAISES))
        wild = self.rival.wild.get(seat, 0)
        shares: Floats = (1 - wild) * np.minimum(value + bluffs * bluff, 1) + wild
        return float(often) * (shares + SURPRISE)

    def staying(self, seat: int) -> Floats:
        """How often each hole doesn't fold."""
        moment = self.moment
        if not moment.owed(seat):
            return np.ones(len(HOLES))
        risked = min(moment.call(seat), 1.6 * moment.owed(seat))
        pot = moment.pot - moment.price + moment.call(seat)
        # Several players share the duty to defend, though each does more than their part.
        defends = 1 - (risked / pot) ** (len(moment.rivals(seat)) ** -0.65)
        defends += (
            (1 - defends) * AGAINST_DRAWS[len(moment.board)] * (1 if moment.raises > 1 else 0.3)
        )
        # Nobody folds to a tiny bet, not even a tight player.
        defends = 1 - (1 - defends) * min(1, 2 * (1 - defends) / FEW_FOLDS)
        leaning = (self.rival.calls - 1) * min(1, (1 - defends) / FEW_FOLDS)
        defends = (1 + leaning) * max(defends, STUBBORN)
        blur = min(0.05, defends / 5, abs(1 - defends) / 2 + SURPRISE)
        stays = _above(self.board.places(self.ranges[seat]), 1 - defends, blur)
        return np.maximum(stays, SURPRISE)


def raise_to(moment: Moment, seat: int, pots: float) -> int | None:
    """The move that raises by that share of the pot, if the stacks allow any raise."""
    room = moment.reach(seat) - moment.price
    more = max(round(pots * (moment.pot + moment.owed(seat))), moment.blind, moment.owed(seat), 1)
    return None if room <= 0 else moment.price + (room if more > COMMITTED * room else more)


def _faced(moment: Moment) -> float:
    """The bet to match, as a share of the pot that the round began with."""
    return moment.price / (moment.pot - sum(moment.bets))


def _above(places: Floats, cut: float, blur: float) -> Floats:
    shares: Floats = (1 + np.tanh((places - cut) / (2 * blur))) / 2
    return shares
