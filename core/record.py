"""A game is its record: options, a seed, the deals and the moves, all as text."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from tapete.core.fields import read_fields, write_fields
from tapete.core.message import N_
from tapete.core.refusal import Refusal

FORMAT = 1
# Together, the longest moves and deals must fit in a file that can be read back.
MAX_MOVES = 200_000
MAX_DEALS = 10_000
MAX_TICKS = 1_000_000
MAX_COUNT = 10**12
MAX_SEED = 200

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
GameId = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{1,64}\Z")]  # it names a file
Moment = Annotated[datetime, Meta(tz=True)]
Moves = Annotated[tuple[str, ...], Meta(max_length=MAX_MOVES)]


class NewerFormat(Refusal):
    """The file is from a later release, and may be perfectly sound."""


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """Who sits there: a bot of some level, or else a person."""

    name: str | None = None
    bot: str | None = None


def first_person(seats: Sequence[Seat]) -> int:
    """The seat whose game it is: the first that isn't a bot's."""
    return next((number for number, seat in enumerate(seats) if not seat.bot), 0)


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    id: GameId | None = None
    owner: str | None = None  # the window that may write this save
    started: Moment | None = None
    saved: Moment | None = None
    seconds: Count = 0
    assisted: bool = False
    undos: Count = 0
    seats: tuple[Seat, ...] = ()
    seed: Annotated[str, Meta(max_length=MAX_SEED)] = ""
    deals: Annotated[tuple[str, ...], Meta(max_length=MAX_DEALS)] = ()
    moves: Moves = ()
    redo: Moves = ()  # a stack: the last one is redone first
    ticks: Annotated[int, Meta(ge=0, le=MAX_TICKS)] | None = None
    maze: str | None = None
    options: dict[str, Any] = {}

    def __post_init__(self) -> None:
        """However a record is made, it must be able to be written and read back."""
        if len(self.seed) > MAX_SEED or self.seed.encode(errors="replace").decode() != self.seed:
            raise Refusal("a seed must be ordinary text")

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        check_format(table)
        numbers = {
            key: str(value)
            for key, value in table.items()
            if key.strip().lower() == "seed" and type(value) is int
        }
        return read_fields(cls, {**table, **numbers})

    def to_table(self) -> dict[str, Any]:
        return write_fields(self)


def check_format(table: Mapping[str, Any]) -> None:
    """Comes before any other check: a newer file may differ in ways that would only confuse."""
    version = next((value for key, value in table.items() if key.lower() == "format"), FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormat(
            N_("it is in format {version}, from a newer Tapete; this one reads format {known}"),
            version=version,
            known=FORMAT,
        )
    if version != FORMAT:
        raise Refusal("“format” must be the number {known}", known=FORMAT)
