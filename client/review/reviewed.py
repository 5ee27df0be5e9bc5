"""A game to review, and its review with the positions that it speaks of."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.core.engine import View
from tapete.core.replay import Replay
from tapete.core.review import Decision, Grade, HandSummary, Progress, Review
from tapete.saves.history.pages import Entry
from tapete.saves.history.reviews import save_review
from tapete.saves.home import Home

WORST, BIGGEST_POTS = 3, 5

Item = Decision | HandSummary


def step_of(item: Item) -> int:
    return item.turn.step if isinstance(item, Decision) else item.step


def _step_shown(item: Item) -> int:
    return item.turn.step if isinstance(item, Decision) else item.last_step


@dataclass(frozen=True)
class Reviewed:
    replay: Replay
    review: Review
    views: Mapping[int, View]  # by step, before each decision and at the end of each hand

    @classmethod
    def of(cls, replay: Replay, review: Review) -> Self:
        """It plays the game through: keep it off the event loop."""
        items: list[Item] = [*review.decisions, *review.hands]
        steps = sorted(map(_step_shown, items))
        return cls(replay, review, {step: replay.views[step] for step in steps})

    def view_of(self, item: Item) -> View:
        return self.views[_step_shown(item)]

    def sections(self) -> dict[str, list[Item]]:
        review = self.review
        bad = [decision for decision in review.decisions if decision.grade is not Grade.GOOD]
        sections: dict[str, list[Item]] = {
            _("Costliest"): [*sorted(bad, key=lambda decision: -decision.loss)[:WORST]],
            _("Biggest pots"): [*sorted(review.hands, key=lambda hand: -hand.pot)[:BIGGEST_POTS]],
            _("Every decision"): [*review.decisions],
        }
        return {title: items for title, items in sections.items() if items}


class Subject(NamedTuple):
    """A game to review. `load` runs off the event loop, and gives its result too, if it has one."""

    game: str
    load: Callable[[], tuple[Replay, Entry | None]]

    @classmethod
    def of_replay(cls, replay: Replay) -> "Subject":
        return cls(replay.game, lambda: (replay, None))

    @classmethod
    def of_entry(cls, player: Player, entry: Entry) -> "Subject":
        return cls(entry.game, lambda: (player.replay(entry), entry))

    def review(self, home: Home, progress: Progress) -> Reviewed:
        """It takes seconds: keep it off the event loop."""
        replay, entry = self.load()
        review = replay.review(progress)
        if entry:
            with suppress(OSError):  # the player is already warned of a disk that fails
                save_review(home, entry, review)
        return Reviewed.of(replay, review)
