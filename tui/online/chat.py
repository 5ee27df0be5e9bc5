"""Chat, at a table, in a tournament or in the lobby."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from tapete.client.connection import LINES_KEPT, ChatRoom, Connection
from tapete.client.i18n import N_, _
from tapete.server.protocol.news import ChatLine
from tapete.server.protocol.requests import MAX_CHAT, Say
from tapete.tui.look import is_tapping
from tapete.tui.screens.page import Page
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.lists import MessageLog
from tapete.tui.widgets.text import content, styled


def chat_line(said: ChatLine) -> Content:
    return Content.assemble(styled(f"{said.name}:", "lit", bold=True), " ", content(said.text))


class ChatPanel(Panel):
    DEFAULT_CSS = """
    ChatPanel {
        height: 1fr;
        min-height: 4;
        & > MessageLog { height: 1fr; }
        &:focus-within { border: round $accent; }
    }
    """
    BINDINGS = [
        Binding("enter", "send", N_("Send"), priority=True),
        Binding("tab", "mute", N_("Mute")),
        Binding("escape", "stop_typing", N_("Back")),
        Binding("pageup", "scroll_chat(-1)", show=False),
        Binding("pagedown", "scroll_chat(1)", show=False),
    ]

    class Done(Message):
        """The player has sent their line, or left it, so the keys go back to the screen."""

    def __init__(self, server: Connection, conversation: ChatRoom, key: str) -> None:
        """`key` is the one that starts typing. Away from a table, Enter stays in the chat."""
        super().__init__(_("Chat"))
        self.conversation = conversation
        self._server, self._at_table = server, not conversation.room
        self._log = MessageLog()
        self._key = key
        self._input = LineInput(conversation.draft, max_length=MAX_CHAT)

    def compose(self) -> ComposeResult:
        yield from (self._log, self._input)

    def on_mount(self) -> None:
        conversation = self.conversation
        self._log.write(map(chat_line, conversation.lines))
        self.query_ancestor(Page).hear(ChatLine, self._heard, immediate=True)
        self._input.cursor_position = conversation.cursor
        self.watch(self._input, "value", self._keep_draft, init=False)
        self.watch(self._input, "selection", self._keep_draft, init=False)
        self.watch(self.app, "tapping", self._show_hint)
        self._show_muted()
        if conversation.typing:
            self.start_typing()

    def _heard(self, said: ChatLine) -> None:
        if said.room != self.conversation.room:
            return
        if self._log.option_count >= 2 * LINES_KEPT:
            self._log.set_options(map(chat_line, self.conversation.lines))
        else:
            self._log.write([chat_line(said)])

    def _keep_draft(self) -> None:
        self.conversation.draft = self._input.value
        self.conversation.cursor = self._input.cursor_position

    def start_typing(self) -> None:
        self.screen.set_focus(self._input)

    def on_click(self) -> None:
        self.start_typing()

    def on_descendant_focus(self) -> None:
        self.conversation.typing = True
        self._show_hint()

    def on_descendant_blur(self) -> None:
        if self.screen.is_active and self.app.app_focus:
            self.conversation.typing = False
            self._show_hint()

    def _show_hint(self) -> None:
        by_key = not (self.conversation.typing or is_tapping(self))
        hint = _("Press {key} to write") if by_key else _("Write a message")
        self._input.placeholder = hint.format(key=self._key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "mute" or self._at_table

    @on(Input.Changed)
    def _keep_to_itself(self, event: Input.Changed) -> None:
        event.stop()

    def action_send(self) -> None:
        text, self._input.value = self._input.value, ""
        if text.strip():
            self._server.send(Say(text, self.conversation.room))
        if self._at_table or not text.strip():
            self.action_stop_typing()

    def action_stop_typing(self) -> None:
        self.post_message(self.Done())

    def action_mute(self) -> None:
        self.conversation.muted = not self.conversation.muted
        self.conversation.lines.clear()
        self._log.clear_options()
        self._show_muted()

    def _show_muted(self) -> None:
        self.border_title = content(_("Chat (muted)") if self.conversation.muted else _("Chat"))

    def action_scroll_chat(self, pages: int) -> None:
        self._log.scroll_relative(y=pages * max(1, self._log.size.height - 1), animate=False)
