"""The ten kinds of hand, best first, each with an example."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from tapete.client.games.poker.hand_names import CATEGORIES
from tapete.client.i18n import _
from tapete.core.cards import FRENCH
from tapete.core.poker.evaluator import Category
from tapete.core.poker.showdown import rank_hand
from tapete.themes.cards import suit_role, title
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.text import Text, content, styled

EXAMPLES = (
    "As Ks Qs Js Ts",
    "9h 8h 7h 6h 5h",
    "Qs Qh Qd Qc 4s",
    "Ks Kh Kd 7c 7h",
    "Ad Jd 8d 6d 2d",
    "Tc 9d 8s 7h 6c",
    "8s 8h 8c Kd 3s",
    "Js Jd 4h 4c As",
    "Th Tc Ks 7d 2c",
    "Ac Qh 9s 5d 3c",
)
NAME_WIDTH = 20


class RankingChart(Modal[None]):
    """A click puts it away, or any key without Ctrl."""

    DEFAULT_CSS = "RankingChart > Panel { width: 44; padding: 1; }"

    def __init__(self, held: Category | None) -> None:
        super().__init__()
        self._held = held

    def compose(self) -> ComposeResult:
        with Panel(_("Hands, best first")) as panel:
            panel.border_subtitle = content(f"{_('Esc')} {_('Back')}")
            yield Text(Content("\n").join(map(self._line, EXAMPLES)))

    def _line(self, example: str) -> Content:
        hand = rank_hand(FRENCH.read(example))
        held = hand.category == self._held
        name = f"{'▸' if held else ' '} {_(CATEGORIES[hand.category])}".ljust(NAME_WIDTH)
        cards = (
            styled(f"{title(c):>3}", suit_role(c), "paper" if c in hand.made_of else "paper_dim")
            for c in hand.cards
        )
        return Content(" ").join([styled(name, "accent" if held else "text", bold=held), *cards])

    def on_key(self, event: events.Key) -> None:
        if not event.key.startswith("ctrl+"):
            event.stop()
            self.dismiss()

    def on_click(self) -> None:
        self.dismiss()
