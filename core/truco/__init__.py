"""Argentine Truco, for two, four or six."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tapete.core.bot import BotMaker, Character
from tapete.core.engine import Engine
from tapete.core.record import Record
from tapete.core.spec import GameSpec

if TYPE_CHECKING:
    from tapete.core.review import Playthrough, Practice, Problem, Progress, Review


def _engine(record: Record) -> Engine[Any, Any]:
    from tapete.core.truco.engine import Truco

    return Truco(record)


def _bots() -> Mapping[str, BotMaker]:
    from tapete.core.truco.bots import BOTS

    return BOTS


def _characters() -> Sequence[Character]:
    from tapete.core.truco.bots.characters import CHARACTERS

    return CHARACTERS


def _review(game: "Playthrough[Any]", progress: "Progress") -> "Review":
    from tapete.core.truco.review.reviewer import review

    return review(game, progress)


def _practice() -> Mapping[str, "Practice"]:
    from tapete.core.review import Practice
    from tapete.core.truco.review.kinds import MistakeKind
    from tapete.core.truco.review.problem import drill

    return {
        kind.value: Practice(kind.value, partial(drill, kind), (kind.value,))
        for kind in MistakeKind
    }


def _explained(problem: "Problem", view: Any) -> "Problem":
    from tapete.core.truco.review.problem import explained

    return explained(problem, view)


TRUCO = GameSpec(
    name="truco",
    hand_number=lambda view: view.hand,
    engine=_engine,
    bots=_bots,
    characters=_characters,
    reviewer=_review,
    practice=_practice,
    explained=_explained,
    shareable=True,
)
