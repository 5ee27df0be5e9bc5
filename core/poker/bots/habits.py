"""How often each rival folds and raises: what is usual, corrected by what has been seen."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from tapete.core.poker.events import Acted, Action, Event, Exchanged, HandStarted

TRUST = 5  # how many observations the usual rates are worth
DOUBT = 0.5  # keeps one observation from proving “always” or “never”
OVERBET = 1.3  # pots
SHORT_STACK = 12  # big blinds: with so few, all-in is an ordinary raise
PROMISE = (3, 2, 2, 1, 0, 0)  # how strong a hand looks, by the number of cards that it drew


class Round(Enum):
    FIRST_HEADS_UP = auto()
    FIRST = auto()
    LATER_WEAK = auto()  # for a player whose draw looked weaker than a rival's
    LATER = auto()
    LATER_STRONG = auto()  # or stronger, or who made the last raise in hold'em


class Spot(NamedTuple):
    round: Round
    raises: int  # so far in this round, up to 2


class Habit(Enum):
    FOLD = 0
    RAISE = 1
    OVERBET = 2


# How often players fold, raise and overbet.
USUAL = {
    Spot(Round.FIRST_HEADS_UP, 0): (0.25, 0.45, 0.04),
    Spot(Round.FIRST_HEADS_UP, 1): (0.45, 0.13, 0.04),
    Spot(Round.FIRST_HEADS_UP, 2): (0.40, 0.15, 0.06),
    Spot(Round.FIRST, 0): (0.65, 0.20, 0.03),
    Spot(Round.FIRST, 1): (0.72, 0.07, 0.03),
    Spot(Round.FIRST, 2): (0.50, 0.12, 0.05),
    Spot(Round.LATER_WEAK, 0): (0.00, 0.25, 0.03),
    Spot(Round.LATER_WEAK, 1): (0.65, 0.07, 0.03),
    Spot(Round.LATER_WEAK, 2): (0.45, 0.12, 0.05),
    Spot(Round.LATER, 0): (0.00, 0.33, 0.04),
    Spot(Round.LATER, 1): (0.48, 0.10, 0.04),
    Spot(Round.LATER, 2): (0.35, 0.15, 0.06),
    Spot(Round.LATER_STRONG, 0): (0.00, 0.55, 0.05),
    Spot(Round.LATER_STRONG, 1): (0.33, 0.14, 0.05),
    Spot(Round.LATER_STRONG, 2): (0.35, 0.15, 0.06),
}


class Decision(NamedTuple):
    act: Acted
    spot: Spot
    overbet: bool
    minimum: bool  # a raise of the least that is allowed


def is_raise(act: Acted) -> bool:
    return act.action in (Action.BET, Action.RAISE)


class Story:
    """The betting so far: each choice made, and the spot that each seat is now in."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.decisions: list[Decision] = []
        for event in events:
            match event:
                case HandStarted():
                    self._start = event
                    self._raisers: dict[int, list[int]] = defaultdict(list)  # by round
                    self._drew: dict[int, int] = {}
                case Exchanged(seat, count):
                    self._drew[seat] = count
                case Acted(action=action) if action not in (Action.ANTE, Action.BLIND):
                    self._add(event)

    def spot(self, seat: int, street: int, more_raises: int = 0) -> Spot:
        raises = len(self._raisers[street]) + more_raises
        return Spot(self._round(seat, street), min(raises, 2))

    def _round(self, seat: int, street: int) -> Round:
        if not street:
            return Round.FIRST_HEADS_UP if len(self._start.order) == 2 else Round.FIRST
        if seat not in self._drew:
            led = self._raisers[street - 1][-1:] == [seat]
            return Round.LATER_STRONG if led else Round.LATER
        rivals = [PROMISE[count] for other, count in self._drew.items() if other != seat]
        lead = PROMISE[self._drew[seat]] - max(rivals, default=0)
        return Round.LATER_STRONG if lead > 0 else Round.LATER_WEAK if lead else Round.LATER

    def _add(self, act: Acted) -> None:
        blind, beyond_call = self._start.blinds[1], act.paid - act.owed
        overbet = beyond_call > max(SHORT_STACK * blind, OVERBET * (act.pot + act.owed))
        minimum = beyond_call <= max(blind, act.owed) and not act.all_in
        self.decisions.append(Decision(act, self.spot(act.seat, act.street), overbet, minimum))
        if is_raise(act):
            self._raisers[act.street].append(act.seat)


class Habits:
    """With nothing observed, every rival has the usual ones."""

    def __init__(self) -> None:
        self._chances = Counter[tuple[int, Habit, Spot | None]]()  # None is anywhere
        self._taken = Counter[tuple[int, Habit, Spot | None]]()
        self._expected: dict[tuple[int, Habit], float] = defaultdict(float)
        self._draws: dict[int, list[int]] = defaultdict(list)

    def observe(self, hands: tuple[Event, ...]) -> None:
        for act, spot, overbet, _minimum in Story(hands).decisions:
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
        chances, taken = self._chances[seat, habit, None], self._taken[seat, habit, None]
        leaning = _odds(taken, chances) / _odds(self._expected[seat, habit], chances)
        usual = USUAL[spot][habit.value]
        prior = usual * leaning / (usual * leaning + 1 - usual)
        key = seat, habit, spot
        return (self._taken[key] + TRUST * prior) / (self._chances[key] + TRUST)

    def stands_on_anything(self, seat: int) -> bool:
        """A hand that needs no cards comes once in 130, so more than a few can't all be real."""
        draws = self._draws[seat]
        return draws.count(0) > len(draws) / 4

    def _count(self, seat: int, habit: Habit, spot: Spot, taken: bool) -> None:
        for where in (spot, None):
            self._chances[seat, habit, where] += 1
            self._taken[seat, habit, where] += taken
        self._expected[seat, habit] += USUAL[spot][habit.value]


def _odds(taken: float, chances: int) -> float:
    return (taken + DOUBT) / (chances - taken + DOUBT)
