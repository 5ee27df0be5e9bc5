"""An engine with its record: the one class through which every game is played."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from msgspec.structs import replace

from tapete.core.engine import JOIN, RESIGN, Engine, Outcome, Result, View
from tapete.core.fields import write_fields
from tapete.core.record import MAX_COUNT, Record
from tapete.core.refusal import Refusal, shorten
from tapete.core.registry import game_spec
from tapete.core.shuffle import fresh_seed


class Game:
    def __init__(self, record: Record) -> None:
        """Replay a record. A faulty one raises Refusal, naming the place and the cause."""
        self.spec = spec = game_spec(record.game)
        self.name = spec.name
        self.assisted = record.assisted
        self._origin = record
        self.engine: Engine[Any, View] = spec.engine(record)
        self._moves: list[str] = []
        self._redo: list[str] = []
        self._undos = 0
        # The undone moves are played and taken back too, which proves them legal.
        for number, line in enumerate((*record.moves, *reversed(record.redo)), 1):
            try:
                self.play(*self.read_move(line))
            except Refusal as cause:
                raise Refusal(
                    "move {number}, “{move}”: {cause}",
                    number=number,
                    move=shorten(line),
                    cause=cause,
                ) from None
        for _ in record.redo:
            self.undo()
        self._undos = record.undos
        self.engine.catch_up(record)

    @classmethod
    def new(
        cls, game: str, seed: str | None = None, options: Mapping[str, Any] | None = None
    ) -> Self:
        seed = fresh_seed() if seed is None else seed
        if not str(seed).isprintable():
            raise Refusal("a seed must be ordinary text")
        return cls(Record.from_table({"game": game, "seed": seed, "options": dict(options or {})}))

    @property
    def seats(self) -> int:
        return self.engine.seats

    @property
    def sides(self) -> int:
        """How many teams, or lone players, there are."""
        return len(set(map(self.team, range(self.seats))))

    @property
    def variant(self) -> str:
        return self.engine.variant

    @property
    def outcome(self) -> Outcome | None:
        return self.engine.outcome

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.engine.to_move

    @property
    def full(self) -> bool:
        """The record has room left only for giving up."""
        return len(self._moves) >= self.engine.longest_record

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and self.outcome is None

    @property
    def can_redo(self) -> bool:
        return bool(self._redo) and self.outcome is None

    def team(self, seat: int) -> int:
        return self.engine.team(seat)

    def legal_moves(self, seat: int) -> tuple[str, ...]:
        return self.engine.legal_moves(seat) if seat in self.to_move else ()

    def view(self, seat: int | None) -> View:
        """The game's own kind of View. A seat of None is a spectator."""
        if seat is not None:
            self._check_seat(seat)
        return self.engine.view(seat)

    def result(self, seat: int) -> Result | None:
        self._check_seat(seat)
        return self.engine.result(seat)

    def play(self, seat: int, move: str) -> None:
        """Make a move, or raise Refusal and change nothing."""
        self._check_playing()
        move = " ".join(move.lower().split())
        if not (move == JOIN and self.engine.open_ended):
            self._check_seat(seat)
        if move == RESIGN:
            move = self.engine.give_up(seat)
        elif self.full:
            raise Refusal("this game is as long as a record can hold")
        else:
            move = self.engine.play(seat, move)
        line = self._write_move(seat, move)
        self._moves.append(line)
        if self._redo and self._redo.pop() != line:
            self._redo.clear()

    def undo(self) -> None:
        self._check_playing()
        if not self._moves:
            raise Refusal("there is nothing to undo")
        self.engine.undo()
        self._redo.append(self._moves.pop())
        self._undos += 1

    def redo(self) -> None:
        if not self._redo:
            raise Refusal("there is nothing to redo")
        self.play(*self.read_move(self._redo[-1]))

    def on_linger(self, listener: Callable[[], None]) -> None:
        """Be called in mid-move, whenever there is a view worth showing (`Engine.linger`)."""
        self.engine.on_linger = listener

    def record(self) -> Record:
        return replace(
            self._origin,
            game=self.name,
            options=write_fields(self.engine.options),
            moves=tuple(self._moves),
            redo=tuple(self._redo),
            undos=min(self._undos, MAX_COUNT),
            assisted=self.assisted,
            **self.engine.recorded(),
        )

    def summary(self) -> dict[str, Any]:
        """The position, as `tapete replay --json` prints it."""
        return {
            "game": self.name,
            "over": self.outcome is not None,
            "winner": self.outcome.winner if self.outcome else None,
            "to_move": list(self.to_move),
            "legal": [
                self._write_move(seat, move)
                for seat in self.to_move
                for move in self.legal_moves(seat)
            ],
            **self.engine.summary(),
        }

    def read_move(self, line: str) -> tuple[int, str]:
        """A line of a record's `moves`, as a seat and its move."""
        if self.engine.solo:
            return 0, line
        match line.split(maxsplit=1):
            case [seat, move] if seat.isdecimal() and len(seat) < 3:
                return int(seat), move
        raise Refusal("a move starts with its seat, counted from 0")

    def _write_move(self, seat: int, move: str) -> str:
        return move if self.engine.solo else f"{seat} {move}"

    def _check_playing(self) -> None:
        if self.outcome is not None:
            raise Refusal("the game is over")

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.seats:
            raise Refusal("there is no seat {seat}", seat=seat)
