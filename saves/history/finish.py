"""Counting a finished game exactly once, whenever the power fails.

Finishing touches several files, so it first writes down all that it means to do in one. Whoever
next holds the lock carries that out, and each step is safe to repeat.
"""

import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Record
from tapete.core.refusal import Refusal
from tapete.saves.files import read_record, read_struct, write_toml
from tapete.saves.history.daily import DailyResult, attempt_of, keep_daily, with_try
from tapete.saves.history.pages import Entry, add_result
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind, beside

JOURNAL = "finishing.toml"
IMPORT = ".import"  # a folder of files that are ready to be moved into their places


class _Journal(Struct, kw_only=True):
    format: int = FORMAT
    save: str
    result: Entry
    daily: DailyResult | None = None  # as it stands with this game
    record: dict[str, Any]


_JOURNALS = StoredKind(partial(read_struct, _Journal), write_fields)


def finished_file(home: Home, game_id: str) -> Path:
    return home.path / "finished" / game_id[:2] / f"{game_id}.toml"


def read_finished(home: Home, game_id: str) -> Record:
    record = read_record(finished_file(home, game_id))
    if not was_played(record):
        raise Refusal("only its result is here; its moves stayed where it was played")
    return record


def was_played(record: Record) -> bool:
    """Of a shared game a player keeps a blank record, which would deal cards of its own."""
    return bool(record.seed or record.deals or record.moves or record.ticks)


def finish(home: Home, save: Path, record: Record, entry: Entry) -> None:
    """Turn a save into a result, a kept record and perhaps a day's tick. Hold the lock."""
    carry_out(home)
    attempt = attempt_of(record, entry)
    daily = attempt and with_try(home, attempt)
    journal = _Journal(save=save.name, result=entry, daily=daily, record=record.to_table())
    path = home.path / JOURNAL
    write_toml(path := beside(path) if path.exists() else path, write_fields(journal))
    _carry_out(home, path, journal)


def carry_out(home: Home) -> None:
    """Complete an import or a finish that was cut short, if there is one. Hold the lock."""
    if (ready := home.path / IMPORT).exists():
        # The pages go first: a record with no result would be counted again from its moves.
        for file in [*ready.glob("history/*.toml"), *ready.glob("finished/*/*.toml")]:
            file.replace(home.path / file.relative_to(ready))
        shutil.rmtree(ready)
    for path, journal in _JOURNALS.sound_files(home, home.path / JOURNAL).items():
        _carry_out(home, path, journal)


def recover(home: Home) -> None:
    """Before reading saves or results. On a read-only disk they are read as they stand."""
    with suppress(OSError):
        if home.files(".", "finishing*.toml") or (home.path / IMPORT).exists():
            with home.lock():
                carry_out(home)


def _carry_out(home: Home, path: Path, journal: _Journal) -> None:
    kept = finished_file(home, journal.result.id)
    if not kept.exists():  # the record goes in last, so it proves that the game was counted
        add_result(home, journal.result)
        if journal.daily:
            keep_daily(home, journal.daily)
        write_toml(kept, journal.record)
    (home.path / "saves" / Path(journal.save).name).unlink(missing_ok=True)
    path.unlink()
