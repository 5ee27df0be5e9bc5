"""The panel in which the guide or the coach speaks."""

from textual.app import ComposeResult
from textual.reactive import var

from tapete.client.games.truco.scene import Note
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content


class NotePanel(Panel):
    DEFAULT_CSS = "NotePanel { display: none; border: round $lit; border-title-color: $lit; }"

    note: var[Note | None] = var(None, init=False, always_update=True)

    def __init__(self) -> None:
        super().__init__()
        self._text = Text()

    def compose(self) -> ComposeResult:
        yield self._text

    def watch_note(self, note: Note | None) -> None:
        self.display = note is not None
        if note:
            self.border_title, self._text.text = content(note.title), note.text
