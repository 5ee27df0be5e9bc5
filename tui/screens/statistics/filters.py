"""The list from which a filter is chosen."""

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import OptionList

from tapete.client.statistics.filters import Filter
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import content

FILTER_KEYS = {"period": "p", "game": "g", "variant": "v", "opponent": "o", "assisted": "a"}


class FilterChooser(Modal[int]):
    """It is dismissed with the place of the choice in the list."""

    DEFAULT_CSS = """
    FilterChooser > Panel { width: 64; max-width: 84%; }
    FilterChooser ChoiceList { height: auto; max-height: 14; }
    """

    def __init__(self, offer: Filter) -> None:
        super().__init__()
        self._offer = offer

    def compose(self) -> ComposeResult:
        choices = ChoiceList(map(content, self._offer.choices.values()))
        choices.highlighted = list(self._offer.choices).index(self._offer.chosen)
        with Panel(self._offer.title):
            yield choices

    @on(OptionList.OptionSelected)
    def _choose(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(event.option_index)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.is_active:
            self.dismiss()
