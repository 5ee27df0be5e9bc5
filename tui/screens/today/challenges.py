"""Opening a day's challenge or an old blunder, and noting how it went."""

import asyncio
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tapete.client.games.registry import DAILIES, LISTINGS
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.core.review import Alternative, Problem
from tapete.saves.files import read_record
from tapete.saves.history.daily import DailyResult, add_try
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import Entry
from tapete.saves.history.reviews import Blunder, load_reviews, mark_solved
from tapete.saves.home import Home

if TYPE_CHECKING:
    from tapete.tui.app import Tapete


class OldBlunder(NamedTuple):
    game_id: str
    blunder: Blunder


async def open_daily(app: "Tapete", game: str, day: date) -> None:
    """A challenge that was left unfinished is resumed."""
    from tapete.tui.screens.review.problem import ProblemScreen

    asked_from = app.screen
    found = await asyncio.to_thread(_find_daily, app.player, game, day)
    if app.screen is not asked_from:
        return
    if isinstance(found, Path):
        app.resume(found)
    elif isinstance(found, Game):
        app.start(NewGame(found))
    else:
        answered = partial(_note_answer, app.player, game, day)
        app.push_screen(ProblemScreen(_(DAILIES[game].title), found, answered))


def _find_daily(player: Player, game: str, day: date) -> Path | Game | Problem:
    daily = DAILIES[game]
    for save in player.unfinished().saves:
        if save.game.name == game and not save.record.assisted and daily.day_of(save.record) == day:
            return save.file
    return daily.make(day)


def _note_answer(player: Player, game: str, day: date, right: bool) -> None:
    on_time = right and day == date.today()
    player.queue_disk_job(
        add_try, player.home, DailyResult(day=day, game=game, done=right, on_time=on_time)
    )


def note_result(home: Home, record: Record, entry: Entry) -> None:
    """If the game was a day's challenge. It waits for the disk: keep it off the event loop."""
    day = DAILIES[entry.game].day_of(record) if entry.game in DAILIES else None
    if day is None or entry.assisted:
        return
    done = entry.score > 0 if LISTINGS[entry.game].scored else entry.won
    attempt = DailyResult(
        day=day,
        game=entry.game,
        done=done,
        on_time=done and day == date.today(),
        score=entry.score,
        seconds=entry.seconds,
    )
    with suppress(OSError):  # the title bar already warns of a disk that fails
        add_try(home, attempt)


def unsolved_blunders(home: Home) -> list[OldBlunder]:
    """The oldest first. It reads files: keep it off the event loop."""
    return [
        OldBlunder(summary.id, blunder)
        for summary in load_reviews(home)
        for blunder in summary.blunders
        if not blunder.solved
    ]


async def open_blunder(app: "Tapete", old: OldBlunder) -> None:
    from tapete.tui.screens.review.problem import ProblemScreen

    tries: list[bool] = []

    def answered(right: bool) -> None:
        """Only a first try counts, since with enough of them any move is found."""
        if right and not tries:
            app.player.queue_disk_job(mark_solved, app.player.home, old.game_id, old.blunder.move)
        tries.append(right)

    try:
        problem = await asyncio.to_thread(_as_problem, app.player.home, old)
    except Refusal as refusal:
        app.explain(_("The game can't be opened"), refusal)
    else:
        app.push_screen(ProblemScreen(_("Your blunder"), problem, answered))


def _as_problem(home: Home, old: OldBlunder) -> Problem:
    replay = Replay.of(read_record(finished_file(home, old.game_id)))
    alternatives = tuple(Alternative(*pair) for pair in old.blunder.values.items())
    return Problem(
        replay.before(old.blunder.move), replay.seat or 0, old.blunder.best, alternatives
    )
