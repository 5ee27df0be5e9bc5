"""A server's tournaments on disk."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tapete.core import brackets
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT, Count, GameId, Moment
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.tables import Person, StoppedClock, Terms
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Damaged


class Entrant(Person, frozen=True):
    """One side: a person, and in a game for teams their partners."""

    partners: tuple[Person, ...] = ()
    withdrawn: bool = False

    @property
    def people(self) -> tuple[Person, ...]:
        return Person(self.account, self.name), *self.partners


class PairingResult(Struct, frozen=True, forbid_unknown_fields=True):
    pairing: Count
    winner: Count | None = None  # an entrant's number
    scores: tuple[Count, ...] | None = None  # empty if no game was played
    given_up: bool = False
    settled: bool = False  # by the organiser


class StoredTournament(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: GameId
    name: str = ""
    game: str
    variant: str
    system: brackets.Format
    opened: Moment
    starts: Moment | None = None  # by itself
    started: Moment | None = None
    finished: Moment | None = None
    organiser: Person
    entrants: tuple[Entrant, ...] = ()  # the top seed first
    seeded_by_hand: bool = False
    asks: dict[str, str] = {}  # the account that each account has asked to be its partner
    decisions: tuple[PairingResult, ...] = ()
    stopped_clocks: dict[GameId, StoppedClock] = {}  # of the games that had not begun
    terms: Terms  # of its tables, but with its own code
    options: dict[str, Any] = {}
    side_size: Count = 1  # the game's own, whatever the file says

    @property
    def sides(self) -> tuple[tuple[Person, ...], ...]:
        return tuple(entrant.people for entrant in self.entrants)

    def side_of(self, account: str) -> int | None:
        places = ((n, who) for n, side in enumerate(self.sides) for who in side)
        return next((number for number, who in places if who.account == account), None)

    @property
    def bracket(self) -> brackets.Rounds:
        winners = {decision.pairing: decision.winner for decision in self.decisions}
        return brackets.rounds(self.system, len(self.entrants), winners) if self.started else ()

    @property
    def champions(self) -> tuple[int, ...] | None:
        return brackets.champions(self.system, self.bracket) if self.started else None

    @property
    def due(self) -> dict[str, brackets.Pairing]:
        """By the id of its game."""
        pairings = (pairing for pairings in self.bracket for pairing in pairings)
        return {self.game_id(p.number): p for p in pairings if p.stage == "due"}

    def game_id(self, pairing: int) -> str:
        """It is fixed, so that a result can be found after a crash."""
        return f"{self.id}{pairing:02}"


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
            game = Game.new(tournament.game, options=tournament.options)
            winners = [decision.winner or 0 for decision in tournament.decisions]
            if tournament.id != path.stem or any(w >= len(tournament.entrants) for w in winners):
                raise Refusal("its seats or its id don't match its record")
        except Refusal as cause:
            yield Damaged(path, cause)
        else:
            yield replace(tournament, side_size=game.seats // game.sides)
