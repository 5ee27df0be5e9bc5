"""The one way to say no: to a move, an option or a file."""

import unicodedata

from tapete.core.message import Message


class Refusal(ValueError):
    """It carries a Message, and is made like one. A fact may be another Refusal, its cause."""

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(template)
        self.message = Message(template, **facts)

    def __str__(self) -> str:
        return str(self.message)


def shorten(text: object, limit: int = 40) -> str:
    """As much of someone's input as a message can quote."""
    whole = str(text)
    return whole if len(whole) <= limit else whole[: limit - 1] + "…"


def character_name(character: str) -> str:
    """For one that can't be seen, such as `U+00A0 NO-BREAK SPACE`."""
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
