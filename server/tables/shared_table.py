"""Who sits at a shared table and who watches, from its opening to the end of its game."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from dataclasses import replace as replaced
from functools import partial

from msgspec.structs import replace

from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.record import Seat
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.inbox import Notice
from tapete.saves.club.ratings import RatingChanges
from tapete.saves.club.table_results import FORFEIT, TableSnapshot, store_table
from tapete.saves.club.tables import Person, StoredTable, Terms
from tapete.saves.games.unfinished import new_id, now
from tapete.server.clients import Client, Clients
from tapete.server.disk_writer import DiskWriter
from tapete.server.limits import Limits
from tapete.server.protocol.news import Chair, Noted, TableState, Unseated
from tapete.server.tables.absences import Absences
from tapete.server.tables.cash_game import CashGame, starting_with
from tapete.server.tables.clocked_game import ClockedGame
from tapete.server.tables.outbox import Attendee, Outbox
from tapete.server.tables.seating import SeatPlan
from tapete.server.tables.shared_game import SharedGame
from tapete.server.tables.turn_game import TurnGame


@dataclass(frozen=True, kw_only=True)
class TableServices:
    folder: ServerFolder
    limits: Limits
    clients: Clients
    writer: DiskWriter
    changed: Callable[["SharedTable"], None]  # in a way that the lobby shows
    # Called whenever the table has been written with someone's result in it.
    results_stored: Callable[["SharedTable", TableSnapshot], None]


class SharedTable:
    def __init__(self, services: TableServices, terms: Terms, game: Game) -> None:
        self.terms = terms
        self.game = game
        self.game_id = new_id()
        self.opened = now()
        self.seating = SeatPlan(game.seats)
        self.attendees: list[Attendee] = []
        self.outbox = Outbox(self.saved)
        self.playing: SharedGame | None = None
        self.removed: set[str] = set()  # the accounts that may not come back
        self.arrivals: Absences | None = None  # at a tournament's table, until its game begins
        self.rating_changes: RatingChanges = {}
        self.rated: bool | None = None  # known once the last result is stored
        self._services = services
        self._running: asyncio.Task[None] | None = None
        self._told: TableState | None = None
        self._awaited: set[int] = set()
        self._won_by_forfeit: set[str] = set()

    @property
    def key(self) -> str:
        """For the disk writer, and so for the log."""
        return f"table {self.terms.code}"

    @property
    def over(self) -> bool:
        return self.playing is not None and not self.playing.live

    @property
    def awaits_its_people(self) -> bool:
        """After an interruption, when they may come back at different times."""
        absences = self.playing.absences if self.playing else self.arrivals
        return absences is not None and absences.waiting

    @property
    def vacancies(self) -> int:
        """For those who come once the game has begun."""
        return self.game.engine.vacancies if self.playing and not self.game.full else 0

    def seat_of(self, account: str) -> int | None:
        return self.seating.seat_of(account)

    def is_in(self, account: str) -> bool:
        """Seated, and not yet out of the game."""
        seat = self.seat_of(account)
        return seat is not None and self.game.result(seat) is None

    def attendee(self, account: str) -> Attendee | None:
        return next((each for each in self.attendees if each.client.account == account), None)

    def rivals(self, account: str) -> str:
        own, people = self.game.team(self.seat_of(account) or 0), self.seating.people.items()
        return ", ".join(who.name for seat, who in people if self.game.team(seat) != own)

    # Coming and going

    def welcome(self, client: Client) -> None:
        """The client has a seat by now, or takes a vacancy, or else watches."""
        self.send_away(client.account, Message("this game was opened in another window"))
        attendee = Attendee(client, self.outbox)
        seat = self.seat_of(client.account)
        chair = Chair() if seat is None else self._chair(seat)
        self.attendees.append(attendee)
        self._told = None
        if isinstance(self.playing, CashGame) and self.vacancies and not self.is_in(client.account):
            seat = self.game.seats
            self.seating.people[seat] = Person(client.account, client.name)
            self.playing.seat(self.seating.people[seat])
        self.refresh()
        if self.playing:
            attendee.watch(self.playing, seat)
        if seat is None and self.playing and not self.terms.tournament:
            attendee.tell(Noted(Message("every seat is taken, so you are watching")))
        elif chair.sitting_out:
            attendee.tell(Noted(Message("you sat out while you were away")))
        elif chair.bot:
            attendee.tell(Noted(Message("a bot played your seat while you were away")))

    def let_go(self, attendee: Attendee) -> None:
        attendee.leave()
        self.attendees.remove(attendee)

    def send_away(self, account: str, reason: Message) -> None:
        if attendee := self.attendee(account):
            self.let_go(attendee)
            attendee.client.send(Unseated(reason))

    # The game

    def begin(self) -> None:
        people = self.seating.people
        if self.game.engine.open_ended:  # the opener comes first, and no seat is left for a bot
            self.game, host = starting_with(len(people), self.game), self.seating.host or 0
            people = dict(enumerate(people[s] for s in sorted(people, key=lambda s: (s < host, s))))
        seats = tuple(
            Seat(name=people[seat].name) if seat in people else Seat(bot=self.terms.level)
            for seat in range(self.game.seats)
        )
        record = replace(self.game.record(), id=self.game_id, seats=seats, started=now())
        self.resume(StoredTable(self.terms, {s: who.account for s, who in people.items()}, record))

    def resume(self, stored: StoredTable) -> None:
        record = stored.record
        people = {s: Person(who, record.seats[s].name or "") for s, who in stored.people.items()}
        self.seating = SeatPlan(len(record.seats), people)
        self.game, self.game_id = Game(record), record.id or self.game_id
        if self.arrivals:
            self.arrivals.close()
        turns = CashGame if self.game.engine.open_ended else TurnGame
        kind = ClockedGame if self.game.spec.clocked else turns
        self.playing = kind(stored, self.game, self._services.limits, self)
        self._running = asyncio.create_task(self.playing.run())
        self.game_moved()
        for attendee in self.attendees:
            attendee.watch(self.playing, self.seat_of(attendee.client.account))

    def close(self) -> None:
        if self._running:
            self._running.cancel()
        if timed := self.playing or self.arrivals:
            timed.close()

    def stop(self) -> None:
        """The server is stopping, and the table's clock with it."""
        if self.playing and not self.over:
            self._store(self.playing.snapshot(self.playing.stopped_clock()))
        self.close()

    def game_moved(self) -> None:
        assert self.playing is not None
        self._store(self.playing.snapshot())
        self.refresh()

    def _store(self, snapshot: TableSnapshot) -> None:
        self._won_by_forfeit = {
            account for account, e in snapshot.entries.items() if e.won and e.reason == FORFEIT
        }
        job = partial(store_table, self._services.folder, snapshot)
        self._services.writer.write(self.key, job, partial(self._stored, snapshot))

    def _stored(self, snapshot: TableSnapshot, changes: RatingChanges | None) -> None:
        if snapshot.standings is not None:
            self.rating_changes, self.rated = changes or {}, changes is not None
        if snapshot.entries:
            self._services.results_stored(self, snapshot)
            self.refresh()

    async def saved(self) -> None:
        await self._services.writer.saved(self.key)

    def remark(self, message: Message) -> None:
        for attendee in self.attendees:
            attendee.tell(Noted(message))

    # Telling everyone

    def refresh(self) -> None:
        """Take stock of who is here, and tell everyone if anything has changed."""
        if self.playing:
            self._take_attendance(self.playing)
        elif self.arrivals:
            people = self.seating.people
            here = {seat for seat, who in people.items() if self.attendee(who.account)}
            self.arrivals.update(here, people.keys() - here, gone=set())
        state = self.state(None)
        if state != self._told:
            before, self._told = self._told, state
            for attendee in self.attendees:
                attendee.tell(replaced(state, seat=self.seat_of(attendee.client.account)))
            if not before or replaced(before, deadline=state.deadline) != state:
                self._services.changed(self)

    def _take_attendance(self, playing: SharedGame) -> None:
        clients = self._services.clients
        live = {seat: self.seating.people[seat].account for seat in playing.live}
        away = {seat for seat, account in live.items() if not self.attendee(account)}
        # A guest who disconnects can't prove who they were.
        playing.attend(away, {s for s in away if is_guest(live[s]) and not clients.of(live[s])})
        awaited = away.intersection(self.game.to_move) - playing.stand_ins
        # Someone who has just walked away on their own turn knows that it is theirs.
        for seat in awaited - self._awaited:
            notice = Notice("your_turn", self.game.name, self.rivals(live[seat]), self.terms.code)
            clients.notify(live[seat], notice)
        self._awaited = set(self.game.to_move)

    def state(self, account: str | None) -> TableState:
        timed = self.playing or self.arrivals
        people, seating = [each.client for each in self.attendees], self.seating
        return TableState(
            code=self.terms.code,
            game=self.game.name,
            variant=self.game.variant,
            stage="over" if self.over else "playing" if self.playing else "waiting",
            chairs=tuple(map(self._chair, range(self.game.seats))),
            teams=tuple(map(self.game.team, range(self.game.seats))),
            seat=self.seat_of(account) if account else None,
            host=None if self.terms.tournament else seating.host,
            level=self.terms.level,
            private=self.terms.private,
            clock=self.terms.clock,
            days=self.terms.days,
            tournament=self.terms.tournament,
            challenged=seating.challenged.name if seating.challenged else "",
            spectators=tuple(who.name for who in people if self.seat_of(who.account) is None),
            deadline=timed.deadline if timed else None,
            paused=bool(self.playing and self.playing.paused),
            rematch=tuple(each.client.name for each in self.attendees if each.wants_rematch),
            rated=self.rated,
            cash=self.game.engine.open_ended,
            vacancies=self.vacancies,
            unsaved=self.key in self._services.writer.unsaved,
        )

    def _chair(self, seat: int) -> Chair:
        person, playing = self.seating.people.get(seat), self.playing
        if person is None:
            return Chair(bot=self.terms.level if playing else None)
        away = not self.attendee(person.account)
        if playing is None:
            needed = not self.seating.free and (not self.terms.days or seat == self.seating.host)
            return Chair(person.name, away=away, awaited=away and needed)
        return Chair(
            person.name,
            bot=self.terms.level if seat in playing.stand_ins - playing.sitting_out else None,
            sitting_out=seat in playing.sitting_out,
            away=away and (self.over or seat in playing.live),
            awaited=away and (seat in self.game.to_move or seat in playing.stand_ins),
            left=self.game.engine.open_ended and seat not in playing.live,
            overdue=seat in playing.overdue,
            forfeited=seat in playing.forfeits,
            won_by_forfeit=person.account in self._won_by_forfeit,
            rating=self.rating_changes.get(person.account),
        )
