"""Solitaire."""

from tapete.core.cards import SPANISH
from tapete.tui.listing import Listing
from tapete.tui.words import N_

LISTING = Listing(
    title=N_("Solitaire"),
    blurb=N_("Build all four suits of the Spanish deck, from as to rey."),
    emblem=(None, SPANISH.card("12c")),
)
