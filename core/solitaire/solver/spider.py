"""Spider. A state is the number of rows left in the stock, and the piles as bytes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from tapete.core.solitaire.moves import DEAL_ROW, PILES, Line, Move
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.french import encode
from tapete.core.solitaire.solver.space import Cache, SearchSpace

FACE_DOWN = 128  # added to a card's code
WHOLE_SUIT = 13

# What makes a position look bad.
PER_FACE_DOWN = 10
PER_OTHER_SUIT = 10  # a card in order on one of another suit
PER_BREAK = 20  # a card out of order
PER_RISE = 5  # more, if it is the higher of the two
PER_PILE = 25
PER_TRY = 1

State = tuple[int, tuple[bytes, ...]]
Shift = tuple[int, int, int]  # a move's origin, target and length


class Pile(NamedTuple):
    run: int  # how many of its cards can move together
    cost: int
    face_down: bytes


class Piles(dict[bytes, Pile]):
    def __missing__(self, pile: bytes) -> Pile:
        if len(pile) <= 1:
            found = Pile(len(pile), PER_PILE * len(pile), b"")
        else:
            card, base, (run, cost, face_down) = pile[-1] % FACE_DOWN, pile[-2], self[pile[:-1]]
            if base >= FACE_DOWN:
                found = Pile(1, cost + PER_BREAK + PER_FACE_DOWN, pile[:-1])
            elif card + 4 == base:
                found = Pile(run + 1, cost, face_down)
            elif (card >> 2) + 1 == base >> 2:
                found = Pile(1, cost + PER_OTHER_SUIT, face_down)
            else:
                found = Pile(1, cost + PER_BREAK + PER_RISE * (card > base), face_down)
        self[pile] = found
        return found


class SpiderSpace(SearchSpace[State]):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._piles = Piles()
        stock, width = encode(start.stock), len(start.piles)
        self._rows = [stock[at : at + width][::-1] for at in range(0, len(stock), width)]
        self._tries: Counter[Hashable] = Counter()

    def state(self, position: Position) -> State:
        return _state(len(position.stock) // len(position.piles), list(_encoded(position)))

    def won(self, state: State) -> bool:
        return not (state[0] or any(state[1]))

    def plays(self, state: State) -> Iterator[State]:
        """A run is split only to make a longer one."""
        piles = state[1]
        runs = [self._piles[pile].run for pile in piles]
        for origin, target, length in _moves(piles, runs):
            base, run = piles[target], runs[origin]
            if length == run:
                if base or length < len(piles[origin]):
                    yield self._moved(state, origin, target, length)
            elif base and base[-1] == piles[origin][-length] + 4 and runs[target] + length > run:
                yield self._moved(state, origin, target, length)

    def drawn(self, state: State) -> State | None:
        """Filling the spaces is part of the step. Each filling looks so bad by itself that a
        search would try everything else first.
        """
        if not state[0] or (filled := self._filled(state)) is None:
            return None
        rows, piles = filled[1]
        row = zip(piles, self._rows[rows - 1], strict=True)
        return _state(rows - 1, [self._cleared(pile + card.to_bytes()) for pile, card in row])

    def unlikely_successors(self, state: State) -> Iterator[State]:
        return (self._moved(state, *move) for move in self._every_move(state[1]))

    def face_down(self, state: State) -> Hashable:
        known = self._piles
        return tuple(sorted([known[pile].face_down for pile in state[1]]))

    def cost(self, state: State) -> int:
        known = self._piles
        return sum([known[pile].cost for pile in state[1]])

    def priority(self, state: State, met: int) -> tuple[Hashable, int]:
        rows, cost = state[0], self.cost(state)
        self._tries[rows, cost] += 1
        return rows, cost + PER_TRY * self._tries[rows, cost] // 10

    def moves_to(self, position: Position, successor: State) -> Line:
        state = rows, _ = len(position.stock) // len(position.piles), _encoded(position)
        if successor[0] < rows and (filled := self._filled(state)):
            return *(_written(*move) for move in filled[0]), DEAL_ROW
        moves = self._every_move(state[1])
        return (next(_written(*move) for move in moves if self._moved(state, *move) == successor),)

    def caches(self) -> Iterable[Cache]:
        return (self._piles,)

    def _every_move(self, piles: tuple[bytes, ...]) -> Iterator[Shift]:
        for origin, pile in enumerate(piles):
            for length in range(1, self._piles[pile].run + 1):
                for target, base in enumerate(piles):
                    if not base or base[-1] >> 2 == (pile[-length] >> 2) + 1:
                        yield origin, target, length

    def _filled(self, state: State) -> tuple[list[Shift], State] | None:
        """Ready for a new row, by the moves that do least harm and turn no card up."""
        moves: list[Shift] = []
        known = self._piles
        while b"" in (piles := state[1]) and sum(map(len, piles)) >= len(piles):
            harms = [
                (known[pile[:-length]].cost - known[pile].cost, origin, length)
                for origin, pile in enumerate(piles)
                for length in (1, known[pile].run)
                if 0 < length < len(pile) - len(known[pile].face_down)
            ]
            if not harms:
                return None
            _, origin, length = min(harms)
            moves.append((origin, piles.index(b""), length))
            state = self._moved(state, *moves[-1])
        return moves, state

    def _moved(self, state: State, origin: int, target: int, length: int) -> State:
        piles = list(state[1])
        piles[target] = self._cleared(piles[target] + piles[origin][-length:])
        piles[origin] = turned_up(piles[origin][:-length])
        return _state(state[0], piles)

    def _cleared(self, pile: bytes) -> bytes:
        return turned_up(pile[:-WHOLE_SUIT]) if self._piles[pile].run == WHOLE_SUIT else pile


def _encoded(position: Position) -> tuple[bytes, ...]:
    return tuple(
        bytes(card + FACE_DOWN for card in encode(hidden)) + encode(pile)
        for hidden, pile in zip(position.hidden, position.piles, strict=True)
    )


def _written(origin: int, target: int, length: int) -> str:
    return str(Move(PILES[origin], PILES[target], length))


def _moves(piles: tuple[bytes, ...], runs: list[int]) -> Iterator[Shift]:
    """Of any cards onto a card, and of a whole run to a space."""
    tops = [(target, base[-1] >> 2) for target, base in enumerate(piles) if base]
    for origin, lowest in tops:
        highest = lowest + runs[origin]
        for target, top in tops:
            if lowest < top <= highest:
                yield origin, target, top - lowest
        if len(tops) < len(piles):
            yield origin, piles.index(b""), runs[origin]


def turned_up(pile: bytes) -> bytes:
    return pile[:-1] + (pile[-1] - FACE_DOWN).to_bytes() if pile and pile[-1] >= FACE_DOWN else pile


def _state(rows: int, piles: list[bytes]) -> State:
    """Once the stock is dealt, it no longer matters which pile is which."""
    return rows, tuple(piles if rows else sorted(piles))
