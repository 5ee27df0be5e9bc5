"""Every request from a player's process comes here, and everyone is told who is doing what."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace

from tapete.core.message import Message
from tapete.core.names import read_name
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.table_results import TableSnapshot
from tapete.server.chat import Chat
from tapete.server.clients import Client, Clients
from tapete.server.ipc import ServerEnd
from tapete.server.leaderboards import Leaderboards
from tapete.server.limits import Limits
from tapete.server.log import logger
from tapete.server.protocol import news, requests
from tapete.server.tables import slow_chat
from tapete.server.tables.directory import TableDirectory
from tapete.server.tables.replays import recall
from tapete.server.tables.requests import TableRequests
from tapete.server.tables.shared_table import SharedTable
from tapete.server.tournaments.directory import Tournaments
from tapete.server.tournaments.requests import TournamentRequests

AskAccount = Callable[[requests.AccountQuestion], Awaitable[news.AccountAnswer]]


class Lobby:
    def __init__(self, folder: ServerFolder, limits: Limits) -> None:
        self.limits = limits
        self.clients = Clients(folder)
        self.roster = self.clients.roster
        self.leaderboards = Leaderboards(folder, self.roster)
        self.tables = TableDirectory(folder, limits, self.clients)
        self.chat = Chat()
        self.tournaments = Tournaments(
            folder, limits, self.clients, self.tables, self.leaderboards, self.broadcast
        )
        self._table_requests = TableRequests(self.tables, self.clients, self.chat, limits)
        self._tournament_requests = TournamentRequests(self.tournaments, self.roster, self.chat)
        self._folder = folder
        self._broadcast_due = False
        self.tables.on_change.append(lambda table: self.broadcast())
        self.tables.on_results.append(self._results_stored)

    async def open(self) -> None:
        self.roster.load(self._folder)
        self.leaderboards.open()
        self.tables.load()
        self.tournaments.load()

    async def close(self) -> bool:
        """Returns whether everything is saved."""
        self.tournaments.close()
        for table in self.tables:
            table.stop()
        await self.tables.writer.close()
        self.leaderboards.close()
        await self.clients.flush()
        return not self.tables.writer.unsaved

    async def attend(
        self, account: str, link: ServerEnd, ask_account: AskAccount | None = None
    ) -> None:
        """Answer one player's process for as long as it lives."""
        client = Client(account, link.send)
        await self.clients.add(client)
        self.chat.catch_up(client, [each.code for each in self.tournaments.states()])
        slow_chat.tell_what_waits(self.clients, self.tables, client)
        try:
            async for request in link.requests():
                try:
                    if isinstance(request, requests.Ask):
                        link.send(await self.answer(account, request, ask_account))
                    else:
                        await self._check_storage(account, request)
                        self._take(client, request)
                except Refusal as refusal:
                    client.send(news.Refused(refusal))
                except Exception:
                    logger.exception("error in a request")
                    client.send(news.Refused(Refusal("the server couldn't do that")))
        finally:
            self.clients.remove(client)
            self._table_requests.disconnected(client)
            self.leaderboards.count_later(account)
            self.broadcast()

    async def saved(self, account: str) -> bool:
        """Whether all the account's shared games are on disk."""
        writer = self.tables.writer
        return all(await asyncio.gather(*(writer.saved(t.key) for t in self.tables.of(account))))

    def is_waiting(self, account: str) -> bool:
        """Whether they are at a table where the next step is someone else's."""
        for table in self.tables.of(account):
            if table.attendee(account) and table.is_in(account):
                rivals_turn = table.seat_of(account) not in table.game.to_move
                return rivals_turn if table.playing else bool(table.terms.tournament)
        return False

    def is_engaged(self, account: str) -> bool:
        """Whether a table or a tournament that is not over has a place for them."""
        seated = any(table.rated is None for table in self.tables.of(account))
        return seated or self.tournaments.involves(account)

    def announce(self, words: Message) -> None:
        for client in self.clients:
            client.send(news.Announcement(words))

    async def _check_storage(self, account: str, request: requests.Action) -> None:
        """A game that has begun can always be finished, so only new ones are refused."""
        entering = isinstance(request, requests.SignUp) and request.entering
        if entering or isinstance(request, requests.Open | requests.Rematch | requests.AskPartner):
            await asyncio.to_thread(self._folder.check_storage, account, self.limits.max_storage_mb)

    def _take(self, client: Client, request: requests.Action) -> None:
        if isinstance(request, requests.PeopleRequest):
            self._answer_about_people(client, request)
        elif isinstance(request, requests.TournamentRequest):
            self._tournament_requests.answer(client, request)
        else:
            self._table_requests.answer(client, request)

    async def answer(
        self, account: str, ask: requests.Ask, ask_account: AskAccount | None
    ) -> news.Response:
        try:
            return news.Response(
                ask.number, await self._look_up(account, ask.question, ask_account)
            )
        except Refusal as refusal:
            return news.Response(ask.number, refusal)
        except Exception:
            logger.exception("error in a request")
            return news.Response(ask.number, Refusal("the server couldn't do that"))

    async def _look_up(
        self, account: str, question: requests.Question, ask_account: AskAccount | None
    ) -> news.AnswerValue:
        match question:
            case requests.Recall(game_id):
                return await asyncio.to_thread(recall, self._folder, game_id, account)
            case requests.GetProfile(name):
                return self._profile(name)
            case requests.GetBoard():
                await self.leaderboards.count(account)
                return self.leaderboards.board(question, account)
            case requests.GetPeople():
                return news.LobbyState(tuple(self.presences().values()))
            case requests.GetClub():
                return self._club()
            case _ if ask_account:
                return await ask_account(question)
        raise Refusal("the server couldn't do that")

    def _profile(self, name: str) -> news.Profile:
        guest = any(c.name == name and is_guest(c.account) for c in self.clients)
        account = "" if guest else self.roster.named(name).account
        won = (t for t in self.tournaments.states(past_too=True) if name in (t.champions or ()))
        presence = next((each for each in self.presences().values() if each.name == name), None)
        return news.Profile(name, self.leaderboards.places(account), tuple(won), presence)

    def _club(self) -> news.ClubState:
        presences, tournaments = self.presences(), self.tournaments.states(past_too=True)
        titles = Counter(name for each in tournaments for name in each.champions or ())
        people = sorted(self.roster.members(), key=lambda person: person.name.casefold())
        members = (news.Member(p.name, presences.get(p.account), titles[p.name]) for p in people)
        return news.ClubState(tuple(members), tournaments)

    def _answer_about_people(self, client: Client, request: requests.PeopleRequest) -> None:
        match request:
            case requests.Say(text, room):
                self._say(client, text, room)
                return
            case requests.Hello(name):
                client.name = read_name(name)
                if not is_guest(client.account):
                    self.roster.names[client.account] = client.name
            case requests.Doing(game):
                if not game:  # they may have just finished one
                    self.leaderboards.count_later(client.account)
                client.game = game if game in GAMES else ""
            case requests.Mute(name, muted):
                self.clients.mute(client.account, self.clients.named(name).account, muted)
        self.broadcast()

    def _say(self, client: Client, typed: str, room: str) -> None:
        if not room and (table := self.tables.attended_by(client)):
            if text := self.chat.say(client, typed, [each.client for each in table.attendees]):
                slow_chat.keep_for_the_absent(self.clients, table, client, text)
        elif room in ("", requests.LOBBY_ROOM):
            self.chat.say(client, typed, self.clients, requests.LOBBY_ROOM)
        else:
            self.chat.say(client, typed, self.clients, self.tournaments.find(room).terms.code)

    def _results_stored(self, table: SharedTable, snapshot: TableSnapshot) -> None:
        if snapshot.standings is not None:
            self.leaderboards.note_ratings(table.game.name, table.rating_changes)
            for account in snapshot.entries:
                self.leaderboards.count_later(account)

    # What the lobby shows

    def broadcast(self) -> None:
        """Many changes at once make one piece of news."""
        if not self._broadcast_due:
            self._broadcast_due = True
            asyncio.get_running_loop().call_soon(self._tell_everyone)

    def presences(self) -> dict[str, news.Presence]:
        """What each account that is connected is doing, in order of name."""
        named = [client for client in self.clients if client.name]
        found = {
            client.account: news.Presence(
                client.name, "alone" if client.game else "nothing", client.game
            )
            for client in sorted(named, key=lambda client: (client.name.casefold(), client.game))
        }
        for table in self.tables:
            for client in (attendee.client for attendee in table.attendees):
                presence = news.Presence(client.name, "watching", table.game.name)
                if table.seat_of(client.account) is not None:
                    presence = replace(presence, doing="playing" if table.playing else "waiting")
                found[client.account] = presence
        return found

    def _tell_everyone(self) -> None:
        self._broadcast_due = False
        presences, tournaments = self.presences(), self.tournaments.states()
        states = {table: table.state(None) for table in self.tables if not table.over}
        public = sorted(filter(self._is_listed, states), key=lambda table: bool(table.playing))
        for client in self.clients:
            own = {
                table: replace(state, seat=table.seat_of(client.account))
                for table, state in states.items()
                if table.is_in(client.account) or self._challenges(table, client)
            }
            others = (replace(states[table], deadline=None) for table in public if table not in own)
            people = (
                replace(p, muted=True) if a in client.muted else p for a, p in presences.items()
            )
            lobby = news.LobbyState(tuple(people), (*own.values(), *others), tournaments)
            if client.name and lobby != client.lobby:
                client.lobby = lobby
                client.send(lobby)

    def _is_listed(self, table: SharedTable) -> bool:
        if table.terms.private or table.terms.tournament:  # a tournament lists its own
            return False
        if table.playing or table.attendees:
            return bool(table.attendees)
        people = table.seating.people.values()
        return bool(table.terms.days) or any(self.clients.of(person.account) for person in people)

    @staticmethod
    def _challenges(table: SharedTable, client: Client) -> bool:
        muted = any(person.account in client.muted for person in table.seating.people.values())
        return table.seating.is_challenged(client.account) and not muted
