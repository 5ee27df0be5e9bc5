"""The door to the hidden stock: a record goes in, and only verdicts and moves come out."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from tapete.core.engine import RESIGN
from tapete.core.record import Record
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver import BUDGET, Answer, Verdict, solve

MEMORY = 5_000  # positions: those of some fifty solutions


class Rewind(NamedTuple):
    """The way back to the last position that is known to be winnable."""

    moves: int | None  # how many to undo; None if no position is
    sure: bool  # whether every later position is proved lost


class Oracle:
    """Takes records as a Game writes them. It remembers, so following a solution costs nothing."""

    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self._known: dict[Position, Answer] = {}

    def answer(self, record: Record, breathe: Callable[[], None] = lambda: None) -> Answer:
        if RESIGN in record.moves:
            return Answer(Verdict.LOST)
        history = _history(record)
        earlier = filter(None, map(self._known.get, history))
        if any(answer.verdict is Verdict.LOST for answer in earlier):
            return Answer(Verdict.LOST)
        return self._solve(history[-1], breathe)

    def rewind(self, record: Record, breathe: Callable[[], None] = lambda: None) -> Rewind:
        """A game that is once lost stays lost, so the turning point can be found by halving."""
        history = _history(record)
        winnable, doubtful, sure = -1, len(history), True
        probe = len(history) - 1
        while probe > winnable:
            verdict = self._solve(history[probe], breathe).verdict
            if verdict is Verdict.WINNABLE:
                winnable = probe
            else:
                doubtful, sure = probe, verdict is Verdict.LOST
            probe = (winnable + doubtful) // 2
        return Rewind(None if winnable < 0 else len(history) - 1 - winnable, sure)

    def _solve(self, position: Position, breathe: Callable[[], None]) -> Answer:
        if position not in self._known:
            if len(self._known) > MEMORY:
                self._known.clear()
            answer = self._known[position] = solve(position, self._budget, breathe)
            ahead = position
            for played, move in enumerate(answer.moves, 1):
                ahead = ahead.after(move)
                self._known[ahead] = Answer(Verdict.WINNABLE, answer.moves[played:])
        return self._known[position]


def _history(record: Record) -> list[Position]:
    moves = (move for move in record.moves if move != RESIGN)
    return list(accumulate(moves, Position.after, initial=Solitaire(record).position))
