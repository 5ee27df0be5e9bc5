"""Files that were moved out of the way, and the repairs that the player has yet to be told of."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.message import N_
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Home

FOLDER = "set-aside"
FILE = "repairs.toml"

Kind = Literal["older copy", "merged", "damaged", "rebuilt"]
MESSAGES: dict[Kind, str] = {
    "older copy": N_("another copy of a game had got further, so this one is kept as {file}"),
    "merged": N_("a copy of a page of results was merged into the history, and is kept as {file}"),
    "damaged": N_("a page of results was damaged, and is kept as {file}"),
    "rebuilt": N_("results missing from the history were rebuilt from finished games: {count}"),
}


class Repair(Struct, frozen=True):
    kind: Kind
    file: str = ""  # within the data folder
    count: int = 0


class _RepairsFile(Struct):
    format: int = FORMAT
    repairs: tuple[Repair, ...] = ()


def set_aside(home: Home, file: Path, kind: Kind) -> None:
    """Move a file to where nothing reads it, and note why. Hold the lock."""
    folder = home.path / FOLDER / file.parent.name
    folder.mkdir(parents=True, exist_ok=True)
    names = (file.name if number == 1 else f"{file.stem}-{number}.toml" for number in count(1))
    kept = next(folder / name for name in names if not (folder / name).exists())
    file.replace(kept)
    note(home, Repair(kind, str(kept.relative_to(home.path)).encode(errors="replace").decode()))


def note(home: Home, repair: Repair) -> None:
    """It is stored, since whoever makes a repair may have no way to tell of it. Hold the lock."""
    write_toml(home.path / FILE, write_fields(_RepairsFile(repairs=(*_noted(home), repair))))


def take_repairs(home: Home) -> list[Refusal]:
    """What to tell the player. Each repair is returned once."""
    repairs: tuple[Repair, ...] = ()
    with suppress(OSError):
        if (home.path / FILE).exists():
            with home.lock():
                repairs = _noted(home)
                (home.path / FILE).unlink()
    return [Refusal(MESSAGES[one.kind], file=one.file, count=one.count) for one in repairs]


def _noted(home: Home) -> tuple[Repair, ...]:
    try:
        return read_struct(_RepairsFile, home.path / FILE).repairs
    except Refusal:
        return ()
