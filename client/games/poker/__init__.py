"""Poker: the duel, five-card draw and hold'em."""

from typing import TYPE_CHECKING

from tapete.client.games.spec import Listing
from tapete.client.i18n import N_, _, plain
from tapete.core.cards import FRENCH

if TYPE_CHECKING:
    from tapete.core.poker.view import ChipsView, DuelView

CASH = "_cash"  # ends the variant of a cash game
VARIANTS = {"duel": N_("Duel"), "draw": N_("Five-card draw"), "holdem": N_("Hold'em")}


def variant_name(variant: str) -> str:
    if variant.endswith(CASH):
        return _("{variant} cash game").format(variant=variant_name(variant.removesuffix(CASH)))
    return _(VARIANTS[variant]) if variant in VARIANTS else plain(variant)


def standing(view: "DuelView | ChipsView") -> str:
    from tapete.core.poker.view import DuelView

    assert view.seat is not None
    if isinstance(view, DuelView):
        return f"{variant_name(view.variant)} {view.scores[view.seat]}-{view.scores[1 - view.seat]}"
    me, name = view.players[view.seat], variant_name(view.variant + CASH * bool(view.cash))
    return _("{variant}, {chips} chips").format(variant=name, chips=me.stack + me.bet)


LISTING = Listing(
    title=N_("Poker"),
    blurb=N_("Hold'em and five-card draw for chips, or a quick duel."),
    emblem=(FRENCH.card("As"), FRENCH.card("Kh")),
    standing=standing,
    variant_name=variant_name,
)
