"""The panels of a finished review: the graph, the list of decisions, and one in detail."""

from bisect import bisect_left

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tapete.client.figures import number, percent
from tapete.client.games.spec import Describer
from tapete.client.i18n import _
from tapete.client.review import narration
from tapete.client.review.reviewed import Item, Reviewed, step_of
from tapete.client.statistics_parts import Series
from tapete.core.review import Grade, HandSummary
from tapete.tui.screens.review.explanation import ExplanationView
from tapete.tui.widgets.chart import Chart
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.sizes import Responsive, SizeClass
from tapete.tui.widgets.text import Text, content, styled

MOVES_SHOWN = 4  # short of a large window, so that the reasons have room


class ReviewReport(Responsive):
    DEFAULT_CSS = """
    ReviewReport {
        height: 1fr;
        layout: grid;
        grid-size: 2 2;
        grid-columns: 1fr 1fr;
        grid-rows: auto 1fr;
        & > #graph > Chart { height: 5; }
        & > #graph > Text { text-align: center; }
        & > #detail { row-span: 2; height: 100%; padding: 0 0 0 1; }
        & > #list { height: 100%; padding: 0; }
        ChoiceList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        ExplanationView > #grid { display: none; }
        &.-large ExplanationView > #grid { display: block; }
        &.-large > #graph > Chart { height: 10; }
        &.-narrow { layout: vertical; }
        &.-narrow > #list { height: 1fr; border: none; }
        &.-upright > #graph > Chart { height: 4; }
        &.-narrow > #detail { dock: bottom; height: 55%; }
        &.-compact > #graph { border: none; border-bottom: round $panel-line; padding: 0; }
        &.-compact > #graph > Chart { height: 3; }
        &.-compact > #detail { height: 8; border-bottom: none; }
        &.-compact.-ungraded > #detail { height: 5; }
    }
    """

    class DetailPressed(Message):
        pass

    selected: var[Item | None] = var(None, init=False)

    def __init__(self, reviewed: Reviewed, describe: Describer) -> None:
        super().__init__()
        self._reviewed, self._describe = reviewed, describe
        self._steps = [step for step, _value in reviewed.review.graph]
        self._chart, self._detail = Chart(self._series()), ExplanationView()
        self._items: list[Item | None] = []  # None for a heading
        self.list = ChoiceList()

    def compose(self) -> ComposeResult:
        review = self._reviewed.review
        joined = self._reviewed.replay.is_joined
        title = _("Big blinds won") if joined else _(narration.GRAPH_TITLES[review.unit])
        comparison = self._reviewed.comparison
        with Panel(id="graph") as panel:
            if review.graph and not comparison:
                panel.border_title = content(title)
                panel.border_subtitle = content(narration.graph_legend(bool(self._marks())))
                yield self._chart
            yield from map(Text, comparison or [narration.summary(review)])
            if reason := narration.why_ungraded(review):
                self.add_class("-ungraded")
                yield Text(reason)
        with Panel(id="detail"):
            yield self._detail
        with Panel(id="list"):
            yield self.list

    def on_mount(self) -> None:
        for title, items in self._reviewed.sections().items():
            heading = Option(styled(f" {title}", "accent", bold=True), disabled=True)
            self.list.add_options([heading, *map(self._line, items)])
            self._items += [None, *items]
        self.list.action_first()

    def _series(self) -> Series:
        review = self._reviewed.review
        values = [value for _step, value in review.graph]
        marks = self._marks()
        if review.unit != "big_blinds":
            return Series(values, 0, 1, percent, 0.5, marks)
        start = values[0] if values else 0
        low, high = min(values, default=0), max(values, default=0)
        return Series(values, low, high, lambda n: number(round(n)), start, marks)

    def _marks(self) -> dict[int, str]:
        bad = (one for one in self._reviewed.review.costliest if one.grade is not Grade.DOUBTFUL)
        return {self._index_at(one.turn.step): narration.MISTAKE_MARK for one in bad}

    def _index_at(self, step: int) -> int:
        return min(bisect_left(self._steps, step), len(self._steps) - 1)

    def _line(self, item: Item) -> Content:
        unit = self._reviewed.review.unit
        if isinstance(item, HandSummary):
            return content(narration.hand_line(item, unit))
        view = self._reviewed.views[item.turn.step]
        return content(narration.decision_line(item, view, unit, self._describe))

    @on(OptionList.OptionHighlighted)
    def _highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.selected = self._items[event.option_index]

    @on(Chart.Pressed)
    def _chart_pressed(self, event: Chart.Pressed) -> None:
        step = self._steps[event.index]
        rows = [(abs(step_of(item) - step), -at) for at, item in enumerate(self._items) if item]
        if rows:
            self.list.highlighted = -min(rows)[1]

    def on_click(self, event: events.Click) -> None:
        if event.widget and self._detail in event.widget.ancestors_with_self:
            self.post_message(self.DetailPressed())

    def watch_selected(self) -> None:
        if item := self.selected:
            self._chart.cursor = self._index_at(step_of(item))
            place = self._describe.place(self._reviewed.view_of(item))
            self.query_one("#detail").border_title = content(place)
            most = None if self.size_class is SizeClass.LARGE else MOVES_SHOWN
            self._detail.explanation = self._reviewed.explain(item, most)

    watch_size_class = watch_selected
