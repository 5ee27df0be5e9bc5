"""Truco's words for a review."""

from collections.abc import Sequence

from textual.content import Content

from tapete.client.i18n import _
from tapete.core.cards import SPANISH, Card
from tapete.core.record import Seat
from tapete.core.truco.view import TrucoView
from tapete.tui.games.spec import Describer
from tapete.tui.games.truco.names import Names
from tapete.tui.games.truco.narration import hand_title
from tapete.tui.games.truco.vocabulary import call_name, move_name
from tapete.tui.widgets.card import card_label
from tapete.tui.widgets.text import Words, content
from tapete.tui.widgets.title_bar import joined


def _cards(cards: Sequence[Card]) -> Content:
    return Content(" ").join(map(card_label, cards))


def _move(view: TrucoView, move: str) -> Words:
    return card_label(SPANISH.card(move)) if move in SPANISH else move_name(move, brief=True)


def _place(view: TrucoView) -> str:
    return hand_title(view.hand)


def _position(view: TrucoView) -> Content:
    score = f"{view.scores[view.team]}–{view.scores[1 - view.team]}"
    tanto = _("tanto {tanto}").format(tanto=view.tanto) if not view.results else ""
    facing: Words = ""
    if view.pending:
        facing = call_name(view.pending.call)
    elif view.table:
        facing = card_label(view.table[-1].card)
    facts = content(joined(score, tanto, _("facing") + " " if facing else "")) + content(facing)
    return Content("\n").join([_cards(view.cards), facts])


def _held(view: TrucoView, seats: Sequence[Seat]) -> Words:
    assert view.seat is not None
    name = Names(seats, None).player(view.seat)
    return content(_("{name} had").format(name=name) + " ") + _cards(view.dealt)


DESCRIBER = Describer(_move, _place, _position, _held)
