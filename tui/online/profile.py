"""Another player: how they stand, and what can be done about them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual import on
from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from tapete.client.club.narration import doing_words, standing_words
from tapete.client.connection import Connection
from tapete.client.games.registry import game_title
from tapete.client.i18n import _, sentence
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.server.protocol import news, requests
from tapete.tui.online.keyed_list import KeyedList
from tapete.tui.online.new_table import NewTableScreen, which_game
from tapete.tui.widgets.dialog import Answer, Dialog, Modal, Panel
from tapete.tui.widgets.text import content, styled


def open_profile(app: App[Any], server: Connection, name: str) -> None:
    app.run_worker(_open_profile(app, server, name), group="profile", exclusive=True)


async def _open_profile(app: App[Any], server: Connection, name: str) -> None:
    screen = app.screen
    try:
        profile = await server.ask(requests.GetProfile(name), news.Profile)
    except Refusal as refusal:
        app.notify(sentence(refusal), severity="warning")
        return
    person = server.presence(name)
    lines = [styled(doing_words(person) if person else _("not connected"), "muted"), Content()]
    lines += [_standing(game, leader) for game, leader in profile.games.items()]
    lines += [] if profile.games else [content(_("No finished games yet."))]
    answers = [*_answers(app, server, name), Answer("escape", _("Back"))]
    if app.screen is screen:
        app.push_screen(Dialog(name, Content("\n").join(lines), answers))


def _standing(game: str, leader: news.Leader) -> Content:
    return styled(f"{game_title(game):10} ", bold=True) + content(standing_words(game, leader))


def _answers(app: App[Any], server: Connection, name: str) -> Iterable[Answer]:
    person, table = server.presence(name), server.table
    if name == server.name:
        return
    if person and not table:
        yield Answer("c", _("Challenge"), partial(_challenge, app, server, name))
    if person:
        mute = partial(server.send, requests.Mute(name, not person.muted))
        yield Answer("m", _("Unmute") if person.muted else _("Mute"), mute)
    hosting = table and table.state.seat is not None and table.state.seat == table.state.host
    if table and hosting and (table.state.stage == "waiting" or name in table.state.spectators):
        yield Answer("r", _("Remove from the table"), partial(server.send, requests.Remove(name)))


def _challenge(app: App[Any], server: Connection, name: str) -> None:
    def show_form(game: str) -> None:
        app.push_screen(NewTableScreen(server, game, challenge=name))

    app.push_screen(which_game(_("Challenge {name}").format(name=name), show_form))


class PeopleAtTable(Modal[None]):
    """The players and the spectators. Choosing one opens their profile."""

    DEFAULT_CSS = "PeopleAtTable { & > Panel { width: 44; } KeyedList { height: auto; } }"

    def __init__(self, server: Connection, state: news.TableState) -> None:
        super().__init__()
        self._server = server
        roles = {chair.name: _("player") for chair in state.chairs if chair.name}
        roles |= dict.fromkeys(state.spectators, _("spectator"))
        self._list = KeyedList()
        self._list.show({name: content(joined(name, role)) for name, role in roles.items()})

    def compose(self) -> ComposeResult:
        with Panel(_("At this table")):
            yield self._list

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        self.dismiss()
        open_profile(self.app, self._server, event.option_id or "")
