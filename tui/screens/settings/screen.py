"""The settings. Every change takes effect at once, and is saved at once."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from textual import events, on, work
from textual.binding import Binding
from textual.containers import Container
from textual.widget import Widget

from tapete.client import settings_fields as fields
from tapete.client.fields import AnyField
from tapete.client.i18n import N_, _, plain
from tapete.core.refusal import Refusal
from tapete.saves.themes import FOLDER
from tapete.tui.look import load_themes
from tapete.tui.screens.page import Page
from tapete.tui.screens.settings.keys import KeysScreen
from tapete.tui.screens.settings.name import NamePrompt
from tapete.tui.screens.settings.preview import ThemePreview
from tapete.tui.widgets.buttons import KeyButton
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.form import Form


class SettingsScreen(Page):
    DEFAULT_CSS = """
    SettingsScreen {
        & > #body { layout: horizontal; align: center middle; }
        ThemePreview { width: 32; height: 100%; max-height: 22; }
        #body > Panel { width: 47; height: 100%; max-height: 22; padding: 1 2 0 2; }
        &.-narrow > #body { layout: vertical; }
        &.-narrow ThemePreview { width: 100%; max-width: 56; height: 3; }
        &.-narrow ThemePreview > Text { display: none; }
        &.-narrow #body > Panel { width: 100%; max-width: 56; height: 1fr; padding: 0 1; }
        &.-upright #body > Panel { max-height: 100%; }
        &.-large ThemePreview { width: 45%; max-width: 76; max-height: 40; }
        &.-large #body > Panel { width: 52%; max-width: 80; max-height: 32; padding: 2 4 1 4; }
    }
    """
    BINDINGS = [Binding("enter,space", "open", N_("Open"), priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self.form = Form(self.fields, asdict(self.app.settings))
        self._preview = ThemePreview()

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="body"):
            yield self._preview.data_bind(Page.size_class)
            with Panel():
                yield self.form

    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        settings = self.app.settings
        return [
            fields.language_field(),
            fields.name_field(settings.name, self._open_name),
            fields.theme_field(self.app.themes, self._theme_hint()),
            fields.colours_field(),
            fields.ascii_field(),
            fields.pace_field(),
            fields.motion_field(),
            fields.senas_field(),
            *self.app.more_settings(),
            fields.keys_field(bool(settings.keys), self._open_keys),
        ]

    def _theme_hint(self) -> str:
        look, player = self.app.look, self.app.player
        if look.colourless:
            return _("NO_COLOR is set, so no theme shows.")
        if look.depth == "16":
            return _("With 16 colours, only a theme made for them shows. See Colours, below.")
        if player.remote:
            return _("The colours of the table and the cards.")
        folder = player.home.path / FOLDER
        if folder.is_relative_to(Path.home()):
            folder = "~" / folder.relative_to(Path.home())
        return _("Themes of your own go in {folder}").format(folder=plain(folder))

    def on_mount(self) -> None:
        self.app.hold_input(self._read_themes())

    @work
    async def _read_themes(self) -> None:
        """Afresh, so that whoever is writing a theme needn't restart to see it."""
        app = self.app
        app.use_themes(await asyncio.to_thread(load_themes, app.player.home, app.settings.theme))
        self.call_next(self._show_settings)

    @on(Form.Changed)
    async def _change(self, event: Form.Changed) -> None:
        if not (event.key == "theme" and isinstance(self.app.themes[event.value], Refusal)):
            self.app.change_settings(**{event.key: event.value})
        await self._show_settings()

    @on(events.ScreenResume)
    async def _show_settings(self) -> None:
        self.title_bar.title = _("Settings")
        if damaged := self.app.player.damaged_settings:
            text = _("Changes are not saved until you mend or remove {file}")
            self.title_bar.details = text.format(file=damaged.file.name)
        else:
            self.title_bar.details = _("Changes are saved as you make them")
        self._preview.look = self.app.look
        await self.form.update_fields()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "open" or isinstance(self.focused, KeyButton)

    def action_open(self) -> None:
        if isinstance(self.focused, KeyButton):
            self.focused.press()

    def _open_name(self) -> None:
        self.app.push_screen(NamePrompt(self.app.player))

    def _open_keys(self) -> None:
        self.app.push_screen(KeysScreen())
