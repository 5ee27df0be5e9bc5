"""The review's screen. The work goes on in a thread, and any key still answers."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual import on, work
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import ProgressBar

from tapete.client.background import with_progress
from tapete.client.games.registry import game_describer, game_title
from tapete.client.i18n import N_, _, sentence
from tapete.client.opponents import against
from tapete.client.review import narration
from tapete.client.review.practice import topics
from tapete.client.review.reviewed import Reviewed, Subject, step_of
from tapete.client.scene import Seating
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.review import Decision
from tapete.tui.games import new_table
from tapete.tui.screens.page import Page
from tapete.tui.screens.replay import ReplayScreen
from tapete.tui.screens.review.explanation import ExplanationDialog
from tapete.tui.screens.review.practice import PracticeScreen
from tapete.tui.screens.review.report import ReviewReport
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, content

ROOM_FOR_THE_TABLE = Size(186, 36)


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen {
        #waiting { align-vertical: middle; & > Text { text-align: center; margin-bottom: 1; } }
        Bar > .bar--bar, Bar > .bar--complete { color: $accent; background: $table-line; }
        & > Horizontal > GameTable { display: none; }
        &.-wide > Horizontal > GameTable { display: block; }
        & > ButtonBar { background: $panel; }
        &.-wide ReviewReport { width: 92; }
        ReviewReport { width: 1fr; }
    }
    """
    BINDINGS = [
        Binding("enter,space", "watch", N_("See it"), priority=True),
        Binding("a", "again", N_("Retry"), id="again"),
        Binding("w", "why", N_("Why"), show=False),
        Binding("t", "practise", N_("Practise"), show=False),
        Binding("n", "next_file", N_("Next game")),
        Binding("question_mark", "help", N_("Help"), id="help"),
    ]

    def __init__(self, subject: Subject, *following: Subject) -> None:
        super().__init__(_("{game} review").format(game=game_title(subject.game)))
        self._subject, self._following = subject, following
        self._describe = game_describer(subject.game)
        self._progress = ProgressBar(1, show_eta=False)
        self._buttons = ButtonBar()
        self.reviewed: Reviewed | None = None
        self.report: ReviewReport | None = None
        self._table: GameTable[Any] | None = None

    def compose_body(self) -> Iterable[Widget]:
        with Vertical(id="waiting"):
            yield Text(_("Going over your moves…"))
            yield Center(self._progress)

    def on_resize(self) -> None:
        width, height = self.app.size
        room = width >= ROOM_FOR_THE_TABLE.width and height >= ROOM_FOR_THE_TABLE.height
        # One table can't show hands that each have their own seats.
        self.set_class(room and not (self.reviewed and self.reviewed.replay.is_joined), "-wide")
        self._select()

    @work
    async def on_mount(self) -> None:  # type: ignore[override]
        try:
            self.reviewed = await with_progress(
                partial(self._subject.review, self.app.player.home),
                lambda share: self._progress.update(progress=share),
            )
        except Refusal as refusal:
            self._progress.display = False
            self.query_one("#waiting > Text", Text).text = sentence(refusal)
        else:
            self.call_next(self._show, self.reviewed)

    async def _show(self, reviewed: Reviewed) -> None:
        replay = reviewed.replay
        self.title_bar.details = "" if replay.is_joined else against(replay.game, replay.seats)
        self.on_resize()
        self.report = ReviewReport(reviewed, self._describe)
        self._table = new_table(replay.game, replay.views[0], Seating(replay.seats))
        self._table.can_focus = False
        await self.query_one("#waiting").remove()
        await self.mount(Horizontal(self._table, self.report), self._buttons)
        self.set_focus(self.report.list)
        self.watch(self.report, "selected", self._select)

    @property
    def _weighed(self) -> Decision | None:
        """The chosen decision, if it has moves to compare."""
        item = self.report.selected if self.report else None
        return item if isinstance(item, Decision) and item.alternatives else None

    def _select(self) -> None:
        if not (self.reviewed and self.report and self._table):
            return
        item, topic, actions = self.report.selected, self.reviewed.topic, []
        if item and self.has_class("-wide"):
            self._table.show(self._table.scene.showing(self.reviewed.view_of(item)))
        if weighed := self._weighed:
            label = _("Why, and the grid") if weighed.grid else _("Why")
            actions.append(Action("w", label, self.action_why, brief=_("Why")))
        if self.check_action("practise", ()):
            label = _("Practise")
            if topic and not SizeClass.of(self.app.size).narrow:
                label = _("Practise: {topic}").format(topic=topic.title)
            actions.append(Action("t", label, self.action_practise))
        self._buttons.actions = actions
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        selected = self.report.selected if self.report else None
        match action:
            case "watch":
                return self.reviewed is not None
            case "again":
                has_record = self.reviewed is not None and self.reviewed.replay.record is not None
                return has_record and isinstance(selected, Decision)
            case "why":
                return self._weighed is not None
            case "practise":
                return self.reviewed is not None and bool(topics(self.reviewed.replay.game))
            case "next_file":
                return bool(self._following)
        return True

    @on(ReviewReport.DetailPressed)
    def action_why(self) -> None:
        if self.reviewed and (item := self._weighed):
            place = self._describe.place(self.reviewed.view_of(item))
            self.app.push_screen(ExplanationDialog(place, self.reviewed.explain(item)))

    def action_practise(self) -> None:
        assert self.reviewed is not None
        self.app.push_screen(PracticeScreen(self.reviewed.replay.game, self.reviewed.topic))

    def action_watch(self) -> None:
        assert self.reviewed is not None
        assert self.report is not None
        views, selected = self.reviewed.views, self.report.selected
        step = step_of(selected) if selected else 0
        replay, start = self.reviewed.replay.part_at(step)
        notes = {
            at - start: content(narration.verdict(decision, views[at], self._describe))
            for decision in self.reviewed.review.decisions
            if start <= (at := step_of(decision)) <= start + replay.last
        }
        self.app.push_screen(ReplayScreen(replay, step=step - start, notes=notes))

    def action_again(self) -> None:
        assert self.reviewed is not None
        assert self.report is not None
        assert isinstance(self.report.selected, Decision)
        record = self.reviewed.replay.before(self.report.selected.turn.move)
        text = _("You have seen what comes, so the game counts as played with help.")
        answers = [
            Answer("y", _("Play"), lambda: self.app.start(NewGame(Game(record), record.seats))),
            Answer("n", _("Not now")),
        ]
        self.app.push_screen(Dialog(_("Play on from here?"), text, answers, 0))

    def action_next_file(self) -> None:
        self.app.switch_screen(ReviewScreen(*self._following))

    def action_help(self) -> None:
        self.app.show_help("review", _("Review"))
