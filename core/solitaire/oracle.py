"""The only way to use the hidden cards: a record goes in, and verdicts and moves come out."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from tapete.core.engine import RESIGN
from tapete.core.record import Record
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver import (
    BUDGET,
    Checkpoint,
    SearchResult,
    Verdict,
    keep_going,
    solve,
)

MEMORY = 5_000  # positions: those of some fifty solutions


class Rewind(NamedTuple):
    """The way back to the last position that is known to be winnable."""

    moves: int | None  # how many to undo; None if no position is
    sure: bool  # whether every later position is proved lost


class Oracle:
    """Takes records as a Game writes them. It remembers, so following a solution costs nothing."""

    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self._known: dict[Position, SearchResult] = {}

    def answer(self, record: Record, checkpoint: Checkpoint = keep_going) -> SearchResult:
        if RESIGN in record.moves:
            return SearchResult(Verdict.LOST)
        history = _history(record)
        earlier = filter(None, map(self._known.get, history))
        if any(answer.verdict is Verdict.LOST for answer in earlier):
            return SearchResult(Verdict.LOST)
        return self._solve(history[-1], checkpoint)

    def rewind(self, record: Record, checkpoint: Checkpoint = keep_going) -> Rewind:
        """A game that is once lost stays lost, so the turning point can be found by halving."""
        history = _history(record)
        winnable, doubtful, sure = -1, len(history), True
        probe = len(history) - 1
        while probe > winnable:
            verdict = self._solve(history[probe], checkpoint).verdict
            if verdict is Verdict.WINNABLE:
                winnable = probe
            else:
                doubtful, sure = probe, verdict is Verdict.LOST
            probe = (winnable + doubtful) // 2
        return Rewind(None if winnable < 0 else len(history) - 1 - winnable, sure)

    def turning_point(self, record: Record, checkpoint: Checkpoint) -> tuple[int, SearchResult]:
        """After how many moves the game is first proved lost, and the answer just before that.

        For a game that is never proved lost, it is one more than there are moves.
        """
        history = _history(record)

        def lost(position: Position) -> bool:
            return self._solve(position, checkpoint).verdict is Verdict.LOST

        first = bisect_left(history, True, key=lost) if lost(history[-1]) else len(history)
        return first, self._solve(history[max(0, first - 1)], checkpoint)

    def _solve(self, position: Position, checkpoint: Checkpoint) -> SearchResult:
        if position not in self._known:
            if len(self._known) > MEMORY:
                self._known.clear()
            answer = self._known[position] = solve(position, self._budget, checkpoint)
            ahead = position
            for played, move in enumerate(answer.moves, 1):
                ahead = ahead.after(move)
                self._known[ahead] = SearchResult(Verdict.WINNABLE, answer.moves[played:])
        return self._known[position]


def _history(record: Record) -> list[Position]:
    moves = (move for move in record.moves if move != RESIGN)
    return list(accumulate(moves, Position.after, initial=Solitaire(record).position))
