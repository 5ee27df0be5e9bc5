"""Whether the player is getting better at a game: their rating, and what their reviews show."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, floor
from statistics import mode

from tapete.client.figures import exact_percent, number, percent
from tapete.client.i18n import _, decimal, ngettext
from tapete.client.statistics_parts import Figure, Graph, Ladder, Remark, Section, Series
from tapete.core.bots import bot_characters
from tapete.saves.history.archive import Archive, Query
from tapete.saves.history.rating import Rating, rate_player
from tapete.saves.history.reviews import ReviewSummary
from tapete.saves.history.totals import Progress
from tapete.saves.history.trend import STEADY

MOST_KINDS = 5
FEWEST_DECISIONS = 20  # an average of fewer says nothing


def read_rating(archive: Archive, game: str, ladder: Ladder, progress: Progress) -> Rating:
    named = {name: character.rating for name, character in bot_characters(game).items()}
    results = archive.results(Query(game), progress)
    rated = (entry for entry in results if entry.variant not in ladder.unrated)
    return rate_player(rated, {**ladder.levels, **named})


def rating_graph(rating: Rating) -> Graph | Remark:
    if not rating.games:
        return Remark(_("Your rating"), _("Finish a game against a bot, without help, to get one."))
    history, recent = rating.history, min(STEADY, rating.games)
    low, high = 100 * ceil(min(history) / 100 - 1), 100 * floor(max(history) / 100 + 1)
    change = round(rating.now) - round(history[-1 - recent])
    words = ngettext("{change} in the last game", "{change} in the last {count} games", recent)
    return Graph(
        _("Your rating: {rating}").format(rating=round(rating.now)),
        Series(history, low, high, lambda value: str(round(value))),
        words.format(change=f"{change:+}", count=recent),
    )


def review_figures(reviews: Sequence[ReviewSummary]) -> list[Graph | Remark | Section]:
    """From one game's reviews, oldest first."""
    graded = [review for review in reviews if review.decisions and not review.assisted]
    if not graded:
        words = _("Review a game from the history, to see what your decisions cost.")
        return [Remark(_("Loss per decision"), words)]
    unit = mode(review.unit for review in graded)  # a game's variants may each have their own
    graded = [review for review in graded if review.unit == unit]
    mistakes = costliest_mistakes(graded)
    costliest = [Section(_("Costliest mistakes"), mistakes, wide=True)] if mistakes else []
    return [_loss_graph(graded, unit), *costliest]


def _loss_graph(graded: Sequence[ReviewSummary], unit: str) -> Graph | Remark:
    decisions = sum(review.decisions for review in graded[-STEADY:])
    if decisions < FEWEST_DECISIONS:
        words = _("Decisions graded: {count}. An average needs {least}, so review more games.")
        return Remark(_("Loss per decision"), words.format(count=decisions, least=FEWEST_DECISIONS))
    losses = running_losses(graded)
    count = len(graded)
    return Graph(
        _("Loss per decision: {loss}").format(loss=_amount(losses[-1], unit)),
        Series(losses, 0, max(*losses, 0.001), lambda value: _amount(value, unit)),
        ngettext("{count} review, less is better", "{count} reviews, less is better", count).format(
            count=number(count)
        ),
    )


def running_losses(reviews: Sequence[ReviewSummary]) -> list[float]:
    """At each review, the loss per decision over it and the few before it."""
    windows = (reviews[max(0, end - STEADY) : end] for end in range(1, len(reviews) + 1))
    return [sum(r.loss for r in last) / sum(r.decisions for r in last) for last in windows]


def costliest_mistakes(reviews: Sequence[ReviewSummary]) -> list[Figure]:
    """Each kind's share of all that mistakes have cost."""
    costs: dict[str, float] = defaultdict(float)
    for review in reviews:
        for kind, loss in review.kinds.items():
            costs[kind] += loss
    whole = sum(costs.values())
    worst = sorted(costs, key=costs.__getitem__, reverse=True)[:MOST_KINDS] if whole > 0 else []
    return [Figure(_(kind), percent(costs[kind], whole), costs[kind] / whole) for kind in worst]


def _amount(loss: float, unit: str) -> str:
    if unit == "big_blinds":
        return _("{count} BB").format(count=decimal(loss, 2))
    return exact_percent(loss, 2)
