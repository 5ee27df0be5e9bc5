"""Practice: the kinds of problem, how each has gone, and one problem after another."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import groupby

from textual import on, work
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _
from tapete.client.review.practice import Drill, Topic, load_drills, topic_of_history
from tapete.client.review.problem import PosedProblem, explain_answer
from tapete.client.statistics_parts import Graph
from tapete.client.words import joined
from tapete.server.players.priority import think
from tapete.tui.screens.page import Page
from tapete.tui.screens.review.explanation import ExplanationDialog
from tapete.tui.screens.review.problem import ProblemScreen
from tapete.tui.widgets.chart import Chart
from tapete.tui.widgets.dialog import Answer, Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import Text, content, styled
from tapete.tui.widgets.title_bar import TitleBar


class DrillScreen(ProblemScreen):
    """Each problem gets one try, and leads on to the next."""

    def __init__(self, drill: Drill, posed: PosedProblem, go_on: Callable[[], object]) -> None:
        super().__init__(_("Practice"), posed.problem, posed.answered)
        self.title_bar.set_reactive(TitleBar.details, joined(drill.score, posed.title))
        self._drill, self._go_on = drill, go_on

    def verdict(self, title: str, move: str, right: bool) -> ExplanationDialog:
        answers = [
            Answer("enter", _("Next"), self._go_on),
            Answer("escape", _("Done"), self.action_back),
        ]
        explanation = explain_answer(self.problem, move)
        return ExplanationDialog(title, explanation, answers, self._drill.score)


class PracticeScreen(Page):
    DEFAULT_CSS = """
    PracticeScreen {
        & > #body { layout: horizontal; align: center middle; }
        #body > Panel { width: 1fr; height: 100%; max-height: 24; }
        #body > #topics { width: 46; padding: 0; }
        #body > #progress { max-width: 64; }
        ChoiceList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        Chart, #remark { height: 1fr; }
        #remark { color: $muted; text-align: center; content-align: center middle; }
        &.-narrow > #body { layout: vertical; }
        &.-narrow #body > #topics { width: 1fr; height: 2fr; }
        &.-narrow #body > #progress { height: 1fr; max-width: 100%; }
    }
    """
    BINDINGS = [
        Binding("enter", "start", N_("Practise"), priority=True),
        Binding("question_mark", "help", N_("Help"), id="help"),
    ]

    def __init__(self, game: str = "", topic: Topic | None = None) -> None:
        """It goes straight on to a problem of that topic, or of that game's costliest mistake."""
        super().__init__(_("Practice"))
        self._game, self._topic = game, topic
        self._rows: list[Drill | None] = []  # None for a heading
        self._ahead: dict[Topic, asyncio.Future[PosedProblem]] = {}
        self._list, self._chart, self._remark = ChoiceList(), Chart(), Text(id="remark")
        self._progress = Panel(id="progress")

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="body"):
            with Panel(id="topics"):
                yield self._list
            with self._progress:
                yield from (self._chart, self._remark)

    @work
    async def on_mount(self) -> None:  # type: ignore[override]
        player, topic = self.app.player, self._topic
        drills = await asyncio.to_thread(load_drills, player)
        if self._game and not topic:
            topic = await asyncio.to_thread(topic_of_history, self._game, player.home)
        for game, own in groupby(drills.values(), lambda drill: drill.topic.game):
            heading = Option(styled(f" {game_title(game)}", "accent", bold=True), disabled=True)
            self._rows += [None, *(listed := list(own))]
            self._list.add_options([heading, *map(_line, listed)])
        first = topic or next(each for each in drills if self._game in ("", each.game))
        self._list.highlighted = self._rows.index(drills[first])
        if topic:
            self.action_start()

    @property
    def _drill(self) -> Drill | None:
        row = self._list.highlighted
        return None if row is None else self._rows[row]

    def on_screen_resume(self) -> None:  # type: ignore[override]
        if (row := self._list.highlighted) and self._drill:
            self._list.replace_option_prompt_at_index(row, _line(self._drill))
            self._show_progress()

    @on(OptionList.OptionHighlighted)
    def _show_progress(self) -> None:
        if self._drill:
            progress, panel = self._drill.progress(), self._progress
            self._chart.display = charted = isinstance(progress, Graph)
            self._remark.display = not charted
            panel.border_title = content(progress.title)
            if isinstance(progress, Graph):
                self._chart.series, panel.border_subtitle = progress.series, progress.caption
            else:
                self._remark.text, panel.border_subtitle = progress.words, ""

    @on(OptionList.OptionSelected)
    def action_start(self) -> None:
        if self._drill:
            self._pose(self._drill)

    @work(exclusive=True, group="problem")
    async def _pose(self, drill: Drill) -> None:
        """The next problem is made while this one is being thought about."""
        making = self._ahead.get(drill.topic) or self._make(drill)
        if not making.done():
            if not self.is_active:
                self.app.pop_screen()
            self.title_bar.message = _("Dealing a problem…")
        try:
            posed = await asyncio.shield(making)
        finally:
            self.title_bar.message = ""
        if drill is self._drill and (self.is_active or isinstance(self.app.screen, DrillScreen)):
            show = self.app.push_screen if self.is_active else self.app.switch_screen
            show(DrillScreen(drill, posed, self.action_start))
            self._make(drill)

    def _make(self, drill: Drill) -> asyncio.Future[PosedProblem]:
        self._ahead[drill.topic] = asyncio.ensure_future(think(drill.next_problem))
        return self._ahead[drill.topic]

    def action_help(self) -> None:
        self.app.show_help("review", _("Practice"))


def _line(drill: Drill) -> Content:
    return content(" " + joined(drill.topic.title, drill.share))
