"""The bot behind every level above `easy` and every character: the trained strategy, in a style."""

from functools import cached_property
from itertools import combinations
from random import Random
from typing import TYPE_CHECKING

from tapete.core.poker.advice import rival_finals
from tapete.core.poker.bots.base import PokerBot
from tapete.core.poker.bots.style import NO_LEAN, Style
from tapete.core.poker.drawing import best_keep, plain_keep, sensible_keep
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView

if TYPE_CHECKING:
    from tapete.core.poker.bots.policy import Policy


class TrainedBot(PokerBot):
    def __init__(self, random: Random, style: Style = NO_LEAN, adapts: bool = True) -> None:
        super().__init__(random)
        self._style = style
        self._adapts = adapts

    def keep(self, view: PokerView) -> Cards:
        hand = view.cards
        if isinstance(view, ChipsView) or not self._adapts:
            return sensible_keep(hand)
        keeps = dict.fromkeys([sensible_keep(hand), plain_keep(hand), *combinations(hand, 4)])
        return best_keep(hand, keeps, rival_finals(view)).keep

    def bet(self, view: ChipsView) -> str:
        chances = self._policy.chances(view, self.random)
        return self.random.choices(list(chances), list(chances.values()))[0]

    @cached_property
    def _policy(self) -> "Policy":
        from tapete.core.poker.bots.policy import Policy  # numpy is slow to load

        return Policy(self._style, self._adapts)
