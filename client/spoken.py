"""Words as they would be said aloud: cards in full, and no symbols."""

import re
from collections.abc import Iterable

from tapete.client.i18n import FRENCH_FIGURES, FRENCH_SUITS, N_, _, plain
from tapete.client.words import Spans, Words, card_word, join
from tapete.core.cards import ACE, JACK, KING, QUEEN, Card, FrenchCard, Palo, SpanishCard
from tapete.themes.cards import SYMBOLS

NUMBERS = (
    *(N_("ace"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six")),
    *(N_("seven"), N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve")),
)
PALOS = {
    Palo.OROS: N_("coins"),
    Palo.COPAS: N_("cups"),
    Palo.ESPADAS: N_("swords"),
    Palo.BASTOS: N_("batons"),
}
LETTERS = {"J": JACK, "Q": QUEEN, "K": KING, "A": ACE}
SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}

SPANISH_TITLE = re.compile(r"\b([1-7]|1[012]) (?:de )?(oros|copas|espadas|bastos)\b")
FRENCH_TITLE = re.compile(r"([2-9JQKA]|10)([♠♥♦♣])")
LINE_END = re.compile(r"\.?\n+")
SCORE = re.compile(r"(?<=\d)–(?=\d)")
PUNCTUATION = str.maketrans({"·": ",", "…": ".", "–": ",", "#": None, "~": None, "×": None})


def card_in_full(card: Card) -> str:
    figure = isinstance(card, FrenchCard) and FRENCH_FIGURES.get(card.rank)
    rank = figure or NUMBERS[card.rank - 1]
    suit = FRENCH_SUITS[card.suit] if isinstance(card, FrenchCard) else PALOS[card.suit]
    return _("{rank} of {suit}").format(rank=_(rank), suit=_(suit))


def card_list(cards: Iterable[Card]) -> Spans:
    return join(", ", map(card_word, cards))


def spoken(words: Words) -> str:
    """On one line, with a capital.

    >>> spoken("facing 7♥ · 4–2")
    'Facing seven of hearts, 4 to 2'
    """
    text = SPANISH_TITLE.sub(_spanish_card, LINE_END.sub(". ", "".join(_pieces(words))))
    text = SCORE.sub(_(" to "), FRENCH_TITLE.sub(_french_card, text))
    text = plain(" ".join(text.translate(PUNCTUATION).split())).replace(" ,", ",")
    return text[:1].upper() + text[1:]


def _pieces(words: Words) -> Iterable[str]:
    if isinstance(words, str):
        yield words
        return
    parts = [part for part in words.parts if part.text]
    between_cards = {" ": ", ", "-": _(" through ")}
    for at, part in enumerate(parts):
        if part.card:
            yield card_in_full(part.card)
        elif 0 < at < len(parts) - 1 and parts[at - 1].card and parts[at + 1].card:
            yield between_cards.get(part.text, part.text)
        else:
            yield part.text


def _spanish_card(title: re.Match[str]) -> str:
    return card_in_full(SpanishCard(int(title[1]), Palo[title[2].upper()]))


def _french_card(title: re.Match[str]) -> str:
    return card_in_full(FrenchCard(LETTERS.get(title[1]) or int(title[1]), SUIT_OF[title[2]]))
