"""Snake at this keyboard: the timer that drives its ticks, and the keys that pause it."""

from collections.abc import Sequence
from dataclasses import replace

from textual import on
from textual.binding import Binding
from textual.geometry import Size
from textual.timer import Timer

from tapete.client.games.snake.aids import SnakeAids
from tapete.client.i18n import N_, _
from tapete.tui.games.snake.table import SecondPlayerMove, SnakeTable
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.game_table import PlayMove
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.messages import ConnectionSilent, StartGame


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
        self._timer: Timer | None = None
        self._seconds: float | None = None
        self._window = Size()

    def on_mount(self) -> None:
        self.watch(self.app, "app_focus", self.interrupted, init=False)
        self.app.app_suspend_signal.subscribe(self, lambda app: self.interrupted(), immediate=True)
        self.watch(self.widget, "scene", self.aids.follow, init=False)
        self.run_worker(self._show_records())

    async def _show_records(self) -> None:
        ghost, best = await self.aids.to_beat()
        self.widget.scene = replace(self.widget.scene, ghost=ghost, best=best)

    # The clock

    def beat(self) -> None:
        self.aids.table.beat()
        self._set_timer()

    def _set_timer(self) -> None:
        """A late tick is skipped, never made up for: a snake that catches up can't be steered."""
        seconds = self.aids.table.beat_seconds
        if seconds != self._seconds:
            if self._timer:
                self._timer.stop()
            self._seconds = seconds
            self._timer = self.set_interval(seconds, self.beat) if seconds else None

    @on(PlayMove)
    def action_go(self) -> None:
        if self.widget.has_room:
            self.aids.go()
            self._set_timer()

    @on(SecondPlayerMove)
    def _steer_second(self, event: SecondPlayerMove) -> None:
        self.action_go()
        self.aids.table.play(event.seat, event.move)

    @on(ConnectionSilent)
    def action_pause(self) -> None:
        self.aids.table.pause()
        self._set_timer()

    interrupted = action_pause

    def on_resize(self) -> None:
        if self._window not in (Size(), self.app.size):
            self.interrupted()  # the maze is about to move, change size or vanish
        self._window = self.app.size

    # After the game

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        aids, scene = self.aids, self.widget.scene
        match action:
            case "pause":
                return self._seconds is not None
            case "go":
                return scene.can_act and self._seconds is None
            case "next_stage":
                return aids.next_stage(scene) is not None
            case "race":
                return aids.may_race(scene)
        return scene.over

    def ending_actions(self) -> Sequence[Action]:
        key = self.widget.scene.key
        if self.check_action("next_stage", ()):
            return [Action(key("snake.next_stage"), _("Next stage"), self.action_next_stage, True)]
        if self.check_action("race", ()):
            return [Action(key("snake.race"), _("Race your ghost"), self.action_race)]
        return ()

    def action_again(self) -> None:
        self.post_message(StartGame(self.aids.again()))

    def action_race(self) -> None:
        self.post_message(StartGame(self.aids.same_maze()))

    def action_next_stage(self) -> None:
        if stage := self.aids.next_stage(self.widget.scene):
            self.post_message(StartGame(stage))
