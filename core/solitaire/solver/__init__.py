"""Whether a position can be won, knowing every card."""

from collections.abc import Callable
from typing import Any

from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.freecell import FreeCellSpace
from tapete.core.solitaire.solver.klondike import KlondikeSpace
from tapete.core.solitaire.solver.search import Search, SearchResult, Verdict
from tapete.core.solitaire.solver.space import Checkpoint, SearchSpace, keep_going
from tapete.core.solitaire.solver.spanish.space import SpanishSpace
from tapete.core.solitaire.solver.spider import SpiderSpace
from tapete.core.solitaire.variants import Family

__all__ = ["BUDGET", "Checkpoint", "SearchResult", "Verdict", "keep_going", "solve", "space_of"]

BUDGET = 200_000  # positions

SPACES: dict[Family, Callable[[Position], SearchSpace[Any]]] = {
    Family.SPANISH: SpanishSpace,
    Family.KLONDIKE: KlondikeSpace,
    Family.FREECELL: FreeCellSpace,
    Family.SPIDER: SpiderSpace,
}


def space_of(position: Position) -> SearchSpace[Any]:
    return SPACES[position.rules.family](position)


def solve(
    position: Position, budget: int = BUDGET, checkpoint: Checkpoint = keep_going
) -> SearchResult:
    space = space_of(position)
    with Search(space, checkpoint) as search:
        verdict = search.run(budget, space.won)
        moves = search.line() if verdict is Verdict.WINNABLE else ()
        return SearchResult(verdict, moves, search.positions)
