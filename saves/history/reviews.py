"""What is kept of each review: its figures, for the statistics, and its blunders, as problems."""

from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Count, GameId, Moment
from tapete.core.review import Decision, Grade, Review
from tapete.saves.files import read_struct
from tapete.saves.history.pages import Entry
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind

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


def _with_solved(summary: ReviewSummary, moves: Container[int]) -> ReviewSummary:
    blunders = (replace(b, solved=True) if b.move in moves else b for b in summary.blunders)
    return replace(summary, blunders=tuple(blunders))


def _merge(usual: ReviewSummary, copy: ReviewSummary) -> ReviewSummary:
    return _with_solved(usual, {blunder.move for blunder in copy.blunders if blunder.solved})


_REVIEWS = StoredKind(partial(read_struct, ReviewSummary), write_fields, _merge, r"[\w-]+")


def load_reviews(home: Home) -> list[ReviewSummary]:
    """Oldest first."""
    found = {summary.id: summary for summary in reversed(_REVIEWS.load_all(home, FOLDER))}
    return sorted(found.values(), key=lambda summary: summary.finished)


def save_review(home: Home, entry: Entry, review: Review) -> None:
    """A game's first review is the one that stays, with the blunders solved since."""
    replayable = review.exhaustive and not entry.shared  # a problem needs the game's record
    summary = ReviewSummary(
        id=entry.id,
        game=entry.game,
        finished=entry.finished,
        assisted=entry.assisted,
        unit=review.unit,
        decisions=len(review.decisions),
        loss=round(sum(decision.loss for decision in review.decisions), 4),
        kinds={leak.kind: round(leak.loss, 4) for leak in review.leaks},
        blunders=tuple(
            Blunder.of(decision)
            for decision in review.decisions
            if replayable and decision.grade is Grade.BLUNDER
        ),
    )
    with home.lock():
        _REVIEWS.change(home, _file(home, entry.id), lambda first: first or summary)


def mark_solved(home: Home, game_id: str, move: int) -> None:
    with home.lock():
        _REVIEWS.change(home, _file(home, game_id), lambda old: old and _with_solved(old, {move}))


def _file(home: Home, game_id: str) -> Path:
    return home.path / FOLDER / f"{game_id}.toml"
