"""Each game's keys, to see and to change."""

from collections.abc import Iterable
from functools import partial

from textual import events, on
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import OptionList, Tabs

from tapete.client.i18n import N_, _, say, sentence
from tapete.core.refusal import Refusal
from tapete.tui.keymap import Keymap, arrows, key_name
from tapete.tui.screens.page import Page
from tapete.tui.screens.settings.actions import Actions
from tapete.tui.widgets.dialog import Answer, Dialog, Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.tabs import PageTabs
from tapete.tui.widgets.text import AnyText, Text, content, styled


class KeysScreen(Page):
    DEFAULT_CSS = """
    KeysScreen {
        & > #body { align: center middle; }
        #body > Panel { width: 66; max-width: 100%; height: 100%; max-height: 28; }
        ChoiceList { height: 1fr; text-wrap: nowrap; scrollbar-gutter: stable; }
        &.-narrow #body > Panel { padding: 0; }
        #note { height: 2; text-align: center; }
    }
    """
    BINDINGS = [
        *arrows("page", N_("Game"), down=False),
        Binding("tab", "page(1, 0)"),
        Binding("enter,space", "ask", N_("Change"), priority=True),
        Binding("delete,backspace", "restore", N_("Restore")),
        Binding("r", "restore_all", N_("Restore all")),
    ]

    asking = var(False, init=False)

    def __init__(self) -> None:
        super().__init__(_("Settings"), _("Keys"))
        self._actions = Actions.load()
        self._pages = list(self._actions.pages().items())
        self._page = 0
        self._tabs = PageTabs(title for title, _names in self._pages)
        self._list, self._note = ChoiceList(), Text(id="note")

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="body"), Panel():
            yield from (self._tabs, self._list, self._note)

    @property
    def _binding_id(self) -> str:
        return self._pages[self._page][1][self._list.highlighted or 0]

    @on(Tabs.TabActivated)
    def _turn(self) -> None:
        self._page, self.asking = self._tabs.index, False
        self._list.highlighted = 0
        self._fill()

    def on_resize(self) -> None:
        self.call_after_refresh(self._fill)

    def watch_asking(self, asking: bool) -> None:
        # With the focus off the list, every key comes to the screen.
        self.set_focus(None if asking else self._list)
        self._fill()

    def _fill(self) -> None:
        keymap, row = self._actions.keymap(self.app.settings.keys), self._list.highlighted or 0
        names = self._pages[self._page][1]
        self._list.set_options(
            self._line(name, keymap, asking=self.asking and at == row)
            for at, name in enumerate(names)
        )
        self._list.highlighted = row
        self._explain()

    def _line(self, name: str, keymap: Keymap, *, asking: bool) -> Content:
        bindings = [binding for binding in keymap.bindings if binding.id == name]
        keys = " ".join(dict.fromkeys(key_name(binding.key) for binding in bindings))
        mark = "!" if name in keymap.refused else "*" if name in self.app.settings.keys else " "
        value = styled(f" {keys} {mark}", bold=True)
        if asking:
            value = styled(f" {_('Press a key')} ", "on_accent", "lit", bold=True)
        room = max(1, self._list.scrollable_content_region.width - value.cell_length)
        label = content(f" {_(bindings[0].description)}")
        return label.truncate(room, ellipsis=True, pad=True) + value

    @on(OptionList.OptionHighlighted)
    def _explain(self) -> None:
        self._note.text = self._explanation()
        self.refresh_bindings()

    def _explanation(self) -> AnyText:
        chosen = self.app.settings.keys
        if self.asking:
            return _("Press the new key, or Esc to leave it as it is.")
        if cause := self._actions.keymap(chosen).refused.get(self._binding_id):
            return styled(_("Your key is not in use: {cause}.").format(cause=say(cause)), "bad")
        if self._binding_id in chosen:
            return styled(_("You changed this key."), "muted")
        return styled(_("The arrows, Esc and Ctrl+Q are the same everywhere."), "muted")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.asking:
            return action == "back"
        if action == "restore":
            return self._binding_id in self.app.settings.keys
        return action != "restore_all" or bool(self.app.settings.keys)

    def on_key(self, event: events.Key) -> None:
        if self.asking and event.key != "escape":
            event.stop()
            is_letter = len(event.key) == 1 and event.character
            self._change(event.character if is_letter else event.key)

    def action_back(self) -> None:
        if self.asking:
            self.asking = False
        else:
            super().action_back()

    def action_page(self, dx: int, dy: int) -> None:
        self._tabs.turn(dx)

    @on(OptionList.OptionSelected)
    def action_ask(self) -> None:
        self.asking = True

    def action_restore(self) -> None:
        self._change(None)

    def action_restore_all(self) -> None:
        answers = [
            Answer("y", _("Restore all"), partial(self._use, {})),
            Answer("n", _("Keep mine")),
        ]
        text = _("Every game goes back to its standard keys.")
        self.app.push_screen(Dialog(_("Restore all keys?"), text, answers))

    def _change(self, key: str | None) -> None:
        try:
            self._use(self._actions.change(self.app.settings.keys, self._binding_id, key))
        except Refusal as refusal:
            self._note.text = styled(sentence(refusal), "bad")

    def _use(self, keys: dict[str, str]) -> None:
        self.app.change_settings(keys=keys)
        self.asking = False
        self._fill()
