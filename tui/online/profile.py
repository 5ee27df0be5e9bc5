"""Another player: how they stand, and what can be done about them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.app import App
from textual.content import Content

from tapete.client.club.profile import profile_lines
from tapete.client.connection import Connection
from tapete.client.i18n import _, sentence
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.server.protocol import news, requests
from tapete.tui.online.new_table import NewTableScreen, which_game
from tapete.tui.online.steps import StepPicker
from tapete.tui.widgets.dialog import Answer, Dialog
from tapete.tui.widgets.text import content


def open_profile(app: App[Any], server: Connection, name: str) -> None:
    app.run_worker(_open_profile(app, server, name), group="profile", exclusive=True)


async def _open_profile(app: App[Any], server: Connection, name: str) -> None:
    screen = app.screen
    try:
        lines = map(content, await profile_lines(server.player, name))
    except Refusal as refusal:
        app.notify(sentence(refusal), severity="warning")
        return
    answers = [*_answers(app, server, name), Answer("escape", _("Back"))]
    if app.screen is screen:
        app.push_screen(Dialog(name, Content("\n").join(lines), answers))


def _answers(app: App[Any], server: Connection, name: str) -> Iterable[Answer]:
    person, table = server.presence(name), server.table
    if name == server.name:
        return
    if not table and (person or not server.player.guest):
        label = _("Challenge") if person else _("Challenge to a slow game")
        yield Answer("c", label, partial(_challenge, app, server, name))
    if person:
        mute = partial(server.send, requests.Mute(name, not person.muted))
        yield Answer("m", _("Unmute") if person.muted else _("Mute"), mute)
    hosting = table and table.state.seat is not None and table.state.seat == table.state.host
    if table and hosting and (table.state.stage == "waiting" or name in table.state.spectators):
        yield Answer("r", _("Remove from the table"), partial(server.send, requests.Remove(name)))


def _challenge(app: App[Any], server: Connection, name: str) -> None:
    def show_form(game: str) -> None:
        app.push_screen(NewTableScreen(server, game, challenge=name))

    app.push_screen(
        which_game(
            _("Challenge {name}").format(name=name), show_form, slow=not server.presence(name)
        )
    )


def people_at_table(app: App[Any], server: Connection, state: news.TableState) -> StepPicker:
    roles = {chair.name: _("player") for chair in state.chairs if chair.name}
    roles |= dict.fromkeys(state.spectators, _("spectator"))
    people = {
        joined(name, role): partial(open_profile, app, server, name) for name, role in roles.items()
    }
    return StepPicker(_("At this table"), people)
