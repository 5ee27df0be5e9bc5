"""Best-first search, with one queue for each size of the stock, served in rotation.

A single queue would spend its whole budget on the endgames of one bad opening. With the rotation,
every stage of the game keeps getting second thoughts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from typing import Any

from tapete.core.solitaire.outlook import Line
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.codes import BELOW, bits, encode, safe_to_send_up
from tapete.core.solitaire.solver.piles import Arrangements
from tapete.core.solitaire.solver.talon import Appraiser, Talon

BUDGET = 200_000  # positions
WIDEN_AFTER = 20_000  # a deal that takes more gets a queue for each count of cards up, too

# A position is one integer: its stage's number, then its arrangement's. In a queue, its cost goes
# in front. Integers are small, quick to compare, and no work for the garbage collector.
WIDTH = 28
ARRANGEMENT = (1 << WIDTH) - 1
POSITION = (1 << 2 * WIDTH) - 1


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    moves: Line = ()
    positions: int = 0  # how many the search looked at


def solve(
    position: Position, budget: int = BUDGET, breathe: Callable[[], None] = lambda: None
) -> Answer:
    """`breathe` is called every few positions: it may let other threads run, or raise to stop."""
    search = Search(position)
    try:
        return search.run(budget, breathe)
    finally:
        search.forget(breathe)


@dataclass(slots=True)
class Stage:
    """A talon that the search has met."""

    talon: Talon
    cards: int  # the set of them
    loose: int  # the set of those that could leave it with no effect on the rest
    cost: int | None  # None if it is hopeless
    taken: int | None = None  # the stages that follow, once they are known
    drawn: int | None = None


class Search:
    def __init__(self, start: Position) -> None:
        self._start = start
        self._appraiser = Appraiser()
        self._arrangements = Arrangements()
        self._stages: list[Stage] = []
        self._stage_numbers: dict[Talon, int] = {}
        self._queues: dict[tuple[int | None, int, int], list[int]] = defaultdict(list)
        self._came_from: dict[int, int | None] = {}  # every position met
        self._reach(*divmod(self._number(start), 1 << WIDTH), None)

    def run(self, budget: int, breathe: Callable[[], None]) -> Answer:
        met = self._came_from
        for turn, position in enumerate(self._rotation()):
            if turn % 16 == 0:
                breathe()
            if self._expand(position):
                return Answer(Verdict.WINNABLE, self._line_to(position), len(met))
            if len(met) >= budget:
                return Answer(Verdict.UNKNOWN, positions=len(met))
        return Answer(Verdict.LOST, positions=len(met))

    def forget(self, breathe: Callable[[], None]) -> None:
        """Freed all at once, a long search's tables would stop every thread for a visible time."""
        tables: list[list[Any] | dict[Any, Any]] = [self._came_from, self._stage_numbers]
        tables += [self._stages, *self._queues.values()]
        tables += [*self._appraiser.tables, *self._arrangements.tables]
        for table in tables:
            remove = table.popitem if isinstance(table, dict) else table.pop
            while table:
                for _ in range(min(len(table), 500)):
                    remove()
                breathe()

    def _rotation(self) -> Iterator[int]:
        while queues := [queue for queue in self._queues.values() if queue]:
            for queue in queues:
                yield heappop(queue) & POSITION

    def _expand(self, position: int) -> bool:
        """Queue what follows a position. Returns whether it is the won one."""
        here, piles = position >> WIDTH, position & ARRANGEMENT
        stage, arrangements = self._stages[here], self._arrangements
        _, on_piles, takes, tops, _, _ = arrangements.numbered[piles]
        down = stage.cards | on_piles

        for card in tops:
            if not down & BELOW[card]:
                self._reach(here, arrangements.lifted(piles, card), position)
        for card in stage.talon.waste[-1:]:
            if not down & BELOW[card]:
                self._reach(self._taken(stage), piles, position)
            if takes >> card & 1:
                for placed in arrangements.placed(piles, card):
                    self._reach(self._taken(stage), placed, position)

        shifts = arrangements.shifted(piles)
        for shifted in shifts:
            self._reach(here, shifted, position)
        # A move between piles can as well follow a draw as precede it, so only one order is tried.
        before = self._came_from[position]
        if before is None or before >> WIDTH != here or before & ARRANGEMENT not in shifts:
            self._reach(self._drawn(stage), piles, position)
        return not down

    def _reach(self, here: int, piles: int, before: int | None) -> None:
        """Queue a position if it is new, after sending up every card that is safe to."""
        position, stage = here << WIDTH | piles, self._stages[here]
        if position in self._came_from or stage.cost is None:
            return
        self._came_from[position] = before
        _, on_piles, _, _, tops, cost = self._arrangements.numbered[piles]
        down = stage.cards | on_piles
        safe = safe_to_send_up(down)
        if safe & tops:
            card = (safe & tops).bit_length() - 1
            self._reach(here, self._arrangements.lifted(piles, card), position)
        elif safe & stage.loose:
            self._reach(self._taken(stage), piles, position)
        else:
            lane = down.bit_count() if len(self._came_from) > WIDEN_AFTER else 0
            queue = self._queues[stage.talon.turns_left, len(stage.talon.stock), lane]
            heappush(queue, (stage.cost + cost) << 2 * WIDTH | position)
            stage.cost += 1  # the more often a talon is tried, the less another try promises

    def _drawn(self, stage: Stage) -> int:
        if stage.drawn is None:
            stage.drawn = self._stage(stage.talon.drawn(self._start.draw))
        return stage.drawn

    def _taken(self, stage: Stage) -> int:
        if stage.taken is None:
            stage.taken = self._stage(stage.talon.taken())
        return stage.taken

    def _stage(self, talon: Talon) -> int:
        number = self._stage_numbers.setdefault(talon, len(self._stages))
        if number == len(self._stages):
            cost, cards = self._appraiser.appraise(talon) or (None, 0)
            # Where cards come in twos or threes, taking one from the waste regroups the others.
            loose = 1 << talon.waste[-1] if talon.waste and self._start.draw == 1 else 0
            self._stages.append(Stage(talon, cards, loose, cost))
        return number

    def _number(self, position: Position) -> int:
        talon = Talon(encode(position.waste), encode(position.stock[::-1]), position.turns_left)
        piles = [encode(pile) for pile in position.piles]
        return self._stage(talon) << WIDTH | self._arrangements.number(piles, bits(b"".join(piles)))

    def _line_to(self, end: int) -> Line:
        way = [end]
        while (before := self._came_from[way[-1]]) is not None:
            way.append(before)
        position, line = self._start, []
        for wanted in reversed(way[:-1]):
            moves = position.legal_moves()
            line.append(next(m for m in moves if self._number(position.after(m)) == wanted))
            position = position.after(line[-1])
        return tuple(line)
