"""Reading and writing members.toml, and reading the layout that it had at first."""

from contextlib import suppress
from datetime import date
from hashlib import sha256

from msgspec import Struct

from tapete.core.fields import read_fields, write_fields
from tapete.core.record import FORMAT, Moment, check_format
from tapete.core.refusal import Refusal
from tapete.saves.club.members import Device, Invitation, Members, StoredCode
from tapete.saves.files import read_toml, write_toml
from tapete.saves.home import Home

FILE = "members.toml"


def load_members(folder: Home) -> Members:
    path = folder.path / FILE
    if not path.exists():
        return Members()
    try:
        table = read_toml(path)
        check_format(table)
        if "keys" in table:
            return _from_sponsors(read_fields(_SponsoredMembers, table))
        if "private" not in table:  # an emptied file must not open a private club
            raise Refusal("“{key}” is missing", key="private")
        return read_fields(Members, table)
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=FILE, cause=cause) from None


def store_members(folder: Home, members: Members) -> None:
    with folder.lock():
        write_toml(folder.path / FILE, write_fields(members))


def copy_beside(folder: Home) -> Home | None:
    """Where members.toml is also kept, outside the folder that a restore replaces.

    It is named after the server's key, so another club in the same place doesn't inherit it.
    """
    with suppress(OSError):
        club = sha256((folder.path / "host_key").read_bytes()).hexdigest()[:16]
        return Home(folder.path.with_name(f"{folder.path.name}-members") / club)
    return None


# In the first layout, a private club admitted a key through its sponsor: this word, or the key at
# the start of the chain that linked it.
INVITED = "invitation"


class _SponsoredKey(Struct, forbid_unknown_fields=True):
    account: str
    added: date | None = None
    sponsor: str = ""


class _Recovery(Struct, forbid_unknown_fields=True):
    hash: str
    sponsor: str = ""


class _SponsoredMembers(Struct):
    format: int = FORMAT
    banned: list[str] = []
    muted: list[str] = []
    keys: dict[str, _SponsoredKey] = {}
    recovery: dict[str, _Recovery] = {}  # by account
    merged: dict[str, str] = {}
    invitations: dict[str, Moment] = {}


def _from_sponsors(old: _SponsoredMembers) -> Members:
    members = Members(
        banned=old.banned,
        muted=old.muted,
        devices={name: Device(key.account, key.added) for name, key in old.keys.items()},
        codes={
            code.hash: StoredCode("recovery", account) for account, code in old.recovery.items()
        },
        invitations={code_hash: Invitation(end) for code_hash, end in old.invitations.items()},
        merged=old.merged,
    )

    def seniority(name: str) -> tuple[bool, date]:
        key = old.keys[name]
        return key.account != members.current(key.sponsor), key.added or date.min

    # If one key sponsored several accounts, the first that it had keeps its place.
    for name in sorted(old.keys, key=seniority):
        key = old.keys[name]
        if key.sponsor == INVITED:  # its code was not kept
            members.invitations[key.account] = Invitation(account=key.account)
        elif key.sponsor:
            members.places.setdefault(key.sponsor, key.account)
            if key.sponsor != name and members.account_of(key.sponsor) == key.account:
                members.devices[name].added_by = key.sponsor
    members.private = bool(members.invitations)  # only a private club could make one
    return members
