"""Solitaire."""

from datetime import date
from typing import TYPE_CHECKING, Any

from tapete.core.engine import Engine
from tapete.core.record import Record
from tapete.core.spec import Challenge, GameSpec

if TYPE_CHECKING:
    from tapete.core.review import Playthrough, Progress, Review


def _engine(record: Record) -> Engine[Any, Any]:
    from tapete.core.solitaire.engine import Solitaire

    return Solitaire(record)


def _review(playthrough: "Playthrough[Any]", progress: "Progress") -> "Review":
    from tapete.core.solitaire.review import review

    return review(playthrough, progress)


def _challenge_day(record: Record) -> date | None:
    from tapete.core.solitaire.daily import challenge_day

    return challenge_day(record)


SOLITAIRE = GameSpec(
    name="solitaire", engine=_engine, reviewer=_review, challenge=Challenge(_challenge_day)
)
