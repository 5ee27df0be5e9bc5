"""Snake's table: the maze, the words around it, and steering by keys and taps."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Grid
from textual.geometry import Offset, Size
from textual.message import Message

from tapete.client.games.snake.scene import SnakeScene, Stoppage
from tapete.client.i18n import N_, _
from tapete.tui.games.snake.board import MazeBoard, centre
from tapete.tui.games.snake.maze_widget import FRAME
from tapete.tui.games.snake.picture import size_at
from tapete.tui.keymap import SPARE
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, KeyButton
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text

BARS = Size(0, 2)  # the title bar and the key bar
STOPPAGE = Size(38, 7)  # at most
# The rows that a maze gives up to the ending, by shrinking if it must.
ENDING_ROWS = {
    SizeClass.COMPACT: 6,
    SizeClass.UPRIGHT: 16,
    SizeClass.STANDARD: 10,
    SizeClass.LARGE: 10,
}
SETTLE_SECONDS = 0.7

key = partial(Binding, show=False)  # The prompt names them, and the key bar has no room.


@dataclass
class SecondPlayerMove(Message):
    seat: int
    move: str


class StoppagePanel(Panel):
    DEFAULT_CSS = """
    StoppagePanel { display: none; border: round $accent; & > Text { text-align: center; } }
    """

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._text = Banner(), Text()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._text)

    def show(self, stoppage: Stoppage) -> None:
        self.display = bool(stoppage.headline)
        self._banner.text, self._text.text = stoppage


class SteeringPad(Grid):
    """Four large buttons, for a phone."""

    DEFAULT_CSS = """
    SteeringPad {
        max-width: 60;
        padding: 1;
        grid-size: 3 2;
        grid-gutter: 1 2;
        & > KeyButton { width: 1fr; height: 1fr; text-style: bold; }
        & > #left, & > #right { row-span: 2; }
    }
    """
    SIGNS = {"left": "◀", "up": "▲", "right": "▶", "down": "▼"}

    def __init__(self, steer: Callable[[str], object]) -> None:
        super().__init__()
        self._steer = steer

    def compose(self) -> ComposeResult:
        for way, sign in self.SIGNS.items():
            yield KeyButton(Action("", sign, partial(self._steer, way)), id=way)


class SnakeTable(GameTable[SnakeScene]):
    SIDEBAR = {SizeClass.LARGE: 32}  # for a shared table's chat
    DEFAULT_CSS = """
    SnakeTable {
        align: center middle;
        StoppagePanel { layer: gliding; dock: bottom; }
        StoppagePanel.-at-top { dock: top; }
        EndingPanel { max-width: 64; }
        #ending, &.-ended SnakeScores { display: none; }
        &.-ended #ending { display: block; }
        #no-room { display: none; text-align: center; }
        &.-compact { align-vertical: top; }
        &.-compact Banner { height: 1; }
        &.-compact EndingPanel { border: none; padding: 0; }
        &.-steered.-upright { align-vertical: bottom; }
        &.-steered.-upright #pad { display: block; }
        &.-upright StoppagePanel Banner { height: 1; }
        #pad { display: none; height: 1fr; max-height: 13; }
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

    def __init__(self, scene: SnakeScene) -> None:
        super().__init__(scene)
        self.has_room = True
        self._board = MazeBoard(self.prompt_line, scene.view.options.wrap)
        self.maze = self._board.maze
        self._stoppage, self._no_room = StoppagePanel(), Text(id="no-room")
        self._settling = False
        self._stroke: Offset | None = None  # where the finger came down, or last turned the snake
        self._swiped = False

    def compose(self) -> ComposeResult:
        yield from (Center(self._board), self._no_room, self._stoppage)
        yield Center(self.ending_panel, id="ending")
        yield Center(SteeringPad(self._pad_pressed), id="pad")

    # Following the game

    def show(self, scene: SnakeScene) -> None:
        """Most ticks only move the snakes. Those skip the watchers, to keep a tick cheap."""
        if scene.situation == self.scene.situation and scene.seating == self.scene.seating:
            self.set_reactive(GameTable.scene, scene)  # type: ignore[misc]
            self._board.show_tick(scene)
            return
        if scene.view.outcome and not self.scene.view.outcome and scene.view.own.crash:
            # The crash is seen before the maze shrinks, and `a` is still a turn, not Play again.
            self._settling = scene.playing
            self.set_timer(SETTLE_SECONDS, self._settled)
        super().show(scene)

    def _settled(self) -> None:
        self._settling = False
        self._fit(self.size)
        self.refresh_bindings()

    def watch_scene(self, before: SnakeScene, scene: SnakeScene) -> None:
        if scene.over != before.over and self.size.area:
            self._fit(self.size)
        self._board.show_tick(scene)

    def update_prompt(self) -> None:
        super().update_prompt()
        self._board.show_words(self.scene)
        self._stoppage.show(self.scene.stoppage if self.has_room else Stoppage())
        self._place_stoppage()

    # Layout

    def on_mount(self) -> None:
        self._fit(self.app.size - BARS)  # a guess, so that the first frame is right too

    def on_resize(self) -> None:
        self._fit(self.size)
        self.call_after_refresh(self.update_prompt)

    def _fit(self, room: Size) -> None:
        ended = self.scene.over and not self._settling
        room -= (0, ENDING_ROWS[SizeClass.of(self.app.size)] if ended else 0)
        self.has_room = self._board.fit(self.scene.view, room, over=ended)
        self.set_class(ended, "-ended")
        self.set_class(self.scene.playing and self.has_room and not ended, "-steered")
        self._no_room.display = not self.has_room
        least = size_at(self.scene.view.maze, 1) + FRAME + BARS
        width, height = map(max, least, SizeClass.COMPACT.value)
        words = _("This maze needs a window of at least {width}x{height}.")
        self._no_room.text = words.format(width=width, height=height)
        self._board.show_tick(self.scene)

    def _place_stoppage(self) -> None:
        """At the foot of the table, unless that would hide the pad, the head or the crash."""
        rows_below = self.region.bottom - self.maze.screen_offset(self.scene.watched_cell).y
        at_top = rows_below <= STOPPAGE.height - 2 * (self.size_class is SizeClass.COMPACT)
        upright = self.size_class is SizeClass.UPRIGHT
        self._stoppage.set_class(at_top or upright, "-at-top")
        centre(self._stoppage, STOPPAGE.width, self.size.width, down=at_top and not upright)

    # Steering

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.scene.can_act or self._settling

    def action_steer(self, heading: str, player: int) -> None:
        scene, move = self.scene, f"{self.scene.view.tick} {heading}"
        if scene.can_act and (seat := scene.steered_by(player)) != scene.view.seat:
            self.post_message(SecondPlayerMove(seat, move))
        else:
            self.play(move)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._stroke, self._swiped = event.screen_offset, False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self._follow_stroke(event.screen_offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Some terminals report no motion, so a release elsewhere is a swipe even without any."""
        point = event.screen_offset
        self._follow_stroke(point)
        tapped = self._stroke is not None and not self._swiped
        if tapped and not isinstance(event.widget, KeyButton):
            head = self.maze.screen_offset(self.scene.view.own.body.head)
            self.action_steer(self.scene.tapped(*point - head), 0)
        self._stroke = None

    def _follow_stroke(self, point: Offset) -> None:
        """One stroke may turn several corners."""
        if self._stroke is not None and (heading := self.scene.swiped(*point - self._stroke)):
            self._stroke, self._swiped = point, True
            self.action_steer(heading, 0)

    def _pad_pressed(self, heading: str) -> None:
        if not self._swiped:
            self.action_steer(heading, 0)
