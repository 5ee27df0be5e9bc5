"""Which seed to play. A seed's deal is never altered, and only `winnable_seed` asks the solver."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any

from tapete.core.record import Record
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import Verdict

MAX_NUMBER = 999_999_999
DEALING_BUDGET = 30_000  # positions: someone is waiting, and the next seed is as good


def numbered_seed(number: int) -> str:
    return str(number)


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"


def deal_number(seed: str) -> int | None:
    return int(seed) if re.fullmatch("[1-9][0-9]{0,8}", seed) else None


def deal_day(seed: str) -> str | None:
    daily = re.fullmatch("daily-([0-9]{4}-[0-9]{2}-[0-9]{2})", seed)
    return daily[1] if daily else None


def winnable_seed(
    seeds: Iterable[str], options: Mapping[str, Any], breathe: Callable[[], None] = lambda: None
) -> str:
    """The first of these whose deal the solver wins."""
    records = (Record(game="solitaire", seed=seed, options=dict(options)) for seed in seeds)
    return next(
        record.seed
        for record in records
        if Oracle(DEALING_BUDGET).answer(record, breathe).verdict is Verdict.WINNABLE
    )
