"""The lists from which a player makes señas, or says something."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from string import ascii_lowercase, digits

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from tapete.client.games.truco.offers import OPENERS, Saying, sena_offers, things_to_say
from tapete.client.i18n import _
from tapete.core.truco.talk import Phrase, Talk
from tapete.core.truco.view import TrucoView
from tapete.tui.keymap import arrows
from tapete.tui.widgets.buttons import Action, ButtonBar, KeyButton
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import content

# Each keeps its key while others come and go, so that a habit never says the wrong thing.
PHRASE_KEYS, TEAM_PHRASE_KEYS = "12345", "vwxyz"


class Picker(Modal[Sequence[str]]):
    """Its result is the moves to make. It ends above the player's cards, where it can."""

    DEFAULT_CSS = """
    Picker {
        & > Panel { width: 50; max-height: 12; padding: 0; border-subtitle-align: center; }
        & ChoiceList { height: auto; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-upright > Panel { max-height: 100%; }
        &.-upright ButtonBar { margin-top: 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.styles.align_vertical = "top"  # the app's stylesheet centres every modal screen

    def on_resize(self) -> None:
        SizeClass.of(self.app.size).mark(self)

    def panel(self, title: str, hint: str) -> Panel:
        panel = Panel(title)
        panel.border_subtitle = content(hint)
        return panel


class SenaPicker(Picker):
    """The true señas start ticked, so Enter alone tells the partner everything."""

    BINDINGS = [Binding("enter", "send", priority=True)]

    def __init__(self, view: TrucoView) -> None:
        super().__init__()
        self._senas = sena_offers(view)
        self._ticked = {sena for sena in self._senas if sena.true and sena.offered}
        self._list = ChoiceList(map(self._line, range(len(self._senas))))

    def compose(self) -> ComposeResult:
        with self.panel(_("Señas"), _("Only your team sees them.")):
            yield self._list
            send = Action(_("Enter"), _("Make them"), self.action_send, lit=True)
            yield ButtonBar([send, Action(_("Esc"), _("Not now"), self.dismiss)])

    def _line(self, row: int) -> Content:
        sena = self._senas[row]
        box = "[x]" if sena in self._ticked else "[ ]" if sena.offered else " - "
        return content(f"{row + 1} {box} {sena.words}")

    def _tick(self, row: int) -> None:
        if self._senas[row].offered:
            self._ticked ^= {self._senas[row]}
        self._list.replace_option_prompt_at_index(row, self._line(row))
        self._list.highlighted = row

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        self._tick(event.option_index)

    def on_key(self, event: events.Key) -> None:
        if event.key in {str(row + 1) for row in range(len(self._senas))}:
            self._tick(int(event.key) - 1)

    def action_send(self) -> None:
        self.dismiss([sena.move for sena in self._senas if sena in self._ticked])


def sayings_by_key(view: TrucoView) -> dict[str, Saying]:
    """An answer that has no key of its own takes the next letter."""
    letters = iter(ascii_lowercase)
    phrase_keys = TEAM_PHRASE_KEYS if view.options.players > 2 else PHRASE_KEYS
    keys: dict[Talk | Phrase, str] = {**dict(zip(Phrase, phrase_keys, strict=True))}
    keys.update(zip(OPENERS, digits[1:], strict=False))
    return {keys.get(thing.said) or next(letters): thing for thing in things_to_say(view)}


class TalkPicker(Picker):
    """Buttons share rows, where a list would be too tall."""

    AUTO_FOCUS = "KeyButton"
    BINDINGS = [*arrows("move"), Binding("space", "press")]

    def __init__(self, view: TrucoView) -> None:
        super().__init__()
        self._things = sayings_by_key(view)

    def compose(self) -> ComposeResult:
        with self.panel(_("Say something"), _("The whole table hears it.")):
            for _kind, things in groupby(self._things.items(), lambda pair: pair[1].kind):
                yield ButtonBar([self._offer(*pair) for pair in things], focusable=True)
            yield ButtonBar([Action(_("Esc"), _("Not now"), self.dismiss)])

    def _offer(self, key: str, thing: Saying) -> Action:
        return Action(key, thing.words, partial(self.dismiss, [thing.move]))

    def action_move(self, dx: int, dy: int) -> None:
        self.focus_next() if dx + dy > 0 else self.focus_previous()

    def action_press(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.offer.run()

    def on_key(self, event: events.Key) -> None:
        if thing := self._things.get(event.key):
            event.stop()
            self.dismiss([thing.move])
