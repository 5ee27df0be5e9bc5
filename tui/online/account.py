"""A player's account: its keys, and the codes that add one."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from math import ceil

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Input, OptionList

from tapete.client.club.invitation import JoinLink
from tapete.client.club.narration import key_note, link_words, recovery_words
from tapete.client.connection import Connection
from tapete.client.fields import LinkField
from tapete.client.i18n import N_, _, sentence
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.server.protocol import news, requests
from tapete.tui.online.invitation import InvitationDialog
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog, Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import Text, content, styled

FINGERPRINT_SHOWN = 15


def account_field(open_screen: Callable[[], object]) -> LinkField:
    return LinkField(
        "account",
        _("Account"),
        _("Devices"),
        open_screen,
        _("Play as yourself from another computer or a phone, and keep a recovery code."),
    )


class DeviceList(KeyedList):
    BINDINGS = [Binding("enter", "select", N_("Remove"))]


class AccountScreen(Page):
    DEFAULT_CSS = """
    AccountScreen {
        & > #body { align: center middle; }
        #body > Panel { width: 64; max-width: 100%; height: 100%; max-height: 20; }
        #about { color: $muted; }
        KeyedList { margin: 1 0; }
        #recovery { margin-bottom: 1; }
    }
    """
    BINDINGS = [
        Binding("l", "link", N_("Add a device"), show=False),
        Binding("c", "enter_code", N_("Type a code"), show=False),
        Binding("r", "recovery", N_("Recovery code"), show=False),
    ]

    def __init__(self, server: Connection) -> None:
        super().__init__(_("Account"), server.name)
        self._server = server
        self._keys = news.Devices((), recovery=False)
        self._list, self._recovery = DeviceList(), Text(id="recovery")
        self._link_dialog: Dialog | None = None

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="body"), Panel(_("Devices")):
            yield Text(_("These devices play as you. Choose one to remove it."), id="about")
            yield self._list
            yield self._recovery
            yield ButtonBar(
                [
                    Action("l", _("Add a device"), self.action_link),
                    Action("c", _("Type a code"), self.action_enter_code),
                    Action("r", _("Recovery code"), self.action_recovery),
                ]
            )

    def on_mount(self) -> None:
        self.app.clear_notifications()  # the one that sent the player here would cover the list
        self.hear(news.AccountChanged, self._account_changed)
        self.app.hold_input(self._show_keys(requests.GetDevices()))

    def _account_changed(self, nothing: news.AccountChanged) -> None:
        if self._link_dialog and self._link_dialog.is_active:
            self._link_dialog.dismiss()
        self._show_keys(requests.GetDevices())

    @work
    async def _show_keys(self, question: requests.GetDevices | requests.RemoveDevice) -> None:
        try:
            self._keys = await self._server.ask(question, news.Devices)
        except Refusal as refusal:
            self.app.explain(_("Account"), refusal)
            return
        lines = {
            key.fingerprint: content(f"{key.fingerprint[:FINGERPRINT_SHOWN]}  {key_note(key)}")
            for key in self._keys.devices
        }
        self._list.show(lines)
        kept, lacking = _("You have a recovery code."), _("You have no recovery code yet.")
        self._recovery.text = kept if self._keys.recovery else styled(lacking, "accent")

    @on(OptionList.OptionSelected)
    def _offer_removal(self, event: OptionList.OptionSelected) -> None:
        key = self._keys.devices[event.option_index]
        if key.in_use:
            why = Message("you are using that device; remove it from another one")
            self.app.explain(_("Remove this device?"), why)
            return
        lines = [key.fingerprint, "", _("It stops playing as you, and its codes stop working.")]
        if key.let_in:
            others = ", ".join(other[:FINGERPRINT_SHOWN] for other in key.let_in)
            lines.append(_("So do the devices that it let in: {keys}").format(keys=others))
        remove = Answer(
            "y", _("Remove"), partial(self._show_keys, requests.RemoveDevice(key.fingerprint))
        )
        answers = [remove, Answer("escape", _("Keep it"))]
        self.app.push_screen(Dialog(_("Remove this device?"), "\n".join(lines), answers))

    def action_link(self) -> None:
        minutes = ceil(self._server.player.context.limits.link_seconds / 60)
        self.app.hold_input(
            self._show_code(requests.NewLinkCode(), _("Add a device"), link_words(minutes))
        )

    def action_recovery(self) -> None:
        def make() -> None:
            title = _("Recovery code")
            self.app.hold_input(
                self._show_code(requests.NewRecoveryCode(), title, recovery_words())
            )

        if self._keys.recovery:
            answers = [Answer("y", _("Make a new one"), make), Answer("escape", _("Cancel"))]
            words = _("If you make a new code, the old one stops working.")
            self.app.push_screen(Dialog(_("Recovery code"), words, answers))
        else:
            make()

    @work
    async def _show_code(
        self, question: requests.NewLinkCode | requests.NewRecoveryCode, title: str, words: str
    ) -> None:
        try:
            code = await self._server.ask(question, news.Code)
        except Refusal as refusal:
            self.app.explain(title, refusal)
            return
        dialog = InvitationDialog(title, JoinLink(code.link or "", code.command), words)
        self._link_dialog = dialog if isinstance(question, requests.NewLinkCode) else None
        self.app.push_screen(dialog)
        self._show_keys(requests.GetDevices())

    def action_enter_code(self) -> None:
        self.app.push_screen(LinkPrompt(self._server))


class LinkPrompt(Modal[None]):
    """A good code ends this session, since it now belongs to another account."""

    DEFAULT_CSS = """
    LinkPrompt {
        Text, LineInput, ButtonBar { margin: 1 1 0 1; }
        #refusal { min-height: 2; color: $bad; }
    }
    """

    def __init__(self, server: Connection) -> None:
        super().__init__()
        self._server = server
        self._input, self._refusal = LineInput(), Text(id="refusal")

    def compose(self) -> ComposeResult:
        with Panel(_("Type a code")):
            yield Text(_("Type a code that you made on another device, or your recovery code."))
            yield self._input
            yield self._refusal
            link = Action(_("Enter"), _("Link"), self._submit, lit=True)
            yield ButtonBar([link, Action(_("Esc"), _("Cancel"), self.dismiss)])

    @on(Input.Submitted)
    def _submit(self) -> None:
        if code := re.split(" link |=", self._input.value)[-1].strip():  # a command or link will do
            self._use(code)

    @work(exclusive=True)
    async def _use(self, code: str, confirmed: bool = False) -> None:
        try:
            answer = await self._server.ask(requests.UseCode(code, confirmed), news.CodeAnswer)
        except Refusal as refusal:
            self._refusal.text = sentence(refusal)
            return
        if answer.needs_confirming:
            move = Answer("y", _("Move my games"), partial(self._use, code, confirmed=True))
            answers = [move, Answer("escape", _("Cancel"))]
            self.app.push_screen(
                Dialog(_("Is this your account?"), sentence(answer.words), answers)
            )
