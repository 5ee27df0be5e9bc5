"""A player's preferences, and what they last chose in each new-game form."""

import os
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.core.fields import read_fields, write_fields
from tapete.core.names import read_name
from tapete.core.record import FORMAT, check_format
from tapete.core.refusal import Refusal
from tapete.saves.files import parse_toml, read_text, read_toml, write_text, write_toml
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind

FILE = "settings.toml"

Table = MutableMapping[str, Any]


class Settings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Annotated[str, Meta(max_length=64)] = ""
    language: Literal["auto", "en", "es", "pt"] = "auto"
    theme: str = "felt"
    colours: Literal["auto", "16", "256", "truecolor"] = "auto"
    ascii: bool | None = None  # None leaves it to the locale
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    motion: bool = True
    senas: bool = False  # in Truco, the true ones are made by themselves
    plain: bool = False  # lines of text, rather than the screens, are the usual way in
    terse: bool = False  # in plain lines
    alerts: bool = True  # on a server: ring the bell and set the window's title
    time_zone: str = ""  # on a server; empty for the server's own
    welcome_read: str = ""  # the server's welcome text, as it was last shown
    keys: dict[str, str] = {}  # by binding id
    games: dict[str, dict[str, Any]] = {}  # each game's own choices


_SETTINGS: StoredKind[Settings] = StoredKind(
    lambda path: _read_settings(read_toml(path)), write_fields
)


def load_settings(home: Home) -> Settings:
    """A player types this file, so a faulty one is refused, and stays for them to mend."""
    path = home.path / FILE
    if os.path.exists(path):  # noqa: PTH110 (it never raises)
        _SETTINGS.read(path)
    return _SETTINGS.load(home, path) or Settings()


def _read_settings(table: dict[str, Any]) -> Settings:
    check_format(table)
    for name, value in table.items():
        if name.strip().lower() == "keys" and isinstance(value, dict):
            table[name] = _flattened(value)
    settings = read_fields(Settings, table)
    return replace(settings, name=settings.name.strip() and read_name(settings.name))


def _flattened(keys: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Typed without quotes, `game.action = 0` is a table with a number in it."""
    flat: dict[str, str] = {}
    for name, key in keys.items():
        path = prefix + name.strip().lower()
        flat |= _flattened(key, f"{path}.") if isinstance(key, dict) else {path: str(key)}
    return flat


def change_settings(home: Home, change: Callable[[Settings], Settings]) -> None:
    """Apply one change to what is on disk, which another window may have changed too.

    A file that can't be read is not replaced: the player may want to mend it.
    """
    path = home.path / FILE
    with home.lock():
        if not path.exists():
            write_toml(path, write_fields(change(Settings())))
            return
        try:
            text = read_text(path)
            old = _read_settings(parse_toml(text))
        except Refusal:
            return
        if (new := change(old)) != old:
            write_text(path, _edited(text, write_fields(old), write_fields(new)))


def _edited(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """Only the values that differ are rewritten, so a player's comments and layout stay.

    Each edit gets a fresh document that ends its last line. Otherwise tomlkit loses its place among
    dotted keys, or joins two lines.
    """
    import tomlkit  # slow to import, and reading doesn't need it

    for path, value in _differences(old, new):
        document = tomlkit.parse(text.removesuffix("\n") + "\n")
        _set(document, path, value)
        text = tomlkit.dumps(document)
    return text


def _differences(
    old: Mapping[str, Any], new: Mapping[str, Any], *parents: str
) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The path to each value that differs, with the new value, or None if it is gone."""
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _differences(before, after, *parents, key)
        elif before != after:
            yield (*parents, key), after


def _set(typed: Table, path: Sequence[str], value: Any, nested: bool = False) -> None:
    from tomlkit import inline_table

    key, *inner = path
    table, name = _locate(typed, key) or (typed, key)
    if inner and name in table:
        _set(table[name], inner, value, nested=True)
        return
    if value is None:
        table.pop(name, None)
        return
    for part in reversed(inner):
        value = {part: value}
    if nested and isinstance(value, dict):
        # Inline, since under a dotted key a new heading would capture the lines after it.
        value, entries = inline_table(), value
        value.update(entries)
    table[name] = value


def _locate(table: Table, key: str) -> tuple[Table, str] | None:
    """Where a key was typed: perhaps in capitals, or with dots that made tables of its parts."""
    for name, value in table.items():
        plain = name.strip().lower()
        if key in (name, plain):
            return table, name
        is_parent = isinstance(value, MutableMapping) and key.startswith(f"{plain}.")
        if is_parent and (found := _locate(value, key.removeprefix(f"{plain}."))):
            return found
    return None
