"""Who may win which chips, and how a pot is shared."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pot:
    chips: int
    seats: tuple[int, ...]  # those who may win it


def make_pots(paid: Sequence[int], antes: int, in_hand: Sequence[int]) -> list[Pot]:
    """The main pot, then a side pot above each all-in. `paid` is by seat, folded or not."""
    levels = sorted({paid[seat] for seat in in_hand})
    pots = []
    potted = 0
    for level in levels:
        # Someone who left the game in mid-hand may have paid more than anyone still in.
        cap = max(paid) if level == levels[-1] else level
        chips = antes + sum(min(amount, cap) for amount in paid) - potted
        if chips:
            pots.append(Pot(chips, tuple(seat for seat in in_hand if paid[seat] >= level)))
        potted += chips
    return pots


def split(chips: int, winners: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Each winner's share. Odd chips go one each to the first named."""
    share, odd = divmod(chips, len(winners))
    return tuple((seat, share + (place < odd)) for place, seat in enumerate(winners))
