"""What a rival may be holding, from the cards seen, the numbers said and the way they played."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, compress
from math import comb, prod

from tapete.core.cards import SPANISH, SpanishCard
from tapete.core.truco.bots.position import Range, Strengths, without
from tapete.core.truco.bots.sense import played_by
from tapete.core.truco.calls import Bet, Call
from tapete.core.truco.cards import HAND_SIZE, STRENGTH, Cards, flor, strength, tanto
from tapete.core.truco.events import FloresMet, Said
from tapete.core.truco.view import TrucoView

ANY_POINTS = range(39)
DUCKED = 0.35  # how much less likely a card is if it could have taken a trick that was let go

_COPIES = Counter(STRENGTH.values())

# A set of hands, as one bit for each in `every_holding`: sifting thousands is then a single `&`.
Holdings = int


@dataclass(frozen=True, slots=True)
class Holding:
    """Three cards that could be dealt, with all that is asked of them worked out."""

    cards: Cards
    strengths: Strengths
    tanto: int
    flor: int

    def points(self, bet: Bet) -> int:
        return self.flor if bet is Bet.FLOR else self.tanto


@dataclass(frozen=True, slots=True)
class Clues:
    """What is public about one seat's three cards."""

    played: Cards
    tantos: range = ANY_POINTS
    flores: range = ANY_POINTS

    @property
    def declared(self) -> bool:
        return (self.tantos, self.flores) != (ANY_POINTS, ANY_POINTS)

    def fitting(self, elsewhere: Iterable[SpanishCard]) -> Holdings:
        """Every hand that fits, given the cards known to be in other hands."""
        fits = worth(Bet.ENVIDO, self.tantos) & worth(Bet.FLOR, self.flores)
        for card in self.played:
            fits &= _holding(card)
        for card in elsewhere:
            fits &= ~_holding(card)
        return fits


@cache
def every_holding() -> list[Holding]:
    return [
        Holding(cards, tuple(sorted(map(strength, cards))), tanto(cards), flor(cards))
        for cards in combinations(SPANISH.cards, HAND_SIZE)
    ]


def those(test: Callable[[Holding], bool]) -> Holdings:
    return int("".join("01"[test(holding)] for holding in reversed(every_holding())), 2)


def listed(holdings: Holdings) -> list[Holding]:
    flags = f"{holdings:b}"[::-1].encode().replace(b"0", b"\0")
    return list(compress(every_holding(), flags))


@cache
def worth(bet: Bet, points: range) -> Holdings:
    return those(lambda holding: holding.points(bet) in points)


@cache
def _holding(card: SpanishCard) -> Holdings:
    return those(lambda holding: card in holding.cards)


def clues_about(view: TrucoView, seat: int) -> Clues:
    sang = Said(seat, Call.FLOR) in view.hand_events
    sang = sang or any(seat in met.seats for met in view.happened(FloresMet))
    points = {Bet.ENVIDO: ANY_POINTS, Bet.FLOR: ANY_POINTS[1:] if sang else ANY_POINTS}
    best = 0
    for said in view.declared:
        best = best if said.points is None else said.points
        if said.seat == seat:
            least = points[said.bet].start if said.points is None else best
            points[said.bet] = range(least, best + 1)
    return Clues(played_by(view, seat), points[Bet.ENVIDO], points[Bet.FLOR])


def seen_elsewhere(view: TrucoView, seat: int) -> list[SpanishCard]:
    others = (play.card for trick in view.tricks for play in trick.plays if play.seat != seat)
    return [*view.dealt, *others]


def rival_range(view: TrucoView, trusted: bool) -> Range:
    """For two players. A `trusted` rival is one who takes a trick when they can."""
    rival = 1 - view.team
    clues = clues_about(view, rival)
    played = [strength(card) for card in clues.played]
    if clues.declared:
        hands = _left_over(listed(clues.fitting(seen_elsewhere(view, rival))), played)
    else:
        seen = tuple(sorted((*map(strength, view.dealt), *played)))
        hands = unseen_hands(seen, HAND_SIZE - len(played))
    if trusted and view.results[:1] == (view.team,) and view.mano == view.seat:
        return without_better(hands, strength(view.tricks[0].plays[0].card))
    return hands


@lru_cache(maxsize=1024)
def unseen_hands(seen: Strengths, size: int) -> Range:
    left = _COPIES - Counter(seen)
    hands = {
        cards: prod(comb(left[card], cards.count(card)) for card in set(cards))
        for cards in combinations_with_replacement(sorted(left), size)
    }
    return {cards: ways for cards, ways in hands.items() if ways}


def without_better(hands: Range, unbeaten: int) -> Range:
    """Doubt the hands that could have beaten a card, and didn't."""
    return {
        cards: weight * (DUCKED if cards and cards[-1] > unbeaten else 1)
        for cards, weight in hands.items()
    }


def _left_over(holdings: Iterable[Holding], played: Sequence[int]) -> Range:
    hands: dict[Strengths, float] = defaultdict(float)
    for cards, ways in Counter(holding.strengths for holding in holdings).items():
        for card in played:
            cards = without(cards, card)
        hands[cards] += ways
    return hands
