"""Each game's figures, and the latest finished games."""

import asyncio
from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import islice

from tapete.cli.plain.console import Action, Console
from tapete.cli.plain.local import review_option
from tapete.cli.plain.study import replay
from tapete.client.figures import NOTHING
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import _
from tapete.client.statistics import labels
from tapete.client.statistics.game_page import headline, page_parts
from tapete.client.statistics.reader import Reader
from tapete.client.statistics_parts import Figure, Section
from tapete.client.words import joined
from tapete.saves.history.archive import Query
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics

LATEST = 9


async def statistics(console: Console) -> None:
    await asyncio.to_thread(console.player.flush)
    totals = await asyncio.to_thread(load_statistics, console.player.home)
    console.player.report_repairs()
    options: list[tuple[str, Action]] = [
        (game_title(game), partial(_game_page, console, game, totals[game]))
        for game in LISTINGS
        if totals[game].finished
    ]
    if not options:
        console.say(_("You have not finished a game yet."))
        return
    options.append((_("Latest games"), partial(_latest, console)))
    await console.menu(_("Statistics"), lambda: options)


def _figures(figures: Iterable[Figure]) -> list[str]:
    told = (figure for figure in figures if figure.value != NOTHING)
    return [f"{figure.label}: {joined(figure.value, figure.note)}." for figure in told]


async def _game_page(console: Console, game: str, totals: Totals) -> None:
    report = await Reader(console.player, lambda share: None).game_report(game, totals, Query())
    rating = [Figure(_("Rating"), str(round(report.rating.now)))] if report.rating else []
    console.say(" ".join(_figures([*headline(game, totals), *rating])))
    sections = [
        (part.title, partial(console.say, *_figures(part.figures)))
        for part in page_parts(report, date.today())
        if isinstance(part, Section)
    ]
    await console.menu(game_title(game), lambda: sections)


async def _latest(console: Console) -> None:
    player, today = console.player, date.today()
    entries = await asyncio.to_thread(lambda: list(islice(newest_first(player.home), LATEST)))
    rows = [
        (
            joined(
                game_title(e.game),
                labels.verdict(e)[0],
                labels.against(e, today),
                labels.cells(e, today)["day"],
            ),
            e,
        )
        for e in entries
    ]
    entry = await console.choose(_("Which game?"), rows)

    async def again() -> None:
        await replay(console, await asyncio.to_thread(player.replay, entry))

    options = [*review_option(console, entry.game, entry), (_("Hear the game again"), again)]
    await console.attempt(await console.choose("", options))
