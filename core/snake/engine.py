"""A game of Snake: a match, and the turns that steered it."""

import re
from typing import Any

from msgspec.structs import replace

from tapete.core.clock import ClockedEngine, Phase
from tapete.core.engine import RESIGN, Outcome, Result
from tapete.core.record import MAX_MOVES, Record
from tapete.core.refusal import Refusal
from tapete.core.snake.catalogue import known_maze, variant
from tapete.core.snake.match import Match
from tapete.core.snake.maze import OPPOSITE, START_LENGTH, Heading, Maze
from tapete.core.snake.maze_text import read_heading, read_maze
from tapete.core.snake.options import Options
from tapete.core.snake.placement import with_portals
from tapete.core.snake.view import SnakeState, SnakeView

TURN = re.compile(r"([0-9]{1,9}) (\S+)")
# More waiting turns than this are a slip of the fingers. With rivals there may be a network, and
# after a stall it delivers several at once.
TYPE_AHEAD, TYPE_AHEAD_WITH_RIVALS = 3, 16
TURNS_FROM = {
    course: tuple(turn.value for turn in Heading if turn not in (course, OPPOSITE[course]))
    for course in Heading
}


def split_move(move: str) -> tuple[int, str]:
    turn = TURN.fullmatch(move)
    if turn is None:
        raise Refusal("a turn is a tick and a direction, such as “12 up”")
    return int(turn[1]), turn[2]


class SnakeEngine(ClockedEngine[Options, SnakeView]):
    Options = Options

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        if record.deals:
            raise Refusal("Snake has no deals")
        self.options = replace(self.options, maze=self.options.maze.strip().lower() or "open")
        self.solo = self.options.snakes == 1
        if self.options.goal and not self.solo:
            raise Refusal("a goal is for one snake; several play for rounds")
        self._record = record
        drawn = self._read_maze(record)
        self._variant = variant(self.options, drawn)
        self._maze = with_portals(drawn) if self.options.portals else drawn
        self._moves: list[tuple[int, int, Heading | None]] = []  # no heading: the seat resigned
        self._rerun(0)

    def _read_maze(self, record: Record) -> Maze:
        if record.maze is None:
            return known_maze(self.options.maze)
        try:
            return read_maze(record.maze)
        except Refusal as cause:
            raise Refusal("maze: {cause}", cause=cause) from None

    def _rerun(self, tick: int) -> None:
        self._match = Match(self._maze, self.options, self._record.seed)
        for when, seat, heading in self._moves:
            self._match.run_to(when)
            self._apply(seat, heading)
        self._match.run_to(tick)

    @property
    def seats(self) -> int:
        return self.options.snakes

    @property
    def variant(self) -> str:
        return self._variant

    @property
    def tick(self) -> int:
        return self._match.tick

    @property
    def speed(self) -> int:
        longest = max(len(snake.trail) - snake.tail for snake in self._match.round.snakes)
        return self.options.speed_after(longest - START_LENGTH)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.outcome else self._match.playing

    def legal_moves(self, seat: int) -> tuple[str, ...]:
        if self.outcome or not self._match.can_steer(seat):
            return ()
        first, second = TURNS_FROM[self._match.round.snakes[seat].course]
        return f"{self.tick} {first}", f"{self.tick} {second}"

    def retimed(self, seat: int, move: str) -> str | None:
        turn = f"{self.tick} {read_heading(split_move(move)[1])}"
        waiting = len(self._match.round.snakes[seat].turns)
        most = TYPE_AHEAD if self.solo else TYPE_AHEAD_WITH_RIVALS
        return turn if turn in self.legal_moves(seat) and waiting < most else None

    def play(self, seat: int, move: str) -> str:
        now, (tick, word) = self.tick, split_move(move)
        heading = None if word == RESIGN and not self.solo else read_heading(word)
        if tick < now:
            raise Refusal("tick {tick} has passed; the game is at tick {now}", tick=tick, now=now)
        self._match.run_to(tick)
        if refusal := self._refusal(seat, heading):
            if tick > now:
                self._rerun(now)  # Rewinding is slow, but only a refused turn gets here.
            raise refusal
        self._apply(seat, heading)
        self._moves.append((tick, seat, heading))
        if len(self._moves) == MAX_MOVES and not self._match.outcome:
            self._match.run_out_of_time()
        self.outcome = self._match.outcome
        return f"{tick} {word}"

    def _refusal(self, seat: int, heading: Heading | None) -> Refusal | None:
        course = self._match.round.snakes[seat].course
        if heading is course:
            return Refusal("the snake is already going that way")
        if heading is OPPOSITE[course]:
            return Refusal("the snake can't turn back on itself")
        if self._match.outcome:
            return Refusal("the game ends at tick {tick}, before that turn", tick=self.tick)
        if seat in self._match.resigned:
            return Refusal("that snake has left the game")
        if heading and not self._match.can_steer(seat):
            return Refusal("that snake's round is over at tick {tick}", tick=self.tick)
        return None

    def _apply(self, seat: int, heading: Heading | None) -> None:
        if heading:
            self._match.round.snakes[seat].turns.append(heading)
        else:
            self._match.resign(seat)

    def run_to(self, tick: int) -> None:
        if self.outcome is None:
            self._match.run_to(tick)
            self.outcome = self._match.outcome

    def resign(self, seat: int) -> None:
        # A lone snake's `resign` names no tick: in a record, it comes when the ticks have run.
        self.run_to(self._record.ticks or 0)
        self.outcome = self.outcome or Outcome(None, RESIGN)

    def view(self, seat: int | None) -> SnakeView:
        match, countdown = self._match, 0 if self.outcome else self._match.countdown
        snakes = tuple(
            SnakeState(s.body, s.heading, s.growing, len(s.turns), s.crash, s.score, wins)
            for s, wins in zip(match.round.snakes, match.wins, strict=True)
        )
        return SnakeView(
            seat=seat,
            to_move=self.to_move,
            legal=() if seat is None else self.legal_moves(seat),
            events=match.ended,
            outcome=self.outcome,
            result=None if seat is None else self.result(seat),
            tick=match.tick,
            speed=self.speed,
            phase=Phase.COUNTING if countdown else Phase.RUNNING,
            countdown=countdown,
            options=self.options,
            variant=self._variant,
            maze=self._maze,
            snakes=snakes,
            foods=tuple(match.round.supply.foods),
            bonus=match.round.supply.bonus,
            round=len(match.rounds),
        )

    def result(self, seat: int) -> Result | None:
        """Alone, the score is the points. Against rivals, it is the rounds won."""
        match = self._match
        outcome = Outcome(None, RESIGN) if seat in match.resigned else self.outcome
        if outcome is None:
            return None
        lives = [played.snakes[seat] for played in match.rounds]
        return Result(
            won=outcome.winner == seat,
            reason=outcome.reason,
            score=lives[0].score if self.solo else match.wins[seat],
            rival_score=max(match.wins[:seat] + match.wins[seat + 1 :], default=None),
            place=None if self.solo else self._place(seat),
            tallies={
                "foods": sum(life.foods for life in lives),
                "bonuses": sum(life.bonuses for life in lives),
            },
        )

    def _place(self, seat: int) -> int:
        match = self._match
        if seat in match.resigned:
            return self.seats - match.resigned.index(seat)
        return 1 + sum(match.wins[rival] > match.wins[seat] for rival in match.playing)

    def summary(self) -> dict[str, Any]:
        snakes = self._match.round.snakes
        first = {"score": snakes[0].score, "length": len(snakes[0].body), "ticks": self.tick}
        if self.solo:
            return first
        return first | {
            "round": len(self._match.rounds),
            "rounds_won": list(self._match.wins),
            "alive": [not snake.crash for snake in snakes],
            "lengths": [len(snake.body) for snake in snakes],
        }

    def recorded(self) -> dict[str, Any]:
        return {"ticks": self.tick, "maze": self._maze.text}
