"""What a hand is, which of several wins, and why."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tapete.core.cards import FrenchCard
from tapete.core.poker.evaluator import (
    HAND_SIZE,
    SETS,
    Category,
    category_of,
    encode,
    ranks_of,
    strength,
)

Cards = tuple[FrenchCard, ...]

FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@dataclass(frozen=True, slots=True)
class Ranking:
    strength: int
    cards: Cards  # the five that play, in the order in which they break a tie

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def made_of(self) -> Cards:
        """The cards that make the category; the rest are kickers."""
        return self.cards[: sum(SETS.get(self.category, (HAND_SIZE,)))]

    @property
    def kickers(self) -> Cards:
        return self.cards[len(self.made_of) :]


class Edge(StrEnum):
    """What set the best hand apart from the next."""

    CATEGORY = "category"
    RANK = "rank"
    KICKER = "kicker"
    TIE = "tie"


@dataclass(frozen=True, slots=True)
class HandVerdict:
    winners: tuple[int, ...]
    best: Ranking
    runner_up: Ranking  # an equal hand, in a tie
    edge: Edge
    place: int | None = None  # which of the five cards decided, within one category


def rank_hand(cards: Sequence[FrenchCard]) -> Ranking:
    """The best five of five to seven cards."""
    value = strength(encode(cards))
    pool = list(cards)
    if category_of(value) in FLUSHES:
        [(suit, _)] = Counter(card.suit for card in cards).most_common(1)
        pool = [card for card in cards if card.suit == suit]
    five = []
    for rank in ranks_of(value):
        five.append(pool.pop([card.rank for card in pool].index(rank)))
    return Ranking(value, tuple(five))


def judge(hands: Mapping[int, Ranking]) -> HandVerdict:
    """Between two or more hands, by seat. The winners keep the order that they were given in."""
    best, runner_up, *_ = sorted(hands.values(), key=lambda hand: -hand.strength)
    winners = tuple(seat for seat, hand in hands.items() if hand.strength == best.strength)
    if len(winners) > 1:
        return HandVerdict(winners, best, runner_up, Edge.TIE)
    if best.category != runner_up.category:
        return HandVerdict(winners, best, runner_up, Edge.CATEGORY)
    place = next(n for n in range(HAND_SIZE) if best.cards[n].rank != runner_up.cards[n].rank)
    edge = Edge.RANK if place < len(best.made_of) else Edge.KICKER
    return HandVerdict(winners, best, runner_up, edge, place)
