"""Packed copies of the history's full pages, which are a hundred times quicker to read than TOML.

A copy is used only while its page has the very bytes that it was made from. Deleting `.cache/`
loses nothing.
"""

import zlib
from contextlib import suppress

from msgspec import json
from msgspec.structs import asdict, fields

from tapete.core.refusal import Refusal
from tapete.saves.files import read_bytes
from tapete.saves.history.pages import PAGE_SIZE, Entry, Page, page_file, read_page
from tapete.saves.home import Damaged, Home

FOLDER = ".cache"
_DECODER = json.Decoder(tuple[Entry, ...])
_DEFAULTS: dict[str, object] = {
    f.name: {} if f.default_factory is dict else f.default for f in fields(Entry)
}
_FIELDS = zlib.crc32(" ".join(Entry.__struct_fields__).encode())  # another version's may differ


def cached_page(home: Home, number: int) -> Page | Damaged:
    packed = packed_page(home, number)
    return packed if isinstance(packed, Damaged) else Page(number, unpack(packed))


def packed_page(home: Home, number: int) -> bytes | Damaged:
    file, copy = page_file(home, number), home.path / FOLDER / f"history-{number:06}"
    try:
        source = zlib.crc32(read_bytes(file), _FIELDS)
    except Refusal as cause:
        return Damaged(file, cause)
    with suppress(OSError):
        stored = copy.read_bytes()
        if stored[:4] == _checksum(stored[4:], source):
            return stored[4:]
    page = read_page(home, number)
    if isinstance(page, Damaged):
        return page
    packed = zlib.compress(json.encode([_without_defaults(entry) for entry in page.results]))
    if len(page.results) >= PAGE_SIZE:
        with suppress(OSError):  # it needs no lock, since a torn copy fails its checksum
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(_checksum(packed, source) + packed)
    return packed


def unpack(packed: bytes) -> tuple[Entry, ...]:
    return _DECODER.decode(zlib.decompress(packed))


def _without_defaults(entry: Entry) -> dict[str, object]:
    """Half of the fields are seldom set, and they would all have to be decoded."""
    return {name: value for name, value in asdict(entry).items() if value != _DEFAULTS[name]}


def _checksum(packed: bytes, source: int) -> bytes:
    return zlib.crc32(packed, source).to_bytes(4)
