"""The leaderboards. Every player's figures stay in memory, so opening one reads nobody else's."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial

from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.leaderboard import Period, Tally, count_figures, period_name
from tapete.saves.club.ratings import RatingChanges, load_ratings
from tapete.server.log import log
from tapete.server.protocol.news import Leader, Leaderboard
from tapete.server.protocol.requests import GetBoard
from tapete.server.roster import Roster

PLACES_SHOWN = 50


class Leaderboards:
    def __init__(self, folder: ServerFolder, roster: Roster) -> None:
        self._folder = folder
        self._roster = roster
        self._ratings: dict[str, dict[str, float]] = {}  # by game, then by account
        self._tallies: dict[tuple[str, str], dict[str, Tally]] = {}  # by period's name and game
        # Sorted when first asked for, and again once a tally or a rating has changed.
        self._rankings: dict[tuple[str, str, bool], list[tuple[str, Tally]]] = {}
        self._thread = ThreadPoolExecutor(1, "leaderboards")
        self._tasks: set[asyncio.Task[None]] = set()
        self._counting = True

    def open(self) -> None:
        """Play can start while the players' figures are still being read."""
        self.reload_ratings()
        self._in_background(self._count_everyone())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def reload_ratings(self) -> None:
        try:
            self._ratings = load_ratings(self._folder).games
        except Refusal as refusal:
            log("error", refusal)
        self._rankings.clear()

    def rating(self, game: str, account: str) -> float | None:
        return self._ratings.get(game, {}).get(account)

    def note_ratings(self, game: str, changes: RatingChanges) -> None:
        self._ratings.setdefault(game, {}).update({a: new for a, (_, new) in changes.items()})
        self._rankings.clear()

    def count_later(self, account: str) -> None:
        self._in_background(self.count(account))

    async def count(self, account: str, *, afresh: bool = False) -> None:
        """Take in a player's new results. `afresh` is for a history that has been rewritten."""
        if is_guest(account):
            return
        job = partial(count_figures, self._folder.home_of(account), afresh=afresh)
        figures = await asyncio.wrap_future(self._thread.submit(job))
        before = {
            board: tallies.pop(account)
            for board, tallies in self._tallies.items()
            if account in tallies
        }
        after = {
            (period, game): tally
            for period, games in figures.tallies.items()
            for game, tally in games.items()
            if tally.played
        }
        for board, tally in after.items():
            self._tallies.setdefault(board, {})[account] = tally
        if after != before:
            self._rankings.clear()

    def board(self, asked: GetBoard, account: str) -> Leaderboard:
        order = self._order(asked.game, asked.period, asked.by_score, asked.today)
        shown = [
            self._leader(asked.game, place, *entry)
            for place, entry in enumerate(order, 1)
            if place <= PLACES_SHOWN or entry[0] == account
        ]
        return Leaderboard(tuple(shown), self._counting)

    def places(self, account: str) -> dict[str, Leader]:
        """Of all time, in each game that they have played."""
        return {
            game: self._leader(game, place, *entry)
            for game in GAMES
            for place, entry in enumerate(self._order(game, "all", False, None), 1)
            if entry[0] == account
        }

    def _order(
        self, game: str, period: Period, by_score: bool, today: date | None
    ) -> list[tuple[str, Tally]]:
        name = period_name(period, today if today and period == "today" else date.today())
        ratings = self._ratings.get(game, {}) if period == "all" else {}

        def rank(entry: tuple[str, Tally]) -> tuple[float, ...]:
            """Never by losses or games played, which leaving games unfinished would hide."""
            account, tally = entry
            best = tally.best_score if by_score else 0
            return -best, -ratings.get(account, 0), -tally.won, tally.seconds

        tallies, key = self._tallies.get((name, game)), (name, game, by_score)
        if tallies and key not in self._rankings:
            self._rankings[key] = sorted(tallies.items(), key=rank)
        listed = self._roster.names.keys() - self._roster.banned
        return [entry for entry in self._rankings.get(key, ()) if entry[0] in listed]

    def _leader(self, game: str, place: int, account: str, tally: Tally) -> Leader:
        return Leader(place, self._roster.names[account], tally, self.rating(game, account))

    async def _count_everyone(self) -> None:
        for account in list(self._roster.names):
            await self.count(account)
        self._counting = False

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
