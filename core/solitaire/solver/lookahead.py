"""A short search, as a player makes one: it tries a few moves in thought, and never draws."""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from math import inf
from typing import Generic, Self

from tapete.core.solitaire.solver.space import Checkpoint, SearchSpace, State


class Lookahead(Generic[State]):
    """It goes no further than a move that turns a card up.

    A state's score is what the judge makes of it, and 1 more for each move on the way there.
    """

    def __init__(
        self, space: SearchSpace[State], start: State, judge: Callable[[State], int]
    ) -> None:
        self._space, self._judge = space, judge
        self._face_down = space.face_down(start)
        self._queue = [(judge(start), 0, 0, start)]
        self._least_resting = inf
        self.came_from: dict[State, State | None] = {start: None}
        self.resting: list[tuple[int, State]] = []  # those that turn no card up, with their scores
        self.uncovering: dict[Hashable, tuple[int, State]] = {}  # the best way to each card

    def run(self, budget: int, per_delay: int, checkpoint: Checkpoint) -> Self:
        """Each move made before a card turns up costs `per_delay` more: it might have been made
        better afterwards.
        """
        space, met = self._space, self.came_from
        # A search that is still getting somewhere runs on past its budget.
        while self._queue and (len(met) < budget or self._queue[0][0] < self._least_resting):
            checkpoint()
            score, _, moves, state = heappop(self._queue)
            if (safer := space.after_safe_move(state)) is None:
                self.resting.append((score, state))
                self._least_resting = min(self._least_resting, score)
                moves += 1
            for reached in space.plays(state) if safer is None else [safer]:
                if reached not in met:
                    met[reached] = state
                    score = self._judge(reached) + moves
                    if (face_down := space.face_down(reached)) == self._face_down:
                        heappush(self._queue, (score, len(met), moves, reached))
                    else:
                        way = score + per_delay * moves, reached
                        self.uncovering[face_down] = min(way, self.uncovering.get(face_down, way))
        return self

    @property
    def best_score(self) -> int:
        return min(score for score, _ in (*self.resting, *self.uncovering.values()))

    def best_ends(self, count: int) -> list[tuple[int, State]]:
        """The best ways to turn a card up, or else to draw, with their scores; the best first."""
        if self.uncovering:
            return sorted(self.uncovering.values())[:count]
        ends: list[tuple[int, State]] = []
        for score, state in sorted(self.resting):
            if (drawn := self._space.drawn(state)) is not None and drawn not in self.came_from:
                self.came_from[drawn] = state
                ends.append((score, drawn))
            if len(ends) == count:
                break
        return ends
