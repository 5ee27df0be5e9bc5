"""The ways in which the river's betting can go. A move is the total that it makes a bet up to."""

from collections.abc import Iterator
from typing import NamedTuple

Line = tuple[int, ...]  # moves, in turn
FOLD = -1

SIZES = (0.33, 0.75, 1.5), (0.8,), (0.8,)  # in pots, by the number of raises so far
LARGEST = 5  # pots: a bigger all-in is considered only if it was really made
COMMITTED = 0.7  # a raise of this share of what is left is no different from an all-in
ALIKE = 1.25  # a size within this factor of one that was really bet gives way to it


class River(NamedTuple):
    """Player 0 speaks first."""

    pot: int  # without this round's bets
    stack: int  # the shorter one, as the round began
    least: int  # the smallest bet
    line: Line = ()

    @property
    def turn(self) -> int:
        return len(self.line) % 2

    @property
    def price(self) -> int:
        """The bet to match. With none, this move is a check."""
        return max((0, *self.line))

    @property
    def raises(self) -> int:
        """A bet counts as one."""
        return sum(move > 0 for move in self.line)

    @property
    def over(self) -> bool:
        return len(self.line) > 1 and self.line[-1] <= self.line[-2]

    def bet(self, player: int) -> int:
        return max((0, *self.line[player::2]))

    def after(self, move: int) -> "River":
        return self._replace(line=(*self.line, move))

    def moves(self, played: Line = ()) -> list[int]:
        """Those that the solver considers. They include the next one of `played`."""
        price, made = self.price, len(self.line)
        totals: set[int] = {FOLD, price} if price else {price}
        real = played[made : made + 1] if played[:made] == self.line else ()
        real_raises = [total - price for total in real if total > price]
        for more in self._sizes():
            alike = any(1 / ALIKE < more / other < ALIKE for other in real_raises)
            if price + more == self.stack or not alike:
                totals.add(price + more)
        return sorted({*totals, *real})

    def decisions(self, played: Line = ()) -> Iterator[tuple["River", list[int]]]:
        """This one and all that can follow, each with its moves, and before those it leads to."""
        if not self.over:
            moves = self.moves(played)
            yield self, moves
            for move in moves:
                yield from self.after(move).decisions(played)

    def _sizes(self) -> Iterator[int]:
        price, raises = self.price, self.raises
        least = max(self.least, price - self.bet(self.turn))
        pot, left = self.pot + 2 * price, self.stack - price
        for size in SIZES[raises] if raises < len(SIZES) else ():
            more = max(least, round(size * pot))
            if more < COMMITTED * left:
                yield more
        if left <= max(LARGEST * pot, 2 * least):
            yield left
