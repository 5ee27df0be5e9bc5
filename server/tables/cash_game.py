"""A shared cash game: people join late, and whoever isn't there sits out. No bot plays for them."""

from dataclasses import replace as replaced

from msgspec.structs import replace

from tapete.core.game import Game
from tapete.core.poker.ledger import CashMove, CashTable, Status
from tapete.core.poker.view import ChipsView
from tapete.core.record import Seat
from tapete.core.refusal import Refusal
from tapete.saves.club.tables import Person, StoredTable
from tapete.server.limits import Limits
from tapete.server.tables.absences import DAY
from tapete.server.tables.shared_game import GameListener
from tapete.server.tables.turn_game import TurnGame
from tapete.server.timer import Timer


def starting_with(count: int, game: Game) -> Game:
    """The same game, with only that many of its seats taken."""
    if count < 2:
        raise Refusal("a cash game needs two people to start")
    return Game.new(game.name, options={**game.record().options, "seated": count})


class CashGame(TurnGame):
    def __init__(
        self, stored: StoredTable, game: Game, limits: Limits, listener: GameListener
    ) -> None:
        super().__init__(stored, game, limits, listener)
        self._seconds_to_gather = 2 * limits.grace_seconds
        self._excusing, self._deserted = Timer(), Timer()
        self._hand = game.summary()["hand"]

    @property
    def overdue(self) -> set[int]:
        return set()

    def seat(self, person: Person) -> None:
        table, stored, seat = self.table, self._stored, self.game.seats
        table.seats, table.mine = (*table.seats, Seat(person.name)), (*table.mine, seat)
        self._stored = replaced(
            stored,
            people={**stored.people, seat: person.account},
            record=replace(stored.record, seats=table.seats),
        )
        table.play(seat, CashMove.ARRIVE)

    def play(self, seat: int, turn: int, move: str) -> None:
        super().play(seat, self.turn if move in tuple(CashMove) else turn, move)

    def attend(self, away: set[int], gone: set[int]) -> None:
        self.absences.absent |= set(filter(self.game.engine.rests, away))  # nobody waits for them
        super().attend(away, gone)
        if self.live - away:
            self._deserted.cancel()
            self.absences.shorten_wait(self._seconds_to_gather)
        elif self.live and not self._deserted.deadline:
            self._deserted.set(DAY, self._cash_everyone_out)
        if self.absences.absent | self._idle:
            self._excusing.set(0, self._excuse)  # later, since a move may be under way

    def close(self) -> None:
        super().close()
        self._excusing.cancel()
        self._deserted.cancel()

    def _moved(self, game: Game) -> None:
        before, self._hand = self._hand, game.summary()["hand"]
        if self._hand != before:  # a new turn, even if someone's leaving gave it to the same seat
            self._choices = {}
        super()._moved(game)

    def _sits_out(self, seat: int) -> bool:
        return True

    def _seen_by(self, seat: int) -> CashTable:
        table = self.game.view(seat).as_a(ChipsView).cash
        assert table is not None
        return table

    def _excuse_due(self, seats: set[int]) -> tuple[int, CashMove] | None:
        """A guest who has gone can't come back for their chips. Anyone else keeps them."""
        for seat in self.live & seats:
            table = self._seen_by(seat)
            if seat in self._gone and CashMove.LEAVE in table.moves:
                return seat, CashMove.LEAVE
            if CashMove.AWAY in table.moves and table.accounts[seat].status is not Status.AWAY:
                return seat, CashMove.AWAY
        return None

    def _excuse(self) -> None:
        if due := self._excuse_due(self.absences.absent | self._idle):
            self.table.play(*due)

    def _cash_everyone_out(self) -> None:
        """Any hand is checked down first, so that nobody loses a pot that they were all-in for."""
        while due := self._excuse_due(self.live):
            self.table.play(*due)
        while self.game.to_move:
            seat = self.game.to_move[0]
            legal = self.game.legal_moves(seat)
            self.table.play(seat, next(m for m in self.game.spec.sitting_out if m in legal))
        for seat in self.live:
            self.table.play(seat, CashMove.LEAVE)
