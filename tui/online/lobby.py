"""The lobby: the tables and tournaments, who is on, and chat."""

from collections.abc import Iterable
from functools import partial

from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, OptionList

from tapete.client.club import narration, tournament_words
from tapete.client.connection import Connection
from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _
from tapete.client.words import joined
from tapete.server.protocol import news, requests
from tapete.tui.online.chat import ChatPanel
from tapete.tui.online.keyed_list import KeyedList, two_lines
from tapete.tui.online.members import MembersScreen
from tapete.tui.online.new_table import SHARED_GAMES, NewTableScreen, which_game
from tapete.tui.online.profile import open_profile
from tapete.tui.online.tournament import TournamentScreen
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog, Modal, Panel
from tapete.tui.widgets.line_input import LineInput
from tapete.tui.widgets.text import Text


def table_lines(table: news.TableState, own_name: str) -> Content:
    details = joined(
        narration.table_status(table, own_name),
        table.code,
        narration.people_words(table, but=own_name),
        narration.pace_words(table),
    )
    urgent = table.awaits_me or table.challenged == own_name
    return two_lines(narration.game_words(table), details, urgent)


def _tournament_lines(state: news.TournamentState) -> Content:
    details = joined(tournament_words.status(state), tournament_words.terms(state))
    return two_lines(tournament_words.title(state), details)


class LobbyScreen(Page):
    DEFAULT_CSS = """
    LobbyScreen {
        #panes {
            layout: grid;
            grid-size: 2 2;
            grid-columns: 1fr 30;
            grid-rows: 3fr 2fr;
            margin: 0 1;
        }
        #panes > Panel { height: 100%; }
        #panes > Panel:focus-within { border: round $accent; }
        #people { row-span: 2; }
        #empty { height: 1fr; color: $muted; text-align: center; content-align: center middle; }
        #tabs { display: none; }
        &.-large #panes { grid-size: 3 1; grid-columns: 5fr 3fr 4fr; grid-rows: 1fr; margin: 1 2; }
        &.-large #people { row-span: 1; }
        &.-large #actions { margin-bottom: 1; }
        &.-narrow #tabs { display: block; }
        &.-narrow #panes { layout: vertical; margin: 0; }
        &.-narrow #panes > Panel { display: none; }
        &.-narrow #panes > Panel.-shown { display: block; }
    }
    """
    AUTO_FOCUS = "#tables KeyedList"
    FIRST_ACTIONS = ("members",)
    BINDINGS = [
        Binding("tab", "next_pane(1)", N_("Next panel")),
        Binding("shift+tab", "next_pane(-1)", show=False),
        *(Binding(key, f"open({game!r})", show=False) for key, game in SHARED_GAMES.items()),
        Binding("n", "tournament", show=False),
        Binding("c", "code", show=False),
        Binding("b", "members", N_("The club")),
        Binding("m", "pane(2)", N_("Chat")),
    ]

    pane = var(0, init=False)  # the one with the keys, and the only one in a compact window

    def __init__(self, server: Connection) -> None:
        super().__init__(_("Lobby"), _("Playing as {name}").format(name=server.name))
        self._server = server
        self._tables, self._people = KeyedList(), KeyedList()
        self._empty = Text(
            _(
                "No table is open yet.\n\nOpen one below, and you get an invitation for your "
                "friends. Bots take the seats that stay empty."
            ),
            id="empty",
        )
        server.lobby_chat.typing = False
        self._chat = ChatPanel(server, server.lobby_chat, "m")
        self._panes = [
            Panel(_("Tables"), id="tables"),
            Panel(_("Who is on"), id="people"),
            self._chat,
        ]
        self._tabs = ButtonBar(id="tabs")

    def compose_body(self) -> Iterable[Widget]:
        tables, people, chat = self._panes
        yield self._tabs
        with Container(id="panes"):
            with tables:
                yield from (self._empty, self._tables)
            with people:
                yield self._people
            yield chat
        actions = [
            Action(
                key,
                _("{game} table").format(game=game_title(game)),
                partial(self.action_open, game),
            )
            for key, game in SHARED_GAMES.items()
        ]
        actions.append(Action("n", _("Tournament"), self.action_tournament))
        yield ButtonBar([*actions, Action("c", _("Code"), self.action_code)], id="actions")

    def on_mount(self) -> None:
        self.hear(news.LobbyState, self._show)
        self.hear(news.ChatLine, lambda said: self._show_tabs())
        self._show(self._server.lobby)
        self.watch_pane()

    def _show(self, lobby: news.LobbyState) -> None:
        own = self._server.name
        mine = [t for t in lobby.tables if t.seat is not None or t.challenged == own]
        lines = {table.code: table_lines(table, own) for table in mine}
        lines |= {t.code: _tournament_lines(t) for t in lobby.tournaments if t.champions is None}
        lines |= {table.code: table_lines(table, own) for table in lobby.tables}
        lines |= {t.code: _tournament_lines(t) for t in lobby.tournaments}  # the finished go last
        self._tables.show(lines)
        self._empty.display = not lines
        self._tables.styles.height = "1fr" if lines else 1
        self._people.show(
            {
                p.name: two_lines(p.name, narration.doing_words(p), p.name == own)
                for p in lobby.people
            }
        )
        self._show_tabs()

    def _show_tabs(self) -> None:
        talk = self._chat.conversation
        talk.unread *= self._panes[self.pane] is not self._chat
        chat = f"{_('Chat')} ({talk.unread})" if talk.unread else _("Chat")
        names = _("Tables"), f"{_('Who is on')} ({len(self._server.lobby.people)})", chat
        self._tabs.actions = [
            Action("", name, partial(self.action_pane, number), lit=number == self.pane)
            for number, name in enumerate(names)
        ]

    def watch_pane(self) -> None:
        for number, pane in enumerate(self._panes):
            pane.set_class(number == self.pane, "-shown")
        self._show_tabs()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self.pane = next((n for n, p in enumerate(self._panes) if p.has_focus_within), self.pane)

    def action_pane(self, number: int) -> None:
        self.pane = number
        if self._panes[number] is self._chat:
            self._chat.start_typing()
        else:
            self.set_focus(self._panes[number].query_one(KeyedList))

    def action_next_pane(self, step: int) -> None:
        self.action_pane((self.pane + step) % len(self._panes))

    @on(ChatPanel.Done)
    def _back_to_tables(self) -> None:
        self.action_pane(0)

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        server, key = self._server, event.option_id or ""
        if event.option_list is self._people:
            open_profile(self.app, server, key)
        else:
            go_to(self.app, server, key)

    def action_open(self, game: str, tournament: bool = False) -> None:
        self.app.push_screen(NewTableScreen(self._server, game, tournament=tournament))

    def action_tournament(self) -> None:
        show_form = partial(self.action_open, tournament=True)
        self.app.push_screen(which_game(_("New tournament"), show_form))

    def action_members(self) -> None:
        self.app.push_screen(MembersScreen(self._server))

    def action_code(self) -> None:
        self.app.push_screen(CodePrompt(), self._join)

    def _join(self, code: str | None) -> None:
        if code:
            go_to(self.app, self._server, code)


def go_to(app: App[None], server: Connection, code: str) -> None:
    """A tournament or a table."""
    if tournament := server.tournament(code.upper()):
        app.push_screen(TournamentScreen(server, tournament))
    elif table := server.listed_table(code):
        go_to_table(app, server, table)
    else:
        server.ask_for_table(requests.Join(code))


def go_to_table(app: App[None], server: Connection, table: news.TableState) -> None:
    """A challenge shows its terms first."""
    if table.challenged != server.name:
        server.ask_for_table(requests.Join(table.code))
        return
    answers = [
        Answer("y", _("Accept"), partial(server.ask_for_table, requests.Join(table.code))),
        Answer("n", _("Decline"), partial(server.send, requests.Withdraw(table.code))),
        Answer("escape", _("Later")),
    ]
    title = _("{name} challenges you").format(name=narration.people_words(table))
    terms = joined(narration.game_words(table), narration.pace_words(table))
    app.push_screen(Dialog(title, terms, answers, 0))


class CodePrompt(Modal[str]):
    DEFAULT_CSS = """
    CodePrompt {
        & > Panel { width: 44; }
        Text, LineInput, ButtonBar { margin: 1 1 0 1; }
    }
    """

    def compose(self) -> ComposeResult:
        with Panel(_("The table's code")):
            yield Text(_("Type its five letters, or paste the whole invitation."))
            yield LineInput()
            join = Action(_("Enter"), _("Join"), self._submit, lit=True)
            yield ButtonBar([join, Action(_("Esc"), _("Back"), self.dismiss)])

    @on(Input.Submitted)
    def _submit(self) -> None:
        if words := self.query_one(LineInput).value.replace("/", " ").split():
            self.dismiss(words[-1])
