"""A server's tournaments on disk."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from tapete.core.brackets import Format
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT, Count, GameId, Moment
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.tables import Person, StoppedClock, Terms
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Damaged


class Decision(Struct, frozen=True, forbid_unknown_fields=True):
    pairing: Count
    winner: Count | None = None  # an entrant's number


class StoredTournament(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: GameId
    game: str
    variant: str
    system: Format
    opened: Moment
    started: Moment | None = None
    finished: Moment | None = None
    organiser: Person
    entrants: tuple[Person, ...] = ()  # the top seed first
    decisions: tuple[Decision, ...] = ()
    stopped_clocks: dict[GameId, StoppedClock] = {}  # of the games that had not begun
    terms: Terms  # of its tables, but with its own code
    options: dict[str, Any] = {}


def store_tournament(folder: ServerFolder, id: str, tournament: StoredTournament | None) -> None:
    """None removes it."""
    path = folder.path / "tournaments" / f"{id}.toml"
    with folder.lock():
        if tournament:
            write_toml(path, write_fields(tournament))
        else:
            path.unlink(missing_ok=True)


def load_tournaments(folder: ServerFolder) -> Iterator[StoredTournament | Damaged]:
    for path in folder.files("tournaments"):
        try:
            tournament = read_struct(StoredTournament, path)
            Game.new(tournament.game, options=tournament.options)
            winners = [decision.winner or 0 for decision in tournament.decisions]
            if tournament.id != path.stem or any(w >= len(tournament.entrants) for w in winners):
                raise Refusal("its seats or its id don't match its record")
        except Refusal as cause:
            yield Damaged(path, cause)
        else:
            yield tournament
