"""FreeCell. A state is the sorted piles, the set of cards in cells, and the set of cards up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.card_sets import bits, each_bit
from tapete.core.solitaire.solver.french import (
    EVERY_CARD,
    encode,
    next_up,
    safe_cards,
)
from tapete.core.solitaire.solver.space import Cache, SearchSpace

# What makes a position look bad.
PER_CARD_DOWN = 3
PER_BLOCKER = 5  # a card that lies over a lower one
PER_BREAK = 3  # a card that doesn't build on the one beneath
PER_CELL = 3
PER_PILE = 3
PER_CARD_OVER_WANTED = 1  # over a card that its foundation would take

State = tuple[tuple[bytes, ...], int, int]


class Pile(NamedTuple):
    run: int  # how many of its cards can move together
    cards: int  # the set of them all
    cost: int


def builds_on(card: int, base: int) -> bool:
    return (card + 4) >> 1 == base >> 1 ^ 1


class Piles(dict[bytes, Pile]):
    def __missing__(self, pile: bytes) -> Pile:
        if len(pile) <= 1:
            return Pile(len(pile), bits(pile), PER_PILE * len(pile))
        card, (run, cards, cost) = pile[-1], self[pile[:-1]]
        built = builds_on(card, pile[-2])
        cost += PER_BLOCKER * (card >> 2 > min(pile) >> 2) + PER_BREAK * (not built)
        self[pile] = Pile(run + 1 if built else 1, cards | 1 << card, cost)
        return self[pile]


class FreeCellSpace(SearchSpace[State]):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._piles = Piles()

    def state(self, position: Position) -> State:
        cells, up = (bits(encode(sum(part, ()))) for part in (position.cells, position.foundations))
        return tuple(sorted(map(encode, position.piles))), cells, up

    def won(self, state: State) -> bool:
        return state[2] == EVERY_CARD

    def plays(self, state: State) -> Iterator[State]:
        piles, cells, up = state
        yield from self._sent_up(state, next_up(up))
        spaces = piles.count(b"")  # being sorted, they come first
        free_cells = len(self.start.cells) - cells.bit_count()
        most = (free_cells + 1) << spaces
        targets = list(enumerate(piles))[max(0, spaces - 1) :]
        for bit in each_bit(cells):
            card = bit.bit_length() - 1
            for target, base in targets:
                if not base or builds_on(card, base[-1]):
                    yield _changed(piles, {target: base + card.to_bytes()}), cells ^ bit, up
        for origin, pile in targets[bool(spaces) :]:
            run = self._piles[pile].run
            for target, base in targets:
                if base:
                    length = (base[-1] >> 2) - (pile[-1] >> 2)
                    if not 0 < length <= min(run, most) or not builds_on(pile[-length], base[-1]):
                        continue
                else:
                    length = run if run <= most // 2 else 1
                changes = {origin: pile[:-length], target: base + pile[-length:]}
                yield _changed(piles, changes), cells, up
            if free_cells:
                yield _changed(piles, {origin: pile[:-1]}), cells | 1 << pile[-1], up

    def unlikely_successors(self, state: State) -> Iterator[State]:
        """One card of a run to an empty pile. With these, every move of a single card is tried."""
        piles, cells, up = state
        for origin, pile in enumerate(piles):
            if pile and not piles[0]:
                yield _changed(piles, {origin: pile[:-1], 0: pile[-1:]}), cells, up

    def after_safe_move(self, state: State) -> State | None:
        return next(self._sent_up(state, next_up(state[2]) & safe_cards(state[2])), None)

    def cost(self, state: State) -> int:
        piles, cells, up = state
        cost = PER_CARD_DOWN * (52 - up.bit_count()) + PER_CELL * cells.bit_count()
        wanted = next_up(up)
        for pile in piles:
            _, cards, pile_cost = self._piles[pile]
            cost += pile_cost
            if cards & wanted:
                for bit in each_bit(cards & wanted):
                    cost += PER_CARD_OVER_WANTED * (len(pile) - pile.index(bit.bit_length() - 1))
        return cost

    def caches(self) -> Iterable[Cache]:
        return (self._piles,)

    def _sent_up(self, state: State, wanted: int) -> Iterator[State]:
        piles, cells, up = state
        for bit in each_bit(cells & wanted):
            yield piles, cells ^ bit, up | bit
        for origin, pile in enumerate(piles):
            if pile and wanted >> pile[-1] & 1:
                yield _changed(piles, {origin: pile[:-1]}), cells, up | 1 << pile[-1]


def _changed(piles: tuple[bytes, ...], changes: dict[int, bytes]) -> tuple[bytes, ...]:
    changed = list(piles)
    for index, pile in changes.items():
        changed[index] = pile
    changed.sort()
    return tuple(changed)
