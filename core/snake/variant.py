"""The name of a way of playing. Histories and ghosts store it as text, which never changes."""

from typing import NamedTuple, Self


class SnakeVariant(NamedTuple):
    """
    >>> str(SnakeVariant("open", {"speed": "10", "wrap": ""}))
    'open, speed 10, wrap'
    """

    maze: str
    terms: dict[str, str]  # the speed first; one that is only on or off has no number

    def __str__(self) -> str:
        return ", ".join([self.maze, *(f"{key} {n}".strip() for key, n in self.terms.items())])

    @classmethod
    def read(cls, stored: str) -> Self:
        """A player's own maze may have any name, so the terms are found from the end."""
        maze, speed, rest = stored.rpartition(", speed ")
        if not speed:
            return cls(stored, {})
        terms = (term.partition(" ") for term in f"speed {rest}".split(", "))
        return cls(maze, {key: number for key, _space, number in terms})
