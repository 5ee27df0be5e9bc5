"""What the player sees. Of the stock, that is only how many cards it holds."""

from dataclasses import dataclass

from tapete.core.cards import SpanishCard
from tapete.core.engine import View
from tapete.core.solitaire.position import ALL_CARDS, PILES, WASTE, Cards


@dataclass(frozen=True, slots=True)
class Moved:
    move: str
    cards: Cards  # in the order in which they landed; none for a turn of the waste


@dataclass(frozen=True, slots=True, kw_only=True)
class SolitaireView(View):
    events: tuple[Moved, ...]
    variant: str
    draw: int
    stock: int
    waste: Cards
    piles: tuple[Cards, ...]
    foundations: tuple[Cards, ...]  # oros, copas, espadas, bastos
    pass_number: int  # from 1
    passes: int | None  # None for any number
    stuck: bool  # lost, with only back-and-forth moves left
    finish: tuple[str, ...]  # the moves that end a plainly won game

    @property
    def passes_left(self) -> int | None:
        """After this one."""
        return None if self.passes is None else self.passes - self.pass_number

    @property
    def cards_up(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.cards_up == ALL_CARDS

    def top(self, origin: str) -> SpanishCard | None:
        cards = self.waste if origin == WASTE else self.piles[PILES.index(origin)]
        return cards[-1] if cards else None

    def targets(self, origin: str) -> tuple[str, ...]:
        """Where the top card of the waste or of a work pile may go."""
        return tuple(move[1] for move in self.legal if move[0] == origin and move[1] in "1234f")
