"""How hard a deal is: how often a sensible player who can't peek wins it.

That player looks a few moves ahead, never past a face-down card, and misjudges each position a
little, in another way each game.
"""

from random import Random
from typing import Any, NamedTuple

from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver import Checkpoint, space_of
from tapete.core.solitaire.solver.lookahead import Lookahead
from tapete.core.solitaire.solver.space import SearchSpace
from tapete.core.solitaire.variants import Difficulty

GAMES = 12
MOST_TURNS = 200  # in one game, before the player gives up


class Scale(NamedTuple):
    lookahead: int  # positions
    slip: int  # the most by which a position's cost is misjudged
    easy: int  # this and `medium` are the fewest wins for that grade
    medium: int


# A grade compares a deal with the others of its variant, so that no grade is rare.
SCALES = {
    "classic": Scale(15, 30, easy=5, medium=1),
    "two_passes": Scale(2, 150, easy=11, medium=7),
    "draw_two": Scale(15, 30, easy=10, medium=6),
    "draw_three": Scale(15, 30, easy=6, medium=3),
    "klondike": Scale(15, 20, easy=8, medium=2),
    "klondike_three": Scale(25, 10, easy=3, medium=1),
    "freecell": Scale(150, 4, easy=6, medium=2),
    "spider_one": Scale(5, 30, easy=10, medium=7),
    "spider_two": Scale(150, 5, easy=5, medium=2),
}


def grade(position: Position, scale: Scale, checkpoint: Checkpoint) -> Difficulty:
    """A deal that can't be won comes out as hard."""
    space = space_of(position)
    wins = sum(_wins(space, scale, Random(game), checkpoint) for game in range(GAMES))
    return "easy" if wins >= scale.easy else "medium" if wins >= scale.medium else "hard"


def _wins(space: SearchSpace[Any], scale: Scale, chance: Random, checkpoint: Checkpoint) -> bool:
    def judge(state: Any) -> int:
        return space.cost(state) + int(scale.slip * chance.random())

    state = space.state(space.start)
    been: set[Any] = set()
    while state is not None and len(been) < MOST_TURNS:
        been.add(state)
        ahead = Lookahead(space, state, judge).run(scale.lookahead, 0, checkpoint)
        if any(space.won(end) for _, end in ahead.resting):
            return True
        ends = ahead.best_ends(1) or sorted(ahead.resting)
        state = next((end for _, end in ends if end not in been), None)
    return False
