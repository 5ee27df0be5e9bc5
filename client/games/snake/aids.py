"""Snake at this keyboard."""

from tapete.client.aids import Aids
from tapete.client.i18n import _
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.shuffle import fresh_seed
from tapete.core.snake.campaign import CAMPAIGN
from tapete.core.snake.daily import DAILY


class SnakeAids(Aids):
    stage: int | None = None

    @property
    def details(self) -> str:
        words = _("Stage {number} of {count}")
        return words.format(number=self.stage, count=len(CAMPAIGN)) if self.stage else ""

    def again(self) -> NewGame:
        last = self.table.record()
        return self.with_seed(last.seed if DAILY.fullmatch(last.options["maze"]) else fresh_seed())

    def with_seed(self, seed: str) -> NewGame:
        last = self.table.record()
        record = Record(game=last.game, seed=seed, maze=last.maze, options=last.options)
        return NewGame(Game(record), self.table.seats)
