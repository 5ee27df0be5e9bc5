"""One tournament: signing up, then its bracket, its games and its champions."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Container
from textual.widget import Widget
from textual.widgets import OptionList

from tapete.client.club import tournament_words as words
from tapete.client.club.invitation import JoinLink
from tapete.client.club.steps import tournament_steps
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _, sentence
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.club.accounts import is_guest
from tapete.server.protocol import news, requests
from tapete.themes.sprites import sprite
from tapete.tui.look import look_of
from tapete.tui.online.bracket import Bracket
from tapete.tui.online.chat import ChatPanel
from tapete.tui.online.flash import flash
from tapete.tui.online.invitation import InvitationDialog
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.online.steps import take_step
from tapete.tui.screens.page import Page
from tapete.tui.screens.replay import ReplayScreen
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Dialog, Panel
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.text import Text, content, styled


class Celebration(Dialog):
    DEFAULT_CSS = """
    Celebration {
        & > Panel { width: 64; }
        Center { margin-top: 1; }
        Text { text-align: center; }
    }
    .-compact Celebration Center { display: none; }
    """
    SCOPED_CSS = False

    def __init__(self, state: news.TournamentState) -> None:
        text = styled(words.names_words(state.champions or ()), "accent", bold=True)
        if state.system == "knockout" and len(state.pairings[-1].players) == 2:
            text += styled(f"\n{words.result_words(state, state.pairings[-1])}", "muted")
        super().__init__(words.title(state), text)
        self._banner = words.champions_title(state)

    def compose(self) -> ComposeResult:
        with Panel(self._heading):
            yield Center(PictureWidget(sprite("trophy", look_of(self).ink)))
            yield from (Banner(self._banner), Text(self._text), self._bar)


def celebrate(screen: Page, server: Connection, code: str) -> None:
    """Once, for whoever is at a tournament or its last table as it ends."""
    state = server.tournament(code)
    if state and state.champions and screen.is_active and code not in server.celebrated:
        server.celebrated.add(code)
        screen.app.clear_notifications()
        screen.app.push_screen(Celebration(state))


class TournamentScreen(Page):
    DEFAULT_CSS = """
    TournamentScreen {
        #status { text-align: center; text-style: bold; }
        #panes { layout: vertical; }
        #results { width: 1fr; height: 1fr; }
        #draw { color: $muted; text-align: center; }
        #side { layout: horizontal; height: 6; }
        #side > Panel { width: 1fr; height: 1fr; }
        &.-narrow #side { layout: vertical; height: auto; }
        &.-narrow #side > #games { height: 4; }
        &.-narrow #side > ChatPanel { height: 5; }
        &.-upright #side > #games { height: 5; }
        &.-compact #side > ChatPanel { display: none; }
        &.-compact.-typing #side > ChatPanel { display: block; height: 8; }
        &.-large #status, &.-large > ButtonBar { margin: 1 0; }
        &.-large #panes { layout: horizontal; margin: 0 2; }
        &.-large #side { layout: vertical; width: 26%; min-width: 36; height: 100%; }
    }
    """
    AUTO_FOCUS = "KeyedList"
    BINDINGS = [
        Binding("c", "chat", N_("Chat")),
        Binding("pageup", "scroll_results(-1)", N_("Scroll"), key_display="PgUp PgDn"),
        Binding("pagedown", "scroll_results(1)", show=False),
    ]

    def __init__(self, server: Connection, state: news.TournamentState) -> None:
        super().__init__(words.title(state), words.terms(state))
        self._server, self._state, self.code = server, state, state.code
        self._members: list[str] = []
        self._status, self._draw = Text(id="status"), Text(id="draw")
        self._bracket = Bracket(state, server.name)
        self._games, self._buttons = KeyedList(), ButtonBar()
        self._chat = ChatPanel(server, server.chat(state.code), "c")
        self._chat.conversation.typing = False
        if server.tournament(state.code) is None:
            self._chat.display = False

    def compose_body(self) -> Iterable[Widget]:
        yield self._status
        with Container(id="panes"):
            with Panel(_("Players"), id="results"):
                yield from (self._bracket, self._draw)
            with Container(id="side"):
                with Panel(_("Games"), id="games"):
                    yield self._games
                yield self._chat
        yield self._buttons

    def on_mount(self) -> None:
        self.hear(news.LobbyState, self._follow)
        self.hear(news.ChatLine, self._heard)
        self.watch(self._bracket, "virtual_size", self.refresh_bindings)
        self._show()
        if self._state.side_size > 1 and not self._state.rounds:
            self._find_members()

    @work
    async def _find_members(self) -> None:
        with suppress(Refusal):  # those who have signed up can still be asked
            club = await self._server.ask(requests.GetClub(), news.ClubState)
            self._members = [member.name for member in club.members]
            self._show()

    def _follow(self, lobby: news.LobbyState) -> None:
        before = self._state
        self._state = self._server.tournament(self.code) or before
        self._show()
        if before.table_of(self._server.name) != self._state.table_of(self._server.name):
            self.app.clear_notifications()  # the call to that table would cover its button
        if before.champions is None:
            celebrate(self, self._server, self.code)

    def _heard(self, said: news.ChatLine) -> None:
        if said.room == self.code and not self._chat.region:
            flash(self.title_bar, f"{said.name}: {said.text}")

    def _show(self) -> None:
        state, own = self._state, self._server.name
        cancelled = not (state.finished or self._server.tournament(state.code))
        next_step = words.what_next(state, own)
        self._status.text = _("This tournament was cancelled.") if cancelled else next_step
        self._buttons.actions = [] if cancelled else list(self._actions())
        notes = () if state.rounds else (words.rules(state), words.draw_words(state))
        self._draw.text = "\n".join(filter(None, notes))
        self._draw.display = bool(self._draw.text)
        self._bracket.show(state)
        games = {key: content(label) for key, label in words.games(state, own)}
        fresh = next(iter(games), None) not in [option.id for option in self._games.options[:1]]
        self._games.show(games)
        if fresh and games:  # so that Enter goes to a game that has just become ready
            self._games.highlighted = 0
        self.query_one("#games").display = bool(games)

    def _actions(self) -> Iterable[Action]:
        if table := self._state.table_of(self._server.name):
            play = partial(self._server.ask_for_table, requests.Join(table))
            yield Action("p", _("Play"), play, lit=True)
        on = (person.name for person in self._server.lobby.people if not is_guest(person.name))
        for step in tournament_steps(self._state, self._server.name, [*on, *self._members]):
            yield Action(step.key, step.label, partial(take_step, self.app, self._server, step))
        if not self._state.rounds:
            yield Action("i", _("Invite"), self._invite)

    def on_key(self, event: events.Key) -> None:
        action = next((each for each in self._buttons.actions if each.key == event.key), None)
        if action and not self._chat.has_focus_within:
            event.stop()
            action.run()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "chat":
            return self._server.tournament(self.code) is not None
        return action != "scroll_results" or (
            self._bracket.max_scroll_y > 0 and not self.app.tapping
        )

    @on(OptionList.OptionSelected)
    def _game_chosen(self, event: OptionList.OptionSelected) -> None:
        if (key := event.option_id or "") in self._state.tables.values():
            self._server.ask_for_table(requests.Join(key))
        else:
            self._replay(key)

    @work(exclusive=True, group="replay")
    async def _replay(self, game_id: str) -> None:
        try:
            replay = await self._server.ask(requests.Recall(game_id), Replay)
        except Refusal as refusal:
            self.notify(sentence(refusal), severity="warning")
        else:
            self.app.push_screen(ReplayScreen(replay))

    def _invite(self) -> None:
        invitation = JoinLink.to_join(self._server.player.context, self.code)
        self.app.push_screen(InvitationDialog(_("Invite a friend"), invitation))

    def action_chat(self) -> None:
        self.add_class("-typing")
        self._chat.start_typing()

    @on(ChatPanel.Done)
    def _take_keys_back(self) -> None:
        self.remove_class("-typing")
        self.set_focus(self._games)

    def action_scroll_results(self, pages: int) -> None:
        self._bracket.scroll_relative(y=pages * self._bracket.size.height, animate=False)
