"""Truco's words for a review."""

from collections.abc import Sequence

from tapete.client.games.spec import Describer
from tapete.client.games.truco.names import Names
from tapete.client.games.truco.narration import hand_title
from tapete.client.games.truco.seats import TRICKS
from tapete.client.games.truco.vocabulary import call_name, move_name
from tapete.client.i18n import _
from tapete.client.words import Words, card_label, card_labels, join, joined
from tapete.core.cards import SPANISH
from tapete.core.record import Seat
from tapete.core.truco.view import TrucoView


def _move(view: TrucoView, move: str) -> Words:
    return card_label(SPANISH.card(move)) if move in SPANISH else move_name(move, brief=True)


def _place(view: TrucoView) -> str:
    return hand_title(view.hand)


def _position(view: TrucoView) -> Words:
    score = f"{view.scores[view.team]}–{view.scores[1 - view.team]}"
    tanto = _("tanto {tanto}").format(tanto=view.tanto) if not view.results else ""
    names = {view.team: _("won"), 1 - view.team: _("lost"), None: "parda"}
    tricks = (
        f"{trick} {names[team]}"
        for trick, team in zip(_(TRICKS).split(), view.results, strict=False)
    )
    facing: Words = ""
    if view.pending:
        facing = call_name(view.pending.call)
    elif view.table:
        facing = card_label(view.table[-1].card)
    facts = joined(score, tanto, *tricks, _("facing") + " " if facing else "") + facing
    laid = [play.card for play in view.table if play.seat == view.seat]
    return join("\n", [card_labels(view.cards or laid), facts])


def _held(view: TrucoView, seats: Sequence[Seat]) -> Words:
    assert view.seat is not None
    name = Names(seats, None).player(view.seat)
    return (_("{name} had").format(name=name) + " ") + card_labels(view.dealt)


DESCRIBER = Describer(_move, _place, _position, _held)
