"""Who plays whom in a tournament. Entrants are numbered from 0, the top seed first."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

T = TypeVar("T")

Format = Literal["knockout", "round_robin"]
# The winner of each pairing that is decided, by its number. None is a draw, or nobody came.
Winners = Mapping[int, int | None]


@dataclass(frozen=True)
class Pairing:
    number: int
    sides: tuple[int | None, int | None]  # None is a bye, or someone not yet known
    stage: Literal["later", "due", "decided"]
    winner: int | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(side for side in self.sides if side is not None)


Rounds = tuple[tuple[Pairing, ...], ...]


def rounds(format: Format, entrants: int, winners: Winners) -> Rounds:
    return (_knockout if format == "knockout" else _round_robin)(entrants, winners)


def fill_sides(groups: Iterable[tuple[T, ...]], size: int) -> list[tuple[T, ...]]:
    """Join groups into as few sides of that size as can be, without splitting any.

    >>> fill_sides([("a",), ("b", "c"), ("d",), ("e",)], 3)
    [('b', 'c', 'a'), ('d', 'e')]
    """
    sides: list[tuple[T, ...]] = []
    for group in sorted(groups, key=len, reverse=True):
        roomy = next((at for at, side in enumerate(sides) if len(side + group) <= size), None)
        if roomy is None:
            sides.append(group)
        else:
            sides[roomy] += group
    return sides


def wins(bracket: Rounds) -> Counter[int]:
    return Counter(p.winner for pairings in bracket for p in pairings if p.winner is not None)


def champions(format: Format, bracket: Rounds) -> tuple[int, ...] | None:
    """None until the tournament is over. A round robin's title may be shared."""
    if any(pairing.stage != "decided" for pairings in bracket for pairing in pairings):
        return None
    won = wins(bracket[-1:] if format == "knockout" else bracket)
    return tuple(sorted(entrant for entrant in won if won[entrant] == max(won.values())))


def _knockout(entrants: int, winners: Winners) -> Rounds:
    """The top seeds get the byes, and meet as late as they can."""
    seeds = [0]
    while len(seeds) < entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    places = [(seed if seed < entrants else None, True) for seed in seeds]  # who, and if known
    bracket: list[tuple[Pairing, ...]] = []
    while len(places) > 1:
        pairs = zip(places[::2], places[1::2], strict=True)
        bracket.append(
            tuple(
                _tie(number, (one, other), known and known_too, winners)
                for number, ((one, known), (other, known_too)) in enumerate(
                    pairs, len(seeds) - len(places)
                )
            )
        )
        places = [(pairing.winner, pairing.stage == "decided") for pairing in bracket[-1]]
    return tuple(bracket)


def _tie(
    number: int, sides: tuple[int | None, int | None], known: bool, winners: Winners
) -> Pairing:
    if not known:
        return Pairing(number, sides, "later")
    if None in sides:
        return Pairing(number, sides, "decided", sides[1] if sides[0] is None else sides[0])
    return Pairing(number, sides, "decided" if number in winners else "due", winners.get(number))


def _round_robin(entrants: int, winners: Winners) -> Rounds:
    """By the circle method. A pairing is due as soon as both have finished their earlier ones."""
    circle = list(range(entrants + entrants % 2))  # whoever meets the extra one sits out
    bracket: list[list[Pairing]] = []
    busy: set[int] = set()
    for _ in circle[1:]:
        bracket.append([])
        for sides in zip(circle[: len(circle) // 2], reversed(circle), strict=False):
            number = sum(map(len, bracket))
            if entrants in sides:
                continue
            if number in winners:
                bracket[-1].append(Pairing(number, sides, "decided", winners[number]))
            else:
                bracket[-1].append(Pairing(number, sides, "later" if busy & {*sides} else "due"))
                busy.update(sides)
        circle.insert(1, circle.pop())
    return tuple(map(tuple, bracket))
