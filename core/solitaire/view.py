"""What the player has seen. Of the other cards, that is only how many lie where."""

from dataclasses import dataclass

from tapete.core.cards import Card
from tapete.core.engine import View
from tapete.core.solitaire.moves import Line
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.variants import VARIANTS, Cards, Variant


@dataclass(frozen=True, slots=True)
class Moved:
    move: str
    cards: Cards  # in the order in which they landed; none for a turn of the waste
    safe: bool = False  # it sent up a card that nothing could need


@dataclass(frozen=True, slots=True, kw_only=True)
class SolitaireView(View):
    events: tuple[Moved, ...]
    variant: str
    stock: int
    seen_stock: Cards  # its cards, once the player has been through them; until then none
    waste: Cards
    piles: tuple[Cards, ...]  # their face-up cards
    face_down: tuple[int, ...]  # how many lie beneath each pile
    cells: tuple[Cards, ...]
    foundations: tuple[Cards, ...]  # one for each of `rules.suits`
    pass_number: int  # from 1
    stuck: bool  # lost, with only back-and-forth moves left
    finish: Line  # the moves that end a plainly won game

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def passes_left(self) -> int | None:
        """After this one; None for any number."""
        return None if self.rules.passes is None else self.rules.passes - self.pass_number

    @property
    def unseen_stock(self) -> int:
        return self.stock - len(self.seen_stock)

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_up == self.rules.size

    @property
    def position(self) -> Position:
        """For trying moves out. Every unseen card is the same stand-in, so don't uncover one."""
        stand_in = self.rules.deck.cards[:1]
        return Position(
            self.rules,
            stock=self.seen_stock or stand_in * self.stock,
            waste=self.waste,
            piles=self.piles,
            hidden=tuple(stand_in * count for count in self.face_down),
            cells=self.cells,
            foundations=self.foundations,
            turns_left=self.passes_left,
        )

    def cards(self, place: str) -> Cards:
        return self.position.cards(place)

    def top(self, place: str) -> Card | None:
        cards = self.cards(place)
        return cards[-1] if cards else None
