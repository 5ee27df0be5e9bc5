"""A copy of a server's folder as it was at one moment, made while people play."""

import os
import shutil
import tarfile
import zlib
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.files import sync_to_disk
from tapete.saves.home import Home


def take_snapshot(folder: ServerFolder, snapshot: Path) -> None:
    """The folder's lock is held throughout, so no shared game can finish halfway through."""
    with folder.lock():
        _link_files(folder.path, snapshot, "players", "guests")
        for path in folder.files("players", "*/"):
            with Home(path).lock():
                _link_files(path, snapshot / "players" / path.name)


def _link_files(source: Path, target: Path, *left_out: str) -> None:
    """Files are only ever replaced whole, so a hard link is as good as a copy, and far quicker."""
    ignore = shutil.ignore_patterns(".*", *left_out)
    shutil.copytree(source, target, ignore=ignore, copy_function=_link, dirs_exist_ok=True)


def _link(file: str, copy: str) -> None:
    try:
        os.link(file, copy)
    except OSError:  # not every file system has hard links
        shutil.copy2(file, copy)


def check_replaceable(file: Path) -> None:
    """Refuses a file that holds anything but an earlier backup."""
    with suppress(OSError, EOFError, tarfile.TarError, zlib.error):
        if not file.exists() or (file.is_file() and not file.stat().st_size):
            return
        if file.is_file():
            with tarfile.open(file, "r:gz") as archive:
                if any(member.name == "server/host_key" for member in archive):
                    return
    raise Refusal("{file} is not an earlier backup, so it stays; choose another name", file=file)


def write_archive(snapshot: Path, file: Path) -> None:
    """A .tar.gz that only its owner can read. An older one is replaced whole or not at all."""
    with NamedTemporaryFile(dir=file.parent, prefix=".draft-", delete=False) as draft:
        try:
            with tarfile.open(fileobj=draft, mode="w:gz", dereference=True) as archive:
                archive.add(snapshot, "server")
            draft.flush()
            sync_to_disk(draft.fileno())
            Path(draft.name).replace(file)
        finally:
            Path(draft.name).unlink(missing_ok=True)
