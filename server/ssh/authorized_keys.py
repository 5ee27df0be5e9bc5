"""A private server's list of keys. Each line means what it means to sshd, or admits nobody."""

import json
import re
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

import asyncssh

from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.files import read_bytes, write_text
from tapete.server.log import log
from tapete.server.sessions.admission import Access

COPY = "authorized_keys"  # in the server's folder

_QUOTED = r'"(?>\\"|[^"])*+"'
_OPTION = re.compile(rf"([\w-]+)(?:=({_QUOTED}))?(?:,(?!\Z)|\Z)")
_OPTIONS_THEN_KEY = re.compile(rf'((?>{_QUOTED}|[^\s"])++)\s+(.*)')

CONDITIONS = {"from", "expiry-time"}
TERMINAL_FLAGS = {"pty": True, "no-pty": False, "restrict": False}
# These allow or forbid things that this server never does.
_FEATURES = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
MOOT_FLAGS = {*_FEATURES, *(f"no-{feature}" for feature in _FEATURES)}
MOOT_SETTINGS = {"environment", "permitlisten", "permitopen", "tunnel"}


@dataclass(frozen=True)
class AuthorizedKey:
    key: asyncssh.SSHKey
    conditions: asyncssh.SSHAuthorizedKeys  # the key, with its `from` and `expiry-time`
    terminal: bool


class AuthorizedKeys:
    """A key is named by its SHA-256 in hex."""

    def __init__(self, path: Path) -> None:
        """Refuses a file that can't be read."""
        self.path = path.absolute()
        self.data: bytes | None = None
        self._keys: dict[str, list[AuthorizedKey]] = {}
        self._read()

    @property
    def keys(self) -> Set[str]:
        return self._keys.keys()

    def access(self, key: str, address: str) -> Access | None:
        """What the first line that admits the key allows."""
        for line in self._keys.get(key, ()):
            if line.conditions.validate(line.key, address, address) is not None:
                return "everything" if line.terminal else "commands"
        return None

    def keep_copy(self, folder: ServerFolder) -> None:
        copy, data = folder.path / COPY, self.data
        if data is not None and self.path.resolve() != copy.resolve():
            with folder.lock():
                write_text(copy, _decode(data))

    def reload(self) -> None:
        """While the file can't be read, it admits nobody."""
        try:
            self._read()
        except Refusal as refusal:
            if self.data is not None:
                log("error", refusal)
            self.data, self._keys = None, {}

    def _read(self) -> None:
        try:
            data = read_bytes(self.path)
        except Refusal as cause:
            raise Refusal("{file}: {cause}", file=self.path, cause=cause) from None
        if data == self.data:
            return
        self.data, self._keys = data, {}
        for number, line in enumerate(map(str.strip, _decode(data).splitlines()), 1):
            try:
                if line and not line.startswith("#"):
                    found = read_line(line)
                    self._keys.setdefault(key_account(found.key.public_data), []).append(found)
            except ValueError as cause:
                log("error", f"{self.path} line {number} admits nobody:", cause)


def named_list(path: Path) -> AuthorizedKeys:
    """The file that the host has just named. If it admits nobody, it is the wrong one."""
    key_list = AuthorizedKeys(path)
    if not key_list.keys:
        raise Refusal("{file}: it holds no SSH public key", file=key_list.path)
    return key_list


def remembered_list(folder: ServerFolder, path: str) -> AuthorizedKeys | None:
    """The file that the host last named or, once that is gone, the folder's copy of it."""
    files = [Path(path)] if path else []
    found = next(filter(Path.exists, [*files, folder.path / COPY]), None)
    return AuthorizedKeys(found) if found else None


def _decode(data: bytes) -> str:
    """A stray byte spoils only its own line."""
    return data.decode(json.detect_encoding(data), "replace")


def read_line(line: str) -> AuthorizedKey:
    """Raises ValueError, with the cause, for a line that this server can't honour."""
    options, key = "", _public_key(line)
    if key is None and (parts := _OPTIONS_THEN_KEY.fullmatch(line)):
        options, key = parts[1], _public_key(parts[2])
    if key is None:
        raise ValueError("it is not a public key")
    conditions: dict[str, str] = {}
    terminal = True
    while options:
        option = _OPTION.match(options)
        if option is None:
            raise ValueError(f"“{shorten(options)}” is not an option")
        name, value, options = option[1].lower(), option[2], options[option.end() :]
        if value and name in CONDITIONS - conditions.keys():
            conditions[name] = f"{name}={value}"
        elif not value and name in TERMINAL_FLAGS:
            terminal = TERMINAL_FLAGS[name]
        elif name not in (MOOT_SETTINGS if value else MOOT_FLAGS):
            raise ValueError(f"this server can't honour “{shorten(option[0].rstrip(','))}”")
    entry = asyncssh.import_authorized_keys(f"{','.join(conditions.values())} {key}")
    return AuthorizedKey(asyncssh.import_public_key(key), entry, terminal)


def _public_key(text: str) -> str | None:
    """The key that the text starts with, less its comment."""
    key = " ".join(text.split()[:2])
    try:
        asyncssh.import_public_key(key)
    except ValueError:
        return None
    return key
