"""How often each rival folds and raises: what is usual, corrected by what has been seen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from tapete.core.poker.events import Acted, Action, Event, Exchanged, HandStarted

TRUST = 5  # how many observations the usual rates are worth
OVERBET = 1.3  # pots
SHORT_STACK = 12  # big blinds: with so few, all-in is an ordinary raise


class Round(Enum):
    FIRST_HEADS_UP = auto()
    FIRST = auto()
    LATER = auto()


class Spot(NamedTuple):
    round: Round
    raises: int  # so far in this round, up to 2


class Habit(Enum):
    FOLD = 0
    RAISE = 1
    OVERBET = 2


USUAL = {
    Spot(Round.FIRST_HEADS_UP, 0): (0.25, 0.45, 0.04),
    Spot(Round.FIRST_HEADS_UP, 1): (0.45, 0.13, 0.04),
    Spot(Round.FIRST_HEADS_UP, 2): (0.40, 0.15, 0.06),
    Spot(Round.FIRST, 0): (0.65, 0.20, 0.03),
    Spot(Round.FIRST, 1): (0.72, 0.07, 0.03),
    Spot(Round.FIRST, 2): (0.50, 0.12, 0.05),
    Spot(Round.LATER, 0): (0.00, 0.35, 0.04),
    Spot(Round.LATER, 1): (0.48, 0.11, 0.04),
    Spot(Round.LATER, 2): (0.35, 0.15, 0.06),
}


class Decision(NamedTuple):
    act: Acted
    spot: Spot
    overbet: bool


def spot_at(street: int, seats: int, raises: int) -> Spot:
    first = Round.FIRST_HEADS_UP if seats == 2 else Round.FIRST
    return Spot(Round.LATER if street else first, min(raises, 2))


def is_raise(act: Acted) -> bool:
    return act.action in (Action.BET, Action.RAISE)


def decisions(events: Iterable[Event]) -> Iterator[Decision]:
    """Each choice made in some whole hands, with the spot that it was made in."""
    seats, short, raises = 0, 0, Counter[int]()
    for event in events:
        if isinstance(event, HandStarted):
            seats, short, raises = len(event.order), SHORT_STACK * event.blinds[1], Counter()
        elif isinstance(event, Acted) and event.action not in (Action.ANTE, Action.BLIND):
            beyond_call = event.paid - event.owed
            overbet = beyond_call > max(short, OVERBET * (event.pot + event.owed))
            yield Decision(event, spot_at(event.street, seats, raises[event.street]), overbet)
            raises[event.street] += is_raise(event)


class Habits:
    """With nothing observed, every rival has the usual ones."""

    def __init__(self) -> None:
        self._chances = Counter[tuple[int, Habit, Spot]]()
        self._taken = Counter[tuple[int, Habit, Spot]]()
        self._expected: dict[tuple[int, Habit], float] = defaultdict(float)
        self._taken_anywhere = Counter[tuple[int, Habit]]()
        self._draws: dict[int, list[int]] = defaultdict(list)

    def observe(self, hands: tuple[Event, ...]) -> None:
        for act, spot, overbet in decisions(hands):
            if act.owed:
                self._count(act.seat, Habit.FOLD, spot, act.action is Action.FOLD)
            if act.could_raise:
                self._count(act.seat, Habit.RAISE, spot, is_raise(act))
                self._count(act.seat, Habit.OVERBET, spot, overbet)
        for event in hands:
            if isinstance(event, Exchanged):
                self._draws[event.seat].append(event.count)

    def rate(self, seat: int, habit: Habit, spot: Spot) -> float:
        # A rival who folds more than usual elsewhere probably does so here too.
        leaning = (self._taken_anywhere[seat, habit] + 1.5) / (self._expected[seat, habit] + 1.5)
        prior = min(0.95, USUAL[spot][habit.value] * leaning)
        key = seat, habit, spot
        return (self._taken[key] + TRUST * prior) / (self._chances[key] + TRUST)

    def stands_on_anything(self, seat: int) -> bool:
        """A hand that needs no cards comes once in 130, so more than a few can't all be real."""
        draws = self._draws[seat]
        return draws.count(0) > len(draws) / 4

    def _count(self, seat: int, habit: Habit, spot: Spot, taken: bool) -> None:
        self._chances[seat, habit, spot] += 1
        self._taken[seat, habit, spot] += taken
        self._expected[seat, habit] += USUAL[spot][habit.value]
        self._taken_anywhere[seat, habit] += taken
