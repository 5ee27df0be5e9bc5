"""The panels of a finished review: the graph, the list of decisions, and one in detail."""

from bisect import bisect_left

from textual import on
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tapete.client.figures import Series, number, percent
from tapete.client.games.spec import Describer
from tapete.client.i18n import _
from tapete.client.review import narration
from tapete.client.review.reviewed import Item, Reviewed, step_of
from tapete.client.words import join, span
from tapete.core.review import Decision, Grade, HandSummary
from tapete.tui.widgets.chart import Chart
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.sizes import Responsive
from tapete.tui.widgets.text import Text, content, styled


class Report(Responsive):
    DEFAULT_CSS = """
    Report {
        height: 1fr;
        & > #graph > Chart { height: 6; }
        & > #graph > Text { text-align: center; }
        & > #lower { layout: horizontal; height: 1fr; }
        #lower > Panel { width: 1fr; height: 1fr; }
        #lower > #list { padding: 0; }
        ChoiceList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        #detail { overflow-y: auto; }
        &.-large > #graph > Chart { height: 12; }
        &.-large > #lower { layout: vertical; }
        &.-large #lower > #detail { height: 14; }
        &.-narrow > #graph { border: none; padding: 0; }
        &.-narrow > #graph > Chart { height: 3; }
        &.-narrow > #lower { layout: vertical; }
        &.-narrow #lower > #list { border: none; }
        &.-narrow #lower > #detail { height: 9; }
        &.-narrow.-ungraded #lower > #detail { height: 7; }
    }
    """

    selected: var[Item | None] = var(None, init=False)

    def __init__(self, reviewed: Reviewed, describe: Describer) -> None:
        super().__init__()
        self._reviewed, self._describe = reviewed, describe
        self._steps = [step for step, _value in reviewed.review.graph]
        self._chart, self._detail = Chart(self._series()), Text()
        self._items: list[Item | None] = []  # None for a heading
        self.list = ChoiceList()

    def compose(self) -> ComposeResult:
        review = self._reviewed.review
        joined = self._reviewed.replay.is_joined
        title = _("Big blinds won") if joined else _(narration.GRAPH_TITLES[review.unit])
        comparison = self._reviewed.comparison
        charted = review.graph and not comparison
        with Panel(title if charted else "", id="graph"):
            if charted:
                yield self._chart
            yield from map(Text, comparison or [narration.summary(review)])
            if reason := narration.why_ungraded(review):
                self.add_class("-ungraded")
                yield Text(reason)
        with Container(id="lower"):
            with Panel(id="list"):
                yield self.list
            with Panel(id="detail"):
                yield self._detail

    def on_mount(self) -> None:
        for title, items in self._reviewed.sections().items():
            heading = Option(styled(f" {title}", "accent", bold=True), disabled=True)
            self.list.add_options([heading, *map(self._line, items)])
            self._items += [None, *items]
        self.list.action_first()

    def _series(self) -> Series:
        review = self._reviewed.review
        values = [value for _step, value in review.graph]
        bad = (d for d in review.decisions if d.grade in {Grade.MISTAKE, Grade.BLUNDER})
        marks = {self._index_at(decision.turn.step): "?" for decision in bad}
        if review.unit != "big_blinds":
            return Series(values, 0, 1, percent, 0.5, marks)
        start = values[0] if values else 0
        low, high = min([0, *values]), max(values, default=0)
        return Series(values, low, high, lambda n: number(round(n)), start, marks)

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

    def watch_selected(self, item: Item | None) -> None:
        if item is None:
            return
        describe, unit = self._describe, self._reviewed.review.unit
        view = self._reviewed.view_of(item)
        self._chart.cursor = self._index_at(step_of(item))
        lines = [describe.position(view)]
        if isinstance(item, Decision):
            lines.append(narration.verdict(item, view, describe))
            if item.kind and item.grade is not Grade.GOOD:
                lines.append(span(_(item.kind), "muted"))
            played = item.turn.played
            lines += narration.alternative_lines(item.alternatives, played, view, unit, describe)
        else:
            lines.append(narration.hand_result(item))
        self.query_one("#detail").border_title = content(describe.place(view))
        self._detail.text = join("\n", filter(None, lines))
