"""A player's preferences, and what they last chose in each new-game form."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.core.fields import read_fields, write_fields
from tapete.core.names import read_name
from tapete.core.record import FORMAT, check_format
from tapete.core.refusal import Refusal
from tapete.saves.files import read_toml, write_toml
from tapete.saves.home import Home

FILE = "settings.toml"


class Settings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Annotated[str, Meta(max_length=64)] = ""
    language: Literal["auto", "en", "es", "pt"] = "auto"
    theme: str = "felt"
    colours: Literal["auto", "16", "256", "truecolor"] = "auto"
    ascii: bool | None = None  # None leaves it to the locale
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    motion: bool = True
    keys: dict[str, str] = {}  # by binding id
    games: dict[str, dict[str, Any]] = {}  # each game's own choices


def load_settings(home: Home) -> Settings:
    path = home.path / FILE
    try:
        if not path.exists():
            return Settings()
    except OSError:
        return Settings()
    table = read_toml(path)
    check_format(table)
    for name, value in table.items():
        if name.strip().lower() == "keys" and isinstance(value, dict):
            table[name] = _flattened(value)
    settings = read_fields(Settings, table)
    return replace(settings, name=settings.name.strip() and read_name(settings.name))


def _flattened(keys: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Typed without quotes, `truco.mazo = 0` is a table with a number in it. It means well."""
    flat: dict[str, str] = {}
    for name, key in keys.items():
        path = prefix + name.strip().lower()
        flat |= _flattened(key, f"{path}.") if isinstance(key, dict) else {path: str(key)}
    return flat


def change_settings(home: Home, change: Callable[[Settings], Settings]) -> None:
    """Apply one change to what is on disk, which another window may have changed too.

    A file that can't be read is not replaced: the player may want to mend it.
    """
    with home.lock():
        try:
            settings = load_settings(home)
        except Refusal:
            return
        write_toml(home.path / FILE, write_fields(change(settings)))
