"""A player's finished games as one file, to take to another folder or server.

Both ways go a game at a time, so that the file may be of any size.
"""

import heapq
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from io import BufferedReader
from itertools import count, islice
from math import inf
from operator import attrgetter
from typing import Any

import tomli_w
from msgspec import Struct, json
from msgspec.structs import replace

from tapete.core.fields import read_fields, write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT, NewerFormat, Record, check_format, first_person
from tapete.core.refusal import Refusal
from tapete.core.registry import game_spec
from tapete.core.table import check_seats, seat_alone
from tapete.saves.files import BLOCK_BYTES, Unreadable, toml_pieces, write_toml
from tapete.saves.games.unfinished import now
from tapete.saves.history.archive import Archive, Query
from tapete.saves.history.cache import PAGES, packed_page
from tapete.saves.history.finish import IMPORT, carry_out, finished_file, read_finished, was_played
from tapete.saves.history.pages import (
    IMPORTED,
    PAGE_SIZE,
    Entry,
    oldest_first,
    page_numbers,
    write_page,
)
from tapete.saves.home import Damaged, Home

MAX_RESULT_BYTES = 16_000
EARLIEST_YEAR = 1970


class _Game(Struct, forbid_unknown_fields=True):
    result: Entry | None = None
    record: dict[str, Any] | None = None  # a shared game has none: it stays with its server


class _Export(Struct):
    format: int = FORMAT
    games: tuple[_Game, ...] = ()


def export_games(home: Home) -> Iterator[str]:
    """TOML, in pieces. It holds no game in play, and of a shared game only the result."""
    yield f"format = {FORMAT}\n"
    for entry in oldest_first(home):
        game = _Game(replace(entry, rivals={}))
        with suppress(Refusal):
            game.record = read_finished(home, entry.id).to_table()
        yield f"\n[[games]]\n{tomli_w.dumps({'games': write_fields(game)})}"


def import_games(home: Home, file: BufferedReader, room: float = inf) -> tuple[int, int]:
    """Add the games of an export, or one finished record: all of them, or none.

    All that will change is first written in a folder apart, and one rename makes it count. `room`
    is the bytes that the games may take. Returns how many games were added, and how many
    were there already.
    """
    draft = Home(home.path / f"{IMPORT}-draft")
    with home.lock(f"{IMPORT}-lock"):
        shutil.rmtree(draft.path, ignore_errors=True)  # of an import that was killed
        try:
            draft.path.mkdir()
            added, known = _draft_games(home, draft, _read_games(file), room)
            with home.lock():
                carry_out(home)
                with (draft.path / "results").open("rb") as lines:
                    _draft_pages(home, draft, (json.decode(line, type=Entry) for line in lines))
                for drafted in draft.path.rglob("*.toml"):  # a folder takes room too
                    folder = home.path / drafted.parent.relative_to(draft.path)
                    folder.mkdir(parents=True, exist_ok=True)
                draft.path.rename(home.path / IMPORT)
                with suppress(OSError):  # it counts already, and the next reader completes it
                    carry_out(home)
        finally:
            shutil.rmtree(draft.path, ignore_errors=True)
    return added, known


def _draft_games(
    home: Home, draft: Home, games: Iterable[tuple[Entry, Record]], room: float
) -> tuple[int, int]:
    ids = {imported_id(entry.id) for entry in Archive(home).results(Query())}
    added = known = size = 0
    with (draft.path / "results").open("wb") as results:
        for entry, record in games:
            if entry.id in ids:
                known += 1
                continue
            added += 1
            ids.add(entry.id)
            results.write(json.encode(entry) + b"\n")
            written = write_toml(finished_file(draft, entry.id), record.to_table())
            if (size := size + max(len(written), BLOCK_BYTES)) > room:
                raise Refusal("there is room for only {size} MB more", size=int(room // 2**20))
    return added, known


def _draft_pages(home: Home, draft: Home, imported: Iterable[Entry]) -> None:
    """The pages that change once each result is where its time belongs, as streaks need."""
    pages = {number: packed_page(home, number) for number in page_numbers(home)}
    for page in pages.values():
        if isinstance(page, Damaged) and isinstance(page.cause, NewerFormat | Unreadable):
            raise Refusal("{file}: {cause}", file=page.file.name, cause=page.cause)
    sound = {number: page for number, page in pages.items() if isinstance(page, bytes)}
    own = (entry for page in sound.values() for entry in PAGES.unpack(page))
    merged = heapq.merge(own, imported, key=attrgetter("finished"))
    last = max(pages, default=0)
    for number, page in sound.items():
        before = PAGES.unpack(page)
        after = tuple(islice(merged, max(len(before), PAGE_SIZE if number == last else 0)))
        if after != before:
            write_page(draft, number, after)
    for number in count(last + 1):
        if not (after := tuple(islice(merged, PAGE_SIZE))):
            return
        write_page(draft, number, after)


def _read_games(file: BufferedReader) -> Iterator[tuple[Entry, Record]]:
    numbers, is_empty = count(1), True
    for table in filter(None, toml_pieces(file, "[[games]]")):
        is_empty = False
        check_format(table)
        if any(key.strip().lower() == "game" for key in table):
            yield _checked(_Game(record=table))
            continue
        for game, number in zip(read_fields(_Export, table).games, numbers, strict=False):
            try:
                yield _checked(game)
            except Refusal as cause:
                raise Refusal("game {number}: {cause}", number=number, cause=cause) from None
    if is_empty:
        raise Refusal("it is empty")


def _checked(game: _Game) -> tuple[Entry, Record]:
    record = None if game.record is None else Record.from_table(game.record)
    if record and (was_played(record) or not game.result):
        entry, record = _replayed(record)
    elif game.result is not None:
        game_spec(game.result.game)
        entry, record = game.result, Record(game=game.result.game, saved=game.result.finished)
    else:
        raise Refusal("it is empty")
    is_recent = EARLIEST_YEAR <= entry.finished.year <= now().year + 1
    if not is_recent or len(json.encode(entry)) > MAX_RESULT_BYTES:
        raise Refusal("its date or its result is not one that a game could have")
    game_id = imported_id(entry.id)
    return (
        replace(entry, id=game_id, ranked=False, rivals={}),
        replace(record, id=game_id, owner=None),
    )


def _replayed(record: Record) -> tuple[Entry, Record]:
    """The result is worked out from the moves, whatever the file says that it was."""
    game = Game(record)
    seats = record.seats or seat_alone(game)
    check_seats(game, seats)
    seat = first_person(seats)
    result = game.result(seat)
    if result is None:
        raise Refusal("only a finished game can be imported")
    game_id = record.id or _digest(tomli_w.dumps(record.to_table()))
    record = replace(record, id=game_id, seats=seats, saved=record.saved or now())
    return Entry.of(record, seat, game.variant, result), record


def imported_id(game_id: str) -> str:
    """Never the id of a game played here, whose result an import could otherwise displace."""
    return game_id if game_id.startswith(IMPORTED) else IMPORTED + _digest(game_id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
