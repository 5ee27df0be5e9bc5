"""Poker: the duel, five-card draw and hold'em."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tapete.core.bot import BotMaker, Character
from tapete.core.engine import Engine
from tapete.core.record import Record
from tapete.core.spec import GameSpec

if TYPE_CHECKING:
    from tapete.core.review import Playthrough, Practice, Progress, Review


def _engine(record: Record) -> Engine[Any, Any]:
    from tapete.core.poker.engine import Poker

    return Poker(record)


def _bots() -> Mapping[str, BotMaker]:
    from tapete.core.poker.bots import BOTS

    return BOTS


def _characters() -> Sequence[Character]:
    from tapete.core.poker.bots.characters import CHARACTERS

    return CHARACTERS


def _review(playthrough: "Playthrough[Any]", progress: "Progress") -> "Review":
    from tapete.core.poker.review.reviewer import review

    return review(playthrough, progress)


def _practice() -> Mapping[str, "Practice"]:
    from tapete.core.poker.review.drills import DRILLS, drill
    from tapete.core.review import Practice

    return {
        key: Practice(kind.title, partial(drill, key), kind.mends) for key, kind in DRILLS.items()
    }


POKER = GameSpec(
    name="poker",
    hand_number=lambda view: view.number,
    engine=_engine,
    bots=_bots,
    characters=_characters,
    reviewer=_review,
    practice=_practice,
    sitting_out=("check", "fold", "stand"),
    shareable=True,
)
