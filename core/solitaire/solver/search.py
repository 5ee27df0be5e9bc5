"""Best-first search, with a queue for each stage of the game, served in rotation.

A single queue would spend its whole budget on the endgames of one bad opening.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from typing import Generic, Self

from tapete.core.solitaire.moves import Line
from tapete.core.solitaire.solver.space import Cache, Checkpoint, SearchSpace, State

BETWEEN_CHECKPOINTS = 32  # positions met or expanded: about half a millisecond

# A queue's entry is one integer, a cost and then an index, which compares faster than a pair.
INDEX_BITS = 28
INDEX = (1 << INDEX_BITS) - 1


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class SearchResult:
    verdict: Verdict
    moves: Line = ()
    positions: int = 0  # how many the search looked at


class Search(Generic[State]):
    """Use it in a `with`, which frees its memory a little at a time."""

    def __init__(self, space: SearchSpace[State], checkpoint: Checkpoint) -> None:
        self._space = space
        self._checkpoint = checkpoint
        self._came_from: dict[State, State | None] = {}  # every state met
        self._queued: list[State] = []
        self._queues: dict[Hashable, list[int]] = defaultdict(list)
        self._found: State | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """Freed all at once, a long search's tables would stop every thread for a visible time."""
        tables: list[Cache] = [self._came_from, self._queued, *self._queues.values()]
        for table in (*tables, *self._space.caches()):
            remove = table.popitem if isinstance(table, dict) else table.pop
            while table:
                for _ in range(min(len(table), 500)):
                    remove()
                self._checkpoint()

    @property
    def positions(self) -> int:
        return len(self._came_from)

    def run(self, budget: int, goal: Callable[[State], bool]) -> Verdict:
        """`LOST` means that no state in the goal can be reached."""
        met, due = self._came_from, 0
        self._reach([self._space.state(self._space.start)], None)
        for turn, (state, successors) in enumerate(self._expansions()):
            if turn + len(met) >= due:
                due = turn + len(met) + BETWEEN_CHECKPOINTS
                self._checkpoint()
            if goal(state):
                self._found = state
                return Verdict.WINNABLE
            if len(met) >= budget:
                return Verdict.UNKNOWN
            self._reach(successors, state)
        return Verdict.LOST

    def line(self) -> Line:
        """The way to the goal; or, if that wasn't found, to the state that looks best."""
        end = min(self._queued, key=self._cost) if self._found is None else self._found
        return self._space.line_to(end, self._came_from, self._checkpoint)

    def _cost(self, state: State) -> int:
        self._checkpoint()
        return self._space.cost(state)

    def _expansions(self) -> Iterator[tuple[State, Iterable[State]]]:
        """Each state in its turn, with what follows it. Unlikely moves wait for empty queues."""
        space = self._space
        for earlier in self._queued:  # the list grows meanwhile
            while queues := [queue for queue in self._queues.values() if queue]:
                for queue in queues:
                    state = self._queued[heappop(queue) & INDEX]
                    yield state, space.successors(state)
            yield earlier, space.unlikely_successors(earlier)

    def _reach(self, states: Iterable[State], before: State | None) -> None:
        """Queue those that are new, after making every safe move."""
        space, met = self._space, self._came_from
        for state in states:
            previous = before
            while state not in met:
                met[state] = previous
                if (safer := space.after_safe_move(state)) is None:
                    queue, cost = space.priority(state, len(met))
                    heappush(self._queues[queue], cost << INDEX_BITS | len(self._queued))
                    self._queued.append(state)
                    break
                previous, state = state, safer
