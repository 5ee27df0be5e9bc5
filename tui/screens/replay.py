"""The replay viewer: a game's table, with keys and a bar to move through the game."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import ceil
from time import monotonic

from textual import on, work
from textual.binding import Binding
from textual.timer import Timer
from textual.widget import Widget

from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _
from tapete.client.opponents import against
from tapete.client.rival_cards import RivalCards
from tapete.client.scene import Seating
from tapete.client.setup import NewGame
from tapete.client.words import joined
from tapete.core.clock import ClockedView
from tapete.core.engine import View
from tapete.core.game import Game
from tapete.core.replay import Replay, ReplayTable
from tapete.tui.games import new_table
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.replay_bar import ReplayBar
from tapete.tui.widgets.text import AnyText

SPEEDS = (0.5, 1, 2, 4, 8)
SHORTEST, LONGEST = 0.6, 2.5  # seconds for one step of a card game, at normal speed
SHORTEST_FRAME = 1 / 40  # any faster, and steps are left out

key = partial(Binding, priority=True)  # ahead of whatever the game does with that key


class ReplayScreen(Page):
    AUTO_FOCUS = "GameTable"
    FIRST_ACTIONS = ("play", "pause", "step", "sidebar", "rivals", "hand", "jump")
    DEFAULT_CSS = """
    ReplayScreen {
        & > TitleBar { width: 1fr; margin-right: 22; }
        & GameArea GameTable Prompt { height: auto; max-height: 3; }
    }
    """
    BINDINGS = [
        key("space,p,enter", "play", N_("Watch")),
        key("space,p,enter", "pause", N_("Pause")),
        key("left,h,comma", "step(-1)", N_("Step"), key_display="←→"),
        key("right,l,full_stop", "step(1)", show=False),
        key("up,k,pageup,left_square_bracket", "hand(-1)", N_("Hand"), key_display="↑↓"),
        key("down,j,pagedown,right_square_bracket", "hand(1)", show=False),
        key("up,k,pageup,left_square_bracket", "jump(-1)", N_("Jump"), key_display="↑↓"),
        key("down,j,pagedown,right_square_bracket", "jump(1)", show=False),
        key("c", "rivals", N_("Their cards")),
        key("a", "again", N_("Try it"), id="again"),
        key("n", "next_file", N_("Next game")),
        key("plus,equals_sign", "speed(1)", N_("Speed"), key_display="-+"),
        key("minus", "speed(-1)", show=False),
        key("home", "go_to(0)", N_("To the start"), show=False),
        key("end", "go_to(1)", N_("To the end"), show=False),
        key("question_mark", "help", N_("Help"), id="help"),
    ]

    def __init__(
        self, replay: Replay, *following: Replay, step: int = 0, notes: Mapping[int, AnyText] = {}
    ) -> None:
        """It shows the first replay from that step, and leads on to the others. A note takes the
        prompt's place at its step.
        """
        super().__init__(_("{game} replay").format(game=game_title(replay.game)))
        self.replay, self._following = replay, following
        self.table = ReplayTable(replay)
        self.table.seek(lambda start: step)
        self.playing = False
        self._notes = notes
        self._rivals = RivalCards.of(replay)
        self._showing_rivals = False
        self.bar = ReplayBar(replay.last)
        self.widget = new_table(replay.game, replay.views[0], Seating(replay.seats))
        self._next_step: Timer | None = None
        self._due = 0.0

    def compose_body(self) -> Iterable[Widget]:
        yield self.bar
        yield GameArea(self.widget)

    def on_mount(self) -> None:
        self.widget.ending_panel.offer(self._ending_actions())
        self.table.watch(self.replay.seat, self._show)
        self.run_worker(self.table.run())

    def _ending_actions(self) -> Sequence[Action]:
        return [
            Action(_("Space"), _("Watch again"), self.action_play, lit=True),
            Action(_("Esc"), _("Back"), self.action_back),
        ]

    def _show(self, view: View) -> None:
        self.widget.show(self.widget.scene.showing(view))
        self.bar.step = self.table.step
        replay = self.replay
        self.title_bar.details = joined(
            self.widget.scene.details, against(replay.game, replay.seats)
        )
        self._plan_next_step()
        self._annotate(self.table.step)

    @work(exclusive=True, group="notes")
    async def _annotate(self, step: int) -> None:
        if self._rivals and self._showing_rivals:
            self.widget.status = await asyncio.to_thread(self._rivals.at, step)
        else:
            self.widget.status = self._notes.get(step, "")

    def action_rivals(self) -> None:
        """One rival's cards fit in the prompt's place, and stay there. More need a box."""
        if len(self.replay.seats) > 2:
            self.app.hold_input(self._list_rivals())
        else:
            self._showing_rivals = not self._showing_rivals
            self._annotate(self.table.step)

    async def _list_rivals(self) -> None:
        assert self._rivals is not None
        held = await asyncio.to_thread(self._rivals.at, self.table.step)
        self.app.push_screen(Dialog(_("Their cards"), held))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "play": not self.playing,
            "pause": self.playing,
            "hand": self.replay.has_hands,
            "jump": not self.replay.has_hands,
            "again": self.replay.deal is not None,
            "rivals": self._rivals is not None,
            "next_file": bool(self._following),
        }.get(action, True)

    def interrupted(self) -> None:
        self.action_pause()

    # Playing by itself

    def _plan_next_step(self) -> None:
        if self._next_step:
            self._next_step.stop()
        self.playing &= self.table.step < self.replay.last
        self.refresh_bindings()
        if not self.playing:
            return
        seconds = self._seconds_a_step() / self.bar.speed
        steps = ceil(SHORTEST_FRAME / seconds)
        # Counted from when the last step was due, so that drawing doesn't slow the replay.
        self._due = max(self._due + steps * seconds, monotonic() + SHORTEST_FRAME / 4)
        onwards = partial(self.table.seek, lambda step: step + steps)
        self._next_step = self.set_timer(self._due - monotonic(), onwards)

    def _seconds_a_step(self) -> float:
        view = self.widget.scene.view
        if isinstance(view, ClockedView):
            return 1 / view.speed
        return min(max(float(self.widget.scene.pause), SHORTEST), LONGEST)

    def action_play(self) -> None:
        self.playing, self._due = True, monotonic()
        self.table.seek(lambda step: step + 1 if step < self.replay.last else 0)

    def action_pause(self) -> None:
        self.playing = False
        self._plan_next_step()

    def action_speed(self, change: int) -> None:
        index = SPEEDS.index(self.bar.speed) + change
        self.bar.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    # Moving by hand

    def action_step(self, steps: int) -> None:
        self.action_pause()
        self.table.seek(lambda step: step + steps)

    def action_jump(self, direction: int) -> None:
        self._seek(partial(self.replay.jump, direction=direction))

    action_hand = action_jump

    def action_go_to(self, share: float) -> None:
        self._seek(lambda step: round(share * self.replay.last))

    @on(ReplayBar.Pressed)
    def _bar_pressed(self, event: ReplayBar.Pressed) -> None:
        self.action_go_to(event.share)

    def _seek(self, where: Callable[[int], int]) -> None:
        self._due = monotonic()
        self.table.seek(where)

    # Leaving

    def action_help(self) -> None:
        self.app.show_help(self.replay.game)

    def action_again(self) -> None:
        assert self.replay.deal is not None
        start = partial(self.app.start, NewGame(Game(self.replay.deal)))
        text = _("You have seen what comes, so the game counts as played with help.")
        answers = [Answer("y", _("Play"), start), Answer("n", _("Keep watching"))]
        self.app.push_screen(Dialog(_("Play it yourself?"), text, answers))

    def action_next_file(self) -> None:
        self.app.switch_screen(ReplayScreen(*self._following))
