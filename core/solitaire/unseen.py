"""What the cards that a player hasn't seen might be. All of it is worked out from a view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import factorial, prod

from tapete.core.cards import Card, write_cards
from tapete.core.shuffle import Stream
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.variants import Cards
from tapete.core.solitaire.view import SolitaireView


class Unseen:
    def __init__(self, view: SolitaireView) -> None:
        self._view = view
        seen = chain(view.seen_stock, view.waste, *view.piles, *view.cells, *view.foundations)
        self._cards = Counter(view.rules.deck.cards) - Counter(seen)

    @property
    def orders(self) -> int:
        """In how many ways they can lie. With one, nothing is hidden."""
        return factorial(self._cards.total()) // prod(map(factorial, self._cards.values()))

    def every_position(self) -> Iterator[Position]:
        return map(self._laid_out, _orders(self._cards))

    def samples(self, count: int) -> list[Position]:
        """Some positions that it might be: always the same ones, so that a hint doesn't waver."""
        cards = list(self._cards.elements())
        stream = Stream(write_cards(cards), 0)
        return [self._laid_out(stream.shuffled(cards)) for _ in range(count)]

    def _laid_out(self, order: Sequence[Card]) -> Position:
        view, cards = self._view, iter(order)
        hidden = tuple(tuple(islice(cards, count)) for count in view.face_down)
        return view.position._replace(hidden=hidden, stock=view.seen_stock or tuple(cards))


def _orders(cards: Counter[Card]) -> Iterator[Cards]:
    if not cards:
        yield ()
    for first in cards:
        for rest in _orders(cards - Counter([first])):
            yield first, *rest
