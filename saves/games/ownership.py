"""One window's right to write one save."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from tapete.core.engine import RESIGN
from tapete.core.message import Message
from tapete.core.record import MAX_COUNT, Record
from tapete.core.refusal import Refusal
from tapete.core.table import TakenOver
from tapete.saves.files import read_record, write_toml
from tapete.saves.games.unfinished import Save, new_id, now
from tapete.saves.history.finish import carry_out, finish, finished_file
from tapete.saves.history.pages import Entry
from tapete.saves.home import Home
from tapete.saves.repairs import set_aside


@dataclass(frozen=True)
class Snapshot:
    """A game at one moment, safe to hand to another thread."""

    record: Record
    entry: Entry | None  # once it is over for the player


def _has_moved(save: Save) -> bool:
    return save.begun


class Ownership:
    """Each window writes its own owner token into the save, and writes again only while the
    file is as it left it. So the newest window wins, and an older one can't undo its moves.
    """

    def __init__(self, home: Home, save: Save) -> None:
        self.save = save
        self._home = home
        self._id = save.record.id or new_id()
        self._owner = secrets.token_hex(8)
        self._stored = save.stored

    @classmethod
    def take(cls, home: Home, file: Path) -> Self:
        """Open a save, from whichever window has it. On a disk that can't be written, it opens
        all the same, and the first write tells the trouble.
        """
        with suppress(OSError), home.lock():
            carry_out(home)
            ownership = cls(home, Save.read(file))
            record = replace(ownership.save.record, id=ownership._id, owner=ownership._owner)
            ownership._stored = write_toml(file, record.to_table())
            return ownership
        return cls(home, Save.read(file))

    @property
    def over(self) -> bool:
        return self.save.game.result(self.save.seat) is not None

    def snapshot(self, seconds_played: int = 0) -> Snapshot:
        save = self.save
        record = replace(
            save.game.record(),
            id=self._id,
            owner=self._owner,
            seats=save.record.seats,
            started=save.record.started,
            saved=now(),
            seconds=min(save.record.seconds + seconds_played, MAX_COUNT),
        )
        result = save.game.result(save.seat)
        if result is None:
            return Snapshot(record, None)
        entry = Entry.of(record, save.seat, save.game.variant, result)
        return Snapshot(replace(record, owner=None), entry)

    def write(self, snapshot: Snapshot) -> None:
        with self._home.lock():
            carry_out(self._home)
            if finished_file(self._home, self._id).exists():
                self._yield_to_finished(snapshot)
                return
            self.check()
            if snapshot.entry:
                finish(self._home, self.save.file, snapshot.record, snapshot.entry)
            else:
                self._stored = write_toml(self.save.file, snapshot.record.to_table())

    def _yield_to_finished(self, snapshot: Snapshot) -> None:
        """A game has one result. If this copy isn't the one that was counted, it is set aside."""
        with suppress(Refusal):
            counted = read_record(finished_file(self._home, self._id))
            if snapshot.entry and counted.moves == snapshot.record.moves:  # a retry
                self.save.file.unlink(missing_ok=True)
                return
        self.check()
        write_toml(self.save.file, snapshot.record.to_table())
        set_aside(self._home, self.save.file, "older copy")
        raise TakenOver

    def check(self) -> None:
        try:
            if self.save.file.read_bytes() != self._stored:
                raise TakenOver
        except (FileNotFoundError, NotADirectoryError):
            if finished_file(self._home, self._id).exists():
                raise TakenOver from None

    def discard(self, is_begun: Callable[[Save], bool] = _has_moved) -> None:
        """Delete the save. If the player had begun it, that is giving up."""
        if self.over:
            self.write(self.snapshot())
        elif is_begun(self.save):
            self.save.game.play(self.save.seat, RESIGN)
            self.write(self.snapshot())
        else:
            with self._home.lock():
                self.check()
                self.save.file.unlink(missing_ok=True)


def delete_save(home: Home, file: Path, is_begun: Callable[[Save], bool] = _has_moved) -> None:
    try:
        with suppress(TakenOver):
            Ownership.take(home, file).discard(is_begun)
    except OSError as error:
        cause = error.strerror or Message("the data folder is busy")
        raise Refusal("it can't be deleted: {cause}", cause=cause) from None
