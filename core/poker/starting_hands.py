"""The 169 starting hands of hold'em, and ranges of them as players write them: `QQ+,AKs`."""

import re
from itertools import product

import numpy as np

from tapete.core.cards import distinct
from tapete.core.poker.holes import HOLES, Mask, number
from tapete.core.poker.notation import HOLE, read_cards
from tapete.core.poker.showdown import Cards
from tapete.core.refusal import Refusal, shorten

RANKS = "AKQJT98765432"
ANY = "ANY", "RANDOM"
# Row by row of the usual grid: pairs on the diagonal, and suited hands above it.
NAMES = tuple(
    one + other if row == column else f"{one}{other}s" if row < column else f"{other}{one}o"
    for (row, one), (column, other) in product(enumerate(RANKS), repeat=2)
)


def name_of(hole: Cards) -> str:
    high, low = sorted(hole, reverse=True)
    suits = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
    return str(high)[0] + str(low)[0] + suits


_PLACES = {name: place for place, name in enumerate(NAMES)}
HAND_OF_HOLE = np.array([_PLACES[name_of(hole)] for hole in HOLES])  # its place in NAMES
COMBINATIONS = np.bincount(HAND_OF_HOLE)  # by starting hand

_HAND = rf"([{RANKS}])([{RANKS}])([SO]?)"
_TERM = re.compile(rf"{_HAND}(?:(\+)|-{_HAND})?")


def read_range(text: str) -> Mask:
    """By hole. It takes two cards, or a list such as `TT+, A5s-A2s, KQ, 7h6h`, or `any`."""
    try:
        cards = read_cards(text)
    except Refusal:
        cards = ()
    terms = re.findall(r"[^\s,;]+", re.sub(r"\s?[-–]\s?", "-", text))
    if len(cards) <= HOLE and (cards or not terms):
        terms = [text]
    chosen: Mask = np.any([_read_term(term) for term in dict.fromkeys(terms)], axis=0)
    return chosen


def _read_term(term: str) -> Mask:
    if term.upper() in ANY:
        return np.ones(len(HOLES), bool)
    found = _TERM.fullmatch(term.upper().replace("10", "T"))
    if found and (names := _names(*found.groups())):
        return np.isin(HAND_OF_HOLE, [_PLACES[name] for name in names])
    try:
        hole = read_cards(term)
    except Refusal:
        hole = ()
    if len(hole) != HOLE:
        raise Refusal(
            "“{text}” is neither two cards, like AsKd, nor a range, like QQ+,AKs",
            text=shorten(term),
        )
    chosen: Mask = np.arange(len(HOLES)) == number(tuple(distinct(hole)))
    return chosen


def _names(one: str, other: str, suits: str, plus: str | None, *end: str | None) -> list[str]:
    """Nothing, if the two ends of a span are not of one family."""
    first = last = sorted(map(RANKS.index, (one, other)))
    if plus:
        last = [0, 0] if one == other else [first[0], first[0] + 1]
    elif end[0] and end[1]:
        last = sorted(map(RANKS.index, (end[0], end[1])))
    (top, top_kicker), (high, kicker) = sorted([first, last])
    if end[2] not in (None, suits) or (top == top_kicker) != (high == kicker):
        return []
    if top == high:
        ranks = [(high, low) for low in range(top_kicker, kicker + 1)]
    elif top_kicker - top == kicker - high:
        ranks = [(rank, rank + kicker - high) for rank in range(top, high + 1)]
    else:
        return []
    endings = [suits.lower()] if suits else ["", "s", "o"]
    names = (RANKS[high] + RANKS[low] + ending for high, low in ranks for ending in endings)
    return [name for name in names if name in _PLACES]
