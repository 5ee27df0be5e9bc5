"""The three levels. Each rates the ways that it could go, and takes the best."""

from abc import abstractmethod

from tapete.core.bot import Bot
from tapete.core.clock import Phase
from tapete.core.snake.bots.position import HORIZON, Surroundings
from tapete.core.snake.view import SnakeView

# Ratings are in cells of territory, or steps to food.
TRAPPED = 10_000
HEAD_ON = 3_000
TICK = 100  # of life, for a snake that is shut in


class SnakeBot(Bot[SnakeView]):
    lapses = 0.0  # the share of ticks on which it goes straight on without looking

    def choose(self, view: SnakeView) -> str:
        waiting = view.own.turns_waiting or view.phase is Phase.COUNTING
        if waiting or not view.legal or self.random.random() < self.lapses:
            return ""
        position, ahead = Surroundings(view), view.own.heading
        ratings = {
            # Ties go mostly to the way ahead, so that it doesn't zigzag.
            heading: self.rate(view, position, cell)
            + self.random.random() / 2
            + (heading is ahead) / 2.2
            for heading, cell in position.ways(view.own).items()
        }
        best = max(ratings, key=ratings.__getitem__, default=ahead)
        return "" if best is ahead else f"{view.tick} {best}"

    @abstractmethod
    def rate(self, view: SnakeView, position: Surroundings, cell: int) -> float:
        """How good it is to enter that cell. Differences under 1 are left to chance."""


class Easy(SnakeBot):
    """Goes for the nearest food, and thinks of nothing else."""

    lapses = 0.08

    def rate(self, view: SnakeView, position: Surroundings, cell: int) -> float:
        return -position.steps_to_food(cell)


class Normal(SnakeBot):
    """Goes for food, but not into a dead end, nor where a rival's head may arrive."""

    lapses = 0.02

    def rate(self, view: SnakeView, position: Surroundings, cell: int) -> float:
        ticks = position.ticks_left(cell, len(view.own.body))
        contested = bool(cell & position.reach(position.rivals))
        return -_danger(ticks) - HEAD_ON * contested - position.steps_to_food(cell)


class Hard(SnakeBot):
    """Plays for territory, the cells that it can reach before any rival, against the best reply.

    Too little of it means no escape; taking it from a rival is what cuts the rival off.
    """

    CLOSE = 4  # steps; nearer than this, each reply of a rival is tried in turn
    DEPTH = 24
    FOOD_STEP = 12  # the cells of territory that one step nearer to food is worth

    def rate(self, view: SnakeView, position: Surroundings, cell: int) -> float:
        reach = position.reach(position.rivals)
        if cell & reach:
            return -HEAD_ON - _danger(position.ticks_left(cell, len(view.own.body)))
        replies = []
        for rival in position.rivals:
            theirs = position.reach([rival])
            if position.is_near(cell, theirs, self.CLOSE):
                replies += [reach & ~theirs | way for way in position.ways(rival).values()]
        return min(self._rate_against(view, position, cell, reply) for reply in replies or [reach])

    def _rate_against(
        self, view: SnakeView, position: Surroundings, cell: int, reply: int
    ) -> float:
        mine, theirs = position.territories(cell, reply, self.DEPTH)
        length = len(view.own.body) + view.own.growing
        rating = mine.bit_count() - theirs.bit_count()
        rating -= self.FOOD_STEP * position.steps_to_food(cell, within=~theirs)
        rating -= _danger(position.ticks_left(cell, length, barred=theirs))
        if len(position.rivals) == 1:
            their_length = len(position.rivals[0].body)
            rating += TICK * (HORIZON - position.ticks_left(reply, their_length, barred=mine))
        return rating


def _danger(ticks_left: int) -> int:
    """Shut in, a snake lasts as long as it can: a rival may crash first, or a way may open."""
    return 0 if ticks_left == HORIZON else TRAPPED + TICK * (HORIZON - ticks_left)
