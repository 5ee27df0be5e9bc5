"""The lists from which a player makes señas, or says something."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from tapete.client.i18n import _
from tapete.core.truco.senas import SENA, Sena, true_senas
from tapete.core.truco.talk import ANSWERS, CHARLA, FRASE, ORDERS, Phrase, Talk
from tapete.core.truco.view import TrucoView
from tapete.tui.games.truco.vocabulary import FACES, PHRASES, TALK
from tapete.tui.keymap import arrows
from tapete.tui.widgets.buttons import Action, ButtonBar, KeyButton
from tapete.tui.widgets.dialog import Modal, Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import content

# Each keeps its key while others come and go, so that a habit never says the wrong thing.
TALK_KEYS = {
    Talk.TENES_TANTO: "1",
    Talk.QUE_TENES: "2",
    Talk.QUE_HAGO: "3",
    Talk.VENI: "4",
    Talk.MATA: "5",
    Talk.PASA: "6",
    Talk.CANTA: "7",
}
PHRASE_KEYS, TEAM_PHRASE_KEYS = "12345", "vwxyz"


class Picker(Modal[Sequence[str]]):
    """Its result is the moves to make. It ends above the player's cards, in any window."""

    DEFAULT_CSS = """
    Picker {
        & > Panel { width: 50; max-height: 12; padding: 0; border-subtitle-align: center; }
        & ChoiceList { height: auto; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.styles.align_vertical = "top"  # the app's stylesheet centres every modal screen

    def panel(self, title: str, hint: str) -> Panel:
        panel = Panel(title)
        panel.border_subtitle = content(hint)
        return panel


class SenaPicker(Picker):
    """The true señas start ticked, so Enter alone tells the partner everything."""

    BINDINGS = [Binding("enter", "send", priority=True)]

    def __init__(self, view: TrucoView) -> None:
        super().__init__()
        self._offered = view.senas
        self._ticked = set(true_senas(view.dealt)) & set(view.senas)
        self._list = ChoiceList(map(self._line, Sena))

    def compose(self) -> ComposeResult:
        with self.panel(_("Señas"), _("Only your team sees them. Space ticks.")):
            yield self._list
            send = Action(_("Enter"), _("Make them"), self.action_send, lit=True)
            yield ButtonBar([send, Action(_("Esc"), _("Not now"), self.dismiss)])

    def _line(self, sena: Sena) -> Content:
        offered, face = sena in self._offered, FACES[sena]
        box = "[x]" if sena in self._ticked else "[ ]" if offered else " - "
        gesture = _(face.gesture) if offered else _("already made")
        return content(f"{list(Sena).index(sena) + 1} {box} {_(face.meaning)} · {gesture}")

    def _tick(self, row: int) -> None:
        sena = list(Sena)[row]
        self._ticked ^= {sena} & set(self._offered)
        self._list.replace_option_prompt_at_index(row, self._line(sena))
        self._list.highlighted = row

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        self._tick(event.option_index)

    def on_key(self, event: events.Key) -> None:
        if event.key in {str(row + 1) for row in range(len(Sena))}:
            self._tick(int(event.key) - 1)

    def action_send(self) -> None:
        self.dismiss([f"{SENA} {sena}" for sena in Sena if sena in self._ticked])


class Saying(NamedTuple):
    key: str
    move: str
    words: str
    kind: str  # each kind starts a new row


def things_to_say(view: TrucoView) -> list[Saying]:
    """Answers to what a partner has asked, then questions, orders, and phrases."""
    answers = [answer for question in view.questions for answer in ANSWERS[question]]
    others = [talk for talk in answers if talk not in TALK_KEYS]
    keys = TALK_KEYS | dict(zip(others, ascii_lowercase, strict=False))
    talk = [
        Saying(keys[said], f"{CHARLA} {said}", _(TALK[said]), "order" if said in ORDERS else "talk")
        for said in dict.fromkeys((*answers, *TALK_KEYS))
        if said in view.talk
    ]
    phrase_keys = TEAM_PHRASE_KEYS if view.options.players > 2 else PHRASE_KEYS
    return talk + [
        Saying(key, f"{FRASE} {phrase}", _(PHRASES[phrase]), "phrase")
        for key, phrase in zip(phrase_keys, Phrase, strict=True)
        if phrase in view.phrases
    ]


class TalkPicker(Picker):
    """Buttons share rows, where a list would be too tall."""

    AUTO_FOCUS = "KeyButton"
    BINDINGS = [*arrows("move"), Binding("space", "press")]

    def __init__(self, view: TrucoView) -> None:
        super().__init__()
        self._things = things_to_say(view)

    def compose(self) -> ComposeResult:
        with self.panel(_("Say something"), _("The whole table hears it.")):
            for _kind, things in groupby(self._things, lambda thing: thing.kind):
                yield ButtonBar([self._offer(thing) for thing in things], focusable=True)
            yield ButtonBar([Action(_("Esc"), _("Not now"), self.dismiss)])

    def _offer(self, thing: Saying) -> Action:
        return Action(thing.key, thing.words, partial(self.dismiss, [thing.move]))

    def action_move(self, dx: int, dy: int) -> None:
        self.focus_next() if dx + dy > 0 else self.focus_previous()

    def action_press(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.offer.run()

    def on_key(self, event: events.Key) -> None:
        if moves := [thing.move for thing in self._things if thing.key == event.key]:
            event.stop()
            self.dismiss(moves)
