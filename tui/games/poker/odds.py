"""The odds: help that a player can turn on in local play."""

import asyncio
from dataclasses import dataclass

from textual import work
from textual.binding import Binding
from textual.content import Content
from textual.reactive import var

from tapete.client.aids import Aids, Consent
from tapete.client.games.poker.hand_names import CATEGORIES, arranged
from tapete.client.i18n import N_, _
from tapete.client.words import joined
from tapete.core.poker.advice import advise_exchange, chance_to_win
from tapete.core.poker.drawing import Advice
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, PokerView
from tapete.themes.cards import rank_name
from tapete.tui.games.poker import pacing
from tapete.tui.games.poker.table import PokerTable
from tapete.tui.widgets.local_controls import LocalControls
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import styled

RESULTS_SHOWN = {
    SizeClass.COMPACT: 0,
    SizeClass.UPRIGHT: 0,
    SizeClass.STANDARD: 3,
    SizeClass.LARGE: 9,
}


@dataclass(frozen=True)
class Odds:
    chance: float
    advice: Advice | None  # while there is an exchange to come


def work_out(view: PokerView) -> Odds:
    """It takes a moment: keep it off the event loop."""
    if view.may_exchange:
        advice = advise_exchange(view)
        return Odds(advice.chance, advice)
    return Odds(chance_to_win(view), None)


class OddsControls(LocalControls[Aids, PokerTable]):
    BINDINGS = [Binding("o", "odds", N_("Odds"), id="poker.odds")]

    helping = var(False, init=False)
    odds: var[Odds | None] = var(None, init=False)
    _position: object = None  # what the odds were worked out for

    def on_mount(self) -> None:
        self.watch(self.widget, "shown", self._follow, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "odds" or not self.widget.view.result

    def action_odds(self) -> None:
        text = _("They show your chance to win. The game will count as played with help.")
        self.with_help(Consent(_("Show the odds?"), text, _("Show them")), self._toggle)

    def _toggle(self) -> None:
        self.helping = not self.helping

    def _follow(self) -> None:
        view = self.widget.view
        live = pacing.is_in_hand(view) and not pacing.is_settled(view) and not view.result
        position = view.hands, view.board, view.rivals, view.exchanged
        showing = self.helping and live
        if showing and position != self._position:
            self._position, self.odds = position, None
            self._work_out(view)
        advice = self.odds.advice if showing and self.odds else None
        self.widget.advised = frozenset(advice.keep if advice else ())
        self.widget.show_odds(
            describe(view, self.odds, self.widget.size_class) if showing else None
        )

    watch_helping = watch_odds = _follow

    @work(exclusive=True, group="odds")
    async def _work_out(self, view: PokerView) -> None:
        self.odds = await asyncio.to_thread(work_out, view)


def describe(view: PokerView, odds: Odds | None, size_class: SizeClass) -> Content:
    if odds is None:
        return styled(_("Working out the odds…"), "table_muted")
    figures = [_("To win: {chance}").format(chance=percent(odds.chance))]
    if isinstance(view, ChipsView) and view.owed:
        figures.append(_("A call needs: {odds}").format(odds=percent(view.pot_odds)))
    lines = [styled(joined(*figures), "lit", bold=True)]
    if advice := odds.advice:
        lines.append(styled(_best_move(advice.keep), "lit"))
        results = advice.results[::-1][: RESULTS_SHOWN[size_class]]
        if chances := [f"{_(CATEGORIES[category])} {percent(p)}" for category, p in results]:
            lines.append(styled(joined(*chances), "table_muted"))
    return Content("\n").join(lines)


def percent(chance: float) -> str:
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _best_move(keep: Cards) -> str:
    if len(keep) == HAND_SIZE:
        return _("Best: stand pat")
    ranks = " ".join(rank_name(card) for card in arranged(keep))
    return _("Best: keep {ranks}").format(ranks=ranks) if keep else _("Best: change all five")
