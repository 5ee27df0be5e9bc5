"""Buttons that show their key."""

from collections.abc import Callable, Sequence
from itertools import count, zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.layout import Layout
from textual.reactive import var
from textual.widgets import Button, Static

from tapete.tui.look import is_tapping
from tapete.tui.widgets.flow import FlowLayout
from tapete.tui.widgets.text import AnyText, content, styled


class Action(NamedTuple):
    """Something that a button offers."""

    key: str  # as it is shown, or empty
    label: AnyText
    run: Callable[[], object]
    lit: bool = False  # the one that Enter would take
    brief: AnyText = ""  # for when the bar has no room for every label


class KeyButton(Button, inherit_css=False):
    """It takes the focus only if asked to, since at a table the keys belong to the game."""

    DEFAULT_CSS = """
    KeyButton {
        width: auto;
        height: 1;
        color: $text;
        background: $panel-raised;
        text-wrap: nowrap;
        text-align: center;
        content-align: center middle;
        &.-lit, &:focus {
            color: $on-accent;
            background: $accent;
            text-style: bold;
        }
        &.-lit:nocolor, &:focus:nocolor { text-style: bold reverse; }
    }
    """

    blank = var(False, init=False)  # unseen and dead, but still in its place

    def __init__(self, action: Action, *, focusable: bool = False, id: str | None = None) -> None:
        # Button would add its own class afterwards, at the cost of applying the stylesheet again.
        super().__init__(Content(), id=id, classes="-style-default" + " -lit" * action.lit)
        self.can_focus = focusable
        self.active_effect_duration = 0  # during the effect, a second press would be ignored
        self.set_reactive(KeyButton.auto_links, False)
        self.offer = action

    def show(self, action: Action) -> None:
        before, self.offer = self.offer, action
        self.set_class(action.lit, "-lit")
        if before.key != action.key or not content(before.label).is_same(content(action.label)):
            self.refresh(layout=self.styles.auto_dimensions)

    def watch_blank(self, blank: bool) -> None:
        self.styles.background = "transparent" if blank else None

    def render(self) -> Content:
        if self.blank:
            return Content()
        label = self._label(self.offer.label)
        if label.cell_length <= self.size.width:
            return label
        brief = self._label(self.offer.brief or self.offer.label)
        wraps = self.size.height > 1 and brief.cell_length > self.size.width
        return label[1:-1] if wraps else brief

    def _label(self, words: AnyText) -> Content:
        key, label = self.offer.key, content(words)
        lit = self.has_class("-lit") or self.has_focus
        if key and not (label and is_tapping(self)):
            label = Content.assemble(styled(key, None if lit else "accent", bold=True), " ", label)
        # Without colour, only brackets tell a button from the words around it.
        left, right = "[]" if self.app.no_color and not lit else "  "
        return Content.assemble(left, label, right)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self._label(self.offer.label).cell_length

    def least_width(self, rows: int) -> int:
        if rows == 1:
            return self._label(self.offer.brief or self.offer.label).cell_length
        label = self._label(self.offer.label)[1:-1]
        longest_word = max(map(cell_len, label.plain.split()), default=1)
        return next(width for width in count(longest_word) if len(label.wrap(width)) <= rows)

    @on(Button.Pressed)
    def _run(self, event: Button.Pressed) -> None:
        event.stop()
        if self.screen.is_active and not self.blank:
            self.offer.run()


class ButtonBar(Static):
    """Centred buttons, on as many lines as they need. In a bar whose height is fixed, or on an
    upright phone, they shrink before they take another line.
    """

    DEFAULT_CSS = "ButtonBar { width: 1fr; height: auto; }"

    actions: var[Sequence[Action]] = var((), init=False, always_update=True)
    blank = var(False, init=False)  # hides the buttons without a new layout, which is slow

    def __init__(
        self, actions: Sequence[Action] = (), *, focusable: bool = False, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._flow = FlowLayout()
        self._focusable = focusable
        self._composed = False
        self.buttons: list[KeyButton] = []
        self.set_reactive(ButtonBar.actions, actions)

    @property
    def layout(self) -> Layout:
        return self._flow

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._flow.get_content_height(self, Size(width, 0), viewport, width)

    def compose(self) -> ComposeResult:
        self._composed = True
        self.buttons = [KeyButton(action, focusable=self._focusable) for action in self.actions]
        yield from self.buttons

    def watch_blank(self, blank: bool) -> None:
        for button in self.buttons:
            button.blank = blank

    def watch_actions(self, actions: Sequence[Action]) -> None:
        """Buttons are reused, because mounting one takes longer than a key should."""
        if not self._composed:
            return
        for button, action in zip_longest(list(self.buttons), actions):
            if button is None:
                self.buttons.append(KeyButton(action, focusable=self._focusable))
                self.mount(self.buttons[-1])
            elif action is None:
                button.display = False
            else:
                button.display = True
                button.show(action)
