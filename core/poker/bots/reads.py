"""Which kind of player each rival seems to be, going by their past hands and what they showed."""

from collections import defaultdict
from functools import lru_cache
from math import exp, log

import numpy as np

from tapete.core.poker.bots.buckets import (
    NO_DRAW,
    Bucket,
    board_at,
    five_card_bucket,
    holdem_buckets,
)
from tapete.core.poker.bots.history import HandHistory, PastMove, split_hands
from tapete.core.poker.bots.rivals import KINDS, chances
from tapete.core.poker.bots.spots import CALL, FOLD, PUSH_OR_FOLD, SMALL, Spot
from tapete.core.poker.bots.strategy import SOUND, Strategy, strategy_for
from tapete.core.poker.events import Event
from tapete.core.poker.holes import Floats
from tapete.core.poker.view import ChipsView

Belief = dict[str, float]  # the chance of each kind, and of sound play
Rates = tuple[float, float, float]  # of folding, calling and raising

# What is believed of a stranger.
PRIOR = {
    SOUND: 0.22,
    "solid": 0.28,
    "timid": 0.08,
    "limper": 0.1,
    "beginner": 0.05,
    "caller": 0.06,
    "loose": 0.1,
    "stabber": 0.08,
    "maniac": 0.03,
}
SURPRISE = 0.04  # no move is taken to be rarer than this, so none proves much by itself
ELSEWHERE = 0.35  # what evidence counts for in another phase of the game
MEMORY = 0.98  # what it still counts for a hand later, so that a change of style is noticed
# What is believed of a stranger's overbets, and how many real ones that belief is worth.
USUAL_OVERBETS, OVERBET_PRIOR = 0.04, 5
USUAL_BLUFFS, BLUFF_PRIOR = 0.15, 1.5
USUAL_BOLDNESS, BOLDNESS_PRIOR = 0.9, 1.5  # the same, for raises of any size
BLUFF = 0.4  # a hand that more than this share of all hands beat
RANKS = [(step + 0.5) / 20 for step in range(20)]  # stand for the hands that were never shown


def phase(spot: Spot) -> str:
    """People often play these differently."""
    if spot.street:
        return "later rounds"
    short = spot.depth == 0 if spot.raises else spot.depth <= PUSH_OR_FOLD
    return "all-in or fold" if short else "first round"


def rates(kind: str, strategy: Strategy, spot: Spot, bucket: Bucket) -> Rates:
    """How a player of that kind plays a hand. `strategy` is the sound one."""
    if kind == SOUND:
        mix = strategy.mix(spot, bucket)
        return mix[FOLD], mix[CALL], sum(mix[SMALL:])
    return _rates_of_rank(kind, spot, strategy.stronger(spot.street, bucket), bucket.draw)


def every_rate(kind: str, strategy: Strategy, spot: Spot) -> Floats:
    """`rates`, for every bucket."""
    if kind == SOUND:
        return np.add.reduceat(strategy.mixes(spot), (FOLD, CALL, SMALL), axis=1)
    return _every_rate(kind, strategy, _plain(spot)._replace(street=spot.street))


@lru_cache(maxsize=2048)
def _every_rate(kind: str, strategy: Strategy, spot: Spot) -> Floats:
    return np.array([rates(kind, strategy, spot, each) for each in strategy.buckets(spot.street)])


def _rates_of_rank(kind: str, spot: Spot, rank: float, draw: int = NO_DRAW) -> Rates:
    stays, raises = chances(KINDS[kind], spot, rank, draw)
    return 1 - stays, stays - raises, raises


class Read:
    """Of one rival."""

    def __init__(self) -> None:
        self._evidence: dict[str, dict[str, float]] = {}  # by phase and kind: a log-likelihood
        self.hands = 0
        # By whether it was after the first round, and after a raise.
        self._chances = defaultdict[tuple[bool, bool], float](float)
        self._overbets = defaultdict[tuple[bool, bool], float](float)
        # Overbets whose cards were seen, by whether they were after the first round.
        self._shown = defaultdict[bool, float](float)
        self._bluffs = defaultdict[bool, float](float)
        # By round, and by whether it was after a raise.
        self._raises = defaultdict[tuple[int, bool], float](float)
        self._sound_raises = defaultdict[tuple[int, bool], float](float)
        self._draws: list[int] = []

    def belief(self, spot: Spot) -> Belief:
        scores = {kind: log(chance) for kind, chance in PRIOR.items()}
        for seen_in, evidence in self._evidence.items():
            weight = 1 if seen_in == phase(spot) else ELSEWHERE
            for kind in scores:
                scores[kind] += weight * evidence[kind]
        best = max(scores.values())
        odds = {kind: exp(score - best) for kind, score in scores.items()}
        total = sum(odds.values())
        return {kind: chance / total for kind, chance in odds.items()}

    def boldness(self, street: int, after_a_raise: bool) -> float:
        """How often they raise there, beside a sound player."""
        seen = self._raises[street, after_a_raise] + USUAL_BOLDNESS * BOLDNESS_PRIOR
        return seen / (self._sound_raises[street, after_a_raise] + BOLDNESS_PRIOR)

    def overbets(self, spot: Spot) -> float:
        """How often they bet several pots there."""
        where = spot.street > 0, spot.raises > 0
        seen = self._overbets[where] + USUAL_OVERBETS * OVERBET_PRIOR
        return seen / (self._chances[where] + OVERBET_PRIOR)

    def bluffs(self, spot: Spot) -> float:
        """The share of their overbets that are bluffs."""
        later = spot.street > 0
        return (self._bluffs[later] + USUAL_BLUFFS * BLUFF_PRIOR) / (
            self._shown[later] + BLUFF_PRIOR
        )

    def stands_on_anything(self) -> bool:
        """A hand that needs no cards comes once in 130, so more than a few can't all be real."""
        return self._draws.count(0) > max(1, len(self._draws) / 10)

    def add_hand(self, variant: str, hand: HandHistory, seat: int) -> None:
        self.hands += 1
        for evidence in self._evidence.values():
            evidence.update({kind: MEMORY * score for kind, score in evidence.items()})
        if seat in hand.drew:
            self._draws.append(hand.drew[seat])
        strategy = strategy_for(variant, len(hand.start.order))
        made = tuple((one.spot, min(one.move, SMALL)) for one in hand.choices if one.seat == seat)
        for number, choice in enumerate(one for one in hand.choices if one.seat == seat):
            spot, move = made[number]
            row = strategy.row(spot)
            self._raises[spot.street, spot.raises > 0] += move == SMALL
            self._sound_raises[spot.street, spot.raises > 0] += row.raises
            evidence = self._evidence.setdefault(phase(spot), dict.fromkeys(PRIOR, 0.0))
            bucket = _shown_bucket(variant, hand, choice)
            self._count_overbet(choice, strategy.stronger(spot.street, bucket) if bucket else None)
            if bucket:
                likely = [rates(kind, strategy, spot, bucket)[move] for kind in (SOUND, *KINDS)]
            else:
                sound = (row.folds, 1 - row.folds - row.raises, row.raises)[move]
                likely = [sound, *_unseen(made[max(0, number - 2) : number + 1])]
            for kind, chance in zip((SOUND, *KINDS), likely, strict=True):
                evidence[kind] += log(SURPRISE + chance)

    def _count_overbet(self, choice: PastMove, rank: float | None) -> None:
        spot, later = choice.spot, choice.spot.street > 0
        if phase(spot) != "all-in or fold":
            self._chances[later, spot.raises > 0] += 1
            self._overbets[later, spot.raises > 0] += choice.overbet
        if rank is not None:
            self._shown[later] += choice.overbet
            self._bluffs[later] += choice.overbet * (rank > BLUFF)


class Reads:
    """Of every seat, kept up to date from the events of finished hands."""

    def __init__(self) -> None:
        self._reads: dict[int, Read] = defaultdict(Read)
        self._studied: tuple[Event, ...] = ()

    def __getitem__(self, seat: int) -> Read:
        return self._reads[seat]

    def study(self, view: ChipsView) -> None:
        finished = view.events[: -len(view.recent)]
        if finished[: len(self._studied)] != self._studied:  # it is another game
            self._reads.clear()
            self._studied = ()
        for hand in map(HandHistory, split_hands(finished[len(self._studied) :])):
            for seat in hand.start.order:
                if seat != view.seat:
                    self[seat].add_hand(view.variant, hand, seat)
        self._studied = finished


def _shown_bucket(variant: str, hand: HandHistory, choice: PastMove) -> Bucket | None:
    """What the player held at that choice, if a showdown told."""
    cards, street = hand.shown.get(choice.seat), choice.spot.street
    if cards is None or (variant == "draw" and not street):
        return None
    if variant == "draw":
        return five_card_bucket(cards, may_exchange=False)
    return holdem_buckets(board_at(hand.board, street))(cards)


@lru_cache(maxsize=4096)
def _unseen(made: tuple[tuple[Spot, int], ...]) -> list[float]:
    """For each kind, the chance of the last of these moves, given those before it."""
    *earlier, (spot, move) = made
    likely = []
    for kind in KINDS:
        weights = [1.0] * len(RANKS)
        for past, chosen in earlier:
            # New cards reorder the hands, so an earlier round tells less.
            blur = SURPRISE if past.street == spot.street else 0.3 if past.street else 1.5
            weights = [
                w * (blur + r[chosen]) for w, r in zip(weights, _grid(kind, past), strict=True)
            ]
        chance = sum(w * r[move] for w, r in zip(weights, _grid(kind, spot), strict=True))
        likely.append(chance / sum(weights))
    return likely


def _plain(spot: Spot) -> Spot:
    """Without the facts that no kind looks at, so that more spots share what is worked out."""
    depth = min(spot.depth, 1 if spot.raises or spot.street else PUSH_OR_FOLD + 1)
    street, lead = (1, 0) if spot.street else (0, spot.lead)
    return Spot(street, spot.raises, spot.price, depth, spot.behind, 0, spot.crowd, lead, 0, 0, 0)


def _grid(kind: str, spot: Spot) -> list[Rates]:
    return _plain_grid(kind, _plain(spot))


@lru_cache(maxsize=4096)
def _plain_grid(kind: str, spot: Spot) -> list[Rates]:
    return [_rates_of_rank(kind, spot, rank) for rank in RANKS]
