"""Where one player's files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

from tapete.core.refusal import Refusal

LOCK_SECONDS = 10


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def find(cls) -> Self:
        chosen = os.environ.get("TAPETE_HOME")
        folder = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("tapete")
        return cls(folder.absolute())

    def files(self, folder: str, pattern: str = "*.toml") -> list[Path]:
        """What a folder holds, in order of name; nothing if it is missing."""
        try:
            found = sorted((self.path / folder).glob(pattern), key=lambda file: file.name)
        except OSError:
            return []
        return [file for file in found if not file.name.startswith(".")]

    def rival_names(self) -> dict[str, str]:
        """What each account is called today. Only a home on a server knows."""
        return {}

    @contextmanager
    def lock(self, name: str = ".lock") -> Iterator[None]:
        """Held for every write and for nothing else, so a dead window blocks nobody."""
        from filelock import FileLock  # slow to import, and the menu doesn't need it

        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / name, timeout=LOCK_SECONDS):
            yield


@dataclass(frozen=True)
class Damaged:
    """A file that can't be used. It is named to the player and left as it is."""

    file: Path
    cause: Refusal
