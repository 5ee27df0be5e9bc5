"""The daily maze, as a challenge of the day."""

from contextlib import suppress
from datetime import date

from tapete.core.daily import daily_name
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.snake.daily import DAILY
from tapete.core.snake.options import Options


def daily_game(day: date) -> Game:
    name = daily_name(day)
    return Game.new("snake", name, {"maze": name})


def day_of(record: Record) -> date | None:
    """Only a game with that day's maze, its seed and the usual options is the challenge."""
    usual = write_fields(Options(maze=record.seed))
    is_usual = write_fields(Options()) | record.options == usual
    if is_usual and (day := DAILY.fullmatch(record.seed)):
        with suppress(ValueError):
            return date.fromisoformat(day[1])
    return None
