"""All the shared tables: opening and finding them, keeping them on disk, and clearing them away."""

import secrets
from collections.abc import Callable, Container, Iterator
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from tapete.core.bots import bot_maker
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.refusal import Refusal
from tapete.core.registry import game_spec
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.inbox import Notice, NoticeKind
from tapete.saves.club.table_results import FORFEIT, TableSnapshot
from tapete.saves.club.tables import (
    SeatedPerson,
    TableInvitation,
    Terms,
    forget_table,
    load_invitations,
    load_tables,
    store_invitation,
)
from tapete.saves.games.unfinished import now
from tapete.saves.home import Damaged
from tapete.server.clients import Client, Clients
from tapete.server.disk_writer import DiskWriter
from tapete.server.limits import Limits
from tapete.server.log import log
from tapete.server.protocol.requests import Open
from tapete.server.tables.shared_table import SharedTable, TableServices

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels to spell with, and no look-alikes
CODE_LENGTH = 5
INVITATION_LIFE = timedelta(days=7)


def read_terms(asked: Open, code: str) -> tuple[Terms, Game]:
    """What a request for a table comes to, or a refusal."""
    if not game_spec(asked.game).shareable:
        raise Refusal("that game is not played at shared tables")
    bot_maker(asked.game, asked.level)
    game = Game.new(asked.game, options=asked.options)
    if game.seats < 2 or (game.spec.clocked and (asked.days or asked.clock)):
        raise Refusal("that game is not played at shared tables")
    if game.engine.open_ended and asked.days:
        raise Refusal("a cash game can't be played at a slow table")
    private = asked.private or bool(asked.challenge)
    return Terms(code, asked.level, private, 0 if asked.days else asked.clock, asked.days), game


class TableDirectory:
    def __init__(self, folder: ServerFolder, limits: Limits, clients: Clients) -> None:
        self.writer = DiskWriter(self._trouble_changed)
        self.on_change: list[Callable[[SharedTable], None]] = []
        self.on_results: list[Callable[[SharedTable, TableSnapshot], None]] = []
        self._services = TableServices(
            folder=folder,
            limits=limits,
            clients=clients,
            writer=self.writer,
            changed=self._changed,
            results_stored=self._results_stored,
        )
        self._tables: dict[str, SharedTable] = {}
        self._invitations: dict[str, TableInvitation] = {}  # as they are on disk
        self._told_result: set[tuple[str, str]] = set()  # a table's code and an account

    def __iter__(self) -> Iterator[SharedTable]:
        return iter(list(self._tables.values()))

    def get(self, code: str) -> SharedTable | None:
        return self._tables.get(code)

    def of(self, account: str) -> list[SharedTable]:
        """Those at which the account has a seat."""
        return [table for table in self if table.seat_of(account) is not None]

    def attended_by(self, client: Client) -> SharedTable | None:
        return next((t for t in self if any(a.client is client for a in t.attendees)), None)

    def new_code(self, unlike: Container[str] = ()) -> str:
        code = ""
        while not code or code in self._tables or code in unlike:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        return code

    def add(self, terms: Terms, game: Game) -> SharedTable:
        table = self._tables[terms.code] = SharedTable(self._services, terms, game)
        return table

    def add_like(self, old: SharedTable) -> SharedTable:
        game = Game.new(old.game.name, options=old.game.record().options)
        return self.add(replace(old.terms, code=self.new_code()), game)

    def discard(self, table: SharedTable, reason: Message | None = None) -> None:
        """Anyone still at it is sent away, and told the reason."""
        for attendee in list(table.attendees):
            table.send_away(attendee.client.account, reason or Message("the table has closed"))
        table.close()
        if self._tables.pop(table.terms.code, None):
            self._told_result = {told for told in self._told_result if told[0] != table.terms.code}
            self._changed(table)

    def abandon(self, table: SharedTable, reason: Message) -> None:
        """Its game, if it has begun, is left with no result."""
        self.discard(table, reason)
        self.writer.write(table.key, partial(forget_table, self._services.folder, table.game_id))

    def load(self) -> None:
        folder = self._services.folder
        for found in load_tables(folder):
            if isinstance(found, Damaged):
                log("error", f"{found.file} was left as it is:", found.cause)
                continue
            stored, game = found
            table = self.add(stored.terms, game)
            if not all(map(game.result, stored.people)):  # those already out were told before
                out = [who for seat, who in stored.people.items() if game.result(seat)]
                self._told_result.update((stored.terms.code, account) for account in out)
            table.resume(stored)
        for waiting in load_invitations(folder):
            if isinstance(waiting, Damaged):
                log("error", f"{waiting.file} was left as it is:", waiting.cause)
            else:
                self._reopen(*waiting)

    def _reopen(self, invitation: TableInvitation, game: Game) -> None:
        code = invitation.terms.code
        self._invitations[code] = invitation
        table = self.get(code)  # its game may have begun just before a crash
        if table is None:
            table = self.add(invitation.terms, game)
            table.opened, table.seating.challenged = invitation.opened, invitation.challenged
            table.seating.people = {sitter.seat: sitter.person for sitter in invitation.sitters}
        self._changed(table)

    def keeps_seat(self, table: SharedTable, account: str) -> bool:
        """Whether someone who walks away before the game begins keeps their seat."""
        if is_guest(account) and not self._services.clients.of(account):
            return False
        opener = table.seat_of(account) == table.seating.host
        return opener or bool(table.terms.days or table.terms.tournament)

    def _changed(self, table: SharedTable) -> None:
        for other in self:
            if self._is_done_with(other):
                self.discard(other)
        self._store_invitation(table)
        for listener in self.on_change:
            listener(table)

    def _is_done_with(self, table: SharedTable) -> bool:
        if table.playing:
            return table.rated is not None and not table.attendees
        expired = now() - table.opened > INVITATION_LIFE and not table.attendees
        return not table.terms.tournament and (expired or not table.seating.people)

    def _store_invitation(self, table: SharedTable) -> None:
        code, invitation = table.terms.code, None
        sitters = tuple(
            SeatedPerson(seat, who)
            for seat, who in table.seating.people.items()
            if not is_guest(who.account) and self.keeps_seat(table, who.account)
        )
        if code in self._tables and sitters and not (table.playing or table.terms.tournament):
            invitation = TableInvitation(
                game=table.game.name,
                opened=table.opened,
                sitters=sitters,
                challenged=table.seating.challenged,
                terms=table.terms,
                options=table.game.record().options,
            )
        if invitation != self._invitations.pop(code, None):
            job = partial(store_invitation, self._services.folder, code, invitation)
            # Before the game, the table's own news waits for this write.
            self.writer.write(f"invitation {code}" if table.playing else table.key, job)
        if invitation:
            self._invitations[code] = invitation

    def _results_stored(self, table: SharedTable, snapshot: TableSnapshot) -> None:
        for account, entry in snapshot.entries.items():
            told = table.terms.code, account
            if told not in self._told_result and not table.attendee(account):
                lost: NoticeKind = "forfeited" if entry.reason == FORFEIT else "lost"
                kind: NoticeKind = "cashed_out" if entry.is_cash else "won" if entry.won else lost
                notice = Notice(kind, entry.game, table.rivals(account))
                self._services.clients.notify(account, notice, keep=True)
            self._told_result.add(told)
        for listener in self.on_results:
            listener(table, snapshot)

    def _trouble_changed(self, key: str) -> None:
        for table in self:
            if table.key == key:
                table.refresh()
