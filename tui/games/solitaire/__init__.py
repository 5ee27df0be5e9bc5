"""Solitaire."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any

from tapete.client.figures import GameStatistics
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.solitaire import SOLITAIRE
from tapete.tui.games.spec import Command, CommandModule, Daily, Describer, GameUI, Widgets

if TYPE_CHECKING:
    from tapete.core.solitaire.view import SolitaireView

VARIANT_NAMES = {
    "classic": N_("Classic"),
    "two_passes": N_("Two passes"),
    "draw_two": N_("Draw two"),
    "draw_three": N_("Draw three"),
    "klondike": N_("Klondike"),
    "klondike_three": N_("Klondike, draw 3"),
    "freecell": N_("FreeCell"),
    "spider_one": N_("Spider, 1 suit"),
    "spider_two": N_("Spider, 2 suits"),
    "spider_four": N_("Spider, 4 suits"),
}


def variant_name(variant: str) -> str:
    return _(VARIANT_NAMES[variant]) if variant in VARIANT_NAMES else plain(variant)


def standing(view: "SolitaireView") -> str:
    words = _("{variant}, {count} of {total} up")
    name = variant_name(view.variant)
    return words.format(variant=name, count=view.cards_up, total=view.rules.size)


def pick_seed(options: Mapping[str, Any], remembered: Mapping[str, Any]) -> str:
    from tapete.core.solitaire.deals import fresh_deal
    from tapete.tui.games.solitaire.background import give_way

    return fresh_deal(options, give_way, winnable=remembered.get("winnable") is not False).seed


def _widgets() -> Widgets:
    from tapete.tui.games.solitaire.controls import SolitaireControls
    from tapete.tui.games.solitaire.form import SolitaireForm
    from tapete.tui.games.solitaire.table import SolitaireTable

    return Widgets(SolitaireForm, SolitaireTable, SolitaireControls)


def _describer() -> Describer:
    from tapete.tui.games.solitaire.review import DESCRIBER

    return DESCRIBER


def _daily_game(day: date) -> Game:
    from tapete.core.solitaire.deals import daily_deal
    from tapete.tui.games.solitaire.background import give_way

    return Game(daily_deal(day, checkpoint=give_way).record())


def _day_of(record: Record) -> date | None:
    from tapete.core.solitaire.deals import challenge_day

    return challenge_day(record)


def _solve_command() -> CommandModule:
    from tapete.tui.games.solitaire import solve_command

    return solve_command


def _statistics() -> GameStatistics:
    from tapete.tui.games.solitaire.statistics import STATISTICS

    return STATISTICS


SOLITAIRE_UI = GameUI(
    spec=SOLITAIRE,
    title=N_("Solitaire"),
    blurb=N_("Klondike, FreeCell, Spider and the Spanish game."),
    emblem=(None, SPANISH.card("12c")),
    widgets=_widgets,
    standing=standing,
    variant_name=variant_name,
    statistics=_statistics,
    pick_seed=pick_seed,
    describer=_describer,
    daily=Daily(
        N_("Solitaire"),
        N_("A different solitaire each day of the week. It can always be won."),
        _daily_game,
        _day_of,
    ),
    commands={"solve": Command(N_("find out whether a solitaire can be won"), _solve_command)},
)
