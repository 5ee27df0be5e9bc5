"""Guesses at the hidden cards that fit all that one seat has seen and heard."""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random

from tapete.core.truco.calls import Bet, Call
from tapete.core.truco.cards import FALSE_ACE, GOOD_TANTO, HAND_SIZE
from tapete.core.truco.events import Declared, FloresMet, Played, Said, Shown
from tapete.core.truco.senas import Sena
from tapete.core.truco.strategy.rules import flor_of, tanto_of
from tapete.core.truco.strategy.seen import PROMISES, Holding, SeenHand
from tapete.core.truco.strategy.translate import CARDS, CODES
from tapete.core.truco.tallies import split_hands
from tapete.core.truco.teams import team_of

World = tuple[Holding, ...]  # what was dealt to each place

TRIES = 300  # for one seat's cards, before starting the whole guess again
PATIENCE = 5  # failed guesses, before deciding that a partner's señas were false


class Clues:
    """What is known of one other seat's cards."""

    def __init__(self, seen: SeenHand, place: int) -> None:
        view, seat = seen.view, seen.view.playing[place]
        self.played = seen.played[place]
        self.ranges = {Bet.ENVIDO: range(34), Bet.FLOR: _possible_flores(seen, seat)}
        best: Declared | None = None
        for said in view.declared:
            if said.points is not None:
                best = said
            if said.seat == seat and best and best.points is not None:
                wins_ties = place < seen.places[best.seat]
                lowest = best.points if best is said else self.ranges[said.bet].start
                self.ranges[said.bet] = range(lowest, best.points + 1 - wins_ties)
        self.senas = view.senas_of(seat)
        self.signed = {PROMISES[sena] for sena in self.senas if sena in PROMISES}
        self._to_come = sorted(self.signed - {card >> 2 for card in self.played})

    @property
    def is_narrow(self) -> bool:
        return bool(self.senas) or any(len(points) == 1 for points in self.ranges.values())

    def fits(self, holding: Holding) -> bool:
        return (
            tanto_of(*holding) in self.ranges[Bet.ENVIDO]
            and flor_of(*holding) in self.ranges[Bet.FLOR]
        )

    def guess(self, deck: list[int], random: Random, trusting: bool) -> Holding | None:
        draws = self._signed_draws if trusting and self.senas else self._draws
        return next(filter(self.fits, filter(None, islice(draws(deck, random), TRIES))), None)

    def _draws(self, deck: list[int], random: Random) -> Iterator[Holding | None]:
        while True:
            yield (*self.played, *random.sample(deck, HAND_SIZE - len(self.played)))

    def _signed_draws(self, deck: list[int], random: Random) -> Iterator[Holding | None]:
        """A card for each seña, and the rest from those that would have needed no other."""
        choices = [[card for card in deck if card >> 2 == height] for height in self._to_come]
        spare = [card for card in deck if card >> 2 < FALSE_ACE or card >> 2 in self.signed]
        left = HAND_SIZE - len(self.played) - len(choices)
        while all(choices) and 0 <= left <= len(spare):
            promised, rest = [*map(random.choice, choices)], random.sample(spare, left)
            holding = (*self.played, *promised, *rest)
            # A pair of threes could be drawn in either order, so only one order counts.
            repeated = any(a >> 2 == b >> 2 and a <= b for a in promised for b in rest)
            honest = (tanto_of(*holding) >= GOOD_TANTO) == (Sena.ENVIDO in self.senas)
            yield holding if honest and not repeated else None


def _possible_flores(seen: SeenHand, seat: int) -> range:
    """A seat that could still sing must own up to its flor when a rival's meets it."""
    if seat in seen.sung:
        return range(20, 39)
    for event in seen.view.hand_events:
        match event:
            case Played(mover, _) | Said(mover, Call.MAZO) if mover == seat:
                break
            case Said(singer, Call.FLOR) if team_of(singer) != team_of(seat):
                return range(1)
            case FloresMet():
                return range(1)
    return range(39)


class HiddenCards:
    def __init__(self, seen: SeenHand) -> None:
        self._seen = seen
        clues = {place: Clues(seen, place) for place in seen.places.values() if place != seen.place}
        self.clues = dict(sorted(clues.items(), key=lambda item: not item[1].is_narrow))
        gone = {*seen.own, *_shown_in_earlier_duels(seen)}.union(*seen.played)
        self.deck = sorted(CARDS.keys() - gone)
        self._trusting = True

    def holdings(self, place: int) -> Iterator[Holding]:
        """All that a seat may still hold, whatever its señas say, with the best cards first."""
        clues = self.clues[place]
        held = combinations(reversed(self.deck), HAND_SIZE - len(clues.played))
        return (cards for cards in held if clues.fits((*clues.played, *cards)))

    def guess(self, random: Random) -> World:
        failures = 0
        while (world := self._try(random)) is None:
            failures += 1
            self._trusting &= failures < PATIENCE
        return world

    def _try(self, random: Random) -> World | None:
        world, deck = list(self._seen.stand_ins), self.deck
        for place, clues in self.clues.items():
            if (holding := clues.guess(deck, random, self._trusting)) is None:
                return None
            world[place], deck = holding, [card for card in deck if card not in holding]
        return tuple(world)


def _shown_in_earlier_duels(seen: SeenHand) -> Iterator[int]:
    if not seen.view.earlier_duels:
        return
    for event in split_hands(seen.view.events)[-1]:
        if isinstance(event, Played):
            yield CODES[event.card]
        elif isinstance(event, Shown):
            yield from (CODES[card] for card in event.cards)
