"""Truco."""

from datetime import date
from typing import TYPE_CHECKING

from tapete.client.games.spec import Daily, Listing
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import SPANISH

if TYPE_CHECKING:
    from tapete.core.review import Problem
    from tapete.core.truco.view import TrucoView

SIDES = {"1v1": N_("1v1 to {target}"), "2v2": N_("2v2 to {target}"), "3v3": N_("3v3 to {target}")}


def standing(view: "TrucoView") -> str:
    return _("{ours}–{theirs}, to {target}").format(
        ours=view.scores[view.team], theirs=view.scores[1 - view.team], target=view.options.target
    )


def variant_name(variant: str) -> str:
    match variant.split("-"):
        case [sides, target, *extras] if sides in SIDES:
            name = _(SIDES[sides]).format(target=plain(target))
            name = _("{match}, flor").format(match=name) if "flor" in extras else name
            return _("{match}, best of 3").format(match=name) if "chicos" in extras else name
    return plain(variant)


def _daily_problem(day: date) -> "Problem":
    from tapete.core.truco.daily import daily_problem

    return daily_problem(day)


LISTING = Listing(
    title=N_("Truco"),
    blurb=N_("Three cards, three tricks, and as much nerve as you can fake."),
    emblem=(SPANISH.card("7o"), SPANISH.card("1e")),
    daily=Daily(
        N_("Truco problem"), N_("One position, with one clearly best move."), _daily_problem
    ),
    standing=standing,
    variant_name=variant_name,
)
