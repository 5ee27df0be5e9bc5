"""The solitaire's words for a review."""

from tapete.client.games.solitaire import narration, standing
from tapete.client.games.spec import Describer
from tapete.client.i18n import _
from tapete.client.words import Words
from tapete.core.engine import RESIGN
from tapete.core.solitaire.view import SolitaireView


def _move(view: SolitaireView, move: str) -> Words:
    return _("Give up").lower() if move == RESIGN else narration.move_name(view, move)


def _place(view: SolitaireView) -> str:
    return _("move {number}").format(number=len(view.events) + 1)


DESCRIBER = Describer(_move, _place, standing)
