"""Klondike, as sets of cards.

Twins are the two cards of one rank and colour. A run on one twin can move to the other and back,
so a state says which cards are face up, but not which lies on which. The stock is searched as one
step: any card that drawing can reach may be played.
"""

from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from tapete.core.solitaire.moves import FOUNDATION, Line, read_move
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.card_sets import bits, each_bit
from tapete.core.solitaire.solver.french import (
    EVERY_CARD,
    KINGS,
    code,
    encode,
    next_up,
    other_colour,
    safe_cards,
)
from tapete.core.solitaire.solver.space import Cache, SearchSpace
from tapete.core.solitaire.stuck_or_won import draws

FIRST_TWINS = EVERY_CARD // 0b11

# What makes a position look bad.
PER_COVERED_CARD = 4
PER_CARD_DOWN = 1
PER_TALON_CARD = 1  # when they are drawn in threes; singly, each is always within reach


class KlondikeState(NamedTuple):
    dealt: int  # the cards that have not left the piles they started in
    up: int
    talon: int  # the stock and the waste
    drawn: int  # how many are in the waste; 0 if a new pass would reach the same cards


class Bases(NamedTuple):
    """The cards that have not left their piles."""

    hidden: int
    tops: int  # the face-up one of each pile
    movable: int  # the same, less any king that has nothing to uncover
    cost: int


class KlondikeSpace(SearchSpace[KlondikeState]):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        columns = zip(start.hidden, start.piles, strict=True)
        self._columns = [encode(hidden + pile[:1]) for hidden, pile in columns]
        self._order = [1 << card for card in encode(start.waste + start.stock[::-1])]
        self._draw = start.rules.draw
        self._bases: dict[int, Bases] = {}
        self._talons: dict[int, list[int]] = {}

    def state(self, position: Position) -> KlondikeState:
        """Its `dealt` is always the start's: only the search knows which cards have left since."""
        talon = bits(encode(position.waste + position.stock))
        up = bits(encode(sum(position.foundations, ())))
        return KlondikeState(bits(b"".join(self._columns)), up, talon, len(position.waste))

    def won(self, state: KlondikeState) -> bool:
        return state.up == EVERY_CARD

    def plays(self, state: KlondikeState) -> Iterator[KlondikeState]:
        dealt, up, talon, drawn = state
        bases = self._bases_of(dealt)
        free, placeable = self._openings(state, bases)
        wanted = next_up(up)
        for card in each_bit(bases.movable & placeable):
            yield KlondikeState(dealt ^ card, up, talon, drawn)
        for card in each_bit(free & wanted):
            yield KlondikeState(dealt & ~card, up | card, talon, drawn)
        if talon & (wanted | placeable):
            for card, left in self._reachable(talon, drawn):
                if card & wanted:
                    yield KlondikeState(dealt, up | card, talon ^ card, left)
                if card & placeable:
                    yield KlondikeState(dealt, up, talon ^ card, left)
        for card in each_bit(up & ~(up >> 4) & placeable & ~safe_cards(up)):
            yield KlondikeState(dealt, up ^ card, talon, drawn)

    def after_safe_move(self, state: KlondikeState) -> KlondikeState | None:
        dealt, up, talon, drawn = state
        safe = next_up(up) & safe_cards(up)
        if self._draw == 1 and (cards := safe & talon):
            return KlondikeState(dealt, up | cards & -cards, talon ^ cards & -cards, 0)
        bases = self._bases_of(dealt)
        if safe & ~talon & ~bases.hidden and (cards := safe & self._openings(state, bases)[0]):
            return KlondikeState(dealt & ~(cards & -cards), up | cards & -cards, talon, drawn)
        return None

    def face_down(self, state: KlondikeState) -> int:
        return self._bases_of(state.dealt).hidden

    def cost(self, state: KlondikeState) -> int:
        dealt, up, talon, _ = state
        cost = self._bases_of(dealt).cost + PER_CARD_DOWN * (52 - up.bit_count())
        return cost + PER_TALON_CARD * (self._draw > 1) * talon.bit_count()

    def priority(self, state: KlondikeState, met: int) -> tuple[Hashable, int]:
        return state.dealt.bit_count(), self.cost(state)

    def caches(self) -> Iterable[Cache]:
        return self._bases, self._talons

    def _openings(self, state: KlondikeState, bases: Bases) -> tuple[int, int]:
        """The face-up cards that are free or can be freed, and the cards that a pile would take."""
        shown = EVERY_CARD ^ (state.up | state.talon | bases.hidden)
        built = shown ^ bases.tops
        covered = other_colour(built) << 4
        # A pair of twins has room while it has more cards showing than cards built on it.
        one_shown, both_shown = shown | shown >> 1, shown & shown >> 1
        one_covered, both_covered = covered | covered >> 1, covered & covered >> 1
        room = ((one_shown & ~one_covered | both_shown & ~both_covered) & FIRST_TWINS) * 0b11
        has_space = (bases.tops | built & KINGS).bit_count() < len(self._columns)
        return room & shown, other_colour(room) >> 4 | KINGS * has_space

    def _reachable(self, talon: int, drawn: int) -> Iterator[tuple[int, int]]:
        """Each card that drawing can turn up, and the state's `drawn` once it is taken."""
        if talon not in self._talons:
            self._talons[talon] = [card for card in self._order if card & talon]
        cards, step = self._talons[talon], self._draw
        last = len(cards) - 1
        this_pass = range(drawn - 1, last, step) if drawn else ()
        for place in {*this_pass, *range(step - 1, last, step), last}:
            yield cards[place], place if place % step and place < last else 0

    def _bases_of(self, dealt: int) -> Bases:
        if dealt not in self._bases:
            columns = [[card for card in column if dealt >> card & 1] for column in self._columns]
            tops = bits(column[-1] for column in columns if column)
            settled = KINGS & bits(column[0] for column in columns if len(column) == 1)
            cost = PER_COVERED_CARD * sum(len(c) * (len(c) + 5) // 2 for c in columns)
            self._bases[dealt] = Bases(dealt ^ tops, tops, tops ^ settled, cost)
        return self._bases[dealt]

    def moves_to(self, position: Position, successor: KlondikeState) -> Line:
        """The card that moves is found by comparing the two, and then fetched or freed."""
        _, up, talon, _ = self.state(position)
        card = (up ^ successor.up) | (talon ^ successor.talon)
        line: Line = ()
        if card & talon:
            line, position = next(
                (line, drawn)
                for line, drawn in draws(position)
                if bits(encode(drawn.waste[-1:])) == card
            )
        elif not card:
            card = _movable_bases(position) & ~successor.dealt
        goes_up = bool(card & successor.up)
        if goes_up and not card & talon:
            line, position = _freed(position, card)
        return *line, _move_of(position, card, goes_up)


def _movable_bases(position: Position) -> int:
    """The first face-up card of each pile, less any king that has nothing to uncover."""
    piles = zip(position.hidden, position.piles, strict=True)
    return sum(
        bits(encode(pile[:1])) & (EVERY_CARD if hidden else ~KINGS) for hidden, pile in piles
    )


def _freed(position: Position, card: int) -> tuple[Line, Position]:
    """With whatever lies on a card moved to its twin."""
    for pile in position.piles:
        for lower, upper in pairwise(pile):
            if 1 << code(lower) == card:
                move = _move_of(position, 1 << code(upper), goes_up=False)
                return (move,), position.after(move)
    return (), position


def _move_of(position: Position, card: int, goes_up: bool) -> str:
    return next(
        move
        for move in position.card_moves()
        if 1 << code(position.moved_by(move)[0]) == card
        and (read_move(move).target == FOUNDATION) == goes_up
    )
