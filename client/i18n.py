"""Everything that the player reads passes through here."""

import gettext
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from tapete.core.cards import ACE, JACK, KING, QUEEN, Card, FrenchCard, SpanishCard, Suit
from tapete.core.message import N_, Message, Share
from tapete.core.names import plain
from tapete.core.refusal import Refusal

__all__ = [
    "FRENCH_FIGURES",
    "FRENCH_SUITS",
    "N_",
    "_",
    "ago",
    "capital",
    "card_name",
    "decimal",
    "language",
    "locale_folder",
    "ngettext",
    "plain",
    "say",
    "sentence",
    "speaking",
    "use_language",
]

LOCALES = Path(__file__).with_name("locale")

FRENCH_SUITS = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.DIAMONDS: N_("diamonds"),
    Suit.CLUBS: N_("clubs"),
}
FRENCH_FIGURES = {JACK: N_("jack"), QUEEN: N_("queen"), KING: N_("king"), ACE: N_("ace")}

_chosen = "auto"


def use_language(code: str) -> None:
    global _chosen
    _chosen = code
    language.cache_clear()


@contextmanager
def speaking(environment: Mapping[str, str]) -> Iterator[None]:
    """For a moment, the language of someone else's locale."""
    before = _chosen
    use_language(_locale(environment))
    try:
        yield
    finally:
        use_language(before)


def _locale(environment: Mapping[str, str]) -> str:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next(filter(None, map(environment.get, names)), "")


@cache
def language() -> str:
    """The chosen language, else the locale's if Tapete speaks it, else English."""
    locale = _locale(os.environ) if _chosen == "auto" else _chosen
    wanted = [code[:2].lower() for code in locale.split(":")]
    return next((code for code in wanted if code.isalpha() and (LOCALES / code).is_dir()), "en")


def locale_folder() -> Path:
    return LOCALES / language()


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("tapete", LOCALES, [code], fallback=True)


def _(message: str) -> str:
    return message and _catalogue(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(language()).ngettext(one, many, count)


def ago(moment: datetime | None) -> str:
    if moment is None:
        return ""
    minutes = int((datetime.now(UTC) - moment).total_seconds()) // 60
    hours, days = minutes // 60, minutes // (24 * 60)
    if minutes < 1:
        return _("just now")
    if hours < 1:
        return _("{count} min ago").format(count=minutes)
    if days < 1:
        return _("{count} h ago").format(count=hours)
    if days < 30:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    return moment.date().isoformat()


def card_name(card: Card) -> str:
    if isinstance(card, SpanishCard):
        return f"{card.rank} de {card.suit.name.lower()}"  # Spanish in every language
    rank = _(FRENCH_FIGURES[card.rank]) if card.rank in FRENCH_FIGURES else card.rank
    return _("{rank} of {suit}").format(rank=rank, suit=_(FRENCH_SUITS[card.suit]))


def decimal(value: float, digits: int = 1) -> str:
    # Translators: this is how your language writes a half.
    return f"{value:.{digits}f}".replace(".", _("0.5")[1:-1])


def say(told: Message | Refusal) -> str:
    """In the player's language, as it was written: a refusal is a clause."""
    message = told.message if isinstance(told, Refusal) else told
    return _(message.template).format(**{key: _fact(fact) for key, fact in message.facts.items()})


def sentence(told: Message | Refusal) -> str:
    return f"{capital(say(told))}."


def _fact(fact: object) -> object:
    match fact:
        case Message() | Refusal():
            return say(fact)
        case SpanishCard() | FrenchCard():
            return card_name(fact)
        case Share():
            return str(fact)
        case float():
            return decimal(fact)
        case int():
            return fact
    return plain(fact)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
