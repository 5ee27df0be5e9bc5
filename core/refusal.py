"""The one way to say no: to a move, an option or a file."""


class Refusal(ValueError):
    """A reason as data: an English template and the facts that fill it.

    The template doubles as a gettext message id, so write it as a literal. A fact may be a card,
    which the TUI spells out, or another Refusal, the cause of this one.
    """

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(template)
        self.template = template
        self.facts = facts

    def __str__(self) -> str:
        return self.template.format(**self.facts)


def N_(message: str) -> str:
    """Mark a message for translation without translating it yet."""
    return message


def shorten(text: object, limit: int = 40) -> str:
    """As much of someone's input as a message can quote."""
    whole = str(text)
    return whole if len(whole) <= limit else whole[: limit - 1] + "…"
