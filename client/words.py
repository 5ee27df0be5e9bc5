"""Text whose parts have roles. A screen colours them, and plain lines leave the roles out."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

from tapete.core.cards import Card
from tapete.themes import cards

SEPARATOR = " · "


class Span(NamedTuple):
    text: str
    role: str | None = None  # one of a theme's, such as `accent` or `table_muted`
    on: str | None = None  # the role of its background
    bold: bool = False
    card: Card | None = None  # that the text stands for, so that it can be spoken in full


@dataclass(frozen=True, slots=True)
class Spans:
    """They add up like strings, and with strings.

    >>> str(span("Tana:", "bad") + " truco")
    'Tana: truco'
    """

    parts: tuple[Span, ...] = ()

    def __str__(self) -> str:
        return "".join(part.text for part in self.parts)

    def __bool__(self) -> bool:
        return any(part.text for part in self.parts)

    def __add__(self, other: "Words") -> "Spans":
        return Spans(self.parts + _parts(other))

    def __radd__(self, other: str) -> "Spans":
        return Spans(_parts(other) + self.parts)


Words = str | Spans


def _parts(words: Words) -> tuple[Span, ...]:
    return words.parts if isinstance(words, Spans) else (Span(words),)


def span(
    words: Words, role: str | None = None, on: str | None = None, *, bold: bool = False
) -> Spans:
    """Parts that already have a role keep it."""
    return Spans(
        tuple(
            part._replace(role=part.role or role, on=part.on or on, bold=part.bold or bold)
            for part in _parts(words)
        )
    )


def join(separator: str, words: Iterable[Words]) -> Spans:
    parts = [part for each in words for part in (Span(separator), *_parts(each))]
    return Spans(tuple(parts[1:]))


def fill(template: str, **facts: Words) -> Spans:
    """Like `str.format`, but the facts keep their roles and their cards."""
    pieces = Formatter().parse(template)
    return join("", (text + (facts[name] if name else "") for text, name, *_rest in pieces))


def joined(*details: str) -> str:
    """Those that aren't empty, set apart by dots."""
    return SEPARATOR.join(filter(None, details))


def card_word(card: Card) -> Spans:
    """A card's short name, in the colour of the words around it."""
    return Spans((Span(cards.title(card), card=card),))


def card_label(card: Card) -> Spans:
    """A card's short name, in its suit's colour on paper."""
    return span(card_word(card), cards.suit_role(card), "paper")


def card_labels(row: Iterable[Card]) -> Spans:
    return join(" ", map(card_label, row))
