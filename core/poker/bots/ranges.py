"""What a rival probably holds, going by their bets in this hand, and how we fare against that."""

from dataclasses import dataclass
from itertools import accumulate

from tapete.core.poker.bots import equity
from tapete.core.poker.bots.equity import WIDTHS, Equities
from tapete.core.poker.bots.habits import Decision, Habit, Habits, Story, is_raise
from tapete.core.poker.drawing import dealt_strengths, typical_finals
from tapete.core.poker.events import Action
from tapete.core.poker.view import ChipsView

Weights = tuple[float, ...]  # a rival's chance of holding each band

# How often the wrong hands make a move, beside the right ones.
BLUFFS = 0.4  # times the rate of raising
CHEAP_BLUFFS = 0.5  # with the smallest raise
LOOSE_CALLS = 0.1
TRAPS = 0.5  # a strong hand that only checks or calls

MEMORY = 0.6  # new cards reorder the bands, so what earlier rounds showed counts for less


@dataclass(frozen=True, slots=True)
class Rival:
    seat: int
    weights: Weights
    equities: Equities
    committed: bool  # has matched the bet, or is all-in

    def equity(self, low: float = 0, high: float = 1) -> float:
        """Ours, against that slice of their range: from 0, the weakest, to 1."""
        part = _slice(self.weights, low, high)
        return sum(p * e for p, e in zip(part, self.equities, strict=True)) / sum(part)


def read_rivals(view: ChipsView, habits: Habits) -> list[Rival]:
    made = Story(view.recent).decisions
    price = max(player.bet for player in view.players)
    return [
        Rival(
            seat,
            _weights([one for one in made if one.act.seat == seat], view.street, habits),
            _equities(view, seat, habits),
            committed=view.players[seat].bet == price or view.players[seat].all_in,
        )
        for seat in view.rivals
    ]


def against_all(equity: float, rivals: float) -> float:
    """Beating one makes beating the next likelier, so it falls slower than a plain power."""
    return float(equity ** (max(1.0, rivals) ** 0.8))


def likely_callers(rivals: list[Rival]) -> float:
    return sum(1 if rival.committed else 0.3 for rival in rivals)


def _equities(view: ChipsView, seat: int, habits: Habits) -> Equities:
    if view.variant == "holdem":
        return equity.in_holdem(view.cards, view.board)
    drew = view.exchanged[seat]
    if drew is None:
        return equity.before_the_draw(view.cards)
    bluffing = drew == 0 and habits.stands_on_anything(seat)
    return equity.after_the_draw(
        view.cards, dealt_strengths() if bluffing else typical_finals(drew)
    )


def _weights(made: list[Decision], street: int, habits: Habits) -> Weights:
    weights = WIDTHS
    for past in range(street + 1):
        if past:
            faded = (w * (now / w) ** MEMORY for now, w in zip(weights, WIDTHS, strict=True))
            weights = _scaled(tuple(faded))
        for decision in made:
            if decision.act.street == past:
                weights = _narrow(weights, decision, habits)
    return weights


def _narrow(weights: Weights, decision: Decision, habits: Habits) -> Weights:
    """Someone who raises a fifth of the time does it mostly with their best fifth."""
    act, spot, overbet, minimum = decision
    raises = habits.rate(act.seat, Habit.OVERBET if overbet else Habit.RAISE, spot)
    if is_raise(act):
        return _thin(weights, 0, 1 - raises, CHEAP_BLUFFS if minimum else BLUFFS * raises)
    folds = habits.rate(act.seat, Habit.FOLD, spot) if act.action is Action.CALL else 0
    if act.could_raise:
        weights = _thin(weights, 1 - raises, 1, TRAPS)
    return _thin(weights, 0, folds, LOOSE_CALLS)


def _thin(weights: Weights, low: float, high: float, kept: float) -> Weights:
    part = _slice(weights, low, high)
    return _scaled(tuple(w - p * (1 - kept) for w, p in zip(weights, part, strict=True)))


def _slice(weights: Weights, low: float, high: float) -> list[float]:
    return [
        max(0.0, min(top, high) - max(top - weight, low))
        for weight, top in zip(weights, accumulate(weights), strict=True)
    ]


def _scaled(weights: Weights) -> Weights:
    total = sum(weights)
    return tuple(max(0.0, weight) / total for weight in weights)
