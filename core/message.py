"""Something to tell a player, as data, which the client puts into their language."""

from collections.abc import Mapping


class Message:
    """An English template, and the facts that fill it.

    The template doubles as a gettext message id, so write it as a literal. A fact may be a card,
    which the client spells out, a `Share`, or another message.

    >>> str(Message("pile {pile} is empty", pile=3))
    'pile 3 is empty'
    """

    __slots__ = ("facts", "template")

    def __init__(self, template: str, /, **facts: object) -> None:
        self.template = template
        self.facts: Mapping[str, object] = facts

    def __str__(self) -> str:
        return self.template.format(**self.facts)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.template, self.facts) == (other.template, other.facts)

    def __hash__(self) -> int:
        return hash(self.template)


class Share(float):
    """A fact from 0 to 1, which is told as a percentage. Rounding never makes it all or nothing."""

    def __str__(self) -> str:
        rounded = round(100 * self)
        return f"{min(max(rounded, 1), 99) if 0 < self < 1 else rounded}%"


def N_(message: str) -> str:
    """Mark a message for translation without translating it yet."""
    return message
