"""The cards of one deal: who holds which, who has seen them, and the exchange."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tapete.core.cards import FrenchCard, distinct, write_cards
from tapete.core.engine import EventLog
from tapete.core.poker.events import Dealt, Drew, Event, Exchanged, Shown
from tapete.core.poker.notation import read_cards
from tapete.core.poker.showdown import Cards
from tapete.core.refusal import Refusal

STAND, DISCARD = "stand", "discard"


class Holdings:
    def __init__(self, log: EventLog[Event]) -> None:
        self.hands: dict[int, Cards] = {}
        self.shown: set[int] = set()
        self.exchanged: dict[int, int] = {}
        self._stub: Iterator[FrenchCard] = iter(())
        self._log = log

    def deal(self, deck: Sequence[FrenchCard], seats: Sequence[int], each: int) -> None:
        """One card at a time round the table, from the lowest seat."""
        dealt = each * len(seats)
        for first, seat in enumerate(sorted(seats)):
            self.give(seat, tuple(deck[first : dealt : len(seats)]))
        self._stub = iter(deck[dealt:])

    def give(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = cards
        self._log.whisper(Dealt(seat, cards), seat)

    def take(self, count: int) -> Cards:
        """From the top of what is left. No card is burnt."""
        return tuple(islice(self._stub, count))

    def exchange(self, seat: int, move: str) -> str:
        """Play `stand` or `discard CARDS`, and return the move as a record writes it."""
        discarded = self._read_discards(seat, move)
        drawn = self.take(len(discarded))
        # A new card takes the place of the one thrown, so the rest stay where they were.
        swaps = dict(zip(discarded, drawn, strict=True))
        self.hands[seat] = tuple(swaps.get(card, card) for card in self.hands[seat])
        self.exchanged[seat] = len(discarded)
        self._log.announce(Exchanged(seat, len(discarded)))
        if discarded:
            self._log.whisper(Drew(seat, discarded, drawn), seat)
        return exchange_move(discarded)

    def show(self, seat: int) -> None:
        if seat not in self.shown:
            self.shown.add(seat)
            self._log.announce(Shown(seat, self.hands[seat]))

    def seen_by(self, viewer: int | None, seats: int) -> tuple[Cards, ...]:
        return tuple(
            self.hands.get(seat, ()) if seat == viewer or seat in self.shown else ()
            for seat in range(seats)
        )

    def _read_discards(self, seat: int, move: str) -> Cards:
        if move == STAND:
            return ()
        word, _, names = move.partition(" ")
        if word != DISCARD:
            raise Refusal("it is time to exchange cards: stand, or discard some")
        cards = tuple(distinct(read_cards(names)))
        if not cards:
            raise Refusal("name the cards to discard, or stand")
        for card in cards:
            if card not in self.hands[seat]:
                raise Refusal("you don't hold {card}", card=card)
        return cards


def exchange_move(discarded: Sequence[FrenchCard]) -> str:
    return f"{DISCARD} {write_cards(discarded)}" if discarded else STAND
