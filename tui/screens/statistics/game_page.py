"""One game's page."""

from collections.abc import Iterator
from datetime import date

from textual.geometry import Size

from tapete.client.statistics.game_page import headline, helped_wins, page_parts
from tapete.client.statistics.reader import GameReport
from tapete.tui.screens.statistics.boxes import Box, BoxRow, Headline, box_of, in_rows
from tapete.tui.widgets.text import content

TWO_COLUMNS, THREE_COLUMNS = 80, 150  # the least widths


def game_page(report: GameReport, today: date, window: Size) -> Iterator[BoxRow]:
    lines = 1 if window.width >= TWO_COLUMNS else 2
    columns = 3 if window.width >= THREE_COLUMNS else 2 if window.width >= TWO_COLUMNS else 1
    figures = headline(report.game, report.totals)
    box = Box("", Headline(figures, len(figures) // lines), rows=2 * lines)
    box.border_subtitle = content(helped_wins(report.game, report.totals))
    yield BoxRow(box)
    yield from in_rows(map(box_of, page_parts(report, today)), columns)
