"""A player's finished games as one file, to take to another folder or server."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from typing import Any

import tomli_w
from msgspec import Struct, json
from msgspec.structs import replace

from tapete.core.fields import read_fields, write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT, Record, check_format
from tapete.core.refusal import Refusal
from tapete.core.registry import game_spec
from tapete.core.table import check_seats, seat_alone
from tapete.saves.files import MAX_BYTES, decode, parse_toml, read_record, write_toml
from tapete.saves.games.unfinished import now
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import IMPORTED, Entry, newest_first
from tapete.saves.history.repair import repair_history
from tapete.saves.home import Home

MAX_IMPORTED_BYTES = 4 * MAX_BYTES  # in one folder, over all its imports
LEAST_BYTES = 4096  # that a file takes on a disk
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
    for entry in reversed(list(newest_first(home))):
        game = _Game(replace(entry, rivals={}))
        if not entry.shared:
            with suppress(Refusal):
                game.record = read_record(finished_file(home, entry.id)).to_table()
        table = tomli_w.dumps({"games": write_fields(game)}, multiline_strings=True)
        yield f"\n[[games]]\n{table}"


def import_games(home: Home, data: bytes) -> tuple[int, int]:
    """Add the games of an export, or one finished record: all of them, or none if one is refused.

    Returns how many were added, and how many were there already.
    """
    games = _read_games(data)
    with home.lock():
        known = {imported_id(entry.id) for entry in newest_first(home)}
        new = {entry.id: (entry, record) for entry, record in games if entry.id not in known}
        _check_room(home, max(len(data), len(new) * LEAST_BYTES) if new else 0)
        for entry, record in new.values():
            write_toml(finished_file(home, entry.id), record.to_table())
        repair_history(home, [entry for entry, _record in new.values()])
    return len(new), len(games) - len(new)


def _read_games(data: bytes) -> list[tuple[Entry, Record]]:
    if len(data) > MAX_BYTES:
        raise Refusal("it is larger than {size} MB", size=MAX_BYTES // 2**20)
    table = parse_toml(decode(data))
    if not table:
        raise Refusal("it is empty")
    check_format(table)
    if any(key.strip().lower() == "game" for key in table):
        return [_checked(_Game(record=table))]
    games = []
    for number, game in enumerate(read_fields(_Export, table).games, 1):
        try:
            games.append(_checked(game))
        except Refusal as cause:
            raise Refusal("game {number}: {cause}", number=number, cause=cause) from None
    return games


def _checked(game: _Game) -> tuple[Entry, Record]:
    if game.record is not None:
        entry, record = _replayed(Record.from_table(game.record))
    elif game.result is not None:
        game_spec(game.result.game)
        entry, record = game.result, Record(game=game.result.game, saved=game.result.finished)
    else:
        raise Refusal("it is empty")
    is_recent = EARLIEST_YEAR <= entry.finished.year <= now().year + 1
    if not is_recent or len(json.encode(entry)) > LEAST_BYTES:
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
    seat = next(number for number, seat in enumerate(seats) if not seat.bot)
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


def _check_room(home: Home, size: int) -> None:
    files = home.files("finished", f"*/{IMPORTED}*.toml")
    if size + sum(max(file.stat().st_size, LEAST_BYTES) for file in files) > MAX_IMPORTED_BYTES:
        raise Refusal("imported games may take {size} MB in all", size=MAX_IMPORTED_BYTES // 2**20)
