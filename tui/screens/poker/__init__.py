"""Poker."""

from tapete.core.cards import FRENCH
from tapete.tui.listing import Listing
from tapete.tui.words import N_

LISTING = Listing(
    title=N_("Poker"),
    blurb=N_("Five cards against five: the better hand wins."),
    emblem=(FRENCH.card("As"), FRENCH.card("Kh")),
)
