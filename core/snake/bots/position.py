"""What a bot works out from a view: its ways on, the distance to food, its room and its territory.

Every search stops after HORIZON steps, so a decision's work is bounded without reading a clock.
"""

from itertools import accumulate, islice
from operator import or_

from tapete.core.snake.bots.bitboard import bitboard
from tapete.core.snake.maze import OPPOSITE, Heading
from tapete.core.snake.view import SnakeState, SnakeView

HORIZON = 60


class Surroundings:
    """Cells, and sets of them, are bitboard integers."""

    def __init__(self, view: SnakeView) -> None:
        self._view = view
        self._board = board = bitboard(view.maze, view.options.wrap)
        alive = [snake for snake in view.snakes if not snake.crash]
        self.rivals = [snake for snake in alive if snake is not view.own]
        self._food = board.bits((*view.foods, *([view.bonus.cell] if view.bonus else [])))
        freed = [board.floor] + [0] * HORIZON
        for snake in alive:
            cells = list(map(board.bit, snake.body))
            freed[0] ^= sum(cells)
            # A rival beside a food may eat it, and then its tail stays put.
            may_eat = snake is not view.own and board.neighbours(cells[-1]) & self._food
            stays = snake.growing + bool(may_eat)
            for step, cell in zip(range(stays + 1, HORIZON + 1), cells, strict=False):
                freed[step] |= cell
        self._free: list[int] = list(accumulate(freed, or_))  # after each number of ticks

    def ways(self, snake: SnakeState) -> dict[Heading, int]:
        """The headings that meet no wall or body on the next tick, and the cell each enters."""
        maze, wrap, head = self._view.maze, self._view.options.wrap, snake.body.head
        return {
            heading: bit
            for heading in Heading
            if heading is not OPPOSITE[snake.heading]
            and (cell := maze.beyond(head, heading, wrap))
            and (bit := self._board.bit(cell) & self._free[1])
        }

    def reach(self, snakes: list[SnakeState]) -> int:
        """The cells that their heads may enter on the next tick."""
        heads = self._board.bits(snake.body.head for snake in snakes)
        return self._board.neighbours(heads) & self._free[1]

    def is_near(self, cell: int, others: int, steps: int) -> bool:
        for _ in range(steps):
            cell |= self._board.neighbours(cell) & self._board.floor
        return bool(cell & others)

    def steps_to_food(self, cell: int, within: int = -1) -> int:
        """To the nearest food that lies within those cells, or HORIZON if none is that near."""
        if food := self._food & within:
            for steps, free in enumerate(islice(self._free, 2, None)):
                if cell & food:
                    return steps
                cell |= self._board.neighbours(cell) & free
        return HORIZON

    def ticks_left(self, cell: int, length: int, barred: int = 0) -> int:
        """How long a snake that enters the cell can go on, or HORIZON if it is not shut in."""
        for ticks, free in enumerate(islice(self._free, 2, None), 1):
            cell |= self._board.neighbours(cell) & free & ~barred
            room = cell.bit_count()
            if room <= ticks:
                return ticks
            if room > min(2 * length, HORIZON):
                break
        return HORIZON

    def territories(self, mine: int, theirs: int, steps: int) -> tuple[int, int]:
        """The cells that each side gets to first, from where its heads are after this tick."""
        neighbours, taken = self._board.neighbours, mine | theirs
        for free in self._free[2 : steps + 2]:
            free &= ~taken
            my_new, their_new = neighbours(mine) & free, neighbours(theirs) & free
            if not (my_new or their_new):
                break
            taken |= my_new | their_new
            mine |= my_new & ~their_new
            theirs |= their_new & ~my_new
        return mine, theirs
