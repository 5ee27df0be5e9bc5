"""A server's news, and its lobby. To add to it, add an option, a word or a case of `_hear`."""

from contextlib import suppress
from datetime import date
from functools import partial

from tapete.cli.plain.console import Action, Console, GoTo, Options, throw
from tapete.cli.plain.forms import fill_in
from tapete.cli.plain.shared import SharedSitting, TableChanged, WaitingRoom
from tapete.client import connection as events
from tapete.client.club import narration, table_terms
from tapete.client.connection import Connection, Event
from tapete.client.fields import field_values
from tapete.client.figures import ordinal
from tapete.client.games.registry import LISTINGS, game_client, game_title, narrator_of
from tapete.client.i18n import N_, _, sentence
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.core.registry import SPECS
from tapete.server.protocol import news, requests

LONG_WAIT = 15  # seconds: after it, a turn is announced


class Club:
    def __init__(self, console: Console, server: Connection) -> None:
        self._console, self._server = console, server
        self._sitting: SharedSitting | None = None
        self._called_to = ""  # the table of the latest notice
        self._warning = ""
        self.has_lobby = False
        console.everywhere = {
            N_("say TEXT"): self._say,
            N_("who"): self._who,
            N_("join CODE"): self.join,
            N_("lobby"): lambda rest: throw(GoTo(self.lobby)),
            N_("mute NAME"): self._mute,
        }

    # News

    async def follow(self) -> None:
        """Until the server closes the connection."""
        async for event in self._server.events():
            self._hear(event)
            if self._warning != (warning := self._console.session.warning):
                self._warning = warning
                self._console.tell_of_disk()
            self._console.stir()

    def _hear(self, event: Event) -> None:
        console, server = self._console, self._server
        sitting = self._sitting if self._sitting and self._sitting.table is server.table else None
        match event:
            case news.LobbyState():
                self.has_lobby = True
            case events.Seated(table) if table.view and game_client(table.name).narrator:
                self._sitting = SharedSitting(console, server, table)
            case news.TableState() if sitting:
                sitting.restate(event)
            case news.Refused(refusal) if sitting:
                sitting.refused(refusal)
            case (
                news.Refused(told)
                | news.Noted(told)
                | events.NoSeat(told)
                | events.SentAway(reason=told)
            ):
                console.tell(sentence(told))
            case news.Said(name, text, in_lobby) if self._in_earshot(in_lobby):
                console.quote(_("{name} says: {text}").format(name=name, text=text))
            case events.Noticed(words, code):
                self._call(words, code)
            case events.SeatWaiting(table):
                text = _("Your seat is waiting at table {code}, in a game of {game}.")
                self._call(text.format(code=table.code, game=game_title(table.game)), table.code)
            case events.TurnCame(words, waited) if waited > LONG_WAIT:
                console.say(words)
            case events.Announced(words) | events.Alerted(words):
                console.quote(words)

    def _in_earshot(self, in_lobby: bool) -> bool:
        """The lobby's chat doesn't break into a game."""
        return not (in_lobby and (self._server.table or self._console.session.aids))

    def _call(self, words: str, code: str) -> None:
        self._called_to = code or self._called_to
        self._console.tell(f"{words} {_('Type join to go there.')}" if code else words)

    # Words that work anywhere

    def _say(self, text: str) -> None:
        if not 0 < len(text) <= requests.MAX_CHAT:
            raise Refusal("follow it with up to {most} characters", most=requests.MAX_CHAT)
        self._server.send(requests.Say(text))

    async def _who(self, rest: str = "") -> None:
        people = (await self._server.ask(requests.GetPeople(), news.LobbyState)).people
        self._console.say(*(f"{who.name}: {narration.doing_words(who)}." for who in people))

    async def _mute(self, name: str) -> None:
        """Or hear them again."""
        people = self._server.lobby.people
        person = next((who for who in people if who.name.casefold() == name.casefold()), None)
        if person is None:
            raise Refusal("nobody of that name is on")
        self._server.send(requests.Mute(person.name, not person.muted))
        self._console.say(f"{person.name}: {_('no longer muted') if person.muted else _('muted')}.")

    async def join(self, code: str) -> None:
        """With no code, the table of the latest notice. A challenge tells its terms first."""
        server, code = self._server, code.upper() or self._called_to
        if not code:
            raise Refusal("follow it with a table's code")
        if server.tournament(code):
            raise GoTo(partial(self._tournament, code))
        if table := server.listed_table(code):
            narrator_of(table.game)
        if table and table.challenged == server.name:
            title = _("{name} challenges you").format(name=narration.people_words(table))
            question = joined(title, narration.game_words(table), narration.pace_words(table))
            if not await self._console.confirm(question, _("Accept"), _("Decline")):
                server.send(requests.Withdraw(code))
                return
        raise GoTo(partial(self.lobby, requests.Join(code)))

    # The lobby

    async def lobby(self, first: requests.Open | requests.Join | None = None) -> None:
        if first:
            await self._console.attempt(partial(self._sit, first))
        await self._console.menu(_("Lobby"), self._lobby_options)

    def _lobby_options(self) -> Options[Action]:
        return [
            (_("Join a table"), self._tables),
            (_("New table"), self._new_table),
            (_("Challenge someone"), self._challenge),
            (_("Tournaments"), self._tournaments),
            (_("Who is on"), self._who),
            (_("Leaderboard"), self._leaderboard),
        ]

    async def _sit(self, request: requests.Open | requests.Join) -> None:
        console, server = self._console, self._server
        server.ask_for_table(request)
        try:
            await console.until(lambda: not server.joining)
            while table := server.table:
                if not game_client(table.name).narrator and table.state.stage == "waiting":
                    server.send(requests.Withdraw(table.state.code))
                narrator_of(table.name)
                if self._sitting and self._sitting.table is table:
                    with suppress(TableChanged):
                        await self._sitting.run()
                elif table.state.stage == "waiting":
                    await WaitingRoom(console, server, table).run()
                else:
                    await console.until(lambda: not server.table or server.table.view)
        finally:
            server.leave_table()

    async def _tables(self) -> None:
        own = self._server.name
        tables = sorted(
            self._server.lobby.tables, key=lambda t: t.seat is None and t.challenged != own
        )
        if not tables:
            raise Refusal("no table is open yet")
        options = [
            (
                joined(
                    narration.game_words(t),
                    narration.people_words(t, but=own),
                    narration.table_status(t, own),
                ),
                t.code,
            )
            for t in tables
        ]
        await self.join(await self._console.choose(_("Which table?"), options))

    async def _challenge(self) -> None:
        others = [who for who in self._server.lobby.people if who.name != self._server.name]
        if not others:
            raise Refusal("nobody else is on")
        people = [(joined(who.name, narration.doing_words(who)), who.name) for who in others]
        await self._new_table(await self._console.choose(_("Whom?"), people))

    async def _new_table(self, challenge: str = "", tournament: bool = False) -> None:
        console, player = self._console, self._server.player
        shared = (game for game in SPECS if SPECS[game].shareable and game_client(game).narrator)
        game = await console.choose(_("Which game?"), [(game_title(each), each) for each in shared])
        terms = table_terms.TableTerms(game, player, challenge, tournament)
        setup = game_client(game).setup(game, player, shared=True)
        values = await fill_in(
            console,
            game_title(game),
            lambda chosen: [*setup.fields(chosen), *terms.fields(chosen)],
            terms.remembered,
            _("Open"),
        )
        request = terms.request(
            setup.choose(field_values(setup.fields, values)), field_values(terms.fields, values)
        )
        if isinstance(request, requests.Open):
            raise GoTo(partial(self.lobby, request))
        await self._change_lobby(request)

    async def _change_lobby(self, request: requests.TournamentRequest) -> None:
        before = self._server.lobby.tournaments
        self._server.send(request)
        await self._console.briefly_until(lambda: self._server.lobby.tournaments != before)

    async def _leaderboard(self) -> None:
        games = [(game_title(game), game) for game in LISTINGS]
        game = await self._console.choose(_("Which game?"), games)
        asked = requests.GetBoard(game, "all", LISTINGS[game].scored, date.today())
        leaders = (await self._server.ask(asked, news.Board)).leaders
        lines = [
            f"{ordinal(one.place)}: {one.name}, {narration.standing_words(game, one)}."
            for one in leaders
        ]
        self._console.say(*lines or [narration.empty_board_words("all")])

    # Tournaments

    async def _tournaments(self) -> None:
        def options() -> Options[Action]:
            listed = [
                (
                    joined(narration.game_words(t), narration.tournament_status(t)),
                    partial(self._tournament, t.code),
                )
                for t in self._server.lobby.tournaments
            ]
            return [*listed, (_("New tournament"), partial(self._new_table, tournament=True))]

        await self._console.menu(_("Tournaments"), options)

    async def _tournament(self, code: str) -> None:
        console, server = self._console, self._server
        while state := server.tournament(code):
            status = narration.entrant_status(state, server.name) or narration.tournament_status(
                state
            )
            title = joined(_(narration.SYSTEMS[state.system]), narration.pace_words(state), status)
            await console.attempt(await console.choose(title, self._tournament_options(state)))

    def _tournament_options(self, state: news.TournamentState) -> Options[Action]:
        console, server, code = self._console, self._server, state.code
        send = self._change_lobby
        own, entered = server.name, server.name in state.entrants
        options: list[tuple[str, Action]] = [
            (joined(_("Play") if own in names else _("Watch"), *names), partial(self.join, table))
            for table, names in narration.games_in_play(state, own)
        ]
        if not (state.rounds or entered):
            options.append((_("Sign up"), partial(send, requests.SignUp(code))))
        if not state.rounds and state.organiser == own:
            options.append((_("Begin"), partial(send, requests.StartTournament(code))))
        options.append((_("Players"), partial(console.say, *narration.bracket_lines(state))))
        if not state.rounds and entered:
            options.append((_("Withdraw"), partial(send, requests.SignUp(code, False))))
        if not state.rounds and state.organiser == own:
            options.append((_("Cancel it"), partial(self._cancel, code)))
        return options

    async def _cancel(self, code: str) -> None:
        question = _("Cancel this tournament?")
        if await self._console.confirm(question, _("Cancel it"), _("Keep it"), costly=True):
            await self._change_lobby(requests.CancelTournament(code))
