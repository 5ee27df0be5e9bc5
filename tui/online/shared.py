"""A game at a shared table: its table widget, with chat, the turn clock, and who has dropped."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import on
from textual.binding import Binding
from textual.content import Content

from tapete.client.club import narration, table_status
from tapete.client.club.remote_table import RemoteTable
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _, sentence
from tapete.client.scene import Scene
from tapete.client.words import joined
from tapete.core.registry import SPECS
from tapete.server.protocol import news, requests
from tapete.tui.online.chat import ChatPanel
from tapete.tui.online.flash import flash
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.profile import people_at_table
from tapete.tui.online.tournament import TournamentScreen, celebrate
from tapete.tui.screens.game import GameScreen
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.game_area import GameArea
from tapete.tui.widgets.messages import ConnectionSilent
from tapete.tui.widgets.text import content, styled

READABLE_CHAT_ROWS = 8  # with fewer, each new line shows in the title bar too


class SharedScreen(GameScreen):
    table: RemoteTable
    DEFAULT_CSS = """
    SharedScreen {
        /* In a short window, the chat takes the other panels' room while it is written in. */
        &.-narrow ChatPanel:focus-within { dock: bottom; height: 100%; }
        &.-standard ChatPanel:focus-within { dock: bottom; height: 12; }
        /* Below, a notice would cover the player's own cards, moves and ending. */
        ToastRack { dock: top; align: right top; margin: 1 0 0 0; }
    }
    """
    GIVING_UP = N_("It counts as a loss. If you just leave instead, your seat is kept.")
    BINDINGS = [
        Binding("exclamation_mark", "claim", N_("Claim the game"), key_display="!"),
        Binding("c", "chat", N_("Chat"), id="chat"),
        Binding("a", "again", N_("Rematch"), id="again"),
        Binding("at", "people", N_("People"), key_display="@"),
        Binding("escape", "back", N_("Lobby")),
    ]

    def __init__(self, server: Connection, table: RemoteTable) -> None:
        super().__init__(table, table.state.seat)
        self._server = server
        self._facts = ""

    def first_actions(self) -> tuple[str, ...]:
        return "claim", "chat", *super().first_actions()

    def make_area(self) -> GameArea:
        self.chat = ChatPanel(self._server, self._server.table_chat, self.scene.key("chat"))
        area = GameArea(self.widget, panels=[self.chat])
        area.sidebar_open = self._server.table_chat.typing
        return area

    def on_mount(self) -> None:
        self.hear(news.TableState, lambda state: self._show_state())
        self.hear(news.Noted, self._remarked)
        self.hear(news.ChatLine, self._heard)
        for name in ("scene", "size_class"):
            self.watch(self.widget, name, self._show_state)
        if not self._clocked:
            self.set_interval(0.5 if self.table.state.clock else 1, self._show_badge)

    def seconds(self, scene: Scene[Any]) -> float:
        return table_status.pause(self.table.state, scene, self.app.settings.pace)

    # What the server says

    def _show_state(self) -> None:
        if self.scene.seating != self.seating:
            self.widget.show(replace(self.scene, seating=self.seating))
        self.widget.status = table_status.status(self.table.state, self.scene)
        own_turn = self.scene.can_act and self.scene.view.legal
        self.chat.border_subtitle = content(_("Your turn") if own_turn else "")
        self._show_badge()
        if self.widget.ending_panel.ending:
            self._show_ending()
        self.refresh_bindings()

    @property
    def _clocked(self) -> bool:
        return SPECS[self.table.name].clocked

    @on(ConnectionSilent)
    def _hand_over_to_a_bot(self) -> None:
        if self._clocked and self.scene.can_act:
            self.play(requests.AWAY)

    def _show_badge(self) -> None:
        """As many of the tags as fit, and the first in any case."""
        badge, room = Content(), self.app.size.width * 2 // 5
        talk = self.chat.conversation
        talk.unread *= not self._chat_in_sight
        if talk.unread:
            badge = styled(f" {_('Chat')} ({talk.unread}) ", "on_accent", "accent", bold=True)
            room += badge.cell_length
        for place, words in enumerate(
            table_status.tags(self.table.state, bool(self.scene.view.legal))
        ):
            tag = styled(f" {words} ", words.parts[0].role, words.parts[0].on)
            if not place or badge.cell_length + tag.cell_length <= room:
                badge = tag + badge
        self.title_bar.badge = badge

    @property
    def _chat_in_sight(self) -> bool:
        return self.chat.region.height >= READABLE_CHAT_ROWS or self.chat.has_focus_within

    def _heard(self, said: news.ChatLine) -> None:
        if said.name == self._server.name and not said.room:
            self.chat.conversation.unread = 0
        self._show_badge()
        if not (self._chat_in_sight or said.room) and said.name != self._server.name:
            flash(self.title_bar, f"{said.name}: {said.text}")

    def _remarked(self, noted: news.Noted) -> None:
        flash(self.title_bar, sentence(noted.remark))

    # The ending

    def ending_actions(self) -> Sequence[Action]:
        rematch = Action(self.scene.key("again"), _("Rematch"), self.action_again, lit=True)
        lobby = Action(_("Esc"), _("Lobby"), self.action_back)
        return [rematch, lobby] if self.check_action("again", ()) else [lobby]

    def ended(self) -> None:
        self.area.sidebar_open = self.chat.has_focus_within  # it may be covering the ending
        self._show_ending()
        self.watch(self.widget.ending_panel, "ending", self._show_ending, init=False)
        super().ended()

    def show_facts(self, facts: str) -> None:
        self._facts = facts
        self._show_ending()

    def _show_ending(self) -> None:
        panel, state = self.widget.ending_panel, self.table.state
        facts = joined(narration.rating_words(state), self._facts)
        panel.facts = narration.rematch_words(state, self._server.name) or facts
        self.offer_ending_actions()
        if panel.ending and (by_forfeit := table_status.ending_by_forfeit(state)):
            panel.ending = by_forfeit

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self.table.state
        match action:
            case "again":
                return table_status.may_ask_for_rematch(state)
            case "people" | "claim" if self.chat.has_focus_within:
                return False
            case "claim":
                return table_status.may_claim(state, self.scene)
        return super().check_action(action, parameters)

    def action_chat(self) -> None:
        self.area.sidebar_open = True
        self.title_bar.message = ""
        self.chat.start_typing()

    @on(ChatPanel.Done)
    def _take_keys_back(self) -> None:
        self.set_focus(self.widget)
        self.area.sidebar_open = False
        self.chat.conversation.unread = 0
        self._show_badge()

    def action_people(self) -> None:
        self.app.push_screen(people_at_table(self.app, self._server, self.table.state))

    def action_claim(self) -> None:
        state = self.table.state
        names = ", ".join(state.chairs[seat].name or "" for seat in state.claimable)
        text = _("{name} has kept you waiting, and will lose by forfeit.").format(name=names)
        claim = Answer("y", _("Claim the game"), partial(self._server.send, requests.Claim()))
        self.app.push_screen(Dialog(_("Claim the game?"), text, [claim, Answer("n", _("Wait"))]))

    def action_again(self) -> None:
        self._server.send(requests.Rematch())

    def action_back(self) -> None:
        self.app.go(LobbyScreen(self._server))


class TournamentGameScreen(SharedScreen):
    BINDINGS = [Binding("escape", "back", N_("Tournament"))]

    @property
    def code(self) -> str:
        return self.table.state.tournament

    def ended(self) -> None:
        super().ended()
        self.hear(news.LobbyState, self._celebrate)
        self._celebrate(self._server.lobby)

    def _celebrate(self, lobby: news.LobbyState) -> None:
        celebrate(self, self._server, self.code)

    def ending_actions(self) -> Sequence[Action]:
        return [Action(_("Esc"), _("Tournament"), self.action_back, lit=True)]

    def action_back(self) -> None:
        super().action_back()
        if tournament := self._server.tournament(self.code):
            self.app.push_screen(TournamentScreen(self._server, tournament))
