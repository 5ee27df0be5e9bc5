"""Moving one account's games into another. Every step is safe to repeat after a crash."""

import shutil
from pathlib import Path

from tapete.saves import settings
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members import Members
from tapete.saves.club.ratings import merge_ratings
from tapete.saves.history import daily, practice, reviews
from tapete.saves.history.finish import carry_out
from tapete.saves.history.pages import newest_first
from tapete.saves.history.repair import repair_history
from tapete.saves.home import Home
from tapete.saves.transfer import imported_id

COPIED = ("finished", "saves", "ghosts", reviews.FOLDER)


def has_games(home: Home) -> bool:
    return bool(home.files("saves") or home.files("finished", "*") or home.files("history"))


def merge_accounts(folder: ServerFolder, former: str, account: str) -> None:
    """The former account's folder is kept, in `merged/`. Nobody may be playing in it."""
    source, target = folder.home_of(former), folder.home_of(account)
    if source.path.exists():
        with source.lock(), target.lock():
            _copy_games(source, target)
    with folder.lock():
        merge_ratings(folder, former, account)
        if source.path.exists():
            (folder.path / "merged").mkdir(exist_ok=True)
            source.path.replace(folder.path / "merged" / former)
    folder.forget_nickname(former)


def finish_merges(folder: ServerFolder, members: Members) -> None:
    names = folder.nicknames()
    for former, account in members.merged.items():
        if former in names or folder.home_of(former).path.exists():
            merge_accounts(folder, former, account)


def _copy_games(source: Home, target: Home) -> None:
    carry_out(source)
    results = list(newest_first(source))[::-1]
    # One account may have imported a game from the other, under an id of its own.
    known = {imported_id(entry.id): entry.id for entry in newest_first(target)}
    twins = {e.id for e in results if known.get(imported_id(e.id), e.id) != e.id}
    # The results go first: a record with no result would be counted again from its moves.
    repair_history(target, [entry for entry in results if entry.id not in twins])
    files = [file for name in COPIED for file in source.files(name, "**/*.toml")]
    for file in (*files, *source.files(".", settings.FILE)):
        if file.stem not in twins:
            _copy(file, target.path / file.relative_to(source.path))
    daily.copy_dailies(source, target)
    practice.copy_practice(source, target)


def _copy(file: Path, copy: Path) -> None:
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy.with_name(".draft")).replace(copy)
