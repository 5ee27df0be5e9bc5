"""The keys for calls, and for answering a partner who waits."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.binding import Binding
from textual.message import Message

from tapete.client.games.truco.offers import ACTION_OF
from tapete.client.games.truco.vocabulary import TALK
from tapete.client.i18n import N_
from tapete.core.truco.talk import Talk
from tapete.tui.keymap import SPARE


def offer_binding(key: str, name: str, label: str, group: Binding.Group | None = None) -> Binding:
    action = f"truco.{name}"
    return Binding(key, f"offer('{action}')", label, show=False, id=action, group=group)


CALL_BINDINGS = [
    offer_binding("q", "quiero", N_("Quiero: accept")),
    offer_binding("n", "no_quiero", N_("No quiero: decline")),
    offer_binding("o", "flor", N_("Flor, contraflor")),
    offer_binding("e", "envido", N_("Envido")),
    offer_binding("r", "real", N_("Real envido")),
    offer_binding("f", "falta", N_("Falta envido, al resto")),
    offer_binding("t", "truco", N_("Truco, retruco, vale cuatro")),
    offer_binding("m", "mazo", N_("Mazo: give up the hand")),
    offer_binding("4", "veni", TALK[Talk.VENI], SPARE),
    offer_binding("5", "mata", TALK[Talk.MATA], SPARE),
    offer_binding("6", "pasa", TALK[Talk.PASA], SPARE),
    offer_binding("7", "canta", TALK[Talk.CANTA], SPARE),
    offer_binding("8", "vos_sabes", TALK[Talk.VOS_SABES], SPARE),
]


@dataclass
class ActionChosen(Message):
    """A card or a button was clicked, which is as good as its key."""

    action: str


def pointed_at(moves: Sequence[str], cursor: str | None, dx: int, dy: int) -> str | None:
    """Where an arrow takes the cursor. Up and down go between the cards and the buttons."""
    calls = [move for move in moves if move in ACTION_OF]
    rows = [row for row in ([move for move in moves if move not in calls], calls) if row]
    if cursor is None or cursor not in moves:
        return rows[-1 if dy > 0 else 0][0] if rows else None
    if dy and len(rows) > 1:
        return rows[cursor not in calls][0]
    return moves[(moves.index(cursor) + dx + dy) % len(moves)]
