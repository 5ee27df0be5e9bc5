"""Copies of what is slow to work out from the history. Deleting `.cache/` loses nothing.

A copy's checksum covers its own bytes, the bytes that it was made from, and the fields of its type.
So one that is stale, torn, or from another machine or release is simply made again. That is why
this isn't SQLite, which doesn't notice a changed byte in a row.
"""

import zlib
from contextlib import suppress
from typing import Generic, TypeVar

from msgspec import inspect, json
from msgspec.structs import asdict

from tapete.core.refusal import Refusal
from tapete.saves.files import read_bytes
from tapete.saves.history.pages import PAGE_SIZE, Entry, page_file, read_page
from tapete.saves.home import Damaged, Home

FOLDER = ".cache"

T = TypeVar("T")


class Cache(Generic[T]):
    """Values of one type, packed. `source` is a checksum of what one was made from."""

    def __init__(self, kind: type[T]) -> None:
        self._decoder = json.Decoder(kind)
        self._fields = zlib.crc32(repr(inspect.type_info(kind)).encode())

    def pack(self, value: T) -> bytes:
        return zlib.compress(json.encode(value))

    def unpack(self, packed: bytes) -> T:
        return self._decoder.decode(zlib.decompress(packed))

    def load(self, home: Home, name: str, source: int = 0) -> bytes | None:
        with suppress(OSError):
            stored = (home.path / FOLDER / name).read_bytes()
            if stored[:4] == self._checksum(stored[4:], source):
                return stored[4:]
        return None

    def store(self, home: Home, name: str, packed: bytes, source: int = 0) -> None:
        with suppress(OSError):  # it needs no lock, since a torn copy fails its checksum
            (home.path / FOLDER).mkdir(exist_ok=True)
            (home.path / FOLDER / name).write_bytes(self._checksum(packed, source) + packed)

    def _checksum(self, packed: bytes, source: int) -> bytes:
        return zlib.crc32(packed, source ^ self._fields).to_bytes(4)


class _SparseEntry(Entry, frozen=True, omit_defaults=True):
    """Half of the fields are seldom set, and they would all have to be decoded."""


PAGES = Cache(tuple[Entry, ...])


def page_checksum(home: Home, number: int) -> int:
    try:
        return zlib.crc32(read_bytes(page_file(home, number)))
    except Refusal:
        return 0


def packed_page(home: Home, number: int) -> bytes | Damaged:
    """It is a hundred times quicker to read than the page's TOML."""
    name, source = f"history-{number:06}", page_checksum(home, number)
    if packed := PAGES.load(home, name, source):
        return packed
    page = read_page(home, number)
    if isinstance(page, Damaged):
        return page
    packed = PAGES.pack(tuple(_SparseEntry(**asdict(entry)) for entry in page.results))
    if len(page.results) >= PAGE_SIZE and source == page_checksum(home, number):
        PAGES.store(home, name, packed, source)
    return packed
