"""What a review of a game holds. Each game's own reviewer fills it in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate
from math import inf
from typing import Generic, Literal, NamedTuple, Self

from tapete.core.engine import ViewT
from tapete.core.message import Message
from tapete.core.record import Record

# Told what share of the work is done. It may raise, to stop the review.
Progress = Callable[[float], None]
Unit = Literal["match", "game", "big_blinds"]
AS_GOOD = 0.005  # of the match


@dataclass(frozen=True, slots=True)
class Turn:
    """One of the seat's own moves."""

    step: int  # the index of the view that the seat had before it
    move: int  # its place among the record's moves, from 1
    played: str  # without the seat


@dataclass(frozen=True)
class Playthrough(Generic[ViewT]):
    """A game as one seat saw it, finished or not."""

    seat: int
    views: Sequence[ViewT]  # cheap only when read in order
    turns: Sequence[Turn]
    # It holds the hidden cards, so no choice made without seeing them may be graded by it.
    # A shared game has none.
    record: Record | None = None


class Grade(StrEnum):
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True, slots=True)
class Alternative:
    move: str
    value: float  # in the review's unit
    share: float | None = None  # how often the sound strategy takes it


@dataclass(frozen=True, slots=True)
class GridCell:
    hand: str  # such as "AKs"
    shares: tuple[float, ...]  # of each of the grid's moves; they add up to 1
    reach: float  # how often a sound player gets here with it, against the hand that does most


@dataclass(frozen=True, slots=True)
class StrategyGrid:
    """What a sound player does here with every hand."""

    moves: tuple[str, ...]  # from the meekest to the boldest
    rows: tuple[tuple[GridCell, ...], ...]
    own: str  # the hand that was held


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    turn: Turn
    best: str
    loss: float  # in the review's unit
    grade: Grade
    error: float = 0.0  # the standard error of the loss
    kind: str = ""  # of mistake: a phrase marked with N_, which the statistics group by
    alternatives: tuple[Alternative, ...] = ()  # the best first, with the one played among them
    reasons: tuple[Message, ...] = ()  # whole sentences, on what the choice turns on
    grid: StrategyGrid | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HandSummary:
    number: int
    step: int  # of its first view
    last_step: int  # of the view that shows how it ended
    pot: float  # this and `net` are in the review's unit
    net: float
    folded: bool = False


class Leak(NamedTuple):
    """One kind of mistake."""

    kind: str
    decisions: tuple[Decision, ...]  # the costliest first

    @property
    def loss(self) -> float:
        return sum(decision.loss for decision in self.decisions)


@dataclass(frozen=True, kw_only=True)
class Review:
    unit: Unit
    decisions: tuple[Decision, ...]
    graph: tuple[tuple[int, float], ...] = ()  # a step, and the chance or the stack at it
    luck: float | None = None  # what the cards gave or took, in the unit
    hands: tuple[HandSummary, ...] = ()  # those that the seat played
    ungraded: int = 0  # how many more decisions there were, too unclear for a grade
    exhaustive: bool = False  # every legal move is valued, so a blunder can be set as a problem
    net: float = 0.0  # won in all, in a game for chips

    @classmethod
    def joined(cls, parts: Sequence["Review"], starts: Sequence[int]) -> Self:
        """Of separate hands. `starts` has the step at which each starts, and one for the end."""
        decisions, hands = list[Decision](), list[HandSummary]()
        won = [0.0, *accumulate(part.net for part in parts)]
        for start, part in zip(starts, parts, strict=False):
            for one in part.decisions:
                decisions.append(replace(one, turn=replace(one.turn, step=start + one.turn.step)))
            for hand in part.hands:
                hands.append(
                    replace(hand, step=start + hand.step, last_step=start + hand.last_step)
                )
        return cls(
            unit=parts[0].unit,
            decisions=tuple(decisions),
            graph=tuple(zip(starts, won, strict=True)),
            luck=sum(part.luck or 0 for part in parts),
            hands=tuple(hands),
            ungraded=sum(part.ungraded for part in parts),
            net=won[-1],
        )

    @property
    def costliest(self) -> list[Decision]:
        """Every decision that was not good, the costliest first."""
        bad = (decision for decision in self.decisions if decision.grade is not Grade.GOOD)
        return sorted(bad, key=lambda decision: -decision.loss)

    @property
    def leaks(self) -> list[Leak]:
        """The costliest first."""
        bad = self.costliest
        kinds = dict.fromkeys(decision.kind for decision in bad if decision.kind)
        leaks = (Leak(kind, tuple(one for one in bad if one.kind == kind)) for kind in kinds)
        return sorted(leaks, key=lambda leak: -leak.loss)


@dataclass(frozen=True)
class Problem:
    """A position in which one move is clearly the best."""

    record: Record  # up to the decision
    seat: int
    answer: str
    alternatives: tuple[Alternative, ...]  # every legal move
    reasons: tuple[Message, ...] = ()
    grid: StrategyGrid | None = None
    unit: Unit = "match"
    margin: float = AS_GOOD  # a move that gives up less also solves it
    comparisons: Mapping[str, tuple[Message, ...]] = field(default_factory=dict)  # by wrong move

    def reasons_against(self, move: str) -> tuple[Message, ...]:
        """Those that speak of that very move, if there are any."""
        return self.comparisons.get(move, self.reasons)

    def listed(self, move: str) -> str:
        """The alternative that stands for a move, in a game with too many to list."""
        return move

    def is_solved_by(self, move: str) -> bool:
        values = {other.move: other.value for other in self.alternatives}
        return values.get(self.listed(move), -inf) > values[self.answer] - self.margin


@dataclass(frozen=True)
class Practice:
    """Endless problems of one kind."""

    title: str  # marked with N_
    problem: Callable[[str], Problem]  # from any seed; it takes a moment, so use a thread
    mends: tuple[str, ...]  # kinds of mistake


Reviewer = Callable[[Playthrough[ViewT], Progress], Review]
