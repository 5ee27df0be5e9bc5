"""Reading the history off the event loop, in a way that can be cancelled."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from tapete.client.background import with_progress
from tapete.client.games.registry import LISTINGS, game_client
from tapete.client.player import Player
from tapete.client.statistics.improvement import read_rating
from tapete.saves.history.archive import Archive, ArchiveReport, Order, Query, summary
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.rating import Rating
from tapete.saves.history.reviews import ReviewSummary, load_reviews
from tapete.saves.history.totals import Progress
from tapete.saves.history.trend import Trend

T = TypeVar("T")
HOLD_SECONDS = 1.0  # the longest that keys typed ahead wait for a read


@dataclass(frozen=True)
class GameReport:
    game: str
    totals: Totals
    trend: Trend
    variant: str = ""  # a scored game's trend is of this one alone, if there is one
    # These two are of every game played, so a filtered report has neither.
    rating: Rating | None = None
    reviews: Sequence[ReviewSummary] = ()


class Reader:
    def __init__(self, player: Player, waiting: Callable[[float], None]) -> None:
        """`waiting` is told the share that is done, while a read is slow."""
        self._player = player
        self._archive = Archive(player.home)
        self._waiting = waiting
        self._latest: tuple[tuple[Query, Order], ArchiveReport] | None = None
        self._ratings: dict[str, Rating] = {}

    async def summary(self) -> ArchiveReport:
        return await self._in_thread(partial(summary, self._player.home))

    async def report(self, query: Query, order: Order) -> ArchiveReport:
        if self._latest is None or self._latest[0] != (query, order):
            read = partial(self._archive.report, query, order)
            self._latest = (query, order), await self._in_thread(read)
        return self._latest[1]

    async def rating(self, game: str) -> Rating | None:
        if game not in self._ratings and (ladder := game_client(game).statistics.ladder):
            read = partial(read_rating, self._archive, game, ladder)
            self._ratings[game] = await self._in_thread(read)
        return self._ratings.get(game)

    async def game_report(self, game: str, totals: Totals, query: Query) -> GameReport:
        if LISTINGS[game].scored:
            return await self._in_thread(partial(self._scored_report, game, totals, query))
        if query == Query() and (rating := await self.rating(game)):
            reviews = await asyncio.to_thread(load_reviews, self._player.home)
            own = [review for review in reviews if review.game == game]
            return GameReport(game, totals, totals.trend, rating=rating, reviews=own)
        return GameReport(game, totals, totals.trend)

    def _scored_report(
        self, game: str, totals: Totals, query: Query, progress: Progress
    ) -> GameReport:
        """Scores compare best within one variant. Until one is played twice, all runs alone do."""
        variant, trend, query = totals.variants.most_played()[0], Trend(), replace(query, game=game)
        runs = list(self._archive.results(replace(query, variant=variant), progress))
        if len(runs) < 2:
            every = self._archive.results(query, progress)
            variant, runs = "", [run for run in every if run.rival_score is None]
        trend.add(runs)
        return GameReport(game, totals, trend, variant)

    async def _in_thread(self, read: Callable[[Progress], T]) -> T:
        def run(progress: Progress) -> T:
            self._player.flush()
            found = read(progress)
            self._player.report_repairs()
            return found

        return await with_progress(run, self._waiting)
