"""A private server's list of keys. Each line means what it means to sshd, or admits nobody."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import asyncssh

from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import key_account
from tapete.saves.files import read_bytes
from tapete.server.log import log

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
        """Refuses a file that can't be read, or that admits nobody."""
        self.path = path.absolute()
        self._data: bytes | None = None
        self._keys: dict[str, list[AuthorizedKey]] = {}
        self._read()
        if not self._keys:
            raise Refusal("{file}: it holds no SSH public key", file=self.path)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def find(self, key: str, address: str) -> AuthorizedKey | None:
        """The first line that admits the key."""
        for line in self._keys.get(key, ()):
            if line.conditions.validate(line.key, address, address) is not None:
                return line
        return None

    def reload(self) -> None:
        """While the file can't be read, it admits nobody."""
        try:
            self._read()
        except Refusal as refusal:
            if self._data is not None:
                log("error", refusal)
            self._data, self._keys = None, {}

    def _read(self) -> None:
        try:
            data = read_bytes(self.path)
        except Refusal as cause:
            raise Refusal("{file}: {cause}", file=self.path, cause=cause) from None
        if data == self._data:
            return
        self._data, self._keys = data, {}
        # A stray byte spoils only its own line.
        lines = data.decode(json.detect_encoding(data), "replace").splitlines()
        for number, line in enumerate(map(str.strip, lines), 1):
            try:
                if line and not line.startswith("#"):
                    found = read_line(line)
                    self._keys.setdefault(key_account(found.key.public_data), []).append(found)
            except ValueError as cause:
                log("error", f"{self.path} line {number} admits nobody:", cause)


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
