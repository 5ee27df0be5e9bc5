"""The first page: the games side by side, the days played and the latest results."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import _
from tapete.client.statistics.game_page import headline, helped_wins, trend_series
from tapete.saves.history.archive import ArchiveReport
from tapete.saves.history.trend import Trend
from tapete.themes.cards import CardSize
from tapete.themes.emblem import emblem_picture
from tapete.themes.picture import Ink
from tapete.tui.screens.statistics.boxes import Box, BoxRow, FigureList, in_rows
from tapete.tui.screens.statistics.calendar import HEIGHT, calendar_box
from tapete.tui.screens.statistics.history import ResultTable
from tapete.tui.widgets.chart import Chart
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import content

TILE_ROWS = 8
LATEST_RUNS = 50
EMBLEM_HEIGHT = 40  # the least window that has room for them


class GameSummary(Box):
    @dataclass
    class Pressed(Message):
        game: str

    def __init__(self, game: str, report: ArchiveReport) -> None:
        totals, scored = report.statistics[game], LISTINGS[game].scored
        parts: list[Widget] = [FigureList(headline(game, totals))]
        trend = _latest_runs(game, report) if scored else totals.trend
        if trend.games > 1:
            parts.append(Chart(trend_series(trend, scored)))
        super().__init__(game_title(game), *parts, rows=TILE_ROWS, grows=True)
        self.border_subtitle = content(helped_wins(game, totals))
        self._game = game

    def on_click(self) -> None:
        self.post_message(self.Pressed(self._game))


def _latest_runs(game: str, report: ArchiveReport) -> Trend:
    """Those in the variant of the last one, since scores in two variants can't be compared."""
    latest = (report.results[index] for index in range(min(LATEST_RUNS, len(report.results))))
    runs = [entry for entry in latest if entry.game == game]
    trend = Trend()
    trend.add([entry for entry in reversed(runs) if entry.variant == runs[0].variant])
    return trend


class EmblemBox(Box):
    DEFAULT_CSS = "EmblemBox { border: none; background: transparent; align: center middle; }"


def _emblem(game: str, ink: Ink) -> Box:
    picture = emblem_picture(LISTINGS[game].emblem, CardSize.LARGE, ink)
    return EmblemBox("", PictureWidget(picture), rows=CardSize.LARGE.height)


def overview(report: ArchiveReport, today: date, window: Size, ink: Ink) -> Iterator[BoxRow]:
    compact = SizeClass.of(window).narrow
    played = [game for game in LISTINGS if report.statistics[game].finished]
    if played and SizeClass.LARGE.fits(window) and window.height >= EMBLEM_HEIGHT:
        yield BoxRow(*(_emblem(game, ink) for game in played))
    tiles = [GameSummary(game, report) for game in played]
    yield from in_rows(tiles, 2 if compact else len(tiles))
    days = calendar_box([report.statistics[game].calendar for game in LISTINGS], today)
    table = ResultTable(report.results, today, brief=True)
    latest = Box(_("Latest games"), table, rows=HEIGHT, grows=True)
    latest.border_subtitle = content(f"* {_('With help')}")
    yield from in_rows([days, latest], 1 if compact else 2)
