"""One tournament: signing up, and then its bracket and the games to play or watch."""

from collections.abc import Iterable
from functools import partial

from textual import on
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from tapete.client.club import narration
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _
from tapete.client.words import joined
from tapete.server.protocol import news, requests
from tapete.tui.online.bracket import knockout_tree, round_robin_table
from tapete.tui.online.invitation import Invitation, InvitationDialog
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.screens.page import Page
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Answer, Dialog, Panel
from tapete.tui.widgets.text import Text, content, styled


class TournamentScreen(Page):
    DEFAULT_CSS = """
    TournamentScreen {
        align-horizontal: center;
        #status { height: 2; text-align: center; text-style: bold; content-align: center middle; }
        #panes { layout: horizontal; }
        #results { width: 1fr; height: 100%; }
        #results > VerticalScroll { height: 1fr; align: center middle; }
        #results Text { width: auto; text-wrap: nowrap; }
        #games { width: 28; height: 100%; }
        &.-large #panes { margin: 0 4 1 4; }
        &.-large #games { width: 44; }
        &.-narrow #panes { layout: vertical; }
        &.-narrow #results { height: 1fr; }
        &.-narrow #games { width: 100%; height: 4; }
    }
    """
    AUTO_FOCUS = "KeyedList"
    BINDINGS = [
        Binding("s", "sign_up", show=False),
        Binding("i", "invite", show=False),
        Binding("b", "begin", show=False),
        Binding("x", "cancel", show=False),
        Binding("pageup", "scroll_results(-1)", N_("Scroll"), key_display="PgUp PgDn"),
        Binding("pagedown", "scroll_results(1)", show=False),
    ]

    def __init__(self, server: Connection, code: str) -> None:
        super().__init__(_("Tournament"))
        self._server = server
        self._code = code
        self._status, self._results = Text(id="status"), Text(classes="may-shorten")
        self._scroll = VerticalScroll(self._results, can_focus=False)
        self._games, self._buttons = KeyedList(), ButtonBar()

    @property
    def _state(self) -> news.TournamentState | None:
        return self._server.tournament(self._code)

    def compose_body(self) -> Iterable[Widget]:
        yield self._status
        with Container(id="panes"):
            with Panel(_("Players"), id="results"):
                yield self._scroll
            with Panel(_("Being played"), id="games"):
                yield self._games
        yield self._buttons

    def on_mount(self) -> None:
        self.hear(news.LobbyState, lambda lobby: self._show())
        self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def _show(self) -> None:
        state, own = self._state, self._server.name
        self._buttons.actions = list(self._actions())
        self.refresh_bindings()
        if state is None:
            self._status.text = _("This tournament was cancelled.")
            return
        system, pace = _(narration.SYSTEMS[state.system]), narration.pace_words(state)
        self.title_bar.details = joined(system, narration.game_words(state), pace)
        self._status.text = self._what_next(state)
        self.query_one("#games").display = bool(state.tables)
        if not state.rounds:
            names = (styled(name, "accent" if name == own else None) for name in state.entrants)
            self._results.text = Content("\n").join(names)
        elif state.system == "knockout":
            self._results.text = knockout_tree(state, own, self._scroll.size.width - 1)
        else:
            self._results.text = round_robin_table(state, own)
        self._games.show(self._game_lines(state))

    def _what_next(self, state: news.TournamentState) -> str:
        own = self._server.name
        if state.rounds:
            return narration.entrant_status(state, own) or narration.tournament_status(state)
        if state.organiser == own:
            return _("Others sign up from the lobby. Begin when they are all in.")
        begins = _("It begins when {name} says so.").format(name=state.organiser)
        return f"{begins}\n{narration.pace_words(state)}"

    def _game_lines(self, state: news.TournamentState) -> dict[str, Content]:
        own = self._server.name
        return {
            code: content(joined(_("Play") if own in names else _("Watch"), " – ".join(names)))
            for code, names in narration.games_in_play(state, own)
        }

    def _actions(self) -> Iterable[Action]:
        if self.check_action("sign_up", ()):
            label = _("Withdraw") if self._entered else _("Sign up")
            yield Action("s", label, self.action_sign_up, lit=not self._entered)
            yield Action("i", _("Invite"), self.action_invite)
        if self.check_action("begin", ()):
            yield Action("b", _("Begin"), self.action_begin)
            yield Action("x", _("Cancel it"), self.action_cancel)

    @property
    def _entered(self) -> bool:
        return self._state is not None and self._server.name in self._state.entrants

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self._state
        if action not in {"sign_up", "invite", "begin", "cancel"}:
            return action != "scroll_results" or self._scroll.max_scroll_y > 0
        if state is None or state.rounds:
            return False
        return action in {"sign_up", "invite"} or state.organiser == self._server.name

    @on(OptionList.OptionSelected)
    def _go_to_table(self, event: OptionList.OptionSelected) -> None:
        self._server.ask_for_table(requests.Join(event.option_id or ""))

    def action_sign_up(self) -> None:
        self._server.send(requests.SignUp(self._code, not self._entered))

    def action_invite(self) -> None:
        invitation = Invitation.to_join(self._server.player.context, self._code)
        self.app.push_screen(InvitationDialog(_("Invite a friend"), invitation))

    def action_begin(self) -> None:
        self._server.send(requests.StartTournament(self._code))

    def action_cancel(self) -> None:
        cancel = partial(self._server.send, requests.CancelTournament(self._code))
        answers = [Answer("y", _("Cancel it"), cancel), Answer("n", _("Keep it"))]
        self.app.push_screen(Dialog(_("Tournament"), _("Cancel this tournament?"), answers))

    def action_scroll_results(self, pages: int) -> None:
        self._scroll.scroll_relative(y=pages * self._scroll.size.height, animate=False)
