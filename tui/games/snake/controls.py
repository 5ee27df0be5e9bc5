"""Snake at this keyboard: the timer that drives its ticks, pausing, ghosts and the next game."""

from collections.abc import Sequence
from typing import cast

from textual import on
from textual.binding import Binding
from textual.geometry import Size
from textual.timer import Timer

from tapete.client.games.snake.aids import SnakeAids
from tapete.client.i18n import N_, _
from tapete.client.setup import NewGame
from tapete.core.clocked_table import ClockedTable
from tapete.core.engine import RESIGN
from tapete.core.fields import write_fields
from tapete.core.snake.campaign import CAMPAIGN, Stage, stage_number
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake import storage
from tapete.tui.games.snake.table import SecondPlayerMove, SnakeTable
from tapete.tui.silence import ConnectionSilent
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.game_table import Move
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.requests import Start


class SnakeControls(LocalControls[SnakeAids, SnakeTable]):
    BINDINGS = [
        Binding("space", "pause", N_("Pause"), id="snake.pause"),
        Binding("space", "go", N_("Go"), id="snake.go"),
        Binding("enter", "go", show=False, id="snake.confirm"),
        Binding("enter", "next_stage", N_("Next stage"), id="snake.next_stage"),
        Binding("enter", "again", show=False, id="snake.again"),
        Binding("r", "race", N_("Race your ghost"), id="snake.race"),
    ]

    def __init__(self, aids: SnakeAids, widget: SnakeTable) -> None:
        super().__init__(aids, widget)
        self.table = cast(ClockedTable, aids.table)
        self._timer: Timer | None = None
        self._seconds: float | None = None
        self._window = Size()
        self._stage = aids.stage = stage_number(widget.view.variant)

    def on_mount(self) -> None:
        self.watch(self.app, "app_focus", self.interrupted, init=False)
        self.app.app_suspend_signal.subscribe(self, lambda app: self.interrupted(), immediate=True)
        self.watch(self.widget, "view", self._viewed, init=False)
        if self._alone:
            self.run_worker(self._load_records())

    @property
    def _alone(self) -> bool:
        return len(self.table.seats) == 1

    async def _load_records(self) -> None:
        player, variant = self.aids.player, self.widget.view.variant
        self.widget.ghost = await storage.ghost(player, variant, self.table.record().seed)
        self.widget.best = (await storage.best_scores(player)).get(variant, 0)

    def _viewed(self, before: SnakeView, view: SnakeView) -> None:
        if view.outcome and not before.outcome and self._alone:
            storage.keep_ghost(self.aids.player, self.table.record())
        if view.result and not self.table.over:  # Giving up is for everyone at the keyboard.
            self.table.play(self.table.mine[1], RESIGN)

    # The clock

    def beat(self) -> None:
        self.table.beat()
        self._set_timer()

    def _set_timer(self) -> None:
        """A late tick is skipped, never made up for: a snake that catches up can't be steered."""
        seconds = self.table.beat_seconds
        if seconds != self._seconds:
            if self._timer:
                self._timer.stop()
            self._seconds = seconds
            self._timer = self.set_interval(seconds, self.beat) if seconds else None

    @on(Move)
    def action_go(self) -> None:
        if self.widget.has_room:
            self.table.start(at_once=self._alone)
            self._set_timer()

    @on(SecondPlayerMove)
    def _steer_second(self, event: SecondPlayerMove) -> None:
        self.action_go()
        self.table.play(event.seat, event.move)

    @on(ConnectionSilent)
    def interrupted(self) -> None:
        self.table.pause()
        self._set_timer()

    def action_pause(self) -> None:
        self.interrupted()

    def on_resize(self) -> None:
        if self._window not in (Size(), self.app.size):
            self.interrupted()  # the maze is about to move, change size or vanish
        self._window = self.app.size

    # After the game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        widget = self.widget
        match action:
            case "pause":
                return self.table.beat_seconds is not None
            case "go":
                return widget.can_act and self.table.beat_seconds is None
            case "next_stage":
                return self._next_stage is not None
            case "race":
                return widget.over and self._alone and bool(widget.view.own.score or widget.ghost)
        return widget.over

    def ending_actions(self) -> Sequence[Action]:
        key = self.widget.key_for
        if self._next_stage:
            return [Action(key("snake.next_stage"), _("Next stage"), self.action_next_stage, True)]
        if self.check_action("race", ()):
            return [Action(key("snake.race"), _("Race your ghost"), self.action_race)]
        return ()

    def action_again(self) -> None:
        self.post_message(Start(self.aids.again()))

    def action_race(self) -> None:
        self.post_message(Start(self.aids.with_seed(self.table.record().seed)))

    @property
    def _next_stage(self) -> Stage | None:
        result = self.widget.view.result
        cleared = self._stage if result and result.won else None
        return CAMPAIGN[cleared] if cleared and cleared < len(CAMPAIGN) else None

    def action_next_stage(self) -> None:
        if stage := self._next_stage:
            self.post_message(
                Start(NewGame(self.table.name, stage.rivals, write_fields(stage.options)))
            )
