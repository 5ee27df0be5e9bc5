"""Truco."""

from tapete.core.cards import SPANISH
from tapete.tui.listing import Listing
from tapete.tui.words import N_

LISTING = Listing(
    title=N_("Truco"),
    blurb=N_("Three cards, three tricks, and as much nerve as you can fake."),
    emblem=(SPANISH.card("7o"), SPANISH.card("1e")),
)
