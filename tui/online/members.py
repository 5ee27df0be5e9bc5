"""The club's memory: its members, the season's table, and every tournament."""

from collections.abc import Iterable
from datetime import date

from textual import events, on, work
from textual.binding import Binding
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import OptionList

from tapete.client.club import tournament_words as words
from tapete.client.club.profile import member_words
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _, sentence
from tapete.core.refusal import Refusal
from tapete.server.protocol import news, requests
from tapete.tui.online.keyed_list import KeyedList, two_lines
from tapete.tui.online.profile import open_profile
from tapete.tui.online.tournament import TournamentScreen
from tapete.tui.screens.page import Page
from tapete.tui.widgets.dialog import Panel


class MembersScreen(Page):
    DEFAULT_CSS = """
    MembersScreen {
        #panes { layout: horizontal; }
        #panes > Panel { width: 1fr; height: 1fr; }
        #panes > Panel:focus-within { border: round $accent; }
        &.-narrow #panes { layout: vertical; }
        &.-large #panes { margin: 1 2; }
    }
    """
    AUTO_FOCUS = "KeyedList"
    BINDINGS = [
        Binding("tab", "app.focus_next", N_("Next panel")),
        Binding("shift+tab", "app.focus_previous", show=False),
    ]

    def __init__(self, server: Connection) -> None:
        super().__init__(_("The club"), server.player.context.club.name)
        self._server = server
        self._members, self._season, self._tournaments = KeyedList(), KeyedList(), KeyedList()
        self._club = news.ClubState((), ())

    def compose_body(self) -> Iterable[Widget]:
        season = _("Season {year}").format(year=date.today().year)
        titles = _("Members"), season, _("Tournaments")
        with Container(id="panes"):
            for title, lines in zip(
                titles, (self._members, self._season, self._tournaments), strict=True
            ):
                with Panel(title):
                    yield lines

    @on(events.ScreenResume)
    def _resumed(self) -> None:
        self._load()

    @work(exclusive=True)
    async def _load(self) -> None:
        try:
            club = self._club = await self._server.ask(requests.GetClub(), news.ClubState)
        except Refusal as refusal:
            self.notify(sentence(refusal), severity="warning")
            return
        own, season = self._server.name, words.season(club.tournaments, date.today().year)
        self._members.show(
            {m.name: two_lines(m.name, member_words(m), bool(m.presence)) for m in club.members}
        )
        self._season.show(
            {
                line.name: two_lines(f"{line.place}. {line.name}", line.words, line.name == own)
                for line in season
            }
        )
        self._tournaments.show(
            {t.code: two_lines(words.dated_title(t), words.status(t)) for t in club.tournaments}
        )

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._tournaments:
            state = self._club.tournaments[event.option_index]
            self.app.push_screen(TournamentScreen(self._server, state))
        else:
            open_profile(self.app, self._server, event.option_id or "")
