"""What a family of variants tells the search: its moves, its safe moves and its heuristic."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, Generic, TypeVar

from tapete.core.solitaire.moves import Line
from tapete.core.solitaire.position import Position

State = TypeVar("State", bound=Hashable)
Cache = list[Any] | dict[Any, Any]
# Called every few positions. It may let other threads run, or raise to stop the search.
Checkpoint = Callable[[], None]


def keep_going() -> None:
    """The checkpoint of a search that nothing interrupts."""


class SearchSpace(ABC, Generic[State]):
    """A state is a position in the family's own compact form. Equivalent positions share one."""

    def __init__(self, start: Position) -> None:
        self.start = start

    @abstractmethod
    def state(self, position: Position) -> State: ...

    @abstractmethod
    def won(self, state: State) -> bool: ...

    @abstractmethod
    def plays(self, state: State) -> Iterable[State]:
        """What moving cards leads to."""

    def drawn(self, state: State) -> State | None:
        """What a move of the stock leads to, in a family where that is a step of its own."""
        return None

    def successors(self, state: State) -> Iterator[State]:
        """With `unlikely_successors`, these must keep a win within reach if there is one."""
        yield from self.plays(state)
        if (drawn := self.drawn(state)) is not None and not self.hopeless(drawn):
            yield drawn

    def unlikely_successors(self, state: State) -> Iterable[State]:
        """These are tried only when all else has failed, before a game is called lost."""
        return ()

    def after_safe_move(self, state: State) -> State | None:
        """A move that cannot lose the game, so that no other needs to be tried."""
        return None

    def hopeless(self, state: State) -> bool:
        """Plainly lost, in whatever order the stock lies."""
        return False

    def face_down(self, state: State) -> Hashable:
        """Which cards of the piles are face down."""
        return None

    @abstractmethod
    def cost(self, state: State) -> int:
        """How bad a state looks, to a player who can't see a face-down card. A win costs least."""

    def priority(self, state: State, met: int) -> tuple[Hashable, int]:
        """The queue for a new state, and its cost there. No verdict rests on either.

        `met` is how many states the search has met so far.
        """
        return 0, self.cost(state)

    def moves_to(self, position: Position, successor: State) -> Line:
        """The player's moves for one step of the search."""
        moves = chain(position.card_moves(), filter(None, [position.stock_move()]))
        return (next(move for move in moves if self.state(position.after(move)) == successor),)

    def line_to(
        self, end: State, came_from: Mapping[State, State | None], checkpoint: Checkpoint
    ) -> Line:
        """The player's moves from the start."""
        way = [end]
        while (before := came_from[way[-1]]) is not None:
            way.append(before)
        position, line = self.start, []
        for state in reversed(way[:-1]):
            checkpoint()
            for move in self.moves_to(position, state):
                line.append(move)
                position = position.after(move)
        return tuple(line)

    def caches(self) -> Iterable[Cache]:
        """Those that grow large, for the search to empty a little at a time."""
        return ()
