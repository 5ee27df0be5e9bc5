"""Snake at this keyboard: starting its clock, ghosts, and the game that comes next."""

from tapete.client.aids import Aids
from tapete.client.games.snake import records
from tapete.client.games.snake.scene import SnakeScene
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.core.clocked_table import ClockedTable
from tapete.core.daily import DAILY
from tapete.core.engine import RESIGN
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.shuffle import fresh_seed
from tapete.core.snake.campaign import CAMPAIGN, stage_number
from tapete.core.snake.ghost import Ghost
from tapete.core.table import LocalTable


class SnakeAids(Aids):
    table: ClockedTable

    def __init__(self, table: LocalTable, player: Player) -> None:
        super().__init__(table, player)
        self._alone = len(table.seats) == 1
        self._stage = stage_number(table.variant)

    @property
    def details(self) -> str:
        words = _("Stage {number} of {count}")
        return words.format(number=self._stage, count=len(CAMPAIGN)) if self._stage else ""

    def go(self) -> None:
        """With rivals there is always a countdown, to find one's snake in."""
        self.table.start(at_once=self._alone)

    async def to_beat(self) -> tuple[Ghost | None, int]:
        """The best run on this seed, and the best score on any."""
        if not self._alone:
            return None, 0
        ghost = await records.ghost(self.player, self.table.variant, self.table.record().seed)
        return ghost, (await records.best_scores(self.player)).get(self.table.variant, 0)

    def follow(self, before: SnakeScene, scene: SnakeScene) -> None:
        if scene.view.outcome and not before.view.outcome and self._alone:
            self.player.queue_disk_job(records.keep_ghost, self.player.home, self.table.record())
        if scene.view.result and not self.table.over:  # giving up is for everyone at the keyboard
            self.table.play(self.table.mine[1], RESIGN)

    def again(self) -> NewGame:
        daily = DAILY.fullmatch(self.table.record().options["maze"])
        return self.same_maze(None if daily else fresh_seed())

    def may_race(self, scene: SnakeScene) -> bool:
        return scene.over and self._alone and bool(scene.view.own.score or scene.ghost)

    def same_maze(self, seed: str | None = None) -> NewGame:
        """With the same food too, unless a seed is given."""
        last = self.table.record()
        record = Record(
            game=last.game, seed=seed or last.seed, maze=last.maze, options=last.options
        )
        return NewGame(Game(record), self.table.seats)

    def next_stage(self, scene: SnakeScene) -> NewGame | None:
        result = scene.view.result
        if not (result and result.won and self._stage and self._stage < len(CAMPAIGN)):
            return None
        stage = CAMPAIGN[self._stage]
        return NewGame("snake", stage.rivals, write_fields(stage.options))
