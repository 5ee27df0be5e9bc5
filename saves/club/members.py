"""A club's accounts, the devices that open them, and their places in a private club.

A device is named by the SHA-256, in hex, of what it proves that it holds, such as an SSH key.
"""

import secrets
from base64 import b64encode
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Literal

from msgspec import Struct

from tapete.core.record import FORMAT, Moment

UNNAMED = "0" * 16  # starts the name of an account that is not named after its first device
HOST = "host"  # in place of a device, as the maker of a code

CodeKind = Literal["link", "recovery"]
Change = Literal[
    "device_added",
    "device_removed",
    "recovery_made",
    "recovery_replaced",
    "recovery_cancelled",
    "this_device_removed",
]


def fingerprint(device: str) -> str:
    """As `ssh-keygen -l` prints it."""
    return "SHA256:" + b64encode(bytes.fromhex(device)).decode().rstrip("=")


class Device(Struct, forbid_unknown_fields=True):
    account: str
    added: date | None = None
    added_by: str = ""  # the device of the same account that let it in
    unread: list[Change] = []  # each kind once, so that no flood of changes can push one out


class StoredCode(Struct, forbid_unknown_fields=True):
    """It lets a device into an account, once. Its devices hold at most one of each kind."""

    kind: CodeKind
    account: str
    made_by: str = ""  # a device or HOST; if that isn't known, it may have been any device
    expires: Moment | None = None


class Invitation(Struct, forbid_unknown_fields=True):
    expires: Moment | None = None
    account: str = ""  # that used it, and holds its place
    name: str = ""  # the host's, for whoever it was meant for


class Members(Struct):
    format: int = FORMAT
    private: bool = False
    revision: int = 0  # it grows with every change
    key_list: str = ""  # the path of the host's list of keys
    banned: list[str] = []
    muted: list[str] = []
    devices: dict[str, Device] = {}  # one that isn't here opens the account of its own name
    codes: dict[str, StoredCode] = {}  # by the code's hash
    invitations: dict[str, Invitation] = {}  # likewise
    places: dict[str, str] = {}  # each key that was ever listed, and the account that it admits
    merged: dict[str, str] = {}  # each former account, and the one that it is now part of

    def device(self, device: str) -> Device:
        return self.devices.get(device) or Device(device)

    def account_of(self, device: str) -> str:
        return self.device(device).account

    def devices_of(self, account: str) -> list[str]:
        namesake = {} if account.startswith(UNNAMED) else {account: None}
        return [each for each in {**namesake, **self.devices} if self.account_of(each) == account]

    def current(self, account: str) -> str:
        return self.merged.get(account, account)

    # Places in a private club

    def holder(self, listed_key: str) -> str:
        """The one account that a key of the host's list admits."""
        return self.places.get(listed_key) or self.account_of(listed_key)

    def fix_places(self, listed_keys: Iterable[str]) -> None:
        """From now on each place stays with its account, wherever its key goes."""
        self.places |= {key: self.holder(key) for key in listed_keys}

    def is_invited(self, account: str) -> bool:
        return any(invitation.account == account for invitation in self.invitations.values())

    def open_invitation(self, code_hash: str) -> Invitation | None:
        invitation = self.invitations.get(code_hash)
        return invitation if invitation and not invitation.account and _lasts(invitation) else None

    # Codes

    def open_codes(self) -> dict[str, StoredCode]:
        return {code_hash: code for code_hash, code in self.codes.items() if _lasts(code)}

    def has_recovery_code(self, account: str) -> bool:
        own = (code for code in self.codes.values() if code.made_by != HOST)
        return any((code.kind, code.account) == ("recovery", account) for code in own)

    def add_code(
        self, code_hash: str, kind: CodeKind, device: str, expires: datetime | None = None
    ) -> None:
        account = self.account_of(device)
        if kind == "recovery":
            had_one = self.has_recovery_code(account)
            self._tell(account, "recovery_replaced" if had_one else "recovery_made", but=device)
        self._replace_code(code_hash, StoredCode(kind, account, device, expires))

    def add_hosts_code(self, code_hash: str, account: str, expires: datetime) -> None:
        """A recovery code that no device can replace, since a thief may hold them all."""
        self._tell(account, "recovery_made")
        self._replace_code(code_hash, StoredCode("recovery", account, HOST, expires))

    def _replace_code(self, code_hash: str, new: StoredCode) -> None:
        def slot(code: StoredCode) -> tuple[str, str, bool]:
            return code.kind, code.account, code.made_by == HOST

        others = {h: code for h, code in self.open_codes().items() if slot(code) != slot(new)}
        self.codes = others | {code_hash: new}

    def use_code(self, code_hash: str, device: str) -> None:
        """The device's account joins the code's. A recovery code first removes all its devices."""
        code = self.codes.pop(code_hash)
        recovering = code.kind == "recovery"
        if recovering:
            self._remove(code.account, self.devices_of(code.account))
        self._merge(device, code.account, let_in_by="" if recovering else code.made_by)
        self._tell(code.account, "device_added", but=device)

    def _merge(self, device: str, account: str, let_in_by: str) -> None:
        former = self.account_of(device)
        if self.has_recovery_code(former):
            self._tell(former, "recovery_cancelled")
        for each in self.devices_of(former):
            old = self.device(each)
            added_by = let_in_by if each == device else old.added_by or device
            unread: list[Change] = [c for c in old.unread if c != "this_device_removed"]
            self.devices[each] = Device(account, date.today(), added_by, unread)
        self.codes = {h: code for h, code in self.codes.items() if code.account != former}
        self.merged[former] = account
        self.merged = {old: self.current(new) for old, new in self.merged.items()}
        self.places = {key: self.current(holder) for key, holder in self.places.items()}
        for invitation in self.invitations.values():
            invitation.account = self.current(invitation.account)
        if former in self.muted:
            self.muted = sorted({*self.muted, account} - {former})

    # Removing devices

    def removed_with(self, device: str, *, by: str) -> list[str]:
        """The device, then all that it let in, and so on. `by` stays, with those that it let in."""
        others = [each for each in self.devices_of(self.account_of(device)) if each != by]
        found = [device]
        for parent in found:
            found += [e for e in others if self.device(e).added_by == parent and e not in found]
        return found

    def remove_device(self, device: str, *, by: str) -> list[str]:
        """Returns all that were removed."""
        account, removed = self.account_of(device), self.removed_with(device, by=by)
        had_recovery_code = self.has_recovery_code(account)
        # Or a device could shed the one that let it in, by removing the link between them.
        if self.device(by).added_by in removed:
            self.devices[by].added_by = self.device(device).added_by
        self._remove(account, removed)
        self._tell(account, "device_removed", but=by)
        if had_recovery_code and not self.has_recovery_code(account):
            self._tell(account, "recovery_cancelled")
        return removed

    def _remove(self, account: str, devices: list[str]) -> None:
        """Each gets a new, empty account, since the one of its own name may be the one it left."""
        for device in devices:
            new = UNNAMED + secrets.token_hex(24)
            self.devices[device] = Device(new, unread=["this_device_removed"])
        self.codes = {
            code_hash: code
            for code_hash, code in self.codes.items()
            if code.account != account or code.made_by not in ("", *devices)
        }

    def _tell(self, account: str, change: Change, but: str = "") -> None:
        """Each device is told by itself, so that one can't read the news away from another."""
        for device in self.devices_of(account):
            if device != but:
                unread = self.devices.setdefault(device, Device(account)).unread
                unread[:] = [*(other for other in unread if other != change), change]


def _lasts(code: StoredCode | Invitation) -> bool:
    return code.expires is None or code.expires > datetime.now(UTC)
