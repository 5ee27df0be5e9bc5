"""Which account each SSH key opens, and what the host has decided about each account."""

import secrets
from base64 import b64encode
from datetime import date

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT, Moment
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Home

FILE = "members.toml"
INVITED = "invitation"  # as a sponsor
KEYLESS = "0" * 16  # starts the name of an account that is not named after a key


def fingerprint(key: str) -> str:
    """As `ssh-keygen -l` prints it."""
    return "SHA256:" + b64encode(bytes.fromhex(key)).decode().rstrip("=")


class Key(Struct, frozen=True, forbid_unknown_fields=True):
    account: str
    added: date | None = None
    # Why a private server admits a key that is not on its list: INVITED, or a key that is.
    sponsor: str = ""


class Recovery(Struct, frozen=True, forbid_unknown_fields=True):
    hash: str
    sponsor: str = ""  # for the key that uses it


class Members(Struct):
    """A key is named by its SHA-256 in hex. One that isn't here opens the account of that name."""

    format: int = FORMAT
    banned: list[str] = []
    muted: list[str] = []
    keys: dict[str, Key] = {}
    recovery: dict[str, Recovery] = {}  # by account
    merged: dict[str, str] = {}  # each former account, and the one that it is now part of
    invitations: dict[str, Moment] = {}  # each code's hash, and when it expires

    def key(self, key: str) -> Key:
        return self.keys.get(key) or Key(key)

    def keys_of(self, account: str) -> list[str]:
        namesake = {} if account.startswith(KEYLESS) else {account: None}
        return [key for key in {**namesake, **self.keys} if self.key(key).account == account]

    def current(self, account: str) -> str:
        return self.merged.get(account, account)

    def remove_key(self, key: str) -> None:
        """It gets a new, empty account, since the one of its own name may be the one it leaves."""
        self.keys[key] = Key(KEYLESS + secrets.token_hex(24))

    def merge(self, former: str, account: str) -> None:
        for key in self.keys_of(former):
            self.keys[key] = Key(account, date.today(), self.key(key).sponsor)
        self.merged = {old: account if new == former else new for old, new in self.merged.items()}
        self.merged[former] = account
        self.recovery.pop(former, None)
        if former in self.muted:
            self.muted = sorted({*self.muted, account} - {former})


def load_members(folder: Home) -> Members:
    path = folder.path / FILE
    try:
        return read_struct(Members, path) if path.exists() else Members()
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=FILE, cause=cause) from None


def store_members(folder: Home, members: Members) -> None:
    with folder.lock():
        write_toml(folder.path / FILE, write_fields(members))
