"""What a shared game means for each person's history and rating, and storing that exactly once."""

from dataclasses import dataclass
from dataclasses import replace as replaced
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from tapete.core.elo import Standing
from tapete.core.engine import RESIGN, Result
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.ratings import RatingChanges, rate
from tapete.saves.club.tables import StoredTable
from tapete.saves.history.finish import finish, finished_file
from tapete.saves.history.pages import Entry

FORFEIT = "forfeit"
LATER_STAY = "-"  # between a game's id and the seat, in the id of such a result
FORGIVEN_MOVES = 3  # that a bot may make for someone, before their win counts as assisted
FEWEST_MOVES = 10  # a game that is given up sooner is not rated


def final_results(table: StoredTable, game: Game) -> dict[int, Result]:
    """For each person who is out: the game's own result, unless someone abandoned it."""
    results = {seat: result for seat in table.people if (result := game.result(seat))}
    for seat, result in results.items():
        rivals = {other for other in table.people if game.team(other) != game.team(seat)}
        if seat in table.forfeits:
            last = result.place and game.seats
            results[seat] = replaced(result, won=False, reason=FORFEIT, place=last)
        elif game.sides == 2 and rivals and rivals <= table.forfeits and not _gave_up(result):
            results[seat] = replaced(result, won=True, reason=FORFEIT, place=result.place and 1)
    return results


def _gave_up(result: Result) -> bool:
    return not result.won and result.reason == RESIGN


@dataclass(frozen=True)
class TableSnapshot:
    """A table at one moment, with the results so far, safe to hand to another thread."""

    table: StoredTable
    entries: dict[str, Entry]  # by account
    standings: dict[str, Standing] | None  # once it is over for every person; none if unrated

    @classmethod
    def of(cls, table: StoredTable, game: Game) -> Self:
        results, record = final_results(table, game), table.record
        if game.engine.open_ended:
            over = len(results) == len(table.people)
            return cls(table, _cash_entries(table, game.variant, results), {} if over else None)
        places = dict.fromkeys(table.people, 0)  # whoever is still in will finish ahead
        places |= {seat: r.place or (1 if r.won else 2) for seat, r in results.items()}
        places |= dict.fromkeys(table.forfeits & places.keys(), game.seats + 1)
        entries, standings = {}, {}
        for seat, result in results.items():
            account = table.people[seat]
            helped = table.stand_in_moves.get(seat, 0) > FORGIVEN_MOVES
            rivals = {
                record.seats[other].name or "": place
                for other, place in places.items()
                if game.team(other) != game.team(seat)
            }
            entries[account] = replace(
                Entry.of(record, seat, game.variant, result),
                shared=True,
                assisted=helped and result.won,
                beat=tuple(name for name, place in rivals.items() if place > places[seat]),
                lost_to=tuple(name for name, place in rivals.items() if place < places[seat]),
                rivals=table.accounts_of(rivals),
            )
            if not is_guest(account):
                earned = not (helped or seat in table.forfeits or _gave_up(result))
                standings[account] = Standing(game.team(seat), places[seat], earned)
        given_up = any(result.reason in {RESIGN, FORFEIT} for result in results.values())
        if given_up and len(record.moves) < FEWEST_MOVES:
            standings = {}
        return cls(table, entries, standings if len(results) == len(table.people) else None)


def _cash_entries(table: StoredTable, variant: str, results: dict[int, Result]) -> dict[str, Entry]:
    """Nobody is beaten or rated. Whoever leaves and comes back gets a result for each stay."""
    entries: dict[str, Entry] = {}
    for seat, result in results.items():
        entry, account = Entry.of(table.record, seat, variant, result), table.people[seat]
        stay = f"{LATER_STAY}{seat}" if account in entries else ""
        entries[account] = replace(entry, id=entry.id + stay, shared=True)
    return entries


def store_table(folder: ServerFolder, snapshot: TableSnapshot) -> RatingChanges | None:
    """Returns the changes of rating, once the game is over and if it is rated.

    Every step is safe to repeat, and the table leaves `tables/` last. So whatever a crash cuts
    short is completed when the server next loads it.
    """
    record, changes = snapshot.table.record, None
    assert record.id is not None
    with folder.lock():
        path = snapshot.table.write(folder)
        if snapshot.standings:
            changes = rate(folder, record.game, record.id, snapshot.standings)
    for account, entry in snapshot.entries.items():
        # A loss always counts on the leaderboards, and a win over people only if it is rated.
        unranked = entry.won and entry.beat and changes is None
        _count(folder, account, replace(entry, ranked=not unranked), record)
    if snapshot.standings is not None:
        with folder.lock():
            kept = finished_file(folder, record.id)
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.replace(kept)
    return changes


def _count(folder: ServerFolder, account: str, entry: Entry, record: Record) -> None:
    home = folder.home_of(account)
    if finished_file(home, entry.id).exists() or (is_guest(account) and not home.path.exists()):
        return
    receipt = Record(game=record.game, id=entry.id, seats=record.seats, saved=record.saved)
    with home.lock():
        finish(home, Path(f"{entry.id}.toml"), receipt, entry)
