"""The deal of the day."""

import re
from datetime import date
from itertools import count

from tapete.core.daily import DAILY, daily_name, named_day, stored_challenge
from tapete.core.record import Record
from tapete.core.solitaire.deals import Deal, deal_of, winnable_seed
from tapete.core.solitaire.solver import Checkpoint, keep_going

# From Monday to Sunday.
DAILY_VARIANTS = (
    "klondike",
    "two_passes",
    "freecell",
    "spider_one",
    "klondike_three",
    "spider_two",
    "classic",
)


def daily_variant(day: date) -> str:
    return DAILY_VARIANTS[day.weekday()]


def daily_deal(day: date, variant: str | None = None, checkpoint: Checkpoint = keep_going) -> Deal:
    """The same for everyone, and winnable. That weekday's variant is the day's challenge."""
    if variant not in (None, daily_variant(day)):
        return Deal(variant, find_daily_seed(day, variant, checkpoint))
    stored_for, seed = stored_challenge("tapete.core.solitaire", day)
    return Deal(daily_variant(day), seed if stored_for == day else f"{daily_name(day)}-as-{seed}")


def find_daily_seed(day: date, variant: str, checkpoint: Checkpoint = keep_going) -> str:
    seeds = (daily_name(day) + (f"-{n}" if n > 1 else "") for n in count(1))
    return winnable_seed(seeds, variant, checkpoint)


def deal_day(seed: str) -> date | None:
    """Only for a seed that `daily_deal` could have given."""
    is_daily = re.fullmatch(f"{DAILY.pattern}(-[0-9]+|-as-daily-[0-9-]+)?", seed)
    return named_day(seed) if is_daily else None


def challenge_day(record: Record) -> date | None:
    """If a game has the very cards of a day's challenge."""
    day = deal_day(record.seed)
    return day if day and deal_of(record) == daily_deal(day) else None
