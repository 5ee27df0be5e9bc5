"""Where the cards lie, and the rules for moving them. One model serves every variant."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self, TypeVar

from tapete.core.cards import Card
from tapete.core.solitaire.moves import (
    CELLS,
    DEAL_ROW,
    DRAW,
    FOUNDATION,
    HOME,
    PILES,
    TURN,
    WASTE,
    Move,
    read_move,
)
from tapete.core.solitaire.variants import Cards, Variant, height

T = TypeVar("T")


class Position(NamedTuple):
    rules: Variant
    stock: Cards
    waste: Cards
    piles: tuple[Cards, ...]  # their face-up cards
    hidden: tuple[Cards, ...]  # the face-down cards beneath each pile
    cells: tuple[Cards, ...]
    foundations: tuple[Cards, ...]  # one for each of `rules.suits`
    turns_left: int | None  # how often the waste may still be turned over; None for ever

    @classmethod
    def dealt(cls, rules: Variant, deck: Sequence[Card]) -> Self:
        def dealt_to(name: str) -> Cards:
            return tuple(card for to, card in zip(rules.dealt_to, deck, strict=False) if to == name)

        piles = [dealt_to(name) for name in rules.piles]
        shown = -1 if rules.face_down else 0
        return cls(
            rules,
            stock=tuple(reversed(deck[len(rules.dealt_to) :])),
            waste=dealt_to(WASTE),
            piles=tuple(pile[shown:] for pile in piles),
            hidden=tuple(pile[:shown] for pile in piles),
            cells=((),) * len(rules.cells),
            foundations=((),) * len(rules.suits),
            turns_left=None if rules.passes is None else rules.passes - 1,
        )

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def cards_hidden(self) -> int:
        return sum(map(len, self.hidden))

    @property
    def won(self) -> bool:
        return self.cards_up == self.rules.size

    def cards(self, place: str) -> Cards:
        """The face-up cards of the waste, a pile, a cell, or a foundation such as `fh`."""
        if place == WASTE:
            return self.waste
        if place in PILES:
            return self.piles[PILES.index(place)]
        if place in CELLS:
            return self.cells[CELLS.index(place)]
        return self.foundations[self.rules.suits.index(place[1])]

    def goes_up(self, card: Card) -> bool:
        foundation = self.foundations[self.rules.suits.index(card.suit)]
        return height(card) == len(foundation) + 1 and not self.rules.whole_suits

    def is_up(self, card: Card) -> bool:
        return card in self.cards(FOUNDATION + card.suit)

    def longest_run(self, target: str) -> int:
        """How many cards may move to a pile at once."""
        if not self.cells:
            return self.rules.suit_length
        spaces = self.piles.count(()) - (not self.cards(target))
        return (self.cells.count(()) + 1) << spaces

    # Legal moves

    def legal_moves(self) -> tuple[str, ...]:
        stock_move = self.stock_move()
        return (*self.card_moves(), stock_move) if stock_move else tuple(self.card_moves())

    def stock_move(self) -> str | None:
        """A draw, a turn of the waste or a new row, if one is possible."""
        if not self.rules.draw:
            on_table = self.cards_hidden + sum(map(len, self.piles))
            too_few_to_fill = on_table < len(self.piles)
            return DEAL_ROW if self.stock and (all(self.piles) or too_few_to_fill) else None
        if self.stock:
            return DRAW
        return TURN if self.waste and self.turns_left != 0 else None

    def card_moves(self) -> Iterator[str]:
        for origin in self._origins():
            yield from self.moves_from(origin)
        if self.rules.takes_back:
            for suit in self.rules.suits:
                yield from self.moves_from(FOUNDATION + suit)

    def moves_up(self) -> Iterator[str]:
        for origin in self._origins():
            if (cards := self.cards(origin)) and self.goes_up(cards[-1]):
                yield origin + FOUNDATION

    def moves_from(self, origin: str) -> Iterator[str]:
        rules, cards = self.rules, self.cards(origin)
        if not cards:
            return
        if self.goes_up(cards[-1]):
            yield origin + FOUNDATION
        run = rules.run(cards) if origin in PILES else cards[-1:]
        lowest = height(run[-1])
        for target, pile in zip(rules.piles, self.piles, strict=True):
            # On a card, only one length of the run can fit.
            for length in [height(pile[-1]) - lowest] if pile else range(1, len(run) + 1):
                fits = 0 < length <= len(run) and rules.accepts(pile, run[-length])
                if fits and length <= self.longest_run(target):
                    yield str(Move(origin, target, length))
        for target, cell in zip(rules.cells, self.cells, strict=True):
            if not cell:
                yield origin + target

    def _origins(self) -> tuple[str, ...]:
        return (WASTE, *self.rules.piles, *self.rules.cells)

    # Making a move

    def written_out(self, typed: str) -> str:
        """A typed move as a record writes it. People write a foundation as `h`, for home, and
        leave out a run's length, since only one length fits on a card.
        """
        if len(typed) != 2:
            return typed
        origin, target = typed[0], typed[1]
        if target == HOME:
            return origin + FOUNDATION
        if {origin, target} <= set(self.rules.piles) and (pile := self.cards(target)):
            for length, card in enumerate(reversed(self.rules.run(self.cards(origin))), 1):
                if self.rules.accepts(pile, card):
                    return str(Move(origin, target, length))
        return typed

    def moved_by(self, move: str) -> Cards:
        """The cards that a legal move carries, in the order in which they land."""
        if move in (DRAW, DEAL_ROW):
            return self.stock[: -(self.rules.draw or len(self.piles)) - 1 : -1]
        if move == TURN:
            return self.waste[::-1]
        origin, _, length = read_move(move)
        return self.cards(origin)[-length:]

    def turns_up(self, move: str) -> bool:
        """Whether a legal move turns up one of the piles' face-down cards."""
        return self.after(move).cards_hidden < self.cards_hidden

    def after(self, move: str) -> Self:
        """The position that a legal move leads to."""
        cards = self.moved_by(move)
        if move == DRAW:
            return self._replace(stock=self.stock[: -len(cards)], waste=self.waste + cards)
        if move == TURN:
            turns_left = None if self.turns_left is None else self.turns_left - 1
            return self._replace(stock=cards, waste=(), turns_left=turns_left)
        if move == DEAL_ROW:
            position = self._replace(stock=self.stock[: -len(cards)])
            for name, card in zip(self.rules.piles, cards, strict=False):
                position = position._put(name, (card,))
            return position
        origin, target, length = read_move(move)
        return self._take(origin, length)._put(target, cards)

    def _take(self, place: str, count: int) -> Self:
        rest = self.cards(place)[:-count]
        if not rest and place in PILES and (hidden := self.hidden[PILES.index(place)]):
            uncovered = self._replace(hidden=_with(self.hidden, PILES.index(place), hidden[:-1]))
            return uncovered._set(place, hidden[-1:])
        return self._set(place, rest)

    def _put(self, place: str, cards: Cards) -> Self:
        rules = self.rules
        if place == FOUNDATION:
            place += cards[0].suit
        position = self._set(place, self.cards(place) + cards)
        if rules.whole_suits and place in PILES:
            run = rules.run(position.cards(place))
            if len(run) == rules.suit_length:
                return position._take(place, len(run))._put(FOUNDATION, run[::-1])
        return position

    def _set(self, place: str, cards: Cards) -> Self:
        if place == WASTE:
            return self._replace(waste=cards)
        if place in PILES:
            return self._replace(piles=_with(self.piles, PILES.index(place), cards))
        if place in CELLS:
            return self._replace(cells=_with(self.cells, CELLS.index(place), cards))
        suit = self.rules.suits.index(place[1])
        return self._replace(foundations=_with(self.foundations, suit, cards))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
