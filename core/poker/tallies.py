"""Counts how a seat bets, in the terms that trackers use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapete.core.poker.events import Acted, ActionKind, Event, HandStarted
from tapete.core.poker.positions import TablePosition, positions


class Habit(NamedTuple):
    """The names of two counts: the hands in which a thing was done, and could have been."""

    done: str
    chances: str

    def at(self, position: TablePosition) -> "Habit":
        """Only PLAYED and RAISED are counted by position."""
        return Habit(*(f"{name}_{position.lower()}" for name in self))


PLAYED = Habit("hands_played", "betting_hands")  # VPIP
RAISED = Habit("hands_raised", "betting_hands")  # PFR
THREE_BET = Habit("three_bets", "three_bet_chances")
FOLD_TO_THREE_BET = Habit("folds_to_three_bets", "three_bets_faced")
CONTINUATION_BET = Habit("continuation_bets", "continuation_bet_chances")
FOLD_TO_CONTINUATION_BET = Habit("folds_to_continuation_bets", "continuation_bets_faced")


def hand_tallies(seat: int, events: Sequence[Event], variant: str = "holdem") -> set[str]:
    """The counts that one hand adds one to. Draw has only the plain PLAYED and RAISED."""
    start = events[0]
    assert isinstance(start, HandStarted)
    forced = ActionKind.ANTE, ActionKind.BLIND
    acts = [one for one in events if isinstance(one, Acted) and one.action not in forced]
    own = [act for act in acts if act.seat == seat and not act.street]
    habits = [(PLAYED, any(act.paid for act in own)), (RAISED, any(map(_raises, own)))]
    if variant == "holdem":
        position = positions(start.order)[seat]
        habits += [(habit.at(position), done) for habit, done in habits]
        habits += _chances(seat, acts)
    return {habit.chances for habit, _ in habits} | {habit.done for habit, done in habits if done}


def _chances(seat: int, acts: Sequence[Acted]) -> Iterator[tuple[Habit, bool]]:
    """Each habit that the seat had a chance to show, and whether it did."""
    raisers: list[int] = []  # before the flop
    bettors: list[int] = []  # on it
    for act in (act for act in acts if act.street <= 1):
        if act.seat == seat and not act.street:
            if len(raisers) == 1 and act.could_raise:
                yield THREE_BET, _raises(act)
            elif len(raisers) == 2 and raisers[0] == seat:
                yield FOLD_TO_THREE_BET, act.action is ActionKind.FOLD
        elif act.seat == seat and raisers:
            if not bettors and raisers[-1] == seat:
                yield CONTINUATION_BET, _raises(act)
            elif bettors == raisers[-1:]:
                yield FOLD_TO_CONTINUATION_BET, act.action is ActionKind.FOLD
        if _raises(act):
            (bettors if act.street else raisers).append(act.seat)


def _raises(act: Acted) -> bool:
    return act.action in (ActionKind.BET, ActionKind.RAISE)
