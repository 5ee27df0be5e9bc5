"""Ways to lean away from the trained strategy, which give each character its style."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    calling: float = 1  # times as wide a range as is sound
    raising: float = 1
    bluffs: float = 1  # the share of sound bluffs that it makes
    steals: float = 0  # how often it bets a weak hand that would have checked or folded
    traps: float = 0  # how often it only checks or calls with a strong hand


NO_LEAN = Style()
