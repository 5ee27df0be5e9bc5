"""A plan: moves of cards that have been seen, up to the first that shows a new card, or to a win.

So every plan gets somewhere, and following plans never goes in circles.
"""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from tapete.core.solitaire.hints.spider_judge import SpiderJudge
from tapete.core.solitaire.lost import gets_anywhere
from tapete.core.solitaire.moves import DRAW, WASTE, Line
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.shortcuts import is_safe
from tapete.core.solitaire.solver import BUDGET, Checkpoint, Verdict, space_of
from tapete.core.solitaire.solver.lookahead import Lookahead
from tapete.core.solitaire.solver.search import Search
from tapete.core.solitaire.solver.space import SearchSpace
from tapete.core.solitaire.unseen import Unseen
from tapete.core.solitaire.variants import Family
from tapete.core.solitaire.view import SolitaireView

MOST_WEIGHED = 3  # plans


class Effort(NamedTuple):
    positions: int  # in the search for plans
    per_delay: int  # what a move must gain, to be made before a card is turned up
    margin: int  # a plan that scores this near the best is weighed against it...
    samples: int  # in this many orders of the unseen cards...
    outlook: int  # by a search of this many positions in each


EFFORTS = {
    Family.SPANISH: Effort(positions=60, per_delay=0, margin=60, samples=8, outlook=10),
    Family.KLONDIKE: Effort(positions=200, per_delay=2, margin=30, samples=10, outlook=30),
    Family.SPIDER: Effort(positions=300, per_delay=28, margin=10, samples=6, outlook=8),
}


class Plan(NamedTuple):
    moves: Line
    verdict: Verdict | None = None  # None while it turns on cards that haven't been seen


def make_plan(view: SolitaireView, checkpoint: Checkpoint) -> Plan:
    if view.finish:
        return Plan(view.finish, Verdict.WINNABLE)
    unseen = Unseen(view)
    if unseen.orders == 1:
        return _towards_a_win(unseen.samples(1)[0], checkpoint)
    effort = EFFORTS[view.rules.family]
    samples = unseen.samples(effort.samples)
    if view.rules.family is Family.KLONDIKE and view.unseen_stock:
        lines = _while_looking_through_the_stock(view.position)
    else:
        lines = _promising_lines(samples[0], effort, checkpoint)
    if not lines:
        return _towards_any_new_card(samples[0], checkpoint)
    return Plan(_best_on_average(lines, samples, effort, checkpoint))


def _promising_lines(sample: Position, effort: Effort, checkpoint: Checkpoint) -> list[Line]:
    space = space_of(sample)
    ahead = _lookahead(space).run(effort.positions, effort.per_delay, checkpoint)
    ends = ahead.best_ends(MOST_WEIGHED)
    near = [end for score, end in ends if score <= ends[0][0] + effort.margin]
    return [space.line_to(end, ahead.came_from, checkpoint) for end in near]


def _while_looking_through_the_stock(position: Position) -> list[Line]:
    """Klondike's stock can be gone through again for nothing, so a card that serves no purpose
    yet stays there, and keeps its choice of places.
    """
    if safe := [move for move in position.moves_up() if is_safe(position, move)]:
        return [(safe[0],)]
    for first in [(), *((move,) for move in position.moves_from(WASTE))]:
        ready = reduce(Position.after, first, position)
        if uncovering := [move for move in ready.card_moves() if ready.turns_up(move)]:
            return [(*first, move) for move in uncovering]
    return [(DRAW,)]


def _best_on_average(
    lines: Sequence[Line], samples: Sequence[Position], effort: Effort, checkpoint: Checkpoint
) -> Line:
    def cost(line: Line) -> int:
        spaces = (space_of(reduce(Position.after, line, sample)) for sample in samples)
        return sum(_lookahead(s).run(effort.outlook, 0, checkpoint).best_score for s in spaces)

    return min(lines, key=cost) if len(lines) > 1 else lines[0]


def _lookahead(space: SearchSpace[Any]) -> Lookahead[Any]:
    start = space.state(space.start)
    spider = space.start.rules.family is Family.SPIDER
    return Lookahead(space, start, SpiderJudge(start) if spider else space.cost)


def _towards_a_win(position: Position, checkpoint: Checkpoint) -> Plan:
    """If the solver can't decide, the plan leads to the best position that it met."""
    space = space_of(position)
    with Search(space, checkpoint) as search:
        verdict = search.run(BUDGET, space.won)
        return Plan(() if verdict is Verdict.LOST else search.line(), verdict)


def _towards_any_new_card(sample: Position, checkpoint: Checkpoint) -> Plan:
    space = space_of(sample)
    with Search(space, checkpoint) as search:
        verdict = search.run(BUDGET, gets_anywhere(space))
        line = () if verdict is Verdict.LOST else search.line()
    for count, move in enumerate(line, 1):
        if sample.turns_up(move):
            return Plan(line[:count])
        sample = sample.after(move)
    return Plan(line, verdict)
