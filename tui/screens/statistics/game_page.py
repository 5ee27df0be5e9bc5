"""One game's page: what all games have, around the figures of its own."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from textual.content import Content
from textual.geometry import Size

from tapete.client.figures import (
    NOTHING,
    Figure,
    Section,
    clock,
    duration,
    number,
    percent,
    rate,
    short_date,
    streak,
)
from tapete.client.games.registry import LISTINGS, game_client
from tapete.client.i18n import _, plain
from tapete.saves.history.game_totals import Split, Totals
from tapete.saves.history.trend import Trend
from tapete.tui.screens.statistics.boxes import (
    Box,
    BoxRow,
    Headline,
    chart_box,
    in_rows,
    remark_box,
    section_box,
)
from tapete.tui.screens.statistics.calendar import calendar_box
from tapete.tui.screens.statistics.improvement import rating_box, review_boxes
from tapete.tui.screens.statistics.labels import opponent_name, variant_name
from tapete.tui.screens.statistics.reader import GameReport
from tapete.tui.widgets.chart import Series
from tapete.tui.widgets.text import content

TWO_COLUMNS, THREE_COLUMNS = 80, 150  # the least widths
MOST_PEOPLE = 50


def game_page(report: GameReport, today: date, window: Size) -> Iterator[BoxRow]:
    lines = 1 if window.width >= TWO_COLUMNS else 2
    columns = 3 if window.width >= THREE_COLUMNS else 2 if window.width >= TWO_COLUMNS else 1
    figures = headline(report.game, report.totals)
    box = Box("", Headline(figures, len(figures) // lines), rows=2 * lines)
    box.border_subtitle = helped_wins(report.game, report.totals)
    yield BoxRow(box)
    yield from in_rows(_boxes(report, today), columns)


def _boxes(report: GameReport, today: date) -> Iterator[Box]:
    game, totals = report.game, report.totals
    ui = LISTINGS[game]
    if report.rating:
        yield rating_box(report.rating)
        yield from review_boxes(report.reviews)
    yield _trend_box(report, today)
    yield section_box(Section(_("Records"), _records(totals, ui.scored, today)))
    yield calendar_box([totals.calendar], today)
    variants = [] if ui.scored else _rates(totals.earned.variants, partial(variant_name, game))
    sections = [
        *game_client(game).statistics.sections(totals),
        Section(_("Wins by rival"), _rates(totals.earned.opponents, partial(opponent_name, game))),
        Section(_("Wins by variant"), variants),
        Section(_("Head to head"), _rates(totals.people, plain)[:MOST_PEOPLE]),
    ]
    yield from (section_box(section) for section in sections if section.figures)


def headline(game: str, totals: Totals) -> list[Figure]:
    if LISTINGS[game].scored:
        best = number(totals.best_score) if totals.best_scores and totals.runs else NOTHING
        mean = number(round(totals.mean_run_score)) if totals.runs else NOTHING
        return [
            Figure(_("Runs"), number(totals.played)),
            Figure(_("Best score"), best, colour="accent"),
            Figure(_("Mean score"), mean),
            *game_client(game).statistics.headline(totals),
            Figure(_("Time"), duration(totals.seconds)),
        ]
    earned = totals.earned
    colour = "good" if earned.streak > 0 else "bad" if earned.streak < 0 else "text"
    return [
        Figure(_("Played"), number(totals.played)),
        Figure(_("Won"), number(earned.won)),
        Figure(_("Lost"), number(earned.lost)),
        Figure(_("Win rate"), percent(earned.won, earned.played), colour="accent"),
        Figure(_("Streak"), streak(earned.streak), colour=colour),
        Figure(_("Best streak"), number(earned.best_streak)),
    ]


def helped_wins(game: str, totals: Totals) -> Content:
    """The games that the headline counts as played, but as neither won nor lost."""
    count = 0 if LISTINGS[game].scored else totals.won - totals.earned.won
    return content(_("{count} with help").format(count=number(count)) if count else "")


def trend_series(trend: Trend, scored: bool) -> Series:
    if not scored:
        return Series(trend.win_rates(), 0, 1, percent)
    means = trend.mean_scores()
    return Series(means, 0, max([1.0, *means]), lambda score: number(round(score)))


def _trend_box(report: GameReport, today: date) -> Box:
    trend, scored = report.trend, LISTINGS[report.game].scored
    title = _("Mean score over time") if scored else _("Win rate over time")
    if trend.games < 2:
        return remark_box(title, _("The chart starts with your second game."))
    days = " - ".join(short_date(day, today) for day in (trend.first_day, trend.last_day))
    caption = variant_name(report.game, report.variant) if scored else days
    return chart_box(title, trend_series(trend, scored), caption)


def _records(totals: Totals, scored: bool, today: date) -> list[Figure]:
    earned, trend = totals.earned, totals.trend
    if scored:
        own = [
            Figure(_("Points in all"), number(totals.run_points)),
            Figure(_("Goals reached"), number(earned.won)),
        ]
    else:
        quickest = min(totals.best_times.values(), default=None)
        own = [
            Figure(_("Worst streak"), streak(-earned.worst_streak)),
            Figure(_("Quickest win"), NOTHING if quickest is None else clock(quickest)),
        ]
    return [
        *own,
        Figure(_("Longest game"), clock(totals.longest_seconds)),
        Figure(_("Mean length"), clock(totals.seconds // totals.played)),
        Figure(_("Time played"), duration(totals.seconds)),
        Figure(_("With help"), number(totals.assisted)),
        Figure(_("Won with help"), number(totals.won - earned.won)),
        Figure(_("First game"), short_date(trend.first_day, today) if trend.games else NOTHING),
    ]


def _rates(split: Split, name_of: Callable[[str], str]) -> list[Figure]:
    return [
        rate(name_of(name), split.won.get(name, 0), split.played[name])
        for name in split.most_played()
    ]
