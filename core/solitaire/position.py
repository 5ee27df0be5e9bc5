"""Where the forty cards lie, and the rules for moving them.

A move is its origin and its destination: `s` stock, `w` waste, `1`-`4` work piles, `f` the card's
own foundation.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from tapete.core.cards import SPANISH_RANKS, Palo, SpanishCard
from tapete.core.refusal import Refusal, shorten

STOCK, WASTE, FOUNDATION = "s", "w", "f"
PILES = ("1", "2", "3", "4")
DRAW, TURN = STOCK + WASTE, WASTE + STOCK
ORIGINS = (WASTE, *PILES)

# The deck has no 8 or 9, so a card's height (as 1 to rey 10) is not always its number.
HEIGHT = {rank: height for height, rank in enumerate(SPANISH_RANKS, 1)}
SUITS = tuple(Palo)
ALL_CARDS = len(SUITS) * len(HEIGHT)

Cards = tuple[SpanishCard, ...]  # from the bottom: the last one is on top


class Variant(NamedTuple):
    draw: int
    passes: int | None  # None for any number


VARIANTS = {
    "classic": Variant(draw=1, passes=1),
    "two_passes": Variant(draw=1, passes=2),
    "draw_two": Variant(draw=2, passes=None),
    "draw_three": Variant(draw=3, passes=None),
}


def builds_on(card: SpanishCard, base: SpanishCard) -> bool:
    return HEIGHT[card.rank] + 1 == HEIGHT[base.rank] and card.suit != base.suit


class Position(NamedTuple):
    stock: Cards
    waste: Cards
    piles: tuple[Cards, ...]
    foundations: tuple[int, ...]  # how many cards are up, for each of SUITS
    draw: int
    turns_left: int | None  # how often the waste may still be turned over; None for ever

    @classmethod
    def dealt(cls, deck: Sequence[SpanishCard], variant: Variant) -> Self:
        return cls(
            piles=tuple((card,) for card in deck[:4]),
            waste=(deck[4],),
            stock=tuple(reversed(deck[5:])),
            foundations=(0, 0, 0, 0),
            draw=variant.draw,
            turns_left=None if variant.passes is None else variant.passes - 1,
        )

    @property
    def cards_up(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.cards_up == ALL_CARDS

    def top(self, origin: str) -> SpanishCard | None:
        cards = self.waste if origin == WASTE else self.piles[PILES.index(origin)]
        return cards[-1] if cards else None

    def goes_up(self, card: SpanishCard) -> bool:
        return HEIGHT[card.rank] == self.foundations[SUITS.index(card.suit)] + 1

    def stock_move(self) -> str | None:
        """A draw, or else a turn of the waste, if either is possible."""
        if self.stock:
            return DRAW
        return TURN if self.waste and self.turns_left != 0 else None

    def card_moves(self) -> list[str]:
        moves = []
        for origin in ORIGINS:
            if card := self.top(origin):
                if self.goes_up(card):
                    moves.append(origin + FOUNDATION)
                moves += [
                    origin + name
                    for name, pile in zip(PILES, self.piles, strict=True)
                    if not pile or builds_on(card, pile[-1])
                ]
        return moves

    def legal_moves(self) -> tuple[str, ...]:
        stock_move = self.stock_move()
        return (*self.card_moves(), stock_move) if stock_move else tuple(self.card_moves())

    def moved_by(self, move: str) -> Cards:
        """The cards that a legal move carries, in the order in which they land."""
        if move == DRAW:
            return self.stock[: -self.draw - 1 : -1]
        if move == TURN:
            return self.waste[::-1]
        return (self.waste if move[0] == WASTE else self.piles[PILES.index(move[0])])[-1:]

    def after(self, move: str) -> Self:
        """The position that a legal move leads to."""
        cards = self.moved_by(move)
        if move == DRAW:
            return self._replace(stock=self.stock[: -len(cards)], waste=self.waste + cards)
        if move == TURN:
            turns_left = None if self.turns_left is None else self.turns_left - 1
            return self._replace(stock=cards, waste=(), turns_left=turns_left)
        origin, target = move[0], move[1]
        waste, piles, foundations = self.waste, list(self.piles), list(self.foundations)
        if origin == WASTE:
            waste = waste[:-1]
        else:
            piles[PILES.index(origin)] = piles[PILES.index(origin)][:-1]
        if target == FOUNDATION:
            foundations[SUITS.index(cards[0].suit)] += 1
        else:
            piles[PILES.index(target)] += cards
        return self._replace(waste=waste, piles=tuple(piles), foundations=tuple(foundations))

    def why_not(self, move: str) -> Refusal:
        """What is wrong with a move that is not legal."""
        if move in (DRAW, TURN):
            return self._why_not_stock()
        match tuple(move):
            case (origin, target) if origin in ORIGINS and target in (*PILES, FOUNDATION):
                return self._why_not_card(origin, target)
            case ("f", "s" | "w" | "1" | "2" | "3" | "4"):
                return Refusal("nothing leaves a foundation")
            case ("1" | "2" | "3" | "4", "s" | "w"):
                return Refusal("nothing goes back to the waste or the stock")
            case ("s", "f" | "1" | "2" | "3" | "4"):
                return Refusal("the stock's cards must be drawn first")
        return Refusal(
            "“{move}” is not a move; write from where to where, such as sw, w3, 14 or 2f",
            move=shorten(move),
        )

    def _why_not_stock(self) -> Refusal:
        if self.stock:
            return Refusal("the waste is turned over only when the stock is empty")
        if not self.waste:
            return Refusal("the stock and the waste are both empty")
        if self.turns_left == 0:
            return Refusal("the stock is empty, and that was the last pass")
        return Refusal("the stock is empty: turn the waste over")

    def _why_not_card(self, origin: str, target: str) -> Refusal:
        card = self.top(origin)
        if card is None:
            if origin == WASTE:
                return Refusal("the waste is empty")
            return Refusal("pile {pile} is empty", pile=origin)
        if origin == target:
            return Refusal("{card} is already there", card=card)
        if target == FOUNDATION:
            wanted = SPANISH_RANKS[self.foundations[SUITS.index(card.suit)]]
            return Refusal(
                "{card} can't go up yet: its foundation needs {wanted}",
                card=card,
                wanted=SpanishCard(wanted, card.suit),
            )
        base = self.piles[PILES.index(target)][-1]
        if HEIGHT[card.rank] + 1 == HEIGHT[base.rank]:
            return Refusal("{card} can't go on {base}: the suits must differ", card=card, base=base)
        return Refusal("{card} can't go on {base}: piles go down one by one", card=card, base=base)
