"""The menu's list of games to continue."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var

from tapete.client.games.registry import describe_save, game_title
from tapete.client.i18n import _, ago, say
from tapete.saves.games.unfinished import Save, Unfinished
from tapete.saves.home import Damaged
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import content, styled

TITLE_WIDTH = 11
SCROLLBAR = 1
ROOM_FOR_DATES = 50


class SaveRow(NamedTuple):
    item: Save | Damaged
    title: str
    text: str
    when: str

    def line(self, width: int) -> Content:
        title = styled(f" {self.title}", bold=True).truncate(TITLE_WIDTH + 1, pad=True)
        when = content(f" {self.when} " if width >= ROOM_FOR_DATES else "")
        room = max(1, width - title.cell_length - when.cell_length)
        return title + content(self.text).truncate(room, ellipsis=True, pad=True) + when


def save_rows(unfinished: Unfinished) -> list[SaveRow]:
    """It makes a view of each game: keep it off the event loop."""
    rows = [
        SaveRow(save, game_title(save.game.name), describe_save(save), ago(save.record.saved))
        for save in unfinished.saves
    ]
    return rows + [
        SaveRow(bad, _("Unreadable"), f"{bad.file.name}: {say(bad.cause)}", "")
        for bad in unfinished.damaged
    ]


class SavesPanel(Panel):
    rows: var[Sequence[SaveRow]] = var((), init=False, always_update=True)

    def __init__(self, expected: int) -> None:
        """Until the saves are read, their number holds their place, so that nothing jumps."""
        super().__init__(_("Continue"))
        self.list = ChoiceList([Content()] * expected)
        self.display = bool(expected)

    def compose(self) -> ComposeResult:
        yield self.list

    @property
    def selected(self) -> SaveRow | None:
        index = self.list.highlighted or 0
        return self.rows[index] if index < len(self.rows) else None

    def watch_rows(self, before: Sequence[SaveRow], rows: Sequence[SaveRow]) -> None:
        same = [row.item.file for row in before] == [row.item.file for row in rows]
        self.display = bool(rows)
        self._fill(self.list.highlighted if same else 0)

    def on_resize(self) -> None:
        if self.rows:
            self._fill(self.list.highlighted)
        self.on_option_list_option_highlighted()

    def _fill(self, highlighted: int | None) -> None:
        self.list.set_options(row.line(self.size.width - SCROLLBAR) for row in self.rows)
        self.list.highlighted = highlighted or 0

    def on_option_list_option_highlighted(self) -> None:
        place = f"↑↓ {(self.list.highlighted or 0) + 1}/{len(self.rows)}"
        self.border_subtitle = content(place if len(self.rows) > self.size.height > 0 else "")
