"""What marks a guided first match, whose first hands follow a script."""

from tapete.core.record import Record

SEED_MARK = "guided-"
SCRIPTED_HANDS = 7


def is_guided(record: Record) -> bool:
    return record.seed.startswith(SEED_MARK)
