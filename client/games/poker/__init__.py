"""Poker: the duel, five-card draw and hold'em."""

from typing import TYPE_CHECKING

from tapete.client.games.spec import Listing
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import FRENCH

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


LISTING = Listing(
    title=N_("Poker"),
    blurb=N_("Hold'em and five-card draw for chips, or a quick duel."),
    emblem=(FRENCH.card("As"), FRENCH.card("Kh")),
    standing=standing,
    variant_name=variant_name,
)
