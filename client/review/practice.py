"""Endless problems of one kind, and how the player's answers to them have gone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from secrets import token_hex
from typing import NamedTuple

from tapete.client.figures import number, percent
from tapete.client.i18n import _, ngettext
from tapete.client.player import Player
from tapete.client.review.problem import PosedProblem
from tapete.client.statistics_parts import Graph, Remark, Series
from tapete.core.registry import GAMES, game_spec
from tapete.core.review import Practice, Review
from tapete.saves.history.practice import add_answer, load_answers
from tapete.saves.history.reviews import load_reviews
from tapete.saves.home import Home

RECENT = 20  # the answers that a share is taken over
FEWEST = 5  # a share of fewer says nothing


class Topic(NamedTuple):
    """One kind of problem."""

    game: str
    key: str

    @property
    def practice(self) -> Practice:
        return _practices(self.game)[self.key]

    @property
    def title(self) -> str:
        return _(self.practice.title)


def _practices(game: str) -> Mapping[str, Practice]:
    practice = game_spec(game).practice
    return practice() if practice else {}


def topics(game: str) -> list[Topic]:
    """The first call loads the game's solver: keep it off the event loop."""
    return [Topic(game, key) for key in _practices(game)]


def costliest_topic(game: str, losses: Iterable[Mapping[str, float]]) -> Topic | None:
    """The one that mends the most of those losses, which are by kind of mistake."""
    costs = Counter[str]()
    for each in losses:
        costs.update(each)
    mended = {topic: sum(costs[kind] for kind in topic.practice.mends) for topic in topics(game)}
    return max(filter(mended.get, mended), key=mended.__getitem__, default=None)


def topic_after(game: str, review: Review) -> Topic | None:
    return costliest_topic(game, [{leak.kind: leak.loss for leak in review.leaks}])


def topic_of_history(game: str, home: Home) -> Topic | None:
    """By the reviews that the statistics count."""
    counted = (one for one in load_reviews(home) if one.game == game and not one.assisted)
    return costliest_topic(game, (review.kinds for review in counted))


@dataclass
class Drill:
    """A topic, with every answer that the player has given in it."""

    player: Player
    topic: Topic
    answers: list[bool]

    def next_problem(self) -> PosedProblem:
        """It takes a moment: keep it off the event loop."""
        tries: list[bool] = []

        def answered(right: bool) -> None:
            """Only a first try counts, since with enough of them any move is found."""
            if not tries:
                self.answers.append(right)
                write = partial(add_answer, self.player.home, date.today(), *self.topic, right)
                self.player.write_until_done(write)
            tries.append(right)

        return PosedProblem(self.topic.title, self.topic.practice.problem(token_hex(8)), answered)

    @property
    def score(self) -> str:
        """Of the latest answers. Empty before the first."""
        recent = self.answers[-RECENT:]
        words = _("{right} of {count} right") if recent else ""
        return words.format(right=sum(recent), count=len(recent))

    @property
    def share(self) -> str:
        """Of the latest answers, that were right. Empty while they are too few."""
        recent = self.answers[-RECENT:]
        return percent(sum(recent), len(recent)) if len(recent) >= FEWEST else ""

    def progress(self) -> Graph | Remark:
        title, count = _("Right answers"), len(self.answers)
        if count <= FEWEST:
            words = _("The chart starts once you have answered {count} problems of this kind.")
            return Remark(title, words.format(count=FEWEST + 1))
        runs = (self.answers[max(0, end - RECENT) : end] for end in range(FEWEST, count + 1))
        shares = [sum(run) / len(run) for run in runs]
        caption = ngettext("{count} problem", "{count} problems", count)
        return Graph(
            f"{title}: {self.share}",
            Series(shares, 0, 1, percent),
            caption.format(count=number(count)),
        )


def load_drills(player: Player) -> dict[Topic, Drill]:
    """Of every game. It reads a file and loads the solvers: keep it off the event loop."""
    player.flush()
    answers = load_answers(player.home)
    player.report_repairs()
    return {topic: Drill(player, topic, answers[topic]) for game in GAMES for topic in topics(game)}
