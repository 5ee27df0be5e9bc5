"""The solitaire's words for a review."""

from tapete.client.figures import clock
from tapete.client.games.solitaire import narration, standing
from tapete.client.games.spec import Describer
from tapete.client.i18n import _, ngettext
from tapete.client.words import Words, span
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.review import Progress
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.solver import solve
from tapete.core.solitaire.view import SolitaireView
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home


def _move(view: SolitaireView, move: str) -> Words:
    return _("Give up").lower() if move == RESIGN else narration.move_name(view, move)


def _place(view: SolitaireView) -> str:
    return _("move {number}").format(number=len(view.events) + 1)


def compare(record: Record, home: Home, progress: Progress) -> list[Words]:
    """A win, beside the solver's line and the player's own best."""
    result = Game(record).result(0)
    if not (result and result.won):
        return []
    start, count = Solitaire(record), len(record.moves)
    line = solve(start.position, checkpoint=lambda: progress(1)).moves
    timed = _("You won in {moves} and {time}.") if record.seconds else _("You won in {moves}.")
    lines: list[Words] = [
        span(timed.format(moves=_moves(count), time=clock(record.seconds)), "good", bold=True),
        _beside_the_solver(count, len(line)),
    ]
    totals, variant = load_statistics(home)["solitaire"], start.variant
    if variant not in totals.best_times:
        return lines
    fewest, quickest = totals.fewest_moves[variant], totals.best_times[variant]
    if record.assisted or (count, record.seconds) != (fewest, quickest):
        return [*lines, _own_best(record, fewest, quickest)]
    first = totals.earned.variants.won[variant] == 1
    return [*lines, _("Your first win at this variant.") if first else _("Both are your best!")]


def _beside_the_solver(own: int, solvers: int) -> str:
    if not solvers:
        return _("The solver couldn't find a way to win.")
    if own == solvers:
        return _("The solver took just as many moves.")
    if solvers > own:
        words = _("The solver took {moves}: {gap} more.")
    else:
        words = _("The solver took {moves}: {gap} fewer.")
    return words.format(moves=_moves(solvers), gap=abs(solvers - own))


def _own_best(record: Record, fewest: int, quickest: int) -> str:
    if not record.assisted and len(record.moves) == fewest:
        words = _("Your fewest moves! Your best time is {time}.")
    elif not record.assisted and record.seconds == quickest:
        words = _("Your best time! Your shortest win took {moves}.")
    else:
        words = _("Your best: {moves}, and {time}.")
    return words.format(moves=_moves(fewest), time=clock(quickest))


def _moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


DESCRIBER = Describer(_move, _place, standing, compare=compare)
