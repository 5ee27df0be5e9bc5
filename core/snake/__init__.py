"""Snake, alone or against up to three rivals."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from tapete.core.bot import BotMaker
from tapete.core.engine import Engine
from tapete.core.record import Record
from tapete.core.spec import Challenge, GameSpec


def _engine(record: Record) -> Engine[Any, Any]:
    from tapete.core.snake.engine import SnakeEngine

    return SnakeEngine(record)


def _bots() -> Mapping[str, BotMaker]:
    from tapete.core.snake.bots import BOTS

    return BOTS


def _challenge_day(record: Record) -> date | None:
    from tapete.core.snake.daily import challenge_day

    return challenge_day(record)


SNAKE = GameSpec(
    name="snake",
    engine=_engine,
    bots=_bots,
    stride=100,
    shareable=True,
    clocked=True,
    challenge=Challenge(_challenge_day, scored=True),
)
