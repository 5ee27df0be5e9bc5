"""A server's folder: a home for each account, and the nicknames that tell them apart."""

import os
import re
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.names import read_name
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.club.members_file import load_members
from tapete.saves.files import BLOCK_BYTES, read_struct, write_toml
from tapete.saves.home import Home

NICKNAMES = "nicknames.toml"
GUEST = "guest"
# A private server hears a key that it doesn't know under this login name, or while a link code is
# open. Were it always to, a member's client would stop at its first key, listed or not.
NEWCOMER_LOGIN = "new"
PLAIN_NICKNAME = "player"

# An account is named after its first device, or is "guest-" and a token.
_ACCOUNT = re.compile(rf"[0-9a-f]{{64}}|{GUEST}-[0-9a-f]+")
_NEWCOMER = re.compile(rf"{NEWCOMER_LOGIN}\d*", re.IGNORECASE)


def key_account(public_key: bytes) -> str:
    return sha256(public_key).hexdigest()


def is_guest(account: str) -> bool:
    return account.startswith(GUEST)


class _Nicknames(Struct):
    format: int = FORMAT
    nicknames: dict[str, str] = {}  # by account


@dataclass(frozen=True)
class _AccountHome(Home):
    folder: "ServerFolder"

    def rival_names(self) -> dict[str, str]:
        try:
            names, merged = self.folder.nicknames(), load_members(self.folder).merged
        except Refusal:
            return {}
        return names | {former: names[new] for former, new in merged.items() if new in names}


@dataclass(frozen=True)
class ServerFolder(Home):
    def home_of(self, account: str) -> Home:
        if not _ACCOUNT.fullmatch(account):
            raise Refusal("that is not an account")
        parent = "guests" if is_guest(account) else "players"
        return _AccountHome(self.path / parent / account, self)

    def check_storage(self, account: str, most_mb: int) -> int:
        """The bytes that an account has left. Refuses one that has none. Keep it off the loop."""
        used = 0
        for folder, _folders, files in os.walk(self.home_of(account).path):
            for name in files:
                with suppress(OSError):  # it has just been replaced
                    used += max(Path(folder, name).stat().st_size, BLOCK_BYTES)
        if used >= most_mb * 2**20:
            raise Refusal(
                "your games fill the {size} MB that this server keeps for you; "
                "ask its host for more",
                size=most_mb,
            )
        return most_mb * 2**20 - used

    def forget_guests(self, account: str | None = None) -> None:
        folder = self.home_of(account).path if account else self.path / "guests"
        shutil.rmtree(folder, ignore_errors=True)

    def nicknames(self) -> dict[str, str]:
        path = self.path / NICKNAMES
        if not path.exists():
            return {}
        try:
            return read_struct(_Nicknames, path).nicknames
        except Refusal as cause:
            raise Refusal("{file}: {cause}", file=NICKNAMES, cause=cause) from None

    def nickname(self, account: str) -> str | None:
        """None for a newcomer, and for someone whom an early release named after their login."""
        name = self.nicknames().get(account)
        return None if name is None or _NEWCOMER.fullmatch(name) else name

    def register(self, account: str, suggestion: str) -> str:
        """An account's nickname. A new one gets the suggestion, or the nearest that is free."""
        with self.lock():
            names = self.nicknames()
            if self.nickname(account) is None:
                stem = suggested_nickname(suggestion) or PLAIN_NICKNAME
                taken = set(map(likeness, names.values()))
                tries = chain([stem], (f"{stem[:6]}{number}" for number in count(2)))
                names[account] = next(name for name in tries if likeness(name) not in taken)
                self._write(names)
            return names[account]

    def rename(self, account: str, wanted: str) -> str:
        name = _allowed(wanted)
        with self.lock():
            names = self.nicknames()
            if any(likeness(name) == likeness(names[other]) for other in names.keys() - {account}):
                raise Refusal("someone here is already called {name}", name=name)
            self._write(names | {account: name})
        return name

    def forget_nickname(self, account: str) -> None:
        with self.lock():
            names = self.nicknames()
            if names.pop(account, None):
                self._write(names)

    def _write(self, names: dict[str, str]) -> None:
        write_toml(self.path / NICKNAMES, write_fields(_Nicknames(nicknames=names)))


def suggested_nickname(login: str) -> str:
    try:
        return _allowed(login)
    except Refusal:
        return ""


def _allowed(wanted: str) -> str:
    name = read_name(wanted)
    if re.fullmatch(rf"{GUEST}[0-9a-f]*", likeness(name)):
        raise Refusal("that name is for guests")
    if _NEWCOMER.fullmatch(name):
        raise Refusal("that is how every newcomer logs in; choose a name of your own")
    return name


def likeness(name: str) -> str:
    """Nicknames that differ only in case, accents or marks count as the same."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
