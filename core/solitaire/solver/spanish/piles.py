"""The ways in which the piles can lie.

Every move between piles can be played backwards, so the arrangements that such moves connect are
one group, and the search never steps within it. A group turns up with many talons, so each gets a
number, and its moves are found once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tapete.core.solitaire.solver.spanish.codes import BUILT_ON, EVERY_CARD, height

# What makes an arrangement look bad. A pile begun low has kept low cards out of the waste.
PER_CARD = 12
PER_STEP_OF_A_BASE = 5
PER_GAP = 46

Piles = tuple[bytes, ...]  # each from the bottom; sorted, since their order makes no difference


class PileGroup(NamedTuple):
    members: list[Piles]
    cards: int  # the set of all its cards
    takes: int  # the set of cards that some member would take
    tops: int  # the set of cards that some member has on top
    cost: int  # of its best member


class Groups:
    def __init__(self) -> None:
        self.numbered: list[PileGroup] = []
        self._numbers: dict[Piles, int] = {}
        self._changed: dict[tuple[int, int], tuple[int, ...]] = {}
        self.caches = (self.numbered, self._numbers, self._changed)

    def number(self, piles: Piles, cards: int) -> int:
        if piles not in self._numbers:
            self.numbered.append(self._explore(piles, cards))
        return self._numbers[piles]

    def lifted(self, number: int, card: int) -> Iterator[int]:
        """Without a card, from each member that has it on top."""
        members, cards = self.numbered[number][:2]
        for piles in members:
            for place, pile in enumerate(piles):
                if pile and pile[-1] == card:
                    rest = sorted([*piles[:place], pile[:-1], *piles[place + 1 :]])
                    yield self.number(tuple(rest), cards ^ 1 << card)

    def changed(self, number: int, card: int) -> tuple[int, ...]:
        """Without a card that it has, or with one that it lacks, in every way."""
        if (number, card) not in self._changed:
            members, cards = self.numbered[number][:2]
            if cards >> card & 1:
                found = set(self.lifted(number, card))
            else:
                ways = (way for piles in members for way in _with(card, piles))
                found = {self.number(way, cards | 1 << card) for way in ways}
            self._changed[number, card] = tuple(found)
        return self._changed[number, card]

    def _explore(self, first: Piles, cards: int) -> PileGroup:
        number, numbers = len(self.numbered), self._numbers
        members, all_takes, all_tops, costs = [first], 0, 0, []
        numbers[first] = number
        for piles in members:  # the list grows meanwhile
            takes = tops = cost = 0
            for pile in piles:
                takes |= BUILT_ON[pile[-1]] if pile else EVERY_CARD
                tops |= 1 << pile[-1] if pile else 0
                cost += PER_STEP_OF_A_BASE * height(pile[0]) if pile else PER_GAP
            for place, pile in enumerate(piles) if takes & tops else ():
                if pile and takes >> pile[-1] & 1:
                    for way in _with(pile[-1], (*piles[:place], pile[:-1], *piles[place + 1 :])):
                        if way not in numbers:
                            numbers[way] = number
                            members.append(way)
            all_takes, all_tops = all_takes | takes, all_tops | tops
            costs.append(cost)
        return PileGroup(
            members, cards, all_takes, all_tops, PER_CARD * cards.bit_count() + min(costs)
        )


def _with(card: int, piles: Piles) -> list[Piles]:
    return [
        tuple(sorted([*piles[:place], pile + card.to_bytes(), *piles[place + 1 :]]))
        for place, pile in enumerate(piles)
        if not pile or BUILT_ON[pile[-1]] >> card & 1
    ]
