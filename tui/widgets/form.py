"""Rows of choices, and under them what the one with the focus means."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Select

from tapete.client.fields import AnyField, Field, Fields, LinkField, TextField, field_values
from tapete.client.i18n import N_
from tapete.tui.keymap import arrows
from tapete.tui.look import is_tapping
from tapete.tui.widgets.buttons import Action, KeyButton
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import Text, content

HINT_ROWS = 3
N_("Dismiss menu")  # Select's own word for Esc, which the key bar shows


class Chooser(Select[int], inherit_bindings=False):
    """Left and right step through the choices. Space or a click lists them."""

    BINDINGS = [
        *arrows("step", N_("Change"), down=False, pointing=True),
        Binding("space", "show_overlay"),
    ]

    def __init__(self, field: Field, index: int) -> None:
        options = [(content(choice.label), at) for at, choice in enumerate(field.choices)]
        super().__init__(options, allow_blank=False, value=index, type_to_search=False)
        self._count = len(options)

    def action_step(self, dx: int, dy: int) -> None:
        self.value = ((self.selection or 0) + dx) % self._count


class FormRow(HorizontalGroup):
    def __init__(self, field: AnyField, chosen: Mapping[str, Any]) -> None:
        super().__init__()
        self.field = field
        self.editor: Widget
        match field:
            case Field():
                self.editor = Chooser(field, field.index(chosen))
            case TextField():
                self.editor = LineInput(
                    field.value(chosen),
                    field.placeholder,
                    restrict=field.restrict,
                    max_length=field.max_length,
                    select_on_focus=True,
                )
            case LinkField():
                self.editor = KeyButton(Action("", field.text, field.open), focusable=True)

    def compose(self) -> ComposeResult:
        yield Text(self.field.label, classes="name")
        yield self.editor

    def on_click(self, event: events.Click) -> None:
        """The whole row is a target, since a finger is larger than its editor."""
        if event.widget is self or not self.has_focus_within:
            self.screen.set_focus(self.editor)
            if isinstance(self.editor, Chooser) and is_tapping(self):
                self.editor.action_show_overlay()


class RowList(VerticalScroll, can_focus=False, inherit_bindings=False):
    """The arrows move between the rows, even when there are enough of them to scroll."""


class Form(VerticalGroup):
    """`fields` gives the rows, already translated, for what is chosen so far."""

    DEFAULT_CSS = """
    Form {
        height: 1fr;
        & > VerticalScroll { height: 1fr; }
        & > #hint { height: 3; color: $muted; }
        FormRow > .name { width: 4fr; height: 1; }
        FormRow > Chooser, FormRow > LineInput, FormRow > KeyButton { width: 5fr; }
        FormRow.-current > .name { color: $accent; text-style: bold; }
        &.-spaced FormRow { padding-bottom: 1; }
    }
    """
    BINDINGS = [*arrows("move", N_("Choose"), across=False, pointing=True)]

    @dataclass
    class Changed(Message):
        key: str
        value: Any

    class Submitted(Message):
        """Enter was pressed in a text field."""

    def __init__(self, fields: Fields, chosen: Mapping[str, Any]) -> None:
        super().__init__()
        self.chosen = dict(chosen)
        self._fields = fields
        self.rows = [FormRow(field, chosen) for field in fields(chosen)]
        self._list = RowList(*self.rows)
        self._hint = Text(id="hint")

    def compose(self) -> ComposeResult:
        yield from (self._list, self._hint)

    @property
    def values(self) -> dict[str, Any]:
        return field_values(self._fields, self.chosen)

    @property
    def current(self) -> FormRow | None:
        return next((row for row in self.rows if row.has_focus_within), None)

    def focus_field(self, key: str) -> None:
        row = next((row for row in self.rows if row.field.key == key), self.rows[0])
        self.screen.set_focus(row.editor)

    async def update_fields(self) -> None:
        """Replace the rows whose fields have changed, and keep the focus where it was."""
        async with self.lock:  # a second call may come while the first is mounting rows
            await self._replace_changed_rows()
        self._explain()

    async def _replace_changed_rows(self) -> None:
        focused, old = self.current, self.rows
        self.rows = [
            next((row for row in old if row.field == field), None) or FormRow(field, self.chosen)
            for field in self._fields(self.chosen)
        ]
        if self.rows != old:
            async with self.batch():
                await self._list.mount_all([row for row in self.rows if row not in old])
                if focused:
                    self.focus_field(focused.field.key)
                await self._list.remove_children([row for row in old if row not in self.rows])
                self._list.sort_children(key=lambda row: self.rows.index(row))  # type: ignore[arg-type]
            self.on_resize()

    def on_resize(self) -> None:
        self.set_class(2 * len(self.rows) + HINT_ROWS <= self.size.height, "-spaced")

    @on(events.DescendantFocus)
    def _explain(self) -> None:
        if row := self.current:
            for other in self.rows:
                other.set_class(other is row, "-current")
            field = row.field
            own = field.choices[field.index(self.chosen)].hint if isinstance(field, Field) else ""
            self._hint.text = own or field.hint

    @on(Select.Changed)
    @on(Input.Changed)
    async def _change(self, event: Select.Changed | Input.Changed) -> None:
        event.stop()
        field = next((row.field for row in self.rows if row.editor is event.control), None)
        if field is None or isinstance(field, LinkField):
            return
        value: Any = event.value
        value = field.choices[value].value if isinstance(field, Field) else value
        if value != field.value(self.chosen):
            self.chosen[field.key] = value
            await self.update_fields()
            self.post_message(self.Changed(field.key, value))

    @on(Input.Submitted)
    def _submit(self, event: Input.Submitted) -> None:
        event.stop()
        self.post_message(self.Submitted())

    def action_move(self, dx: int, dy: int) -> None:
        at = self.rows.index(self.current) + dy if self.current else 0
        self.screen.set_focus(self.rows[at % len(self.rows)].editor)
