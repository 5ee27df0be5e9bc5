"""A table before its game: the seats, and the invitation that brings a friend to one."""

from collections.abc import Iterable
from functools import partial

from textual import events, on
from textual.binding import Binding
from textual.containers import Center, Container, Vertical
from textual.widget import Widget

from tapete.client.club import narration
from tapete.client.club.invitation import JoinLink
from tapete.client.club.remote_table import RemoteTable
from tapete.client.club.steps import swap_step
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _
from tapete.client.opponents import opponent_name
from tapete.client.words import joined
from tapete.server.protocol import news, requests
from tapete.tui.keymap import arrows
from tapete.tui.online.chat import ChatPanel
from tapete.tui.online.invitation import InvitationDialog, QrCode, invitation_lines
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.profile import open_profile, people_at_table
from tapete.tui.online.steps import take_step
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content, styled


class SeatLine(Text):
    DEFAULT_CSS = "SeatLine { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat

    def show(self, state: news.TableState, kept: bool) -> None:
        """A `kept` seat is free for the challenged person alone."""
        chair, own = state.chairs[self.seat], self.seat == state.seat
        free = _("free, or a bot ({level})").format(level=opponent_name(state.game, state.level))
        if state.cash:
            free = _("free")
        if kept:
            free = _("kept for {name}").format(name=state.challenged)
        notes = [_("away") if chair.away else ""]
        if len(set(state.teams)) < len(state.teams) and state.seat is not None and not own:
            partner = state.teams[self.seat] == state.teams[state.seat]
            notes.append(_("partner") if partner else _("rival"))
        colour = "accent" if own else "text" if chair.name else "muted"
        name = f"{'▸' if own else ' '} {self.seat + 1} {chair.name or free}  "
        self.text = styled(name, colour, bold=own) + styled(joined(*notes), "muted")


class WaitingRoom(Page):
    DEFAULT_CSS = """
    WaitingRoom {
        #stage { layout: vertical; align: center middle; }
        #table, ChatPanel { width: 100%; max-width: 76; }
        #table { height: auto; }
        #request, #invitation, #status { text-align: center; }
        ChatPanel { min-height: 3; }
        #talk { width: 100%; max-width: 76; }
        Center { display: none; }
        &.-compact .-crowded { border: none; padding: 0 2; }
        &.-large #stage { layout: horizontal; }
        &.-large #table { width: 66; min-height: 26; }
        &.-large #table > Panel { padding: 1 2; margin-bottom: 1; }
        &.-large #status { margin-bottom: 1; }
        &.-large #talk { width: 44; height: 26; margin-left: 1; }
        &.-large #talk > .-wanted { display: block; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter", "start", N_("Start")),
        Binding("c", "chat", N_("Chat")),
        *arrows("move", N_("Change seat"), across=False),
        Binding("at", "people", N_("People"), key_display="@"),
        Binding("i", "invite", show=False),
        Binding("s", "swap", show=False),
        Binding("x", "withdraw", show=False),
        Binding("escape", "back", N_("Lobby")),
    ]

    def __init__(self, server: Connection, table: RemoteTable) -> None:
        state = table.state
        details = joined(narration.game_words(state), narration.pace_words(state))
        super().__init__(_("Table {code}").format(code=state.code), details)
        self.table = table
        self._server = server
        self._invitation = JoinLink.to_join(server.player.context, state.code)
        self._status, self._qr_code = Text(id="status"), Center(QrCode(self._invitation.link))
        self._invite_panel = Panel(_("Invite a friend"))
        self._seats = [SeatLine(seat) for seat in range(len(state.chairs))]
        self._buttons = ButtonBar()
        self._chat = ChatPanel(server, server.table_chat, "c")

    def compose_body(self) -> Iterable[Widget]:
        with Container(id="stage"):
            with Vertical(id="table"):
                with self._invite_panel:
                    if not self._invitation.link:  # or the Invite button explains
                        yield Text(styled(self._invitation.request, "muted"), id="request")
                    yield Text(invitation_lines(self._invitation), id="invitation")
                with Panel(_("Seats"), classes="-crowded" if self._seats[6:] else ""):
                    yield from self._seats
                yield from (self._status, self._buttons)
            yield Vertical(self._qr_code, self._chat, id="talk")

    def on_mount(self) -> None:
        self.hear(news.ChatLine, lambda said: self._mark_read())
        self.hear(news.TableState, lambda state: self._show())
        if self.table.state.deadline:
            self.set_interval(1, self._show)
        self._show()

    def _mark_read(self) -> None:
        self._chat.conversation.unread = 0

    def _show(self) -> None:
        state = self.table.state
        if state.stage != "waiting":  # the game is about to be shown, and may have fewer seats
            return
        kept = self._free[:1] if state.challenged else []
        self._invite_panel.display = not state.tournament and len(self._free) > len(kept)
        self._qr_code.set_class(self._invite_panel.display, "-wanted")
        for line in self._seats:
            line.show(state, line.seat in kept)
        self._status.text = content(narration.waiting_words(state))
        self._buttons.actions = list(self._actions())
        self.refresh_bindings()

    def _actions(self) -> Iterable[Action]:
        if self.check_action("start", ()):
            label = _("Start with bots") if self.table.state.starts_with_bots else _("Start")
            yield Action(_("Enter"), label, self.action_start, lit=True)
        if swap := swap_step(self.table.state):
            yield Action(swap.key, swap.label, self.action_swap)
        if self.check_action("invite", ()) and self._invitation.link:
            yield Action("i", _("Invite"), self.action_invite)
        if self.check_action("withdraw", ()):
            yield Action("x", _("Give up seat"), self.action_withdraw)

    @property
    def _free(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.table.state.chairs) if not chair.name]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self.table.state
        seated = state.seat is not None and not state.tournament
        allowed = {
            "start": seated and state.seat == state.host,
            "move": seated and bool(self._free),
            "withdraw": seated,
            "swap": seated,
            "invite": self._invite_panel.display,
            "people": True,
        }
        return allowed.get(action, True) and not (action in allowed and self._chat.has_focus_within)

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, SeatLine):
            if name := self.table.state.chairs[event.widget.seat].name:
                open_profile(self.app, self._server, name)
            else:
                self._server.send(requests.ChangeSeat(event.widget.seat))

    def action_start(self) -> None:
        self._server.send(requests.Start())

    def action_move(self, dx: int, dy: int) -> None:
        state = self.table.state
        distance = partial(_steps, state.seat or 0, dy, len(state.chairs))
        self._server.send(requests.ChangeSeat(min(self._free, key=distance)))

    def action_swap(self) -> None:
        if swap := swap_step(self.table.state):
            take_step(self.app, self._server, swap)

    def action_invite(self) -> None:
        self.app.push_screen(InvitationDialog(_("Invite a friend"), self._invitation))

    def action_chat(self) -> None:
        self._chat.start_typing()

    @on(ChatPanel.Done)
    def _take_keys_back(self) -> None:
        self.set_focus(None)

    def action_people(self) -> None:
        self.app.push_screen(people_at_table(self.app, self._server, self.table.state))

    def action_withdraw(self) -> None:
        self.action_back()
        self._server.send(requests.Withdraw(self.table.state.code))

    def action_back(self) -> None:
        self.app.go(LobbyScreen(self._server))


def _steps(start: int, direction: int, seats: int, seat: int) -> int:
    return (seat - start) * direction % seats
