"""How often a trained bot makes each move. docs/bots.md gives the reasons.

It decides for all the hands that it might hold at once, since how much of them it folds matters
as much as which.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np

from tapete.core.poker import holes
from tapete.core.poker.bots.base import give_up, raise_to, stay
from tapete.core.poker.bots.buckets import Bucket, five_card_bucket, holdem_buckets
from tapete.core.poker.bots.history import HandHistory, Raise, Situation, ramp
from tapete.core.poker.bots.mixes import best_share, move, styled, widen
from tapete.core.poker.bots.ranges import UNLIKELY, Ranges, call_results
from tapete.core.poker.bots.reads import USUAL_BLUFFS, Belief, Reads
from tapete.core.poker.bots.river import RIVER, find_river, river_strategy
from tapete.core.poker.bots.spots import (
    ALL_IN,
    BIG,
    CALL,
    FOLD,
    PUSH_OR_FOLD,
    SMALL,
    Spot,
    pot_share,
)
from tapete.core.poker.bots.strategy import SOUND, counter_for
from tapete.core.poker.bots.style import NO_LEAN, Style
from tapete.core.poker.holes import Floats, Ints
from tapete.core.poker.view import ChipsView

SHOWDOWNS = 500  # imagined, to answer an all-in
COMMITTED = 0.6  # a raise of this share of what is left goes all-in instead
BLINDS = 2
LOOSEST = Style(calling=1.5, raising=1.5)  # that a counter may be, ahead of the blinds
DEEP = 20  # big blinds
PLAYABLE = 0.2  # deeper than that, only this share of hands goes all-in in the first round
# The equity that a call needs beyond the pot odds.
CAUTION, FULL_CAUTION_AT = 0.05, 60  # big blinds: the better player can wait for a better spot
EACH_PLAYER_BEHIND = 0.015
MORE_BETS_TO_COME = 0.05
RERAISE = 0.65  # the equity with which it may raise an overbet
# Of the defence that leaves a bluff no gain. It is under 1, as a hand that checks can win too.
DEFENCE = 0.85
BOLDNESS = 0.4, 1  # from a rival who raises too seldom to be bluffing, to one who gets that defence
TOO_BOLD = 1.2, 2  # between these, a rival's raises of bets make it give up its counters
MISREAD = 0.1  # a raise may be recorded as of another size than was meant


class Policy:
    """One bot's way of betting, and what it has learnt."""

    def __init__(self, style: Style = NO_LEAN, adapts: bool = True) -> None:
        self._style = style
        self._adapts = adapts
        self._reads = Reads()

    def chances(self, view: ChipsView, random: Random) -> dict[str, float]:
        """Of each move, with the cards in that view."""
        plan = self.plan(view, random)
        if solved := plan.solved():
            return {move: float(row[holes.number(view.cards)]) for move, row in solved.items()}
        bucket = plan.ranges.strategy.number(view.street, own_bucket(view))
        trained = plan.trained(np.array([bucket]), _imagined_equity)
        return {move: float(row[0]) for move, row in trained.items()}

    def plan(self, view: ChipsView, random: Random) -> "TurnPlan":
        if self._adapts:
            self._reads.study(view)
        ranges = Ranges(view, HandHistory(view.recent), self._reads, random, self._style.calling)
        return TurnPlan(ranges, self._style, self._adapts)


@dataclass(frozen=True)
class TurnPlan:
    """For one turn."""

    ranges: Ranges
    style: Style
    adapts: bool

    def solved(self) -> dict[str, Floats] | None:
        """By move and hole, on a river between two. A bot with a style never solves."""
        river = find_river(self.ranges.view, self.ranges.hand)
        if river is None or self.style != NO_LEAN:
            return None
        return river_strategy(self.ranges, river, self.own_range(RIVER))

    def trained(self, buckets: Ints, equities: Callable[[Ranges], Floats]) -> dict[str, Floats]:
        """By move, for hands in those buckets, which have those equities if they call."""
        view, hand = self.ranges.view, self.ranges.hand
        assert view.seat is not None
        turn, left = hand.turn(view.seat), hand.left_after_call(view.seat)
        own = self.own_range(view.street + 1)
        mixes = self._by_table(turn, own)[buckets]
        if turn.faced and (weight := _by_the_odds(turn.faced)):
            equity = equities(self.ranges)
            calls = np.maximum(
                equity > _needed(view, turn.spot, left), self._best(turn, own)[buckets]
            )
            raises = mixes[:, SMALL:] * (equity > RERAISE)[:, None] * calls[:, None]
            mixes += weight * (
                np.column_stack([1 - calls, calls - raises.sum(axis=1), raises]) - mixes
            )
        moves = [give_up(view), stay(view)]
        for size in (SMALL, BIG, ALL_IN):
            total = _raise_total(view, turn.spot, size, left) if view.raises else None
            moves.append(stay(view) if total is None else raise_to(total))
            if (
                total
                and total == view.raises[-1]
                and not view.street
                and left > DEEP * view.blinds[1]
            ):
                junk = self.ranges.strategy.ranks(0)[buckets] > PLAYABLE
                move(mixes, size, FOLD if turn.spot.raises > 1 else CALL, junk * 1.0)
        return {
            name: mixes[:, [each == name for each in moves]].sum(axis=1).clip(min=0)
            for name in moves
        }

    def own_range(self, rounds: int) -> Floats:
        """The hands with which this bot plays those first rounds as it did."""
        ranges, seat = self.ranges, self.ranges.view.seat
        assert seat is not None
        own = ranges.dealt(seat)
        for choice in ranges.hand.choices:
            if choice.seat != seat or choice.spot.street >= rounds:
                continue
            mixes, faced = self._by_table(choice.turn, own), choice.turn.faced
            made = mixes[:, choice.move]
            if choice.move > CALL:
                made = made + MISREAD * mixes[:, SMALL:].sum(axis=1)
            if faced:
                made = made * (1 + _by_the_odds(faced) * (self._best(choice.turn, own) - 1))
            own = own * (made + 1e-4)[ranges.buckets(choice.spot.street)]
        return own

    def _by_table(self, turn: Situation, own: Floats) -> Floats:
        """By bucket. A raise is answered as the trained sizes around it are."""
        like = turn.faced.like if turn.faced else ((turn.spot, 1),)
        mixes: Floats = np.sum([weight * self._countered(turn, spot) for spot, weight in like], 0)
        strategy, weights = self.ranges.strategy, self._by_bucket(turn, own)
        if turn.width != 1:
            widen(mixes, strategy, turn.spot, weights, turn.width)
        if turn.faced:
            move(mixes, FOLD, CALL, turn.faced.smallness)
            folded = weights * mixes[:, FOLD]
            short = self._defence(turn) - (1 - folded.sum())
            move(mixes, FOLD, CALL, best_share(strategy, turn.spot.street, folded, short))
        return mixes

    def _countered(self, turn: Situation, spot: Spot) -> Floats:
        """The counters to each kind of rival, by how likely that kind seems."""
        view, hand, reads = self.ranges.view, self.ranges.hand, self.ranges.reads
        pat = (rival for rival in turn.rivals if spot.street and hand.drew.get(rival) == 0)
        if any(reads[rival].stands_on_anything() for rival in pat):
            spot = spot._replace(rival_drew=3)
        belief, sound = self._belief(turn), self.ranges.strategy
        counters = [counter_for(view.variant, len(view.order), kind, spot) for kind in belief]
        each = [styled(self.style, counter, spot) for counter in counters]
        mixes: Floats = np.average(each, axis=0, weights=list(belief.values()))
        if spot.behind >= BLINDS:
            # A counter takes every rival to be of one kind, which is rash with several to act.
            rash = styled(LOOSEST, sound, spot)[:, FOLD] > 0.5
            mixes[rash] = styled(self.style, sound, spot)[rash]
        return mixes

    def _belief(self, turn: Situation) -> Belief:
        """About the raiser, or else about any of the rivals."""
        if not self.adapts:
            return {SOUND: 1}
        rivals = [turn.faced.seat] if turn.faced else turn.rivals
        reads, street = [self.ranges.reads[rival] for rival in rivals], turn.spot.street
        beliefs = [read.belief(turn.spot) for read in reads]
        # A counter bets thinly and checks only weak hands, which a bold raiser would punish.
        wary = fmean(ramp(read.boldness(street, True), *TOO_BOLD) for read in reads) * (street > 0)
        mean = {kind: (1 - wary) * fmean(each[kind] for each in beliefs) for kind in beliefs[0]}
        mean[SOUND] += wary
        return {kind: chance for kind, chance in mean.items() if chance > UNLIKELY}

    def _defence(self, turn: Situation) -> float:
        """The least share of its range with which it stays. It is less for an honest raiser."""
        faced = turn.faced
        assert faced is not None
        read = self.ranges.reads[faced.seat]
        usual = ramp(read.boldness(turn.spot.street, turn.spot.raises > 1), *BOLDNESS)
        shown = min(1, read.bluffs(turn.spot) / USUAL_BLUFFS)
        doubt = usual + faced.overbet * (shown - usual)
        return DEFENCE * faced.defence * doubt * min(1, self.style.calling)

    def _best(self, turn: Situation, own: Floats) -> Floats:
        """By bucket, the part of its range that makes up that defence."""
        weights = self._by_bucket(turn, own)
        return best_share(self.ranges.strategy, turn.spot.street, weights, self._defence(turn))

    def _by_bucket(self, turn: Situation, own: Floats) -> Floats:
        street = turn.spot.street
        size = len(self.ranges.strategy.ranks(street))
        return np.bincount(self.ranges.buckets(street), own, size) / float(own.sum())


def own_bucket(view: ChipsView) -> Bucket:
    if view.variant == "holdem":
        return holdem_buckets(view.board)(view.cards)
    return five_card_bucket(view.cards, view.may_exchange)


def _by_the_odds(faced: Raise) -> float:
    """How far the price and the raiser's range settle the matter, and not the tables."""
    return max(faced.overbet, faced.committed)


def _imagined_equity(ranges: Ranges) -> Floats:
    view = ranges.view
    gain = fmean(call_results(ranges, SHOWDOWNS))
    return np.array([view.pot_odds + gain / (view.winnable + view.owed)])


def _needed(view: ChipsView, spot: Spot, left: int) -> float:
    caution = CAUTION * min(1, view.owed / view.blinds[1] / FULL_CAUTION_AT)
    later_bets = MORE_BETS_TO_COME * min(1, left / view.owed)
    return view.pot_odds + caution + later_bets + EACH_PLAYER_BEHIND * spot.behind


def _raise_total(view: ChipsView, spot: Spot, size: int, left: int) -> int:
    """In halves of the small blind, as people bet."""
    short = not spot.street and not spot.raises and spot.depth <= PUSH_OR_FOLD
    if size == ALL_IN or short:
        return view.raises[-1]
    unit = max(1, view.blinds[0] // 2)
    total = max(view.raises[0], view.raise_to(pot_share(spot.street, size)) // unit * unit)
    price = max(player.bet for player in view.players)
    return view.raises[-1] if total - price > COMMITTED * left else total
