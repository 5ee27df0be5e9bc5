"""What a player may ask about tables: opening, joining, leaving, and all that is done at one."""

from tapete.core.message import Message
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import is_guest
from tapete.saves.club.inbox import Notice
from tapete.saves.club.tables import Person
from tapete.server.chat import Chat
from tapete.server.clients import Client, Clients
from tapete.server.limits import Limits
from tapete.server.protocol import news, requests
from tapete.server.tables import slow_chat
from tapete.server.tables.directory import TableDirectory, read_terms
from tapete.server.tables.shared_table import SharedTable


class TableRequests:
    def __init__(
        self, tables: TableDirectory, clients: Clients, chat: Chat, limits: Limits
    ) -> None:
        self._tables = tables
        self._clients = clients
        self._chat = chat
        self._limits = limits

    def answer(self, client: Client, request: requests.TableRequest | requests.SeatRequest) -> None:
        match request:
            case requests.Open():
                self._open(client, request)
            case requests.Join(code):
                self._join(client, self._find(client, code))
            case requests.Leave():
                client.send(news.LeftTable())
                self._leave(client)
            case requests.Withdraw(code):
                self._withdraw(client, self._find(client, code))
            case _ if table := self._tables.attended_by(client):
                self._answer_at_table(client, table, request)

    def _answer_at_table(
        self, client: Client, table: SharedTable, request: requests.SeatRequest
    ) -> None:
        own = table.seat_of(client.account)
        if own is None or (isinstance(request, requests.Play) and request.seat != own):
            raise Refusal("that is not your seat")
        match request, table.playing:
            case requests.Play(seat, turn, move), playing if playing:
                playing.play(seat, turn, move)
            case requests.Claim(), playing if playing:
                playing.claim(own)
            case requests.Rematch(), _ if table.state(None).allows_rematch:
                self._ask_rematch(client, table)
            case requests.Remove(name), _:
                self._remove(client, table, name)
            case requests.ChangeSeat(seat), None if not table.terms.tournament:
                table.seating.move(client.account, seat)
                table.refresh()
            case requests.SwapSeats(one, other), None:
                self._check_is_host(client, table)
                table.seating.swap(one, other)
                table.refresh()
            case requests.Start(), None:
                self._check_is_host(client, table)
                # Nobody is put in a game that they might forfeit without ever seeing it.
                for person in list(table.seating.people.values()):
                    self._lose_seat_unless_kept(table, person.account)
                table.begin()

    def disconnected(self, client: Client) -> None:
        """A phone may fall asleep while it waits for the opener to start, so that seat is kept."""
        cut_from = self._tables.attended_by(client)
        if cut_from and (cut_from.playing or cut_from.game.seats <= 2 or is_guest(client.account)):
            cut_from = None
        self._leave(client, keep_seat=cut_from is not None)
        for table in self._tables.of(client.account):
            if table is not cut_from:
                self._lose_seat_unless_kept(table, client.account)

    def _open(self, client: Client, asked: requests.Open) -> None:
        terms, game = read_terms(asked, self._tables.new_code())
        self._check_may_sit(client, terms.days)
        rival = self._rival_to_challenge(client, asked) if asked.challenge else None
        self._leave(client)
        table = self._tables.add(terms, game)
        table.seating.challenged = rival
        self._join(client, table)

    def _rival_to_challenge(self, client: Client, asked: requests.Open) -> Person:
        """Someone who is not on can be challenged only to a slow game."""
        name, clients = asked.challenge, self._clients
        away = asked.days and not any(each.name == name for each in clients)
        rival = clients.roster.named(name) if away else Person(clients.named(name).account, name)
        if rival.account == client.account:
            raise Refusal("you can't challenge yourself")
        if asked.days and is_guest(rival.account):
            raise Refusal("a guest can't sit at a slow table, which needs an SSH key")
        self._chat.check_may_speak(client)
        return rival

    def _find(self, client: Client, typed: str) -> SharedTable:
        code = typed.strip().upper()
        if not client.code_limit.spend():
            raise Refusal("too many codes at once; wait a moment")
        if table := self._tables.get(code):
            return table
        raise Refusal("there is no table {code}", code=shorten(code))

    def _join(self, client: Client, table: SharedTable, seat: int | None = None) -> None:
        account, seating = client.account, table.seating
        if account in table.removed:
            raise Refusal("you were removed from that table")
        if self._tables.attended_by(client) is table:
            return
        waiting = not (table.playing or table.terms.tournament)
        sits = waiting and seating.seat_of(account) is None and seating.has_room_for(account)
        if sits:
            self._check_may_sit(client, table.terms.days)
            seating.sit(Person(account, client.name), seat)
        elif table.vacancies and not table.is_in(account):
            self._check_may_sit(client, table.terms.days)
        self._leave(client)
        table.welcome(client)
        slow_chat.hand_over(self._clients, table, client)
        if sits or (table.is_in(account) and table.awaits_its_people):
            for person in seating.people.values():
                if table.is_in(person.account) and not table.attendee(person.account):
                    notice = Notice("sat_down", table.game.name, client.name, table.terms.code)
                    self._clients.notify(person.account, notice)
        if not table.playing:
            self._begin_if_ready(table)

    def _begin_if_ready(self, table: SharedTable) -> None:
        """Where it matters who sits where, the opener starts the game."""
        game, people = table.game, table.seating.people.values()
        here = all(table.attendee(person.account) for person in people)
        if table.terms.days:
            ready = not table.seating.free and game.sides == game.seats
        else:
            ready = here and bool(table.terms.tournament or len(people) == game.seats == 2)
        if ready:
            table.begin()

    def _check_may_sit(self, client: Client, days: int) -> None:
        if days and is_guest(client.account):
            raise Refusal("a guest can't sit at a slow table, which needs an SSH key")
        seats = sum(table.is_in(client.account) for table in self._tables.of(client.account))
        if seats >= self._limits.max_tables:
            raise Refusal(
                "you have seats at {most} tables, this server's limit; finish or give up one first",
                most=self._limits.max_tables,
            )

    def _check_is_host(self, client: Client, table: SharedTable) -> None:
        if table.terms.tournament or table.seat_of(client.account) != table.seating.host:
            raise Refusal("only whoever opened the table can do that")

    def _leave(self, client: Client, keep_seat: bool = False) -> None:
        table = self._tables.attended_by(client)
        if table and (attendee := table.attendee(client.account)):
            table.let_go(attendee)
            if keep_seat:
                table.refresh()
            else:
                self._lose_seat_unless_kept(table, client.account)
                self._rematch_if_agreed(table)

    def _lose_seat_unless_kept(self, table: SharedTable, account: str) -> None:
        if not (
            table.playing or table.attendee(account) or self._tables.keeps_seat(table, account)
        ):
            table.seating.stand(account)
        table.refresh()

    def _withdraw(self, client: Client, table: SharedTable) -> None:
        if table.playing or table.terms.tournament:
            raise Refusal("that game has begun; go to its table to give it up")
        if table.seating.is_challenged(client.account):
            for person in table.seating.people.values():
                notice = Notice("declined", table.game.name, client.name)
                self._clients.notify(person.account, notice, keep=True)
            self._tables.discard(table, Message("{name} declined your challenge", name=client.name))
        elif table.seat_of(client.account) is not None:
            table.send_away(client.account, Message("you gave up your seat"))
            table.seating.stand(client.account)
            table.refresh()

    def _remove(self, client: Client, table: SharedTable, name: str) -> None:
        self._check_is_host(client, table)
        here = [Person(each.client.account, each.client.name) for each in table.attendees]
        people = (*table.seating.people.values(), *here)
        account = next((who.account for who in people if who.name == name), client.account)
        if account == client.account:
            raise Refusal("{name} is not here now", name=shorten(name))
        if table.playing and table.seat_of(account) is not None:
            raise Refusal("once the game has begun, only a spectator can be removed")
        if not table.attendee(account):
            self._clients.notify(
                account, Notice("removed", table.game.name, client.name), keep=True
            )
        table.removed.add(account)
        table.send_away(account, Message("you were removed from that table"))
        table.seating.stand(account)
        table.refresh()

    def _ask_rematch(self, client: Client, table: SharedTable) -> None:
        if attendee := table.attendee(client.account):
            attendee.wants_rematch = True
            table.refresh()
            self._rematch_if_agreed(table)

    def _rematch_if_agreed(self, old: SharedTable) -> None:
        """The same seats. If anyone has left, the new table waits, so that others can be asked."""
        seats = {each: old.seat_of(each.client.account) for each in old.attendees}
        players = {each: seat for each, seat in seats.items() if seat is not None}
        if not players or not all(each.wants_rematch for each in players):
            return
        everyone = len(players) == len(old.seating.people)
        moving = list(seats) if everyone else list(players)
        table = self._tables.add_like(old)
        table.removed = old.removed
        for attendee, seat in players.items():
            table.seating.sit(Person(attendee.client.account, attendee.client.name), seat)
        for attendee in moving:
            old.let_go(attendee)
        for attendee in moving:
            table.welcome(attendee.client)
        if everyone:
            table.begin()
        old.refresh()
