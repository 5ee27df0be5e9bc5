"""A game to review, and its review with the positions that it speaks of."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tapete.client.games.registry import game_describer
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.review import narration
from tapete.client.review.practice import Topic, topic_after
from tapete.client.words import Words, span
from tapete.core.engine import View
from tapete.core.replay import Replay
from tapete.core.review import Decision, Grade, HandSummary, Progress, Review
from tapete.saves.history.pages import Entry
from tapete.saves.history.reviews import save_review
from tapete.saves.home import Home

WORST, WORST_OF_A_FILE, BIGGEST_POTS = 3, 10, 5

Item = Decision | HandSummary


def step_of(item: Item) -> int:
    return item.turn.step if isinstance(item, Decision) else item.step


def _step_shown(item: Item) -> int:
    return item.turn.step if isinstance(item, Decision) else item.last_step


def _stake(hand: HandSummary) -> float:
    """What the others bet after a fold doesn't make a pot big for the one who folded."""
    return -2 * hand.net if hand.folded else hand.pot


@dataclass(frozen=True)
class Reviewed:
    replay: Replay
    review: Review
    views: Mapping[int, View]  # by step, before each decision and at the end of each hand
    comparison: Sequence[Words] = ()  # in place of the graph and the summary
    topic: Topic | None = None  # whose practice would mend the most

    @classmethod
    def of(cls, replay: Replay, review: Review) -> Self:
        """It plays the game through: keep it off the event loop."""
        items: list[Item] = [*review.decisions, *review.hands]
        steps = sorted(map(_step_shown, items))
        views = {step: replay.views[step] for step in steps}
        return cls(replay, review, views, topic=topic_after(replay.game, review))

    def view_of(self, item: Item) -> View:
        return self.views[_step_shown(item)]

    def explain(self, item: Item, most_moves: int | None = None) -> narration.Explanation:
        view, describe = self.view_of(item), game_describer(self.replay.game)
        lines = [line for line in [describe.position(view)] if line]
        if isinstance(item, HandSummary):
            return narration.Explanation([*lines, narration.hand_result(item)])
        lines.append(narration.verdict(item, view, describe))
        if item.kind and item.grade is not Grade.GOOD:
            lines.append(span(_(item.kind), "muted"))
        played, unit = item.turn.played, self.review.unit
        moves = narration.main_moves(item.alternatives, played, most_moves)
        lines += narration.alternative_lines(moves, played, view, unit, describe)
        lines += narration.reason_lines(item.reasons)
        grid = describe.grid(view, item.grid) if describe.grid and item.grid else ()
        return narration.Explanation(lines, grid)

    def sections(self) -> dict[str, list[Item]]:
        review, joined = self.review, self.replay.is_joined
        leaks = review.leaks if joined else []
        sections: dict[str, list[Item]] = {
            _("Costliest"): [*review.costliest[: WORST_OF_A_FILE if joined else WORST]],
            **{
                narration.leak_title(leak, review.unit): [*leak.decisions[:WORST]] for leak in leaks
            },
            _("Biggest pots"): [*sorted(review.hands, key=_stake, reverse=True)[:BIGGEST_POTS]],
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
        reviewed, compare = Reviewed.of(replay, review), game_describer(self.game).compare
        if compare and replay.record:
            return replace(reviewed, comparison=compare(replay.record, home, progress))
        return reviewed
