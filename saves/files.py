"""The one reader of files that people type or save, and the one writer."""

import errno
import fcntl
import io
import json
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import tomli_w

from tapete.core.fields import StructT, read_fields
from tapete.core.message import N_
from tapete.core.record import Record, check_format
from tapete.core.refusal import Refusal, character_name

MAX_BYTES = 8 * 2**20
BLOCK_BYTES = 4096  # the least that a file takes on a disk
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


class NotToml(Refusal):
    """A fault that is no usual slip of typing, so the file may be in another format."""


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


def open_file(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except IsADirectoryError:
        raise Refusal("it is a folder, not a file") from None
    except FileNotFoundError:
        raise Refusal("there is no such file") from None
    except OSError as error:
        raise _unreadable(error) from None


def read_bytes(path: Path) -> bytes:
    try:
        with open_file(path) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _unreadable(error) from None
    _check_size(len(data))
    return data


def _unreadable(error: OSError) -> Unreadable:
    return Unreadable(N_("it can't be read: {cause}"), cause=error.strerror)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("it is larger than {size} MB", size=MAX_BYTES // 2**20)


def toml_pieces(file: io.BufferedReader, heading: str) -> Iterator[dict[str, Any]]:
    """A file of any size, cut before each line that is that heading. Each piece has the limits."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)))
    piece, first_line = io.StringIO(), 1
    try:
        for number, line in enumerate(iter(partial(text.readline, MAX_BYTES + 1), ""), 1):
            if line.strip() == heading:
                yield parse_toml(piece.getvalue(), first_line)
                piece, first_line = io.StringIO(), number
            piece.write(line)
            _check_size(piece.tell())
    except UnicodeDecodeError:
        raise Refusal("it is not UTF-8 text; save the file as UTF-8") from None
    yield parse_toml(piece.getvalue(), first_line)


def decode(data: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("line {line} is not UTF-8 text; save the file as UTF-8", line=line) from None


def parse_toml(text: str, first_line: int = 1) -> dict[str, Any]:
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
        cause = _typing_fault(text, error, first_line)
        raise Refusal("it is not valid TOML: {cause}", cause=cause) from cause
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


def _typing_fault(text: str, error: ValueError, first_line: int) -> Refusal:
    """Only the place is taken from tomllib, whose words are English and may change."""
    place = re.search(r"(\d+)\D+(\d+)\)\Z", str(error))
    if not place:
        return NotToml(N_("it ends inside a list or a text"))
    row, column = map(int, place.groups())
    typed, line = text.split("\n", row)[row - 1], first_line + row - 1
    char = typed[column - 1 : column]
    if not char.isprintable() and char != "\t":
        return Refusal(
            "line {line} has an invisible character ({code}) at column {column}; retype it",
            line=line,
            column=column,
            code=character_name(char),
        )
    if not char and typed.count('"') % 2:
        return Refusal("line {line} lacks a closing quote", line=line)
    with suppress(ValueError, RecursionError):
        # A line that is sound alone, after lines that are sound too, can only clash with them.
        if tomllib.loads(typed) and tomllib.loads("\n".join(text.split("\n", row)[: row - 1])):
            return Refusal("line {line} repeats a name that is already above it", line=line)
    if re.fullmatch(r"[\w\s.-]*\w\s*", typed[: column - 1]):  # a name with no "=" after it
        return NotToml(N_("line {line} has a fault at column {column}"), line=line, column=column)
    return Refusal(
        'line {line} has no proper value at column {column}; text needs "straight quotes",'
        " and true and false need small letters",
        line=line,
        column=column,
    )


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
