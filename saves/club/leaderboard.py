"""One player's figures for the leaderboards. Their file is only a shortcut into the history."""

from contextlib import suppress
from datetime import date, timedelta
from hashlib import blake2b
from typing import Literal

import msgspec
from msgspec import Struct

from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.files import read_record, read_struct, write_toml
from tapete.saves.history.daily import DailyLog, DailyResult
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import PERSON, Entry, newest_first
from tapete.saves.home import Home

FILE = "leaderboard.toml"

Period = Literal["today", "week", "month", "all"]


class Tally(Struct, forbid_unknown_fields=True):
    played: int = 0
    won: int = 0
    best_score: int = 0
    seconds: int = 0  # of the games that were won


class Figures(Struct):
    format: int = FORMAT
    last_id: str = ""  # of the latest result that is counted
    deals: str = ""  # a short hash of each deal that has been played
    tallies: dict[str, dict[str, Tally]] = {}  # by period_name, then by game


def period_name(period: Period, day: date) -> str:
    formats = {"today": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m", "all": "all"}
    return day.strftime(formats[period])


def count_figures(home: Home, *, afresh: bool = False) -> Figures:
    """Brings them up to date, reading only the results that are new. Keep it off the loop."""
    figures = Figures()
    with suppress(Refusal):
        figures = figures if afresh else read_struct(Figures, home.path / FILE)
    new = []
    for entry in newest_first(home):
        if entry.id == figures.last_id:
            break
        new.append(entry)
    else:  # the history no longer holds the last one that was counted
        figures = Figures()
    if new:
        _add(figures, home, new[::-1])
        with suppress(OSError), home.lock():
            write_toml(home.path / FILE, msgspec.to_builtins(figures))
    log = DailyLog(home)
    for day in _days_around_today():
        figures.tallies[period_name("today", day)] = {
            game: _first_try(result) for game, result in log.results(day).items()
        }
    return figures


def _first_try(result: DailyResult) -> Tally:
    """On a second go the cards are known."""
    won = result.done and result.tries == 1
    score = result.first_score if result.first_score is not None else result.score * won
    return Tally(1, int(won), score, result.seconds * won)


def _days_around_today() -> list[date]:
    """A player's own day may be ahead of the server's, or behind it."""
    return [date.today() + timedelta(offset) for offset in (-1, 0, 1)]


def _add(figures: Figures, home: Home, entries: list[Entry]) -> None:
    current = {name for day in _days_around_today() for name in _periods(day)}
    deals = dict.fromkeys(figures.deals.split())
    for entry in entries:
        if not entry.ranked or entry.is_cash or (entry.opponent == PERSON and not entry.shared):
            continue
        seed = "" if entry.shared else entry.seed or _seed(home, entry)
        # Against bots, a seed gives the same hands away under any rules.
        rules = entry.game if entry.opponent else f"{entry.game} {entry.variant}"
        deal = blake2b(f"{rules} {seed or entry.id}".encode(), digest_size=5).hexdigest()
        for name in current.intersection(_periods(entry.finished.astimezone().date())):
            tally = figures.tallies.setdefault(name, {}).setdefault(entry.game, Tally())
            _tally(tally, entry, first_try=deal not in deals)
        if seed:
            deals[deal] = None
    figures.last_id, figures.deals = entries[-1].id, " ".join(deals)
    figures.tallies = {name: games for name, games in figures.tallies.items() if name in current}


def _tally(tally: Tally, entry: Entry, first_try: bool) -> None:
    """Help can't win a game for you, and can't take away a loss. A deal counts the first time."""
    if not (entry.assisted or entry.opponent):  # against rivals, a score may count rounds
        tally.best_score = max(tally.best_score, entry.score)
    if first_try and not (entry.assisted and entry.won):
        tally.played += 1
        tally.won += entry.won
        tally.seconds += entry.seconds * entry.won


def _periods(day: date) -> list[str]:
    return [period_name("all", day), period_name("month", day), period_name("week", day)]


def _seed(home: Home, entry: Entry) -> str:
    try:
        return read_record(finished_file(home, entry.id)).seed
    except Refusal:
        return ""
