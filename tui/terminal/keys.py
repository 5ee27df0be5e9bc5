"""The keys that every terminal reports, and reports alike, by Textual's names for them."""

from string import ascii_lowercase, punctuation

from textual.keys import _character_to_key

SIGNS = {_character_to_key(char): char for char in punctuation + "¡¿´¨°ºª·§¬€£"}
NAMED = {
    *("enter", "space", "tab", "shift+tab", "escape", "backspace", "delete", "insert"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
    # The other four arrive as Backspace, Tab, a line feed and Enter.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "hijm"),
}


def known_key(typed: str) -> str | None:
    """From a key's name or its character. Case matters only in a letter: X is Shift+x."""
    key = _character_to_key(typed) if len(typed) == 1 else typed.strip().lower()
    return key if key in SIGNS or key in NAMED or (len(key) == 1 and key.isalnum()) else None
