"""The hands that each player may hold, going by how they have played, and showdowns with them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from tapete.core.cards import FRENCH
from tapete.core.poker.bots.buckets import board_at, every_bucket, five_card_bucket
from tapete.core.poker.bots.history import HandHistory, PastMove
from tapete.core.poker.bots.reads import BLUFF, Belief, Reads, every_rate
from tapete.core.poker.bots.spots import CALL, SMALL, Spot
from tapete.core.poker.bots.strategy import Strategy, strategy_for
from tapete.core.poker.drawing import prospects, sensible_keep
from tapete.core.poker.evaluator import HAND_SIZE, encode, strength
from tapete.core.poker.holes import HOLES, Floats, Ints, possible
from tapete.core.poker.pots import Pot, make_pots
from tapete.core.poker.view import ChipsView

Showdown = Mapping[int, int]  # each seat's strength

UNLIKELY = 0.03  # a kind of rival that is believed in less is left out, to save time
# How often a move is made with a hand that shouldn't make it.
TRAP = 0.05  # a check or a call, with chips behind
SLIP = 0.004  # any other
DRAW_HANDS = 5000
_HOLE_CODES = [encode(hole) for hole in HOLES]


class DrawHands(NamedTuple):
    """Random hands of five-card draw, exchanged sensibly."""

    buckets: Ints  # by round, band or draw, and hand
    drew: Ints
    strengths: list[int]


@dataclass(frozen=True)
class Ranges:
    """A range has a weight for each of HOLES, or in five-card draw for each hand of a sample."""

    view: ChipsView
    hand: HandHistory
    reads: Reads
    random: Random
    width: float = 1  # every rival's ranges are taken to be this many times as wide

    @property
    def strategy(self) -> Strategy:
        return strategy_for(self.view.variant, len(self.view.order))

    def buckets(self, street: int) -> Ints:
        """The number of each hand's bucket in that round."""
        if self.view.variant == "draw":
            return self.strategy.numbers(street, *_draw_hands().buckets[street])
        return self.strategy.numbers(street, *every_bucket(board_at(self.view.board, street)))

    def dealt(self, seat: int) -> Floats:
        """The range that the board, or the seat's exchange, leaves."""
        if self.view.variant == "holdem":
            return possible(self.view.board).astype(float)
        drew, draws = self.hand.drew.get(seat), _draw_hands().drew
        if drew is None or (not drew and self.reads[seat].stands_on_anything()):
            return np.ones(len(draws))
        return np.where(draws == min(drew, HAND_SIZE - 1), 1.0, 0.0)

    def weights(self, seat: int, rounds: int | None = None) -> Floats:
        """For each hand, the chance that it plays the first rounds, or all, as the seat did.

        It is what the whole table can tell, so it doesn't rule out this view's own cards.
        """
        weights = self.dealt(seat)
        for choice in self.hand.choices:
            if choice.seat == seat and (rounds is None or choice.spot.street < rounds):
                weights *= self._likelihood(choice)[self.buckets(choice.spot.street)]
        return weights

    def rates(self, belief: Belief, spot: Spot) -> Floats:
        """By bucket, how often such a player folds, calls and raises."""
        likely = {kind: weight for kind, weight in belief.items() if weight > UNLIKELY}
        rates = [every_rate(kind, self.strategy, spot) for kind in likely]
        mean: Floats = np.average(rates, axis=0, weights=list(likely.values()))
        return mean

    def overbets(self, seat: int, spot: Spot) -> Floats:
        """By bucket, how often the seat overbets: its best hands, and the bluffs it has shown."""
        read, ranks = self.reads[seat], self.strategy.ranks(spot.street)
        rate, bluffs = read.overbets(spot) * self.width, read.bluffs(spot)
        value = 1 / (1 + (ranks / (rate * (1 - bluffs))) ** 3)
        made: Floats = value + (1 - value) * (ranks > BLUFF) * min(1, rate * bluffs / (1 - BLUFF))
        return made

    def showdowns(self, rivals: Sequence[int], count: int) -> list[Showdown]:
        if self.view.variant == "holdem":
            return list(self._holdem_showdowns(rivals, count))
        cards = self.view.cards
        ways = prospects(cards, sensible_keep(cards) if self.view.may_exchange else cards)
        own = self.random.choices(list(ways), list(ways.values()), k=count)
        finals = [self.draw_finals(seat, count) for seat in rivals]
        seats = self._seats(rivals)
        return [dict(zip(seats, each, strict=True)) for each in zip(own, *finals, strict=True)]

    def draw_finals(self, seat: int, count: int) -> list[int]:
        """Strengths that a rival in five-card draw may end with."""
        return self.random.choices(_draw_hands().strengths, self.weights(seat).tolist(), k=count)

    def chance_of_first_round(self, seat: int) -> float:
        """That a random hand plays the first round as the seat did."""
        unseen = possible(self.view.cards) if self.view.variant == "holdem" else True
        played, dealt = self.weights(seat, 1) * unseen, self.dealt(seat) * unseen
        return min(1, float(played.sum() / dealt.sum()))

    def _seats(self, rivals: Sequence[int]) -> tuple[int, ...]:
        assert self.view.seat is not None
        return self.view.seat, *rivals

    def _holdem_showdowns(self, rivals: Sequence[int], count: int) -> Iterator[Showdown]:
        own, board = encode(self.view.cards), encode(self.view.board)
        seen = {*own, *board}
        unseen = [code for code in encode(FRENCH.cards) if code not in seen]
        ranges = [(self.weights(seat) * possible(self.view.cards)).tolist() for seat in rivals]
        holes = [self.random.choices(_HOLE_CODES, weights, k=count) for weights in ranges]
        seats, to_come = self._seats(rivals), HAND_SIZE - len(board)
        for hands in zip(*holes, strict=True):
            # Rivals are imagined apart. Two may share a card, which moves the result very little.
            held = {code for codes in hands for code in codes}
            cards = self.random.sample(unseen, to_come + len(held)) if to_come else []
            full = board + [code for code in cards if code not in held][:to_come]
            yield dict(zip(seats, [strength(full + hole) for hole in (own, *hands)], strict=True))

    def _likelihood(self, choice: PastMove) -> Floats:
        """By bucket, the chance of that choice."""
        spot, move = choice.spot, min(choice.move, SMALL)
        like = self.strategy.promotions(spot.street, self.width * choice.turn.width)
        usual: Floats = self.rates(self.reads[choice.seat].belief(spot), spot)[like, move]
        usual += TRAP if move == CALL and spot.depth else SLIP
        if not choice.overbet:
            return usual
        # Overbets are far rarer, so the usual reading is scaled down before the two are blended.
        rare = self.overbets(choice.seat, spot)
        dealt = self.buckets(spot.street)
        usual *= rare[dealt].sum() / usual[dealt].sum()
        usual += choice.overbet * (rare - usual)
        return usual


def winnings(seat: int, pots: Sequence[Pot], showdown: Showdown) -> float:
    won = 0.0
    for pot in pots:
        strengths = [showdown[other] for other in pot.seats]
        if seat in pot.seats and showdown[seat] == max(strengths):
            won += pot.chips / strengths.count(showdown[seat])
    return won


@cache
def _draw_hands() -> DrawHands:
    """The sample is always the same."""
    random, buckets, drew, strengths = Random(0), [], [], []
    for _ in range(DRAW_HANDS):
        cards = tuple(random.sample(FRENCH.cards, 2 * HAND_SIZE))
        keep = sensible_keep(cards[:HAND_SIZE])
        final = (keep + cards[HAND_SIZE:])[:HAND_SIZE]
        buckets.append([five_card_bucket(cards[:HAND_SIZE], True), five_card_bucket(final, False)])
        drew.append(HAND_SIZE - len(keep))
        strengths.append(strength(encode(final)))
    return DrawHands(np.array(buckets).transpose(1, 2, 0), np.array(drew), strengths)


def call_results(ranges: Ranges, count: int) -> list[float]:
    """What a call gains over a fold, in each of `count` showdowns, if nobody bets again."""
    view, seat = ranges.view, ranges.view.seat
    assert seat is not None
    paid = list(ranges.hand.paid)
    paid[seat] += view.owed
    rivals = [r for r in view.rivals if paid[r] >= paid[seat] or view.players[r].all_in]
    pots = make_pots(paid, ranges.hand.antes, [seat, *rivals])
    return [winnings(seat, pots, one) - view.owed for one in ranges.showdowns(rivals, count)]
