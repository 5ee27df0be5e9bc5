"""The chart of the cards' order."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalGroup

from tapete.client.games.truco.card_order import ENVIDO_RULE, Rung, rungs
from tapete.client.i18n import _
from tapete.client.words import join
from tapete.core.truco.cards import Cards
from tapete.themes.cards import CardSize
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.card import CARD_SIZES, CardWidget
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import Text, styled


class CardOrder(Modal[bool]):
    """Its result says whether the cards in hand should show their places from now on."""

    DEFAULT_CSS = """
    CardOrder {
        & > Panel { width: auto; padding: 0; }
        & Grid { height: auto; grid-size: 7; grid-rows: auto; }
        & CardWidget { margin: 0 1; }
        & Text { width: 100%; text-align: center; }
        & #list { width: 42; padding: 0 1; text-align: left; }
        & ButtonBar { width: 100%; }
    }
    """
    BINDINGS = [Binding("v,enter,space", "dismiss"), Binding("number_sign,r", "toggle_ranks")]

    def __init__(self, held: Cards, ranked: bool) -> None:
        super().__init__()
        self._rungs, self._ranked = rungs(held), ranked

    def compose(self) -> ComposeResult:
        size = SizeClass.of(self.app.size)
        with Panel(_("The cards, from strongest to weakest")):
            if size.narrow:
                yield Text(join("\n", (rung.line for rung in self._rungs)), id="list")
            else:
                grid = Grid(*(_drawn(rung, CARD_SIZES[size]) for rung in self._rungs))
                grid.styles.width = len(self._rungs) // 2 * (CARD_SIZES[size].width + 2)
                yield grid
            yield Text(styled(_(ENVIDO_RULE), "muted"))
            ranks = _("Hide # on my cards") if self._ranked else _("Show # on my cards")
            yield ButtonBar(
                [
                    Action("r", ranks, self.action_toggle_ranks),
                    Action(_("Esc"), _("Back"), self.dismiss),
                ]
            )

    def action_toggle_ranks(self) -> None:
        self.dismiss(not self._ranked)


def _drawn(rung: Rung, size: CardSize) -> VerticalGroup:
    return VerticalGroup(
        Text(rung.heading), CardWidget(rung.example, size), Text(rung.equals or " ")
    )
