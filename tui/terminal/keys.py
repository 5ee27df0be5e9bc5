"""Keys, by Textual's names for them: which every terminal has, and how each is reported."""

import re
import sys
from collections.abc import Container
from string import ascii_lowercase, punctuation

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual.events import Key
from textual.keys import Keys, _character_to_key

QUIT_KEYS = ("ctrl+q", "ctrl+c")
SIGNS = {_character_to_key(char): char for char in punctuation + "¡¿´¨°ºª·§¬€£"}
NAMED = {
    *("enter", "space", "tab", "shift+tab", "escape", "backspace", "delete", "insert"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
    # The other four arrive as Backspace, Tab, a line feed and Enter.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "hijm"),
}
# The letters of the Russian, Ukrainian, Greek and Hebrew layouts, and the Latin ones on their keys.
LATIN = {
    **dict(zip("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm", strict=True)),
}

# The bits of a report's modifiers. Num Lock's is left out, as it changes no key's meaning.
SHIFT, CAPS_LOCK = 1, 64
MODIFIERS = {2: "alt", 4: "ctrl", 32: "meta", SHIFT: "shift", 8: "super", 16: "hyper"}
RELEASE = "3"
SAME_WITH_SHIFT = {"backspace", "enter", "escape"}  # as they are in older terminals
KEYPAD = dict(enumerate("0123456789./*-+\r=,", 57399))
# Kitty's form of report, which also covers xterm's arrows and function keys. A final R is left
# out, since that is a report of the cursor's position.
_REPORT = re.compile(
    r"\x1b\[(?P<code>\d{0,7})(?::(?P<shifted>\d{0,7})(?::(?P<base>\d{1,7}))?)?"
    r"(?:;(?P<modifiers>\d{0,3})(?::(?P<kind>\d))?(?:;(?P<text>\d{1,7})[\d:]*)?)?"
    r"(?P<final>[u~ABCDFHPQS])"
)
_XTERM_REPORT = re.compile(r"\x1b\[27;(\d+);(\d+)~")  # its modifyOtherKeys mode


def known_key(typed: str) -> str | None:
    """From a key's name or its character. Case matters only in a letter: X is Shift+x."""
    key = _character_to_key(typed) if len(typed) == 1 else typed.strip().lower()
    return key if key in SIGNS or key in NAMED or (len(key) == 1 and key.isalnum()) else None


def as_bound(event: Key, bound: Container[str]) -> Key:
    """A letter counts as the plain one on its key, whatever the case or the layout, unless it
    has a binding of its own. Its character is kept, for text entry."""
    if len(event.key) > 1 or event.key in bound:
        return event
    lower = event.key.lower()
    key = lower if lower in bound else LATIN.get(lower, lower)
    return event if key == event.key else Key(key, event.character)


def decode_key(sequence: str) -> Key | None:
    """The key press that a character or a whole escape sequence stands for, if any."""
    if report := _REPORT.fullmatch(_XTERM_REPORT.sub("\x1b[\\2;\\1u", sequence)):
        return _reported_key(report)
    match ANSI_SEQUENCES_KEYS.get(sequence):
        case _ if re.fullmatch(r"\x1b\[[\d;]+R", sequence):
            return None
        case (Keys() as key,) if key is not Keys.Ignore:
            return Key(key.value, sequence if len(sequence) == 1 else None)
        case str(character) if sequence.startswith("\x1bO"):  # the keypad
            return _typed(character)
    return _typed(sequence) if len(sequence) == 1 else None


def _typed(character: str) -> Key | None:
    if character == "\N{NO-BREAK SPACE}":  # Space, with AltGr or Option still held
        character = " "
    return Key(_character_to_key(character), character) if character.isprintable() else None


def _reported_key(report: re.Match[str]) -> Key | None:
    code, bits = int(report["code"] or 1), int(report["modifiers"] or 1) - 1
    if report["kind"] == RELEASE or bits < 0:
        return None
    held = [name for bit, name in MODIFIERS.items() if bits & bit]
    if report["final"] == "u":
        code = ord(KEYPAD[code]) if code in KEYPAD else code
    if name := FUNCTIONAL_KEYS.get(f"{code}{report['final']}"):
        if held == ["shift"] and name in SAME_WITH_SHIFT:
            held = []
        is_lock_or_modifier = code in range(57358, 57364) or code >= 57428
        return None if is_lock_or_modifier else Key("+".join([*held, name]), None)
    if report["final"] != "u":
        return None
    if report["text"]:
        return _typed(_character(report["text"]))
    character = _character(code)
    if held and held != ["shift"]:
        if not character.isascii():
            character = _character(report["base"] or ord(LATIN.get(character, character)))
        key = _typed(character.lower())
        return key and Key("+".join([*held, key.key]), None)
    if bits & SHIFT and report["shifted"]:
        return _typed(_character(report["shifted"]))
    is_capital = bool(bits & SHIFT) != bool(bits & CAPS_LOCK)
    return _typed(character.upper()[0] if is_capital else character)


def _character(code: str | int) -> str:
    return chr(min(int(code), sys.maxunicode))
