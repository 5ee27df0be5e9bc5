"""The unfinished games."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from tapete.core.game import Game
from tapete.core.record import Record, Seat, first_person
from tapete.core.refusal import Refusal, shorten
from tapete.core.table import check_seats, seat_alone
from tapete.saves.files import decode, parse_toml, read_bytes
from tapete.saves.files import read_record as read_record
from tapete.saves.history.finish import carry_out, finished_file, recover
from tapete.saves.home import Damaged, Home
from tapete.saves.repairs import set_aside


def now() -> datetime:
    return datetime.now().astimezone()


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Save:
    file: Path
    record: Record
    game: Game
    stored: bytes | None  # the file as it was read; None for a game not yet written

    @classmethod
    def new(cls, home: Home, game: Game, seats: tuple[Seat, ...]) -> Self:
        record = replace(game.record(), id=new_id(), seats=seats, started=now())
        return cls(home.path / "saves" / f"{record.id}.toml", record, game, None)

    @classmethod
    def read(cls, file: Path) -> Self:
        """A typed record put among the saves is one too."""
        stored = read_bytes(file)
        record = Record.from_table(parse_toml(decode(stored)))
        game = Game(record)
        seats = record.seats or seat_alone(game)
        check_seats(game, seats)
        return cls(file, replace(record, seats=seats), game, stored)

    @property
    def id(self) -> str:
        return self.record.id or self.file.stem

    @property
    def seat(self) -> int:
        """The player's own."""
        return first_person(self.record.seats)

    @property
    def begun(self) -> bool:
        """Whether the player has done anything yet, so that walking away is a loss."""
        record = self.game.record()
        movers = {self.game.read_move(line)[0] for line in record.moves}
        return self.seat in movers or bool(record.undos or record.ticks)

    @property
    def progress(self) -> tuple[int, int, int]:
        """It grows with every tick, move and undo, so it tells which of two copies is further."""
        record = self.record
        return record.ticks or 0, len(record.moves) + 2 * record.undos, record.seconds


@dataclass(frozen=True)
class Unfinished:
    saves: tuple[Save, ...] = ()  # the latest first
    damaged: tuple[Damaged, ...] = ()

    def find(self, typed_id: str | None) -> Save:
        """The save whose id starts so, or the latest."""
        start = (typed_id or "").strip().lower()
        found = [save for save in self.saves if save.id.lower().startswith(start)]
        if found and (len(found) == 1 or not start):
            return found[0]
        if found:
            raise Refusal("more than one saved game starts with “{id}”", id=shorten(start))
        for broken in self.damaged:
            if broken.file.stem.lower().startswith(start):
                raise Refusal("{file}: {cause}", file=broken.file, cause=broken.cause)
        if start:
            raise Refusal("there is no saved game “{id}”", id=shorten(start))
        raise Refusal("there are no unfinished games")


def load_unfinished(home: Home) -> Unfinished:
    """Replays every save, which is what proves it sound: keep it off the loop.

    Copies of one game, as a sync program leaves after a conflict, are one game: the furthest.
    """
    recover(home)
    saves, outdated, damaged = _read_saves(home)
    if outdated:
        with suppress(OSError), home.lock():
            carry_out(home)
            _set_copies_aside(home)
        saves, outdated, damaged = _read_saves(home)
    return Unfinished(latest_first(saves), tuple(damaged))


def latest_first(saves: list[Save]) -> tuple[Save, ...]:
    return tuple(sorted(saves, key=_recency, reverse=True))


def _read_saves(home: Home) -> tuple[list[Save], list[Save], list[Damaged]]:
    """The furthest copy of each game, the other copies, and the files that can't be read."""
    saves, damaged = [], []
    for file in home.files("saves"):
        try:
            saves.append(Save.read(file))
        except Refusal as cause:
            if file.exists():  # else another window has just finished it
                damaged.append(Damaged(file, cause))
    saves.sort(key=lambda save: (save.progress, save.file.stem == save.id))
    furthest = {
        save.record.id or save.file: save
        for save in saves
        if not (save.record.id and finished_file(home, save.record.id).exists())
    }
    kept = {save.file for save in furthest.values()}
    return list(furthest.values()), [save for save in saves if save.file not in kept], damaged


def _set_copies_aside(home: Home) -> None:
    saves, outdated, _damaged = _read_saves(home)
    for copy in outdated:
        set_aside(home, copy.file, "older copy")
    # The furthest takes the usual name, so a window that was playing from that file sees it change.
    usual_files = {copy.id: copy.file for copy in outdated if copy.file.stem == copy.id}
    for save in saves:
        if save.record.id in usual_files:
            save.file.replace(usual_files[save.id])


def _recency(save: Save) -> tuple[bool, datetime]:
    """A date in the future is from before the clock was put back, so it is not the latest."""
    saved = save.record.saved or datetime.min.replace(tzinfo=UTC)
    return saved <= now(), saved
