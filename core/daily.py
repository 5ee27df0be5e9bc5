"""Each day's challenges are data, so that a better bot or solver can't change them.

A game's `dailies.txt` has a line for each day: its date, and then what it offers.
`scripts/dailies.py` writes it.
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

FILE = "dailies.txt"
FIRST_DAY = date(2026, 1, 1)
CYCLE_DAYS = 364  # whole weeks, so that a day repeats one of its own weekday
DAILY = re.compile(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")


def daily_name(day: date) -> str:
    return f"daily-{day.isoformat()}"


def named_day(seed: str) -> date | None:
    """The day whose `daily_name` a seed starts with."""
    with suppress(ValueError):
        return date.fromisoformat(name[1]) if (name := DAILY.match(seed)) else None
    return None


def stored_challenge(package: str, day: date) -> tuple[date, str]:
    """What a day offers, and whose line that is. A day with none repeats one of the first year."""
    lines = _lines(package)
    number = (day - FIRST_DAY).days
    if not 0 <= number < len(lines):
        number %= CYCLE_DAYS
    return FIRST_DAY + timedelta(number), lines[number].partition(" ")[2]


@cache
def _lines(package: str) -> list[str]:
    return (files(package) / FILE).read_text().splitlines()
