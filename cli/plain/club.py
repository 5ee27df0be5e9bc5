"""A server's news, and its lobby. To add to it, add an option, a word or a case of `_hear`."""

from contextlib import suppress
from datetime import date
from functools import partial

from tapete.cli.plain.console import LINES_KEPT, Action, Console, GoTo, Options, throw
from tapete.cli.plain.forms import fill_in
from tapete.cli.plain.shared import (
    PlainWaitingRoom,
    SharedSitting,
    TableChanged,
    take_step,
    tell_invitation,
)
from tapete.cli.plain.study import replay
from tapete.client import connection as events
from tapete.client.club import narration, table_terms
from tapete.client.club import tournament_words as words
from tapete.client.club.profile import member_words, profile_lines
from tapete.client.club.steps import Step, tournament_steps
from tapete.client.connection import Connection, Event
from tapete.client.fields import field_values
from tapete.client.figures import ordinal
from tapete.client.games.registry import LISTINGS, game_client, game_title, narrator_of
from tapete.client.i18n import N_, _, sentence
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.core.registry import SPECS
from tapete.core.replay import Replay
from tapete.server.protocol import news, requests

LONG_WAIT = 15  # seconds: after it, a turn is announced


class PlainClub:
    def __init__(self, console: Console, server: Connection, bound_for: str = "") -> None:
        self._console, self._server = console, server
        self._bound_for = bound_for.upper()  # the code that they came with
        self._sitting: SharedSitting | None = None
        self._called_to = ""  # the table of the latest notice
        self._room = ""  # the tournament that they are at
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
            case news.ChatLine(room=room) if self._in_earshot(room):
                self._quote(event)
            case events.Noticed(text, code) if not self._plays_in(code):
                self._call(text, code)
            case events.SeatWaiting(table) if table.code != self._bound_for:
                text = _("Your seat is waiting at table {code}, in a game of {game}.")
                self._call(text.format(code=table.code, game=game_title(table.game)), table.code)
            case events.TurnCame(text, waited) if waited > LONG_WAIT:
                console.say(text)
            case events.Announced(text) | events.Alerted(text):
                console.quote(text)

    def _plays_in(self, tournament: str) -> bool:
        """There, its champions are told after the game's own ending."""
        sitting = self._sitting
        if not (sitting and sitting.table is self._server.table and sitting.tells_champions):
            return False
        return bool(tournament) and sitting.table.state.tournament == tournament

    def _in_earshot(self, room: str) -> bool:
        """The lobby's chat doesn't break into a game."""
        playing = self._server.table or self._console.session.aids
        return room in ("", self._room) or (room == requests.LOBBY_ROOM and not playing)

    def _quote(self, said: news.ChatLine) -> None:
        self._console.quote(_("{name} says: {text}").format(name=said.name, text=said.text))

    def _call(self, text: str, code: str) -> None:
        self._called_to = code or self._called_to
        self._console.tell(f"{text} {_('Type join to go there.')}" if code else text)

    # Words that work anywhere

    def _say(self, text: str) -> None:
        if not 0 < len(text) <= requests.MAX_CHAT:
            raise Refusal("follow it with up to {most} characters", most=requests.MAX_CHAT)
        self._server.send(requests.Say(text, self._room))

    async def _who(self, rest: str = "") -> None:
        people = (await self._server.ask(requests.GetPeople(), news.LobbyState)).people
        self._console.say(*(f"{who.name}: {narration.doing_words(who)}." for who in people))

    async def _mute(self, name: str) -> None:
        """Or hear them again."""
        people = self._server.lobby.people
        person = next((who for who in people if who.name.casefold() == name.casefold()), None)
        if person is None or person.name == self._server.name:
            raise Refusal("follow it with the name of someone else who is on")
        self._server.send(requests.Mute(person.name, not person.muted))
        self._console.say(f"{person.name}: {_('no longer muted') if person.muted else _('muted')}.")

    async def join(self, code: str) -> None:
        """With no code, the table of the latest notice. A challenge tells its terms first."""
        server, code = self._server, code.upper() or self._called_to
        if not code:
            raise Refusal("follow it with a table's code")
        if tournament := server.tournament(code):
            raise GoTo(partial(self._visit, tournament))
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
            self._sitting = None
            await self._console.attempt(partial(self._sit, first))
            if state := self._sitting and self._server.tournament(
                self._sitting.table.state.tournament
            ):
                await self._console.attempt(partial(self._tournament, state))
        await self._console.menu(_("Lobby"), self._lobby_options)

    async def _visit(self, tournament: news.TournamentState) -> None:
        await self._console.attempt(partial(self._tournament, tournament))
        await self.lobby()

    def _lobby_options(self) -> Options[Action]:
        return [
            (_("Join a table"), self._tables),
            (_("New table"), self._new_table),
            (_("Challenge someone"), self._challenge),
            (_("Tournaments"), self._tournaments),
            (_("Who is on"), self._who),
            (_("Leaderboard"), self._leaderboard),
            (_("Members"), self._members),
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
                    await PlainWaitingRoom(console, server, table).run()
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
        """Those who are on come first."""
        server = self._server
        members = (await server.ask(requests.GetClub(), news.ClubState)).members
        people: dict[str, news.Presence | None] = {who.name: who for who in server.lobby.people}
        people |= {each.name: each.presence for each in members if not server.player.guest}
        options = [
            (joined(name, narration.doing_words(presence)), name)
            for name, presence in people.items()
            if name != server.name
        ]
        if not options:
            raise Refusal("nobody else is on")
        await self._new_table(await self._console.choose(_("Whom?"), options))

    async def _new_table(self, challenge: str = "", tournament: bool = False) -> None:
        console, player = self._console, self._server.player
        shared = (game for game in SPECS if SPECS[game].shareable and game_client(game).narrator)
        game = await console.choose(_("Which game?"), [(game_title(each), each) for each in shared])
        away = bool(challenge) and not self._server.presence(challenge)
        terms = table_terms.TableTerms(game, player, challenge, tournament, away)
        setup = terms.setup
        values = await fill_in(
            console,
            game_title(game),
            lambda chosen: [*setup.fields(chosen), *terms.fields(chosen)],
            terms.remembered,
            _("Challenge") if challenge else _("Open"),
        )
        request = terms.request(
            setup.choose(field_values(setup.fields, values)), field_values(terms.fields, values)
        )
        if isinstance(request, requests.Open):
            raise GoTo(partial(self.lobby, request))
        await take_step(console, self._server, Step("", request))

    async def _leaderboard(self) -> None:
        games = [(game_title(game), game) for game in LISTINGS]
        game = await self._console.choose(_("Which game?"), games)
        asked = requests.GetBoard(game, "all", LISTINGS[game].scored, date.today())
        leaders = (await self._server.ask(asked, news.Leaderboard)).leaders
        lines = [
            f"{ordinal(one.place)}: {one.name}, {narration.standing_words(game, one)}."
            for one in leaders
        ]
        self._console.say(*lines or [narration.empty_board_words("all")])

    # Members and tournaments

    async def _members(self) -> None:
        members = (await self._server.ask(requests.GetClub(), news.ClubState)).members
        options = [(joined(each.name, member_words(each)), each.name) for each in members]
        name = await self._console.choose(_("Members"), options)
        self._console.say(name, *await profile_lines(self._server.player, name))

    async def _tournaments(self) -> None:
        console, year = self._console, date.today().year
        while True:
            states = (await self._server.ask(requests.GetClub(), news.ClubState)).tournaments
            options: list[tuple[str, Action]] = [
                (joined(words.dated_title(t), words.status(t)), partial(self._tournament, t))
                for t in states
            ]
            options.append((_("New tournament"), partial(self._new_table, tournament=True)))
            if season := words.season(states, year):
                lines = (f"{ordinal(line.place)}: {line.name}, {line.words}." for line in season)
                options.append((_("Season {year}").format(year=year), partial(console.say, *lines)))
            await console.attempt(await console.choose(_("Tournaments"), options, heard=True))

    async def _tournament(self, state: news.TournamentState) -> None:
        console, server, code = self._console, self._server, state.code
        console.say(
            f"{joined(words.title(state), words.terms(state))}.",
            *words.draw_words(state).splitlines(),
        )
        for said in list(server.chat(code).lines)[-LINES_KEPT:]:
            self._quote(said)
        self._room = code
        try:
            while latest := server.tournament(code) or (state.finished and state):
                count = "" if latest.rounds else f"{words.status(latest)}. "
                question = count + words.what_next(latest, server.name)
                options = self._tournament_options(latest, await self._steps(code))
                await console.attempt(await console.choose(question, options))
        finally:
            self._room = ""

    async def _steps(self, code: str) -> list[Step]:
        members = (await self._server.ask(requests.GetClub(), news.ClubState)).members
        state, names = self._server.tournament(code), [each.name for each in members]
        return list(tournament_steps(state, self._server.name, names)) if state else []

    async def _take(self, code: str, label: str) -> None:
        """As things stand now, since others may have signed up while the list was read."""
        if step := next((each for each in await self._steps(code) if each.label == label), None):
            await take_step(self._console, self._server, step)

    def _tournament_options(
        self, state: news.TournamentState, steps: list[Step]
    ) -> Options[Action]:
        """The first is never one that gives anything up."""
        console, server = self._console, self._server
        options: list[tuple[str, Action]] = [
            (label, partial(self.join if key in state.tables.values() else self._replay, key))
            for key, label in words.games(state, server.name)
        ]
        options += [(step.label, partial(self._take, state.code, step.label)) for step in steps]
        entering = bool(steps) and not state.rounds and steps[0].label != _("Withdraw")
        players = _("Players"), partial(self._tell_bracket, state)
        options.insert(len(options) - len(steps) + entering, players)
        if not state.rounds:
            options.append((_("Invite"), partial(tell_invitation, console, server, state.code)))
        return options

    def _tell_bracket(self, state: news.TournamentState) -> None:
        self._console.say(*words.bracket_lines(self._server.tournament(state.code) or state))

    async def _replay(self, game_id: str) -> None:
        await replay(self._console, await self._server.ask(requests.Recall(game_id), Replay))
