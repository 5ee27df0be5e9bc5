"""The cards from strongest to weakest, with the player's own marked."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalGroup
from textual.content import Content

from tapete.client.i18n import _
from tapete.core.truco.cards import LADDER, Cards
from tapete.themes.cards import CardSize, title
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
        self._held, self._ranked = held, ranked

    def compose(self) -> ComposeResult:
        size = SizeClass.of(self.app.size)
        with Panel(_("The cards, from strongest to weakest")):
            if size.narrow:
                yield Text(Content("\n").join(map(self._line, LADDER)), id="list")
            else:
                grid = Grid(*(self._rung(rung, CARD_SIZES[size]) for rung in LADDER))
                grid.styles.width = len(LADDER) // 2 * (CARD_SIZES[size].width + 2)
                yield grid
            yield Text(
                styled(_("Envido: 20 plus two cards of one suit. 10, 11 and 12 count 0."), "muted")
            )
            ranks = _("Hide # on my cards") if self._ranked else _("Show # on my cards")
            yield ButtonBar(
                [
                    Action("r", ranks, self.action_toggle_ranks),
                    Action(_("Esc"), _("Back"), self.dismiss),
                ]
            )

    def _yours(self, rung: Cards) -> Cards:
        return tuple(card for card in rung if card in self._held)

    def _line(self, rung: Cards) -> Content:
        many = len(rung) > 2
        cards = _("any {rank}").format(rank=rung[0].rank) if many else ", ".join(map(title, rung))
        yours = styled(f" {_('yours')} ", "on_accent", "accent") if self._yours(rung) else ""
        return Content.assemble(styled(f"#{LADDER.index(rung) + 1:<3}", "muted"), cards, " ", yours)

    def _rung(self, rung: Cards, size: CardSize) -> VerticalGroup:
        place, yours = LADDER.index(rung), self._yours(rung)
        card = yours[0] if yours else rung[place % len(rung)]
        heading = styled(f"#{place + 1}", "muted")
        if yours:
            heading = styled(f"#{place + 1} {_('yours')}", "on_accent", "accent", bold=True)
        others = [other for other in rung if other != card]
        equals = _("any {rank}").format(rank=card.rank) if others else " "
        if len(others) == 1:
            equals = f"={title(others[0])}"
        return VerticalGroup(Text(heading), CardWidget(card, size), Text(equals))

    def action_toggle_ranks(self) -> None:
        self.dismiss(not self._ranked)
