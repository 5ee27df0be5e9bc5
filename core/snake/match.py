"""A whole game: its rounds, the break between two of them, and who wins."""

from math import ceil

from tapete.core.clock import COUNT_FROM, COUNT_SECONDS
from tapete.core.engine import Outcome
from tapete.core.record import MAX_TICKS
from tapete.core.snake.maze import Maze
from tapete.core.snake.options import Options
from tapete.core.snake.placement import starts
from tapete.core.snake.round import Round
from tapete.core.snake.view import Cause, Crash, RoundEnded

AFTERMATH_SECONDS = 2  # for which a finished round stays on show


class Match:
    """The break between rounds is counted in ticks too, so that a record needs no other time."""

    def __init__(self, maze: Maze, options: Options, seed: str) -> None:
        self._maze = maze
        self._options = options
        self._seed = seed
        self._ticks_a_count = ceil(COUNT_SECONDS * options.speed)
        self._moves_after = 0  # the tick at which the countdown ends
        self._next_round_at: int | None = None
        self.tick = 0
        self.outcome: Outcome | None = None
        self.rounds = [Round(maze, options, seed, starts(maze, options.snakes))]
        self.ended: tuple[RoundEnded, ...] = ()
        self.wins = [0] * options.snakes
        self.resigned: list[int] = []  # in the order they left

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self._options.snakes) if seat not in self.resigned)

    @property
    def countdown(self) -> int:
        return max(0, ceil((self._moves_after - self.tick) / self._ticks_a_count))

    def can_steer(self, seat: int) -> bool:
        return not (self.outcome or self._next_round_at or self.round.snakes[seat].crash)

    def run_to(self, tick: int) -> None:
        while self.tick < tick and not self.outcome:
            self.tick += 1
            if self.tick == self._next_round_at:
                self._start_round()
            elif self.tick > self._moves_after and not self._next_round_at:
                self._move()
            if self.tick == MAX_TICKS and not self.outcome:
                self.run_out_of_time()

    def resign(self, seat: int) -> None:
        self.resigned.append(seat)
        self._withdraw(seat)
        if len(self.playing) == 1:
            self.outcome = Outcome(self.playing[0], Cause.RESIGNED.value)
        elif len(self.round.alive) < 2 and not self._next_round_at:
            self._end_round()

    def run_out_of_time(self) -> None:
        most = max(self.wins[seat] for seat in self.playing)
        leaders = [seat for seat in self.playing if self.wins[seat] == most]
        self.outcome = Outcome(leaders[0] if most and len(leaders) == 1 else None, Cause.TIME.value)

    def _move(self) -> None:
        current = self.rounds[-1]
        current.move(self.tick)
        if self._options.snakes == 1:
            self.outcome = self._outcome_alone(current)
        elif len(current.alive) < 2:
            self._end_round()
        if not self.outcome:
            current.supply.time_bonus(self.tick)

    def _outcome_alone(self, current: Round) -> Outcome | None:
        snake = current.snakes[0]
        if snake.crash:
            return Outcome(None, snake.crash.cause.value)
        if 0 < self._options.goal <= snake.score:
            return Outcome(0, Cause.GOAL.value)
        return None if current.supply.foods else Outcome(0, Cause.FULL.value)

    def _end_round(self) -> None:
        winner = self.round.snakes.index(self.round.alive[0]) if self.round.alive else None
        self.ended += (RoundEnded(winner),)
        self._next_round_at = self.tick + AFTERMATH_SECONDS * self._options.speed
        if winner is not None:
            self.wins[winner] += 1
            if self.wins[winner] == self._options.rounds:
                self.outcome = Outcome(winner, Cause.ROUNDS.value)

    def _start_round(self) -> None:
        """The snakes change places every round, since a maze may favour one start."""
        number, places = len(self.rounds), starts(self._maze, self._options.snakes)
        places = places[number % len(places) :] + places[: number % len(places)]
        self._next_round_at = None
        self._moves_after = self.tick + COUNT_FROM * self._ticks_a_count
        seed = f"{self._seed}:{number}"
        self.rounds.append(Round(self._maze, self._options, seed, places, self._moves_after))
        for seat in self.resigned:
            self._withdraw(seat)

    def _withdraw(self, seat: int) -> None:
        snake = self.round.snakes[seat]
        if not snake.crash:
            self.round.remove(snake, Crash(Cause.RESIGNED, self.tick))
