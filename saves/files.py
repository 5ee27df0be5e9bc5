"""The one reader of files that people type or save, and the one writer."""

import errno
import fcntl
import io
import json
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
from tapete.core.message import N_
from tapete.core.record import Record, check_format
from tapete.core.refusal import Refusal, character_name, shorten

MAX_BYTES = 8 * 2**20
MAX_NESTING = 16
MAX_DIGITS = 200
MAX_SECTIONS = 200_000

_TOO_BIG = 10**MAX_DIGITS
# tomllib takes quadratic time and memory over a key with thousands of dots.
_KEY_PART = r"""(?:[\w-]++|'[^'\n]*+'|"(?>[^"\\\n]|\\.)*+")"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{100}}")
# It also takes a hundred bytes for each digit of a number, and a thousand for each section.
_LONG_NUMBER = re.compile(r"[\s=,\[][+-]?[0-9][\w.+-]{2000}")
_HEADING = re.compile(r"\n[ \t]*+\[")


class Unreadable(Refusal):
    """The system won't give up the file's bytes, which may be perfectly sound."""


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


def read_record(path: Path) -> Record:
    return Record.from_table(read_toml(path))


def read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Refusal("it is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("there is no such file") from None
    except OSError as error:
        raise Unreadable(N_("it can't be read: {cause}"), cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise Refusal("it is larger than {size} MB", size=MAX_BYTES // 2**20)
    return data


def decode(data: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("line {line} is not UTF-8 text; save the file as UTF-8", line=line) from None


def parse_toml(text: str) -> dict[str, Any]:
    too_deep = Refusal("it is nested more than {depth} deep", depth=MAX_NESTING)
    too_long = Refusal("it holds a number of more than {digits} digits", digits=MAX_DIGITS)
    if _DEEP_KEY.search(text):
        raise too_deep
    if _LONG_NUMBER.search(text):
        raise too_long
    if sum(1 for _ in _HEADING.finditer(text)) + text.count("{") > MAX_SECTIONS:
        raise Refusal("it has more than {count} sections", count=MAX_SECTIONS)
    try:
        table = tomllib.loads(f"{text}\n")  # so that a fault on the last line has its number
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause = _typing_fault(text, error) or shorten(error, 120)
        raise Refusal("it is not valid TOML: {cause}", cause=cause) from None
    level: list[Any] = [table]
    for _ in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        values = [value for items in inside for value in items]
        # Python refuses to print a huge number, so no message could even quote it.
        if any(isinstance(value, int) and abs(value) >= _TOO_BIG for value in values):
            raise too_long
        level = [value for value in values if isinstance(value, dict | list)]
    if level:
        raise too_deep
    return table


def _typing_fault(text: str, error: ValueError) -> Refusal | None:
    """A line that looks right, as with a no-break space or curly quotes, needs its fault named."""
    if place := re.search(r"line (\d+), column (\d+)\)\Z", str(error)):
        line, column = map(int, place.groups())
        char = text.split("\n")[line - 1][column - 1 : column]
        if not char.isprintable() and char != "\t":
            return Refusal(
                "line {line} has an invisible character ({code}) at column {column}; retype it",
                line=line,
                column=column,
                code=character_name(char),
            )
        if "character '\\n'" in str(error):
            return Refusal("line {line} lacks a closing quote", line=line)
        if str(error).startswith(("Cannot overwrite a value", "Cannot declare")):
            return Refusal("line {line} repeats a name that is already above it", line=line)
        if str(error).startswith("Invalid value"):
            return Refusal(
                'line {line} has no proper value at column {column}; text needs "straight quotes",'
                " and true and false need small letters",
                line=line,
                column=column,
            )
    return None


def write_toml(path: Path, table: Mapping[str, Any]) -> bytes:
    return write_text(path, tomli_w.dumps(table, multiline_strings=True))


def write_text(path: Path, text: str) -> bytes:
    """Replace a file whole or not at all, and return what it now holds. Hold the home's lock."""
    data = text.encode()
    if len(data) > MAX_BYTES:  # it could never be read back, and the old one can
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".draft")  # always the same name, so that crashes don't pile them up
    if path.is_symlink():  # the link stays, and its target's folder may not be ours alone
        path = Path(os.path.realpath(path))
        draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            sync_to_disk(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)
    return data


def sync_to_disk(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's cache."""
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, full_sync)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Some file systems can't, which is no reason to fail."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync_to_disk(handle)
        finally:
            os.close(handle)
