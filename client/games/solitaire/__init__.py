"""Solitaire."""

from datetime import date
from typing import TYPE_CHECKING

from tapete.client.games.spec import Daily, Listing
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import SPANISH
from tapete.core.game import Game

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
DIFFICULTY_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


def variant_name(variant: str) -> str:
    return _(VARIANT_NAMES[variant]) if variant in VARIANT_NAMES else plain(variant)


def standing(view: "SolitaireView") -> str:
    words = _("{variant}, {count} of {total} up")
    name = variant_name(view.variant)
    return words.format(variant=name, count=view.cards_up, total=view.rules.size)


def _daily_game(day: date) -> Game:
    from tapete.core.solitaire.daily import daily_deal
    from tapete.core.solitaire.deals import difficulty_of

    deal = daily_deal(day)
    return Game(deal.record(difficulty_of(deal)))


LISTING = Listing(
    title=N_("Solitaire"),
    blurb=N_("Klondike, FreeCell, Spider and the Spanish game."),
    emblem=(None, SPANISH.card("12c")),
    standing=standing,
    variant_name=variant_name,
    daily=Daily(
        N_("Solitaire"),
        N_("A different solitaire each day of the week. It can always be won."),
        _daily_game,
    ),
)
