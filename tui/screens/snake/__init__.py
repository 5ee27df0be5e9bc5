"""Snake."""

from tapete.tui.listing import Listing
from tapete.tui.words import N_

LISTING = Listing(
    title=N_("Snake"),
    blurb=N_("Eat, grow, and keep clear of the walls and of yourself."),
    emblem="snake",
    scored=True,
)
