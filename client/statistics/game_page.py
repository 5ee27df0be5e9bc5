"""One game's page: what all games have, around the figures of its own."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from tapete.client.figures import NOTHING, clock, duration, number, percent, short_date, streak
from tapete.client.games.registry import LISTINGS, game_client
from tapete.client.i18n import _, plain
from tapete.client.statistics.improvement import rating_graph, review_figures
from tapete.client.statistics.labels import opponent_name, variant_name
from tapete.client.statistics.reader import GameReport
from tapete.client.statistics_parts import Figure, Graph, Remark, Section, Series, rate
from tapete.saves.history.game_totals import Split, Totals
from tapete.saves.history.trend import Trend

MOST_PEOPLE = 50


def page_parts(report: GameReport, today: date) -> Iterator[Section | Graph | Remark]:
    game, totals = report.game, report.totals
    scored = LISTINGS[game].scored
    if report.rating:
        yield rating_graph(report.rating)
        yield from review_figures(report.reviews)
    if totals.played:
        yield _trend(report, today)
    yield Section(_("Records"), _records(totals, scored, today))
    variants = [] if scored else _rates(totals.earned.variants, partial(variant_name, game))
    sections = [
        *game_client(game).statistics.sections(totals),
        Section(_("Wins by rival"), _rates(totals.earned.opponents, partial(opponent_name, game))),
        Section(_("Wins by variant"), variants),
        Section(_("Head to head"), _rates(totals.people, plain)[:MOST_PEOPLE]),
    ]
    yield from (section for section in sections if section.figures)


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
    if totals.cash.games and not totals.played:
        own = game_client(game).statistics.headline(totals)
        return [Figure(_("Cash games"), number(totals.cash.games)), *own]
    colour = "good" if earned.streak > 0 else "bad" if earned.streak < 0 else "text"
    return [
        Figure(_("Played"), number(totals.played)),
        Figure(_("Won"), number(earned.won)),
        Figure(_("Lost"), number(earned.lost)),
        Figure(_("Win rate"), percent(earned.won, earned.played), colour="accent"),
        Figure(_("Streak"), streak(earned.streak), colour=colour),
        Figure(_("Best streak"), number(earned.best_streak)),
    ]


def helped_wins(game: str, totals: Totals) -> str:
    """The games that the headline counts as played, but as neither won nor lost."""
    count = 0 if LISTINGS[game].scored else totals.won - totals.earned.won
    return _("{count} with help").format(count=number(count)) if count else ""


def trend_series(trend: Trend, scored: bool) -> Series:
    if not scored:
        return Series(trend.win_rates(), 0, 1, percent)
    means = trend.mean_scores()
    return Series(means, 0, max([1.0, *means]), lambda score: number(round(score)))


def _trend(report: GameReport, today: date) -> Graph | Remark:
    trend, scored = report.trend, LISTINGS[report.game].scored
    title = _("Mean score over time") if scored else _("Win rate over time")
    if trend.games < 2:
        alone = _("The chart starts with your second game alone.")
        return Remark(title, alone if scored else _("The chart starts with your second game."))
    days = " - ".join(short_date(day, today) for day in (trend.first_day, trend.last_day))
    caption = variant_name(report.game, report.variant) if report.variant else days
    return Graph(title, trend_series(trend, scored), caption)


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
        Figure(_("Mean game time"), clock(totals.seconds // totals.finished)),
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
