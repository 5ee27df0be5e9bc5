"""A game to watch again: one seat's views in order, and a table that shows any of them."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any, Protocol, Self, cast

from msgspec.structs import replace

from tapete.core.engine import RESIGN, View
from tapete.core.game import Game
from tapete.core.record import Record, Seat, first_person
from tapete.core.refusal import Refusal
from tapete.core.registry import game_spec
from tapete.core.review import Playthrough, Progress, Review, Reviewer, Turn
from tapete.core.table import USUAL_LEVEL, Table, Watcher

# A view holds every event so far, so the longer the game, the fewer are kept at hand.
MOST_KEPT, MOVES_KEPT = 100, 1_000_000


class Views(Protocol):
    """A list will do."""

    def __len__(self) -> int: ...

    def __getitem__(self, step: int, /) -> View: ...


@dataclass(frozen=True)
class Replay:
    game: str
    seats: tuple[Seat, ...]
    seat: int | None  # whose views they are; None for a spectator's
    views: Views  # at least one
    deal: Record | None = None  # of a game for one, ready to be played again
    turns: Sequence[Turn] = ()  # the seat's own, in a game that has a review
    record: Record | None = None  # never of a shared game
    over: bool = False  # known only from a record

    @classmethod
    def joined(cls, parts: Sequence["Replay"]) -> Self:
        """Separate hands, to be reviewed as one. Each has its own seats, and is watched apart."""
        return cls(parts[0].game, parts[0].seats, parts[0].seat, JoinedViews(parts))

    @property
    def is_joined(self) -> bool:
        return isinstance(self.views, JoinedViews)

    def part_at(self, step: int) -> tuple["Replay", int]:
        """The replay to watch for that step, and the step at which it starts here."""
        return self.views.part_at(step) if isinstance(self.views, JoinedViews) else (self, 0)

    @classmethod
    def of(cls, record: Record, seat: int | None = None) -> Self:
        """As that seat saw it, or its first person. A faulty record raises Refusal here only."""
        game = Game(record)
        seats = record.seats or (Seat(),) * game.seats
        if len(seats) != game.seats:
            raise Refusal(
                "the game has {count} seats, not {given}", count=game.seats, given=len(seats)
            )
        if seat is None:
            seat = first_person(seats)
        over = game.result(seat) is not None
        record = game.record()
        deal = replace(_opening(record), assisted=True) if game.seats == 1 else None
        views = RecordedViews(record, seat)
        return cls(game.name, seats, seat, views, deal, views.turns, record, over)

    def reviewer(self) -> Reviewer[Any]:
        reviewer = game_spec(self.game).reviewer
        if reviewer is None:
            raise Refusal("{game} has no review", game=self.game)
        return reviewer

    def review(self, progress: Progress) -> Review:
        """It takes seconds: keep it off the event loop."""
        if isinstance(self.views, JoinedViews):
            return self.views.review(progress)
        assert self.seat is not None
        views = cast(Sequence[Any], self.views)
        return self.reviewer()(Playthrough(self.seat, views, self.turns, self.record), progress)

    def before(self, move: int) -> Record:
        """A new game that stands just before that move, with bots in the other seats. Whoever
        plays it has seen what came next, so it counts as assisted.
        """
        assert self.record is not None
        seats = tuple(
            Seat(sitter.name) if number == self.seat else Seat(bot=sitter.bot or USUAL_LEVEL)
            for number, sitter in enumerate(self.seats)
        )
        moves = self.record.moves[: move - 1]
        return replace(_opening(self.record), moves=moves, seats=seats, assisted=True)

    @property
    def last(self) -> int:
        return len(self.views) - 1

    @property
    def has_hands(self) -> bool:
        return game_spec(self.game).hand_number is not None

    def jump(self, step: int, direction: int) -> int:
        """The start of the next hand; or, going back, of the hand that the step before is in."""
        if not self.has_hands:
            return step + direction * game_spec(self.game).stride
        if direction > 0:
            hand = self._hand(step)
            return next((s for s in range(step, self.last) if self._hand(s) != hand), self.last)
        hand = self._hand(max(0, step - 1))
        return next((s + 1 for s in reversed(range(step)) if self._hand(s) != hand), 0)

    def _hand(self, step: int) -> object:
        hand_number = game_spec(self.game).hand_number
        return hand_number and hand_number(self.views[step])


def _opening(record: Record) -> Record:
    return Record(
        game=record.game,
        seed=record.seed,
        deals=record.deals,
        maze=record.maze,
        options=record.options,
    )


class JoinedViews:
    """The views of several replays, one after another."""

    def __init__(self, parts: Sequence[Replay]) -> None:
        self._parts = parts
        self._starts = [0, *accumulate(len(part.views) for part in parts)]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, step: int) -> View:
        part, start = self.part_at(step)
        return part.views[step - start]

    def part_at(self, step: int) -> tuple[Replay, int]:
        place = bisect_right(self._starts, step) - 1
        return self._parts[place], self._starts[place]

    def review(self, progress: Progress) -> Review:
        reviews = []
        for start, part in zip(self._starts, self._parts, strict=False):
            progress(start / len(self))
            reviews.append(part.review(lambda share: None))
        return Review.joined(reviews, self._starts)


class RecordedViews:
    """A record's views, made when asked for. Those just behind the last one asked for are kept;
    to go further back, the game is played again from its start, without making any on the way.
    """

    def __init__(self, record: Record, seat: int | None) -> None:
        self._record = record
        self._seat = seat
        self._reach = max(2, min(MOST_KEPT, MOVES_KEPT // (len(record.moves) or 1)))
        self._kept: dict[int, View] = {}
        self._keep_from: int | None = None
        self._rewind()
        # Once through, to count the views and to find the one before each move.
        self.turns = self._turns([self._reached - 1 for _ in self._playing])
        self._length = self._reached
        self._rewind()

    def _turns(self, steps: list[int]) -> list[Turn]:
        game = Game(_opening(self._record))
        moves = map(game.read_move, self._record.moves) if game.spec.reviewer else ()
        return [
            Turn(step, number, move)
            for number, (step, (seat, move)) in enumerate(zip(steps, moves, strict=False), 1)
            if seat == self._seat and move != RESIGN
        ]

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, step: int) -> View:
        if not 0 <= step < self._length:
            raise IndexError(step)
        if step not in self._kept:
            if step < self._reached:
                self._rewind()
            self._keep_from = first = step - self._reach
            self._kept = {kept: view for kept, view in self._kept.items() if kept >= first}
            while step >= self._reached:
                next(self._playing)
        return self._kept[step]

    def _rewind(self) -> None:
        self._kept, self._reached = {}, 0
        self._playing = self._play()

    def _play(self) -> Iterator[None]:
        """Stops after each step, which may have passed several views."""
        game = Game(_opening(self._record))
        game.on_linger(partial(self._pass, game))
        self._pass(game)
        yield
        moves = list(map(game.read_move, self._record.moves))
        for _ in game.engine.retrace(self._record, moves, game.play):
            self._pass(game)
            yield

    def _pass(self, game: Game) -> None:
        if (self._seat or 0) >= game.seats:  # it has yet to join
            return
        if self._keep_from is not None and self._reached >= self._keep_from:
            self._kept[self._reached] = game.view(self._seat)
        self._reached += 1


class ReplayTable(Table):
    """Nobody plays here. Views are found off the event loop, in the order they were asked for."""

    def __init__(self, replay: Replay) -> None:
        self.name, self.seats, self.mine = replay.game, replay.seats, ()
        self.replay = replay
        self.step = 0
        self._view = self._find(lambda step: step)[1]
        self._watcher: Watcher = lambda view: None
        self._wishes: asyncio.Queue[Callable[[int], int]] = asyncio.Queue()

    def seek(self, where: Callable[[int], int]) -> None:
        """Show another step, which `where` works out from the one shown by then."""
        self._wishes.put_nowait(where)

    def watch(self, seat: int | None, watcher: Watcher) -> None:
        self._watcher = watcher
        watcher(self._view)

    def play(self, seat: int, move: str) -> None:
        raise Refusal("this is a replay")

    def assist(self) -> None:
        """There is nothing left to help with."""

    async def run(self) -> None:
        while True:
            where = await self._wishes.get()
            self.step, self._view = await asyncio.to_thread(self._find, where)
            self._watcher(self._view)

    def _find(self, where: Callable[[int], int]) -> tuple[int, View]:
        step = min(max(where(self.step), 0), self.replay.last)
        return step, self.replay.views[step]
