"""Cards as people type them: `As`, `10h`, `TH`, `A♠`, `13,Clubs`, `ace of spades`."""

import re
from collections.abc import Iterable

from tapete.core.cards import ACE, JACK, KING, QUEEN, FrenchCard, Suit, distinct
from tapete.core.poker.evaluator import HAND_SIZE, MOST_CARDS
from tapete.core.poker.showdown import Cards
from tapete.core.refusal import Refusal, shorten

HOLE, FLOP = 2, 3  # how many cards each has in hold'em
RANKS = {
    **{str(rank): rank for rank in range(2, KING + 1)},
    **dict.fromkeys(("1", "a", "ace"), ACE),
    **dict.fromkeys(("k", "king"), KING),
    **dict.fromkeys(("q", "queen"), QUEEN),
    **dict.fromkeys(("j", "jack"), JACK),
    **dict.fromkeys(("t", "ten"), 10),
}
SUITS = {
    **dict.fromkeys(("s", "♠", "♤", "spade", "spades"), Suit.SPADES),
    **dict.fromkeys(("h", "♥", "♡", "heart", "hearts"), Suit.HEARTS),
    **dict.fromkeys(("d", "♦", "♢", "diamond", "diamonds"), Suit.DIAMONDS),
    **dict.fromkeys(("c", "♣", "♧", "club", "clubs"), Suit.CLUBS),
}


def _longest_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


# Spreadsheets add quotes. U+FE0E and U+FE0F ride along, unseen, with a pasted suit symbol.
_GAP = r'[\s,;"\ufe0e\ufe0f]'
_ANY_CASE = "(?ai:{})"  # ASCII only, or `ſ` would match `s`
_RANK, _SUIT = (_ANY_CASE.format(_longest_of(names)) for names in (RANKS, SUITS))
_CARD = re.compile(rf"({_RANK}){_GAP}*+(?:[oO][fF]\s+)?({_SUIT})")
# One card, or several with nothing between them, up to the end of a word.
_RUN = re.compile(rf"(?>{_CARD.pattern})++(?={_GAP}|$)")
_WORD = re.compile(rf".+?(?:,\s*{_SUIT})?(?={_GAP}|$)")
_GAPS = re.compile(rf"{_GAP}*")


def read_cards(text: str) -> Cards:
    """In order. A card may be there twice; `distinct` is for refusing that."""
    cards: list[FrenchCard] = []
    at = 0
    while (gap := _GAPS.match(text, at)) and (at := gap.end()) < len(text):
        run = _RUN.match(text, at)
        if run is None:
            word = _WORD.match(text, at)
            raise Refusal("“{text}” is not a card", text=shorten(word[0] if word else text[at:]))
        cards += (FrenchCard(RANKS[r.lower()], SUITS[s.lower()]) for r, s in _CARD.findall(run[0]))
        at = run.end()
    return tuple(cards)


def read_hands(line: str) -> list[Cards]:
    """One comparison: five cards for each hand, or hands of five to seven split by `|`."""
    hands = [read_cards(part) for part in line.split("|")]
    if len(hands) == 1:
        hands = _in_fives(hands[0])
    for number, hand in enumerate(hands, 1):
        if not HAND_SIZE <= len(hand) <= MOST_CARDS:
            raise Refusal(
                "hand {number} needs five to seven cards, not {count}",
                number=number,
                count=len(hand),
            )
    distinct(card for hand in hands for card in hand)
    return hands


def read_board(text: str) -> Cards:
    board = tuple(distinct(read_cards(text)))
    if not FLOP <= len(board) <= HAND_SIZE:
        raise Refusal("the board needs three to five cards, not {count}", count=len(board))
    return board


def read_holdem_hands(line: str, board: Cards) -> list[Cards]:
    """Two cards for each hand, split by `|` or not. Each hand comes back with the board added."""
    hands = [read_cards(part) for part in line.split("|")]
    if len(hands) == 1 and hands[0]:
        hands = [hands[0][start : start + HOLE] for start in range(0, len(hands[0]), HOLE)]
    for number, hand in enumerate(hands, 1):
        if len(hand) != HOLE:
            raise Refusal(
                "with a board, hand {number} needs two cards, not {count}",
                number=number,
                count=len(hand),
            )
    distinct(card for cards in (board, *hands) for card in cards)
    return [hand + board for hand in hands]


def _in_fives(cards: Cards) -> list[Cards]:
    if not cards or len(cards) % HAND_SIZE:
        raise Refusal("each hand needs five cards, and the count is {count}", count=len(cards))
    return [cards[start : start + HAND_SIZE] for start in range(0, len(cards), HAND_SIZE)]
