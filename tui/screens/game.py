"""A game in play, here or at a shared table."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from textual import events, on
from textual.binding import Binding
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Input

from tapete.client.games.registry import game_client, game_title
from tapete.client.i18n import N_, _, sentence
from tapete.client.pacing import Pacer, paced
from tapete.client.result_facts import latest_result, result_facts
from tapete.client.scene import UNTIL_A_KEY, Scene, Seating
from tapete.core.engine import RESIGN, View
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.core.table import Table
from tapete.saves.history.pages import Entry
from tapete.tui.games import game_widgets, new_table
from tapete.tui.keymap import SPARE, declared_bindings
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.game_table import PlayMove, Sit, SkipPause


class GameScreen(Page):
    """It joins a Table to the game's table widget: views go one way, and moves the other."""

    AUTO_FOCUS = "GameTable"
    GIVING_UP = N_("It counts as a loss. To keep the game for later, go to the menu instead.")
    BINDINGS = [
        Binding("enter,space", "skip", N_("Continue"), priority=True),
        Binding("question_mark", "help", N_("Help"), id="help"),
        Binding("g", "give_up", N_("Give up"), id="give_up"),
        Binding("c", "chat", N_("Chat"), id="chat"),
        Binding("w", "review", N_("Review"), priority=True, id="review", group=SPARE),
    ]

    area: GameArea

    def __init__(self, table: Table, seat: int | None) -> None:
        super().__init__(game_title(table.name))
        self.table = table
        self.seat = seat
        self.pacer = Pacer(self.seconds)
        self._result: Future[Entry | None] | None = None
        self._pause: Timer | None = None
        self._was_behind = False
        self._moved_from: View | None = None
        self._gathering = True  # the views of one move are shown in one update
        table.watch(seat, self._receive)
        self.widget = new_table(table.name, self.pacer.queue.pop(), self.seating, self.key_names())
        self._gathering = False

    @property
    def scene(self) -> Scene[Any]:
        scene: Scene[Any] = self.widget.scene
        return scene

    # For the local and the shared screen to override

    def make_area(self) -> GameArea:
        return GameArea(self.widget)

    def details(self) -> str:
        return self.scene.details

    def seconds(self, scene: Scene[Any]) -> float:
        return paced(scene.pause, self.app.settings.pace)

    def ending_actions(self) -> Sequence[Action]:
        return ()

    # Following the table

    @property
    def seating(self) -> Seating:
        return Seating(self.table.seats, self.table.mine, self.table.shared)

    def _receive(self, view: View) -> None:
        self.pacer.queue.append(view)
        if not self._gathering:
            self._advance()

    def _advance(self) -> None:
        if self._pause:
            self._pause.stop()
        scene = self.scene
        if scene.seating != self.seating:  # a view may tell of someone who has just sat down
            scene = replace(scene, seating=self.seating)
        scene, wait = self.pacer.advance(scene)
        self.widget.show(scene)
        self._pause = None if wait == UNTIL_A_KEY else self.set_timer(wait, self._advance)
        # Once for each view, since a server's answer takes a moment.
        if scene.view is not self._moved_from and (move := scene.automatic_move(self.app.settings)):
            self._moved_from = scene.view
            self.post_message(PlayMove(move))

    def compose_body(self) -> Iterable[Widget]:
        self.area = self.make_area()
        yield self.area

    def standard_bindings(self) -> list[Binding]:
        return declared_bindings(game_widgets(self.table.name).table, GameArea, type(self))

    def first_actions(self) -> tuple[str, ...]:
        return *self.FIRST_ACTIONS, *self.widget.FIRST_ACTIONS

    def on_mount(self) -> None:
        self.watch(self.widget, "scene", self.update_details)
        self.watch(self.widget.ending_panel, "ending", self._ending_changed)
        self.watch(self.app, "tapping", self._name_keys, init=False)

    def _name_keys(self) -> None:
        self.widget.scene = replace(self.scene, keys=self.key_names())
        if self.scene.over:
            self.offer_ending_actions()

    def update_details(self) -> None:
        self.title_bar.details = self.details()

    def _ending_changed(self, before: object, ending: object) -> None:
        if ending is not None:
            self.offer_ending_actions()
            if before in (None, ending):
                self.ended()

    def offer_ending_actions(self) -> None:
        review = (
            [Action(self.scene.key("review"), _("Review"), self.action_review)]
            if self._reviewable
            else []
        )
        self.widget.ending_panel.offer([*review, *self.ending_actions()])

    def ended(self) -> None:
        """The ending has just been shown."""
        if self.scene.playing:
            self._result = self.app.player.queue_disk_job(self._read_result)

    def _read_result(self) -> Entry | None:
        player = self.app.player
        if entry := latest_result(player, self.table.name):
            self.call_later(self.show_facts, result_facts(player.home, entry))
        return entry

    def show_facts(self, facts: str) -> None:
        self.widget.ending_panel.facts = facts

    @property
    def _reviewable(self) -> bool:
        has_review = game_client(self.table.name).describer is not None
        return has_review and self.scene.playing and self.scene.over

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.pacer.resume()
        self._advance()

    def on_screen_suspend(self) -> None:
        if not self.table.shared:  # there, the others play on and the clock runs
            self.pacer.suspend()

    @on(PlayMove)
    def _move(self, event: PlayMove) -> None:
        self.play(event.move)

    def play(self, move: str) -> None:
        """Make a move, or tell the player why not."""
        if self.seat is None:
            return
        self.pacer.next_at_once = self._gathering = True
        try:
            self.table.play(self.seat, move)
        except Refusal as refusal:
            self.pacer.next_at_once = False
            self.widget.tell(sentence(refusal))
        self._gathering = False
        self._advance()

    @on(Sit)
    def _sit(self, event: Sit) -> None:
        self.seat, self.pacer.next_at_once = event.seat, True
        self.pacer.queue.clear()
        self.table.watch(event.seat, self._receive)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "skip":
                return self.scene.behind and not isinstance(self.focused, Input)
            case "give_up":
                return self.scene.may_give_up
            case "chat":
                return self.table.shared
            case "review":
                return self._reviewable and not isinstance(self.focused, Input)
        return True

    def on_key(self, event: events.Key) -> None:
        if self.scene.behind and event.is_printable and event.key not in self.active_bindings:
            event.stop()
            self.action_skip()

    def on_click(self, event: events.Click) -> None:
        if event.widget and self.widget in event.widget.ancestors_with_self and self._was_behind:
            self.action_skip()

    def on_mouse_down(self) -> None:
        # Noted now, since by the time that the click arrives it may have played a card.
        self._was_behind = self.scene.behind

    @on(SkipPause)
    def action_skip(self) -> None:
        self.pacer.next_at_once = self.scene.behind
        self._advance()

    def action_help(self) -> None:
        self.app.show_help(self.table.name)

    def action_review(self) -> None:
        from tapete.client.review.reviewed import Subject
        from tapete.tui.screens.review.screen import ReviewScreen

        self.app.push_screen(ReviewScreen(Subject(self.table.name, self._load_for_review)))

    def _load_for_review(self) -> tuple[Replay, Entry]:
        entry = self._result.result() if self._result else None
        if entry is None:
            raise Refusal("the game is not in your history yet")
        return self.app.player.replay(entry), entry

    def action_give_up(self) -> None:
        answers = [Answer("y", _("Give up"), self._give_up), Answer("n", _("Keep playing"))]
        self.app.push_screen(Dialog(_("Give up?"), _(self.GIVING_UP), answers))

    def _give_up(self) -> None:
        while self.scene.behind:
            self.action_skip()
        if not self.scene.over:
            self.play(RESIGN)
