"""The one reader of files that people type or save, and the one writer."""

import codecs
import errno
import os
import re
import stat
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w

from tapete.core.fields import StructT, read_fields
from tapete.core.record import check_format
from tapete.core.refusal import Refusal, shorten

MAX_BYTES = 8 * 2**20
MAX_NESTING = 16
MAX_DIGITS = 200

_TOO_BIG = 10**MAX_DIGITS
# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# tomllib takes quadratic time and memory over a key with thousands of dots.
_KEY_PART = r"""(?:[\w-]++|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+")"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{100}}")


def read_text(path: Path) -> str:
    """A file's text with plain line ends, however an editor saved it."""
    return decode(read_bytes(path))


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path))


def read_struct(kind: type[StructT], path: Path) -> StructT:
    """A file that Tapete stores, checked for its format and then field by field."""
    table = read_toml(path)
    check_format(table)
    return read_fields(kind, table)


def read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Refusal("it is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("there is no such file") from None
    except OSError as error:
        raise Refusal("it can't be read: {cause}", cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise Refusal("it is larger than {size} MB", size=MAX_BYTES // 2**20)
    return data


def decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("line {line} is not UTF-8 text; save the file as UTF-8", line=line) from None
    # Ctrl+Z ends a DOS file; no-break spaces come with text pasted from the web.
    text = text.rstrip("\x1a").replace("\N{NO-BREAK SPACE}", " ").replace("\ufeff", "")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if data[:4].count(0) == 2:  # UTF-16 without its mark
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def parse_toml(text: str) -> dict[str, Any]:
    too_deep = Refusal("it is nested more than {depth} deep", depth=MAX_NESTING)
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal("it is not valid TOML: {cause}", cause=shorten(error, 120)) from None
    level: list[Any] = [table]
    for _ in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        values = [value for items in inside for value in items]
        # Python refuses to print a huge number, so no message could even quote it.
        if any(isinstance(value, int) and abs(value) >= _TOO_BIG for value in values):
            raise Refusal("it holds a number of more than {digits} digits", digits=MAX_DIGITS)
        level = [value for value in values if isinstance(value, dict | list)]
    if level:
        raise too_deep
    return table


def write_toml(path: Path, table: Mapping[str, Any]) -> bytes:
    """Replace a file whole or not at all, and return what it now holds. Hold the home's lock."""
    data = tomli_w.dumps(table, multiline_strings=True).encode()
    if len(data) > MAX_BYTES:  # it could never be read back, and the old one can
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".draft")  # one name, so a crash leaves no growing litter
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)
    return data


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Some file systems can't, which is no reason to fail."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
