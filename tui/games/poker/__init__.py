"""Poker: the duel, five-card draw and hold'em."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tapete.client.figures import GameStatistics
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import FRENCH
from tapete.core.poker import POKER
from tapete.tui.games.spec import Command, CommandModule, Describer, GameUI, Replayable, Widgets

if TYPE_CHECKING:
    from tapete.core.poker.view import ChipsView, DuelView

VARIANTS = {"duel": N_("Duel"), "draw": N_("Five-card draw"), "holdem": N_("Hold'em")}


def variant_name(variant: str) -> str:
    return _(VARIANTS[variant]) if variant in VARIANTS else plain(variant)


def standing(view: "DuelView | ChipsView") -> str:
    from tapete.core.poker.view import DuelView

    assert view.seat is not None
    name = variant_name(view.variant)
    if isinstance(view, DuelView):
        return f"{name} {view.scores[view.seat]}-{view.scores[1 - view.seat]}"
    me = view.players[view.seat]
    return _("{variant}, {chips} chips").format(variant=name, chips=me.stack + me.bet)


def _widgets() -> Widgets:
    from tapete.tui.games.poker.form import PokerForm
    from tapete.tui.games.poker.odds import OddsControls
    from tapete.tui.games.poker.table import PokerTable

    return Widgets(PokerForm, PokerTable, OddsControls)


def _describer() -> Describer:
    from tapete.tui.games.poker.review import DESCRIBER

    return DESCRIBER


def _commands() -> CommandModule:
    from tapete.tui.games.poker import commands

    return commands


def _read_file(file: Path) -> Sequence[Replayable] | None:
    from tapete.tui.games.poker.hand_files import read_hand_file

    return read_hand_file(file)


def _statistics() -> GameStatistics:
    from tapete.tui.games.poker.statistics import STATISTICS

    return STATISTICS


POKER_UI = GameUI(
    spec=POKER,
    title=N_("Poker"),
    blurb=N_("Hold'em and five-card draw for chips, or a quick duel."),
    emblem=(FRENCH.card("As"), FRENCH.card("Kh")),
    widgets=_widgets,
    describer=_describer,
    standing=standing,
    variant_name=variant_name,
    statistics=_statistics,
    commands={"poker": Command(N_("compare poker hands, or export one"), _commands)},
    read_file=_read_file,
)
