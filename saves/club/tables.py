"""A server's shared tables on disk. Their records hold the seed, so they never leave the server."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT, Count, Moment, Record
from tapete.core.refusal import Refusal
from tapete.core.table import check_seats
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.files import read_struct, write_toml
from tapete.saves.games.unfinished import now
from tapete.saves.history.finish import finished_file
from tapete.saves.home import Damaged

Seconds = Annotated[int, Meta(ge=0, le=3600)]
Days = Annotated[int, Meta(ge=0, le=14)]


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What was chosen when a table was opened, beside the game's own options."""

    code: str
    level: str  # of the bots that fill the empty seats
    private: bool = False
    clock: Seconds = 0  # for a turn; 0 for no clock
    days: Days = 0  # for a turn, at a slow table
    tournament: str = ""  # its code


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    account: str
    name: str


class StoppedClock(Struct, frozen=True, forbid_unknown_fields=True):
    """A clock that runs for days, as it stood when the server stopped."""

    at: Moment
    seconds_left: Count
    back: tuple[Count, ...] = ()  # in a wait for the table's people, the seats that had come

    @classmethod
    def now(cls, seconds_left: float, back: Collection[int] = ()) -> Self:
        return cls(now(), ceil(seconds_left), tuple(sorted(back)))


def seconds_after(stopped: StoppedClock | None, whole: float) -> float:
    """What is left on a clock when the server starts again.

    It is at least as long as the stop lasted, since that may have been just when someone meant to
    move. A crash or a backup leaves no stopped clock, and then the whole time is given afresh.
    """
    if stopped is None:
        return whole
    return min(max(stopped.seconds_left, (now() - stopped.at).total_seconds()), whole)


class _TableFile(Struct, kw_only=True):
    format: int = FORMAT
    accounts: tuple[str, ...]  # by seat; empty for a bot's
    stand_in_moves: tuple[Count, ...] = ()  # by seat
    forfeits: tuple[Count, ...] = ()
    stopped_clock: StoppedClock | None = None
    terms: Terms
    record: dict[str, Any]


@dataclass(frozen=True)
class StoredTable:
    terms: Terms
    people: dict[int, str]  # the account at each seat
    record: Record
    stand_in_moves: dict[int, int] = field(default_factory=dict)  # those a bot made for a person
    forfeits: frozenset[int] = frozenset()  # the seats that abandoned the game
    stopped_clock: StoppedClock | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        stored = read_struct(_TableFile, path)
        record = Record.from_table(stored.record)
        people = {seat: account for seat, account in enumerate(stored.accounts) if account}
        persons = {number for number, seat in enumerate(record.seats) if not seat.bot}
        if record.id != path.stem or people.keys() != persons:
            raise Refusal("its seats or its id don't match its record")
        stand_in_moves = dict(enumerate(stored.stand_in_moves))
        forfeits = frozenset(stored.forfeits)
        return cls(stored.terms, people, record, stand_in_moves, forfeits, stored.stopped_clock)

    def accounts_of(self, names: Collection[str]) -> dict[str, str]:
        """By the nickname that each had at this table. A guest has no account."""
        seated = ((self.record.seats[seat].name or "", who) for seat, who in self.people.items())
        return {name: who for name, who in seated if name in names and not is_guest(who)}

    def write(self, folder: ServerFolder) -> Path:
        """Hold the folder's lock."""
        seats = range(len(self.record.seats))
        stored = _TableFile(
            accounts=tuple(self.people.get(seat, "") for seat in seats),
            stand_in_moves=tuple(self.stand_in_moves.get(seat, 0) for seat in seats),
            forfeits=tuple(sorted(self.forfeits)),
            stopped_clock=self.stopped_clock,
            terms=self.terms,
            record=self.record.to_table(),
        )
        path = folder.path / "tables" / f"{self.record.id}.toml"
        write_toml(path, write_fields(stored))
        return path


def load_tables(folder: ServerFolder) -> Iterator[tuple[StoredTable, Game] | Damaged]:
    for path in folder.files("tables"):
        try:
            table = StoredTable.read(path)
            game = Game(table.record)
            check_seats(game, table.record.seats)
        except Refusal as cause:
            yield Damaged(path, cause)
        else:
            yield table, game


def forget_table(folder: ServerFolder, game_id: str) -> None:
    with folder.lock():
        (folder.path / "tables" / f"{game_id}.toml").unlink(missing_ok=True)


def finished_table(folder: ServerFolder, game_id: str) -> StoredTable:
    if not game_id.isalnum() or not finished_file(folder, game_id).exists():
        raise Refusal("that game can be replayed once it is over for everyone")
    return StoredTable.read(finished_file(folder, game_id))


class SeatedPerson(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Count
    person: Person


class TableInvitation(Struct, frozen=True, kw_only=True):
    """A table whose game has not begun."""

    format: int = FORMAT
    game: str
    opened: Moment
    sitters: tuple[SeatedPerson, ...] = ()  # whoever opened it comes first
    challenged: Person | None = None
    terms: Terms
    options: dict[str, Any] = {}


def store_invitation(folder: ServerFolder, code: str, invitation: TableInvitation | None) -> None:
    """None removes it."""
    path = folder.path / "invitations" / f"{code}.toml"
    with folder.lock():
        if invitation:
            write_toml(path, write_fields(invitation))
        else:
            path.unlink(missing_ok=True)


def load_invitations(folder: ServerFolder) -> Iterator[tuple[TableInvitation, Game] | Damaged]:
    for path in folder.files("invitations"):
        try:
            invitation = read_struct(TableInvitation, path)
            game = Game.new(invitation.game, options=invitation.options)
            seats = [sitter.seat for sitter in invitation.sitters]
            if invitation.terms.code != path.stem or max(seats, default=0) >= game.seats:
                raise Refusal("its seats or its id don't match its record")
        except Refusal as cause:
            yield Damaged(path, cause)
        else:
            yield invitation, game
