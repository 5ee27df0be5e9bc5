"""Files that were moved out of the way, and the repairs that the player has yet to be told of."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.message import N_, Message
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Home

FOLDER = "set-aside"
FILE = "repairs.toml"

Kind = Literal["older copy", "unused copy", "merged", "damaged", "newer", "unreadable", "rebuilt"]
MESSAGES: dict[Kind, str] = {
    "older copy": N_("another copy of a game had got further, so this one is kept as {file}"),
    "unused copy": N_("a second copy of a file is not in use, and is kept as {file}"),
    "merged": N_("a second copy of a file was merged into it, and is kept as {file}"),
    "damaged": N_("a file was damaged, and is kept as {file}"),
    "newer": N_("{file} is from a newer Tapete, and was left as it is"),
    "unreadable": N_("{file} can't be read, and was left as it is"),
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
    folder = home.path / FOLDER / file.parent.relative_to(home.path)
    folder.mkdir(parents=True, exist_ok=True)
    names = (file.name if number == 1 else f"{file.stem}-{number}.toml" for number in count(1))
    kept = next(folder / name for name in names if not (folder / name).exists())
    file.replace(kept)
    note(home, Repair(kind, name_within(home, kept)))


def name_within(home: Home, file: Path) -> str:
    return str(file.relative_to(home.path)).encode(errors="replace").decode()


def note(home: Home, repair: Repair) -> None:
    """It is stored, since whoever makes a repair may have no way to tell of it. Hold the lock."""
    if repair not in (noted := _noted(home.path / FILE)):
        write_toml(home.path / FILE, write_fields(_RepairsFile(repairs=(*noted, repair))))


def take_repairs(home: Home) -> list[Message]:
    """What to tell the player. Each repair is returned once."""
    repairs: list[Repair] = []
    for file in home.files(".", "repairs*.toml"):  # a sync program may have left a copy
        with suppress(OSError), home.lock():
            noted = _noted(file)
            file.unlink()
            repairs += noted
    return [Message(MESSAGES[one.kind], file=one.file, count=one.count) for one in repairs]


def _noted(file: Path) -> tuple[Repair, ...]:
    try:
        return read_struct(_RepairsFile, file).repairs
    except Refusal:
        return ()
