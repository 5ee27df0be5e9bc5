"""A player's own themes: TOML files in their data folder."""

from pathlib import Path
from typing import Any

from tapete.core.refusal import Refusal
from tapete.saves.files import read_toml
from tapete.saves.home import Home

FOLDER = "themes"


def own_themes(home: Home) -> dict[str, Path]:
    """Each goes by its file's whole name, so a copy of a built-in theme doesn't hide it."""
    # A file's name may hold bytes that are not text, and the settings can't.
    return {
        file.name.encode(errors="replace").decode(): file
        for file in home.files(FOLDER, "*.[tT][oO][mM][lL]")
    }


def read_own_theme(home: Home, name: str) -> dict[str, Any]:
    """The name is looked up among the files, never made into a path. `.toml` may be left out."""
    files = own_themes(home)
    file = files.get(name) or files.get(f"{name}.toml")
    if file is None:
        raise Refusal("there is no such theme")
    try:
        if file.is_fifo():
            raise Refusal("it is a pipe, not a file")
    except OSError as error:
        raise Refusal("it can't be read: {cause}", cause=error.strerror) from None
    return read_toml(file)
