"""Snake's table: the maze, the words around it, and steering by keys and taps."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var

from tapete.client.games.snake.names import maze_title, variant_name
from tapete.client.i18n import N_, _
from tapete.client.scene import Ending
from tapete.client.scene import Scene as BaseScene
from tapete.client.words import joined
from tapete.core.clock import Phase
from tapete.core.snake.ghost import Ghost, outruns
from tapete.core.snake.maze import Heading
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake import narration
from tapete.tui.games.snake.board import MazeBoard, centre
from tapete.tui.games.snake.maze_widget import FRAME
from tapete.tui.games.snake.picture import size_at
from tapete.tui.games.snake.scoreboard import Notice
from tapete.tui.keymap import SPARE
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import AnyText, Text, content
from tapete.tui.widgets.view_table import ViewTable

BARS = Size(0, 2)  # the title bar and the key bar
NOTICE, ENDING = Size(38, 7), Size(64, 11)  # at most
SETTLE_SECONDS = 0.7

key = partial(Binding, show=False)  # The prompt names them, and the key bar has no room.


@dataclass
class SecondPlayerMove(Message):
    seat: int
    move: str


class SnakeTable(ViewTable[SnakeView]):
    VIEW = SnakeView
    SIDEBAR = {SizeClass.LARGE: 32}  # for a shared table's chat
    DEFAULT_CSS = """
    SnakeTable {
        align: center middle;
        Notice, EndingPanel { layer: gliding; dock: bottom; }
        .-at-top { dock: top; }
        #no-room { display: none; text-align: center; }
        &.-compact { align-vertical: top; }
        &.-compact Banner { height: 1; }
    }
    """
    BINDINGS = [
        key("up,k", "steer('up', 0)", N_("Up"), id="snake.up"),
        key("left,h", "steer('left', 0)", N_("Left"), id="snake.left"),
        key("down,j", "steer('down', 0)", N_("Down"), id="snake.down"),
        key("right,l", "steer('right', 0)", N_("Right"), id="snake.right"),
        key("w", "steer('up', 1)", N_("Up, player 2"), id="snake.up2", group=SPARE),
        key("a", "steer('left', 1)", N_("Left, player 2"), id="snake.left2", group=SPARE),
        key("s", "steer('down', 1)", N_("Down, player 2"), id="snake.down2", group=SPARE),
        key("d", "steer('right', 1)", N_("Right, player 2"), id="snake.right2", group=SPARE),
    ]

    ghost: var[Ghost | None] = var(None, init=False)
    best = var(0, init=False)  # the best score before this run

    def __init__(self, scene: BaseScene[Any]) -> None:
        super().__init__(scene)
        self.has_room = True
        self._board = MazeBoard(self.prompt_line, self.view.options.wrap)
        self.maze = self._board.maze
        self._notice, self._no_room = Notice(), Text(id="no-room")
        self._still_steering = False

    def compose(self) -> ComposeResult:
        yield from (self._board, self._no_room, self._notice, self.ending_panel)

    # Following the game

    def pause(self, shown: SnakeView, coming: SnakeView) -> float:
        return 0.0

    def show(self, scene: BaseScene[Any]) -> None:
        """Most ticks only move the snakes. Those skip the watchers, to keep a tick cheap."""
        before, coming = self.view, scene.view
        if _situation(coming) == _situation(before):
            self.set_reactive(ViewTable.view, coming)  # type: ignore[misc]
            self.set_reactive(GameTable.scene, scene)  # type: ignore[misc]
        else:
            if coming.outcome and not before.outcome and coming.own.crash:
                self._ignore_late_turns()
            super().show(scene)
        self._draw()

    def _ignore_late_turns(self) -> None:
        """Just after a crash, `a` is still meant as a turn, and not as Play again."""
        self._still_steering = True

        def settle() -> None:
            self._still_steering = False
            self.refresh_bindings()

        self.set_timer(SETTLE_SECONDS, settle)

    def _draw(self) -> None:
        self._board.show_tick(self.view, self.ghost, self.best)

    watch_ghost = watch_best = _draw

    def update_prompt(self) -> None:
        super().update_prompt()
        self._board.show_words(self.view, self.seating)
        self._notice.show(*self._notice_words())
        self._place_panels()

    def _notice_words(self) -> tuple[str, AnyText]:
        view = self.view
        if self.over or not self.has_room:
            return "", ""
        if view.phase is Phase.PAUSED:
            go_on = _("Press {key} to go on").format(key=self.key_for("snake.go"))
            return _("Paused"), _("Waiting for the players") if self.seating.shared else go_on
        if view.phase is Phase.READY and self.seating.shared:
            return _("Get ready"), self._who_is_who()
        if view.phase is Phase.COUNTING:
            parts = filter(None, (content(_("Get ready")), self._who_is_who()))
            return str(view.countdown), Content(" · ").join(parts)
        if view.round_over:
            headline = _("Round {number}").format(number=view.round)
            return headline, narration.round_result(view, self.seating)
        return "", ""

    def prompt(self) -> Any:
        view = self.view
        if not self.can_act:
            return ""
        if view.phase is Phase.READY and not self.seating.shared:
            usual = self._steering_keys(0) == "↑←↓→" and len(self.seating.mine) == 1
            words = _("Press an arrow to start") if usual else _("Press {key} to start")
            start = content(words.format(key=self.key_for("snake.go")))
            return Content("  ").join(filter(None, (self._who_is_who(), start)))
        crash = view.own.crash if len(self.seating.mine) == 1 else None
        watching = view.phase is Phase.RUNNING and not view.round_over
        return _(narration.CAUSES[crash.cause]) if crash and watching else ""

    def _who_is_who(self) -> Content:
        mine = self.seating.mine if self.view.options.snakes > 1 else ()
        labels = [_("You are")] if len(mine) == 1 else map(self._steering_keys, range(2))
        return Content("  ").join(
            Content.assemble(f"{label} ", narration.swatch(seat))
            for label, seat in zip(labels, mine, strict=False)
        )

    def _steering_keys(self, player: int) -> str:
        ids = (f"snake.{way}{'2' * player}" for way in ("up", "left", "down", "right"))
        return "".join(map(self.key_for, ids))

    def details(self) -> str:
        view = self.view
        title = maze_title(view.options.maze, view.maze)
        if view.options.snakes == 1:
            return variant_name(view.variant, title)
        words = _("Round {number}, first to {rounds}")
        return joined(words.format(number=view.round, rounds=view.options.rounds), title)

    def ending(self) -> Ending:
        if self.view.options.snakes > 1:
            return narration.ending_with_rivals(self.view, self.seating)
        return narration.ending_alone(
            self.view, bool(self.ghost and outruns(self.view, self.ghost.last))
        )

    # Layout

    def on_mount(self) -> None:
        self._fit(self.app.size - BARS)  # a guess, so that the first frame is right too

    def on_resize(self) -> None:
        self._fit(self.size)
        self.call_after_refresh(self.update_prompt)

    def _fit(self, room: Size) -> None:
        self.has_room = self._board.fit(self.view, room)
        self._no_room.display = not self.has_room
        least = size_at(self.view.maze, 1) + FRAME + BARS
        width, height = map(max, least, SizeClass.COMPACT.value)
        words = _("This maze needs a window of at least {width}x{height}.")
        self._no_room.text = words.format(width=width, height=height)
        self._draw()

    def _place_panels(self) -> None:
        """At the foot of the table; or under the scores, if that would hide the head or crash."""
        view = self.view
        crashed = [snake for snake in view.snakes if snake.crash]
        watched = view.own
        if crashed and view.round_over:
            watched = max(crashed, key=lambda snake: snake.crash.tick if snake.crash else 0)
        rows_below = self.region.bottom - self.maze.screen_offset(watched.body.head).y
        compact = self.size_class is SizeClass.COMPACT
        for panel, most in ((self._notice, NOTICE), (self.ending_panel, ENDING)):
            at_top = rows_below <= most.height - 2 * compact
            panel.set_class(at_top, "-at-top")
            centre(panel, min(most.width, self.size.width), self.size.width, down=at_top)

    # Steering

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.can_act or (self.playing and self._still_steering)

    def action_steer(self, heading: str, player: int) -> None:
        """The second player's keys steer the first one's snake if there is no second player."""
        move, mine = f"{self.view.tick} {heading}", self.seating.mine
        if player and len(mine) > 1 and self.can_act:
            self.post_message(SecondPlayerMove(mine[1], move))
        else:
            self.play(move)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A tap turns the snake towards the side of its head that was tapped."""
        own = self.view.own
        across, down = event.screen_offset - self.maze.screen_offset(own.body.head)
        heading = own.heading
        if self.view.phase is not Phase.PAUSED:
            if heading in (Heading.LEFT, Heading.RIGHT) and down:
                heading = Heading.DOWN if down > 0 else Heading.UP
            elif heading in (Heading.UP, Heading.DOWN) and across:
                heading = Heading.RIGHT if across > 0 else Heading.LEFT
        self.action_steer(heading, 0)


def _situation(view: SnakeView) -> object:
    """All that the prompt, the notices and the keys depend on."""
    crashes = [snake.crash for snake in view.snakes]
    return view.phase, view.countdown, view.round, view.events, view.outcome, view.seat, crashes
