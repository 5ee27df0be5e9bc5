"""What is kept of each review: its figures, for the statistics, and its blunders, as problems."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Count, GameId, Moment
from tapete.core.refusal import Refusal
from tapete.core.review import Decision, Grade, Review
from tapete.saves.files import read_struct, write_toml
from tapete.saves.history.pages import Entry
from tapete.saves.home import Home

FOLDER = "reviews"


class Blunder(Struct, frozen=True):
    move: Count  # its place among the record's moves, from 1
    best: str
    values: dict[str, float]  # of each move that could be made
    solved: bool = False

    @classmethod
    def of(cls, decision: Decision) -> Self:
        values = {other.move: round(other.value, 4) for other in decision.alternatives}
        return cls(decision.turn.move, decision.best, values)


class ReviewSummary(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: GameId
    game: str
    finished: Moment
    assisted: bool = False
    unit: str
    decisions: Count
    loss: float  # in all
    kinds: dict[str, float] = {}  # the loss by kind of mistake, each named as it is marked with N_
    blunders: tuple[Blunder, ...] = ()


def load_reviews(home: Home) -> list[ReviewSummary]:
    """Oldest first. A damaged one is passed over, since reviewing its game makes it again."""
    found: dict[str, ReviewSummary] = {}
    for file in home.files(FOLDER):
        with suppress(Refusal):
            summary = read_struct(ReviewSummary, file)
            if summary.id not in found or file == _file(home, summary.id):
                found[summary.id] = summary
    return sorted(found.values(), key=lambda summary: summary.finished)


def save_review(home: Home, entry: Entry, review: Review) -> None:
    """A game's first review is the one that stays, with the blunders solved since."""
    kinds: dict[str, float] = defaultdict(float)
    for decision in review.decisions:
        if decision.kind and decision.grade is not Grade.GOOD:
            kinds[decision.kind] += decision.loss
    replayable = review.exhaustive and not entry.shared  # a problem needs the game's record
    summary = ReviewSummary(
        id=entry.id,
        game=entry.game,
        finished=entry.finished,
        assisted=entry.assisted,
        unit=review.unit,
        decisions=len(review.decisions),
        loss=round(sum(decision.loss for decision in review.decisions), 4),
        kinds={kind: round(loss, 4) for kind, loss in kinds.items()},
        blunders=tuple(
            Blunder.of(decision)
            for decision in review.decisions
            if replayable and decision.grade is Grade.BLUNDER
        ),
    )
    with home.lock():
        try:
            read_struct(ReviewSummary, _file(home, entry.id))
        except Refusal:
            _write(home, summary)


def mark_solved(home: Home, game_id: str, move: int) -> None:
    with home.lock(), suppress(Refusal):
        summary = read_struct(ReviewSummary, _file(home, game_id))
        blunders = (replace(b, solved=True) if b.move == move else b for b in summary.blunders)
        _write(home, replace(summary, blunders=tuple(blunders)))


def _write(home: Home, summary: ReviewSummary) -> None:
    write_toml(_file(home, summary.id), write_fields(summary))


def _file(home: Home, game_id: str) -> Path:
    return home.path / FOLDER / f"{game_id}.toml"
