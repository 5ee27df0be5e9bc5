"""A cash game's ledger, with all that can be done there besides playing a hand."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from tapete.client.games.poker import cash
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import _
from tapete.client.scene import Offer
from tapete.core.poker.ledger import HOSTS_MOVES, CashMove
from tapete.tui.widgets.buttons import ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog, Panel
from tapete.tui.widgets.game_table import GameTable
from tapete.tui.widgets.text import Text, content, copy_text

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
    LedgerDialog > Panel > Text { margin: 0; text-align: center; }
    LedgerDialog ButtonBar { margin-top: 1; }
    .-compact LedgerDialog ButtonBar { margin-top: 0; }
    """
    SCOPED_CSS = False

    def __init__(self, table: GameTable[PokerScene], play: Callable[[str], object]) -> None:
        scene = table.scene
        answers = [
            Answer(KEYS[offer.move], str(offer.label), partial(self._choose, offer))
            for offer in scene.cash_offers
        ]
        answers.append(Answer("c", _("Copy"), self._copy))
        super().__init__(scene.ledger_title, _rows(scene), [*answers, Answer("escape", _("Back"))])
        self._table, self._play = table, play
        self._own_moves = sum(offer.move not in HOSTS_MOVES for offer in scene.cash_offers)

    def compose(self) -> ComposeResult:
        """The player's own moves have a row, and the host's another."""
        *moves, copy, back = self._bar.actions
        self._bar.actions = copy, back
        with Panel(self._heading):
            yield Text(self._text)
            for row in filter(None, (moves[: self._own_moves], moves[self._own_moves :])):
                yield ButtonBar(row, focusable=True)
            yield self._bar

    def on_mount(self) -> None:
        self.watch(self._table, "scene", self._show)

    def _show(self, scene: PokerScene) -> None:
        """Play goes on behind it."""
        panel = self.query_one(Panel)
        panel.border_title = content(scene.ledger_title)
        panel.border_subtitle = content(
            _("Your turn") if scene.view.legal and scene.in_hand else ""
        )
        panel.query_one(Text).text = _rows(scene)

    def _choose(self, offer: Offer) -> None:
        yes = Answer("y", str(offer.label), partial(self._play, offer.move))
        if offer.confirm:
            answers = [yes, Answer("n", _("Keep playing"))]
            self.app.push_screen(Dialog(_("Are you sure?"), cash.warning(offer), answers))
        else:
            yes.then()

    def _copy(self) -> None:
        copy_text(self, _rows(self._table.scene).plain)


def _rows(scene: PokerScene) -> Content:
    return Content("\n").join(map(content, scene.ledger_rows))
