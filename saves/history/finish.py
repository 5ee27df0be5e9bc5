"""Counting a finished game exactly once, whenever the power fails.

Finishing touches three files, so it first writes down all that it means to do in one. Whoever
next holds the lock carries that out, and each step is safe to repeat.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Record
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.history.pages import Entry, add_result
from tapete.saves.home import Home

JOURNAL = "finishing.toml"


class _Journal(Struct, kw_only=True):
    format: int = FORMAT
    save: str
    result: Entry
    record: dict[str, Any]


def finished_file(home: Home, game_id: str) -> Path:
    return home.path / "finished" / game_id[:2] / f"{game_id}.toml"


def finish(home: Home, save: Path, record: Record, entry: Entry) -> None:
    """Turn a save into a result and a kept record. Hold the lock."""
    carry_out(home)
    journal = _Journal(save=save.name, result=entry, record=record.to_table())
    write_toml(home.path / JOURNAL, write_fields(journal))
    _carry_out(home, journal)


def carry_out(home: Home) -> None:
    """Complete a finish that was cut short, if there is one. Hold the lock."""
    path = home.path / JOURNAL
    if not path.exists():
        return
    try:
        journal = read_struct(_Journal, path)
    except Refusal:
        # Among the saves it is named to the player, and blocks no other game from finishing.
        (home.path / "saves").mkdir(exist_ok=True)
        path.replace(home.path / "saves" / f"finishing-{path.stat().st_mtime_ns}.toml")
    else:
        _carry_out(home, journal)


def recover(home: Home) -> None:
    """Before reading saves or results. On a read-only disk they are read as they stand."""
    with suppress(OSError):
        if (home.path / JOURNAL).exists():
            with home.lock():
                carry_out(home)


def _carry_out(home: Home, journal: _Journal) -> None:
    kept = finished_file(home, journal.result.id)
    if not kept.exists():  # the record goes in last, so it proves that the game was counted
        add_result(home, journal.result)
        write_toml(kept, journal.record)
    (home.path / "saves" / Path(journal.save).name).unlink(missing_ok=True)
    (home.path / JOURNAL).unlink()
