"""What becomes of a stored file that is damaged, from a newer release, or copied by a sync program.

A damaged file is set aside. A newer or unreadable one is left as it is, and what would have been
written to it goes in a copy beside it. Copies are merged and set aside. The player is told of each.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, Generic, TypeVar

from tapete.core.record import FORMAT, NewerFormat
from tapete.core.refusal import Refusal
from tapete.saves.files import Unreadable, write_toml
from tapete.saves.home import Home
from tapete.saves.repairs import Repair, name_within, note, set_aside

T = TypeVar("T")


@dataclass(frozen=True)
class StoredKind(Generic[T]):
    read: Callable[[Path], T]
    table: Callable[[T], Mapping[str, Any]]
    merge: Callable[[T, T], T] | None = None  # without it, the usual file wins over a copy
    # Finds the usual file's stem at the start of a copy's, such as `settings (1)`.
    name: str = "[0-9a-z]+(?=$| |[._-].*conflict)"

    def load(self, home: Home, path: Path) -> T | None:
        """Don't hold the lock. On a read-only disk the files are read as they stand."""
        return self._load(home, path, self._by_usual_name(home, path.parent)[path])

    def load_all(self, home: Home, folder: str) -> list[T]:
        found = self._by_usual_name(home, home.path / folder)
        loaded = (self._load(home, path, files) for path, files in found.items())
        return [value for value in loaded if value is not None]

    def change(self, home: Home, path: Path, change: Callable[[T | None], T | None]) -> T | None:
        """Hold the lock."""
        sound = self.sound_files(home, path)
        value = change(self._merged(sound))
        if path.exists() and path not in sound:
            path = beside(path)
        if value is not None and value != sound.get(path):
            write_toml(path, self.table(value))
        for copy in sorted(sound.keys() - {path}):
            set_aside(home, copy, "merged" if self.merge else "unused copy")
        return value

    def sound_files(self, home: Home, path: Path) -> dict[Path, T]:
        """The file and its copies, once the faulty ones are dealt with. Hold the lock."""
        sound = {}
        for file in self._by_usual_name(home, path.parent)[path]:
            try:
                sound[file] = self.read(file)
            except NewerFormat:
                note(home, Repair("newer", name_within(home, file)))
            except Unreadable:
                note(home, Repair("unreadable", name_within(home, file)))
            except Refusal:
                set_aside(home, file, "damaged")
        return sound

    def _load(self, home: Home, path: Path, files: list[Path]) -> T | None:
        sound = {}
        for file in files:
            with suppress(Refusal):
                sound[file] = self.read(file)
        if files and not files == [*sound] == [path]:
            with suppress(OSError), home.lock():
                return self.change(home, path, lambda value: value)
        return self._merged(sound)

    def _merged(self, sound: Mapping[Path, T]) -> T | None:
        return reduce(self.merge or (lambda usual, copy: usual), sound.values()) if sound else None

    def _by_usual_name(self, home: Home, folder: Path) -> defaultdict[Path, list[Path]]:
        """Each usual file comes before its copies."""
        found = defaultdict(list)
        files = home.files(str(folder.relative_to(home.path)))
        for file in sorted(files, key=lambda file: len(file.name)):
            if stem := re.match(self.name, file.stem):
                found[file.with_stem(stem[0])].append(file)
        return found


def beside(path: Path) -> Path:
    """Where to write while a newer release's file is in the way. That release will merge it."""
    return path.with_stem(f"{path.stem} (format {FORMAT})")
