"""The 13x13 chart of what a sound player does with each hand, and its legend."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tapete.client.games.poker.offers import is_all_in, is_raise
from tapete.client.i18n import N_, _
from tapete.client.words import Spans, Words, join, span
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.view import ChipsView
from tapete.core.review import GridCell, StrategyGrid

MIXED = 0.25  # a hand's second move is shown from this share
UNREACHED = 0.05  # a hand that gets here less often is left blank


class GridPlay(NamedTuple):
    """Its mark tells it from the others where there is no colour."""

    name: str
    mark: str
    colour: str | None

    def paint(self, text: str) -> Spans:
        return span(text, "on_accent" if self.colour else "muted", self.colour)


PASSIVE = {
    FOLD: GridPlay(N_("folds"), "·", None),
    CHECK: GridPlay(N_("checks"), "=", "good"),
    CALL: GridPlay(N_("calls"), "=", "good"),
}
BETTING, RAISING = GridPlay(N_("bets"), "+", "bad"), GridPlay(N_("raises"), "+", "bad")
ALL_IN = GridPlay(N_("all-in"), "#", "lit")


def grid_lines(view: ChipsView, grid: StrategyGrid) -> list[Words]:
    """Every size of bet short of all-in counts as one play."""
    plays = [_play_of(view, move) for move in grid.moves]
    usual = {cell.hand: _usual(cell, plays, grid.own) for row in grid.rows for cell in row}
    ranks = [row[at].hand[0] for at, row in enumerate(grid.rows)]
    rows = (
        span(f"{rank} ", "muted")
        + join("", (_cell(usual[c.hand], c.hand == grid.own) for c in row))
        for rank, row in zip(ranks, grid.rows, strict=True)
    )
    heading = span("  " + "".join(f" {rank} " for rank in ranks), "muted")
    title = span(_("A sound player, with each hand"), "accent", bold=True)
    return [title, heading, *rows, *_legend(plays, usual, grid.own)]


def _play_of(view: ChipsView, move: str) -> GridPlay:
    if not move.startswith(RAISE):
        return PASSIVE[move]
    if is_all_in(view, move):
        return ALL_IN
    return RAISING if is_raise(view) else BETTING


def _usual(cell: GridCell, plays: list[GridPlay], own: str) -> list[GridPlay]:
    """The commonest first."""
    if cell.reach < UNREACHED and cell.hand != own:
        return []
    shares = Counter[GridPlay]()
    for play, share in zip(plays, cell.shares, strict=True):
        shares.update({play: share})
    return [play for play, share in shares.most_common(2) if share >= MIXED]


def _cell(usual: list[GridPlay], is_own: bool) -> Words:
    if is_own:
        return span(f"[{usual[0].mark if usual else ' '}]", "on_accent", "accent", bold=True)
    if not usual:
        return "   "
    first, last = usual[0], usual[-1]
    return first.paint(f" {first.mark}") + last.paint(" " if last is first else last.mark)


def _legend(
    plays: list[GridPlay], usual: Mapping[str, list[GridPlay]], own: str
) -> Iterator[Words]:
    shown = [play for play in dict.fromkeys(plays) if any(play in each for each in usual.values())]
    yield join("  ", (play.paint(play.mark) + f" {_(play.name)}" for play in shown))
    yours = span("[ ]", "on_accent", "accent", bold=True) + f" {_('Yours')}: {own}"
    mixed = any(each[1:] for each in usual.values())
    yield yours + span(f"  {_('Two marks: a mix')}" * mixed, "muted")
    yield span(_("Suited hands are above the diagonal."), "muted")
    if not all(usual.values()):
        yield span(_("Blank: hands that don't get here."), "muted")
