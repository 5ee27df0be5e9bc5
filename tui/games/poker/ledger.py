"""A cash game's ledger, with all that can be done there besides playing a hand."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from tapete.client.games.poker import cash
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import _
from tapete.client.scene import Offer
from tapete.core.poker.ledger import CashMove
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.text import content

KEYS: dict[str, str] = {
    CashMove.REBUY: "r",
    CashMove.SIT_IN: "s",
    CashMove.SIT_OUT: "s",
    CashMove.LEAVE: "l",
    CashMove.PAUSE: "p",
    CashMove.RESUME: "p",
    CashMove.CLOSE: "e",
}


class LedgerDialog(Dialog):
    DEFAULT_CSS = """
    LedgerDialog > Panel > Text { width: auto; margin: 0 0 1 0; }
    LedgerDialog > Panel { align-horizontal: center; }
    """

    def __init__(self, scene: PokerScene, play: Callable[[str], object]) -> None:
        rows = Content("\n").join(map(content, scene.ledger_rows))
        answers = [
            Answer(KEYS[offer.move], str(offer.label), partial(self._choose, offer))
            for offer in scene.cash_offers
        ]
        answers.append(Answer("c", _("Copy"), partial(self._copy, rows.plain)))
        super().__init__(_("Ledger"), rows, [*answers, Answer("escape", _("Back"))])
        self._play = play

    def _choose(self, offer: Offer) -> None:
        yes = Answer("y", str(offer.label), partial(self._play, offer.move))
        if offer.confirm:
            answers = [yes, Answer("n", _("Keep playing"))]
            self.app.push_screen(Dialog(_("Are you sure?"), cash.warning(offer), answers))
        else:
            yes.then()

    def _copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.app.notify(_("Copied, if your terminal allows it."))
