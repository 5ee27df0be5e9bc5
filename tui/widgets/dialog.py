"""Questions and notices, over the screen beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from tapete.client.i18n import _
from tapete.tui.keymap import arrows, key_name
from tapete.tui.widgets.buttons import Action, ButtonBar, KeyButton
from tapete.tui.widgets.text import AnyText, Text, content

ResultT = TypeVar("ResultT")


class Panel(VerticalGroup):
    """A dark box with a frame and a title."""

    DEFAULT_CSS = """
    Panel {
        padding: 0 1;
        color: $text;
        background: $panel;
        border: round $panel-line;
        border-title-color: $accent;
        border-title-style: bold;
        border-subtitle-color: $muted;
    }
    """

    def __init__(self, title: AnyText = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.border_title = content(title)


class Modal(ModalScreen[ResultT], Generic[ResultT], inherit_bindings=False):
    """A screen that holds one Panel, in the middle. Esc dismisses it with no result."""

    DEFAULT_CSS = """
    Modal {
        align: center middle;
        & > Panel {
            width: 60;
            max-width: 100%;
            max-height: 100%;
            overflow-y: auto;
            border: round $accent;
        }
    }
    """
    BINDINGS = [
        Binding("escape", "dismiss"),
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        # A modal screen hides the app's own bindings.
        Binding("ctrl+l", "app.repaint"),
        Binding("ctrl+z", "app.suspend_process"),
    ]


class Answer(NamedTuple):
    key: str
    label: str
    then: Callable[[], object] = lambda: None


class Dialog(Modal[None]):
    """The last answer is the harmless one: Esc gives it, and it usually starts with the focus."""

    DEFAULT_CSS = "Dialog Text { margin: 1; }"
    AUTO_FOCUS = ""
    BINDINGS = [*arrows("move"), Binding("space", "press"), Binding("escape", "answer(-1)")]

    def __init__(
        self, title: str, text: AnyText, answers: Sequence[Answer] = (), selected: int = -1
    ) -> None:
        super().__init__()
        self._heading, self._text, self._selected = title, text, selected
        self._answers = answers or [Answer("enter", _("OK"))]
        actions = [
            Action(key_name(answer.key), answer.label, partial(self.action_answer, number))
            for number, answer in enumerate(self._answers)
        ]
        self._bar = ButtonBar(actions, focusable=True)

    def compose(self) -> ComposeResult:
        with Panel(self._heading):
            yield Text(self._text)
            yield self._bar

    def on_mount(self) -> None:
        self.set_focus(self._bar.buttons[self._selected])

    def on_key(self, event: events.Key) -> None:
        keys = [answer.key for answer in self._answers]
        if event.key in keys and event.key != "enter":  # Enter takes the one with the focus
            event.stop()
            self.action_answer(keys.index(event.key))

    def action_move(self, dx: int, dy: int) -> None:
        self.focus_next() if dx + dy > 0 else self.focus_previous()

    def action_press(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.offer.run()
        else:
            self.set_focus(self._bar.buttons[self._selected])

    def action_answer(self, number: int) -> None:
        if self.is_active:
            self.dismiss()
            self._answers[number].then()
