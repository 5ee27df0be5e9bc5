"""A game's own screen at a shared table: with chat, the turn clock, and who has dropped."""

from functools import cache
from math import ceil
from time import monotonic
from typing import TYPE_CHECKING, Any

from textual.binding import Binding

from tapete.tui.listing import game_part
from tapete.tui.screens.game import PACES, GameScreen
from tapete.tui.screens.room.chat import Chat
from tapete.tui.screens.room.lobby import LobbyScreen
from tapete.tui.ssh.messages import Rematch
from tapete.tui.ssh.remote_table import RemoteTable
from tapete.tui.widgets.canvas import Canvas
from tapete.tui.words import N_, _, ngettext

if TYPE_CHECKING:
    from tapete.tui.ssh.app import RoomApp

LONGEST_PAUSE = 4.0  # others are waiting
CHAT_SECONDS = 12
HURRY_SECONDS = 10


class SharedScreen(GameScreen[Any]):
    """Goes in front of a game's screen class: see `shared_screen`."""

    app: "RoomApp"
    table: RemoteTable
    AGAIN = N_("Rematch")
    BACK = N_("Lobby")
    BINDINGS = [
        Binding("c", "chat", N_("Chat")),
        Binding("a", "again", AGAIN, id="again"),
        Binding("escape", "back", BACK),
    ]

    def on_mount(self) -> None:
        self.set_interval(0.5, self.title_bar.redraw)  # for the clock; it sends only what changes

    def pause(self, shown: Any, coming: Any) -> float:
        # A person takes their own time to move, and needs no pretended thought.
        if any(self.table.state.chairs[seat].bot is None for seat in shown.to_move):
            return 0.0
        longest = LONGEST_PAUSE / (PACES[self.app.settings.pace] or 1)
        return min(super().pause(shown, coming), longest)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "again" and self.table.state.stage != "over":
            return False
        return action == "chat" or (
            action != "new_game" and super().check_action(action, parameters)
        )

    def paint_heading(self, canvas: Canvas) -> None:
        if self.app.warning:
            super().paint_heading(canvas)
            return
        title, _details = self.heading()
        room = canvas.region.shrink((0, 1, 0, canvas.text(1, 0, title, "accent", bold=True) + 2))
        if seconds := self._seconds_left():
            hurry = seconds <= HURRY_SECONDS and bool(self.view.legal)
            colours = ("on_accent", "bad") if hurry else ("text", "panel_raised")
            clock = f" {seconds // 60}:{seconds % 60:02} "
            room = room.shrink(
                (0, canvas.line(room, 0, clock, *colours, align="right").width + 1, 0, 0)
            )
        canvas.line(room, 0, *self._news(), align="left")

    def _seconds_left(self) -> int:
        state = self.table.state
        return min(max(ceil(state.deadline - monotonic()), 0), state.clock) if state.deadline else 0

    def _news(self) -> tuple[str, str]:
        """The one thing most worth the title bar, and its colour."""
        table, state = self.table, self.table.state
        if table.chat and monotonic() - table.heard_at < CHAT_SECONDS:
            return f"{table.chat[-1].name}: {table.chat[-1].text}", "lit"
        if state.rematch and self.playing:
            return _("{name} wants a rematch.").format(name=state.rematch), "good"
        if away := next((chair for chair in state.chairs if chair.away), None):
            if state.stage == "over":
                return _("{name} has left.").format(name=away.name), "muted"
            if away.bot:
                return _("{name} is away; a bot is playing the seat.").format(name=away.name), "bad"
            return _("{name} has dropped; the seat is kept for them.").format(name=away.name), "bad"
        words = [_("Table {code}").format(code=state.code)]
        if not self.playing:
            words.append(_("you are watching"))
        elif count := state.spectators:
            words.append(
                ngettext("{count} spectator", "{count} spectators", count).format(count=count)
            )
        return " · ".join(words), "muted"

    def action_chat(self) -> None:
        self.app.push_screen(Chat(self.table))

    def action_again(self) -> None:
        self.table.send(Rematch())

    def action_back(self) -> None:
        self.app.go(LobbyScreen())


def shared_screen(table: RemoteTable) -> SharedScreen:
    return _shared_class(table.name)(table, table.state.seat)


@cache
def _shared_class(game: str) -> type[SharedScreen]:
    return type(f"Shared{game.title()}", (SharedScreen, game_part(game, "screen")), {})
