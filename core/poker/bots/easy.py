"""The yardstick that the other bots are measured against. Never tune it."""

from tapete.core.poker.bots.base import PokerBot, give_up, raise_to, stay
from tapete.core.poker.drawing import plain_keep
from tapete.core.poker.evaluator import Category, category_of, encode, strength
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

RAISES = 0.10


class Easy(PokerBot):
    def keep(self, view: PokerView) -> Cards:
        return plain_keep(view.cards)

    def bet(self, view: ChipsView) -> str:
        if self.random.random() < RAISES and view.raises:
            return raise_to(view.raises[0])
        return stay(view) if _worth_a_call(view) else give_up(view)


def _worth_a_call(view: ChipsView) -> bool:
    if view.variant == "holdem" and not view.board:
        low, high = sorted(card.rank for card in view.cards)
        return low == high or high > 10
    return category_of(strength(encode(view.cards + view.board))) >= Category.PAIR
