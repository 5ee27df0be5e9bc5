"""The log that PokerNow saves: a CSV file with the newest entry first."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from tapete.core.poker.notation import read_cards
from tapete.core.poker.sites.hand import AMOUNT, Line, SiteHand, SitePlayer, cents, unclear
from tapete.core.refusal import Refusal

HEADING = re.compile(r'^"? ?entry ?"?([,;\t])[ "]*at\b', re.M | re.I)

_START = re.compile(r"-- starting hand #([0-9]{1,15}) .*")
_STACKS = "Player stacks: "
_END = "-- ending hand #"
_HOLDEM = "No Limit Texas Hold'em"
_DEALER = re.compile(r'\(dealer: "(.+)"\) --')
# A player is a name and an id. Only the id is sure to hold no spaces or quotes.
_SEAT = re.compile(rf'#([0-9]{{1,2}}) "((.+?) @ [\w-]+)" \(({AMOUNT})\)(?: \| |$)')
_STREET = re.compile(r"(?i:flop|turn|river)( \(second \w+\))?:.* \[(.+)\]")
_RETURNED = re.compile(rf'Uncalled bet of ({AMOUNT}) returned to "(.+)"')

# These follow a player's name.
_POSTS = {
    "posts an ante of": "dead",
    "posts a missing small blind of": "dead",
    "posts a small blind of": "small",
    "posts a big blind of": "big",
    "posts a missed big blind of": "missed",
    "posts a straddle of": "straddle",
}
_PAYS = re.compile(rf"({'|'.join(_POSTS)}|calls|bets|raises to) ({AMOUNT})( and go all in)?")
_SHOWS = re.compile(r"shows a (.+)\.")
_COLLECTS = re.compile(rf"collected ({AMOUNT}) from pot\b.*")
_MOVES_CHIPS = re.compile(r"(?:posts|calls|bets|raises)\b")


def split_hands(lines: Sequence[Line], delimiter: str) -> Iterator[tuple[str, Sequence[Line]]]:
    """Each hand's number, and its entries, oldest first."""
    try:
        rows = [(number, next(csv.reader([text], delimiter=delimiter))) for number, text in lines]
    except csv.Error:
        raise Refusal("it is not a whole PokerNow log") from None
    entries = [(number, row[0].strip()) for number, row in rows if row]
    # A spreadsheet may have sorted the log, and rounds the column that gives its order.
    first = (text for _, text in entries if text.startswith(_STACKS) or _START.fullmatch(text))
    if next(first, "").startswith(_STACKS):
        entries.reverse()
    starts = [at for at, (_, text) in enumerate(entries) if _START.fullmatch(text)]
    for start, end in pairwise([*starts, len(entries)]):
        yield entries[start][1].partition("#")[2].split()[0], entries[start:end]


def read_hand(lines: Sequence[Line]) -> SiteHand:
    """It has the hero's cards, but a log doesn't say who that is."""
    hand, (_, heading) = SiteHand(), lines[0]
    if _HOLDEM not in heading.partition("(dealer")[0]:
        raise Refusal("it is not a hand of no-limit hold'em")
    if not any(text.startswith(_END) for _, text in lines):
        raise Refusal("the hand stops before its end")
    for number, text in lines[1:]:
        with hand.at(number):
            _read_entry(hand, text)
    if (dealer := _DEALER.search(heading)) and dealer[1] in hand.players:
        hand.button = hand.players[dealer[1]].place
    return hand


def find_heroes(hands: Iterable[Sequence[Line]]) -> set[str]:
    """Whoever showed the cards that were dealt to "you", under any name that they took.

    Failing that, the only player who was always dealt in, and never showed other cards.
    """
    shown, others, always = set[str](), set[str](), list[set[str]]()
    for lines in hands:
        with suppress(Refusal):
            hand = read_hand(lines)
            if not hand.hero_cards:
                continue
            always.append(set(hand.players))
            for key, player in hand.players.items():
                if player.shown:
                    (shown if {*player.shown} <= {*hand.hero_cards} else others).add(key)
    left = set.intersection(*always) - others if always else set()
    return shown or (left if len(left) == 1 else set())


def _read_entry(hand: SiteHand, text: str) -> None:
    if text.startswith(_STACKS):
        for place, key, name, stack in _SEAT.findall(text):
            hand.seat(key, SitePlayer(name, int(place), cents(stack)))
    elif text.startswith("Your hand is "):
        hand.hero_cards = read_cards(text.removeprefix("Your hand is "))
    elif found := _STREET.fullmatch(text):
        if found[1]:
            hand.run_twice = True
        else:
            hand.deal(read_cards(found[2]))
    elif (found := _RETURNED.fullmatch(text)) and found[2] in hand.players:
        hand.players[found[2]].paid -= cents(found[1])
    elif key := next((key for key in hand.players if text.startswith(f'"{key}" ')), None):
        _read_deed(hand, hand.players[key], text.removeprefix(f'"{key}" '))


def _read_deed(hand: SiteHand, player: SitePlayer, deed: str) -> None:
    if (found := _PAYS.fullmatch(deed)) and found[1] in _POSTS:
        kind, chips = _POSTS[found[1]], cents(found[2])
        if kind == "small":
            hand.small_blind = chips
        elif kind == "big":
            # The log states no stakes, so a big blind that is all-in may be short of them.
            hand.big_blind = max(hand.big_blind, chips, 2 * hand.small_blind * bool(found[3]))
        hand.post(player, kind, chips)
    elif found:
        hand.bet(player, cents(found[2]))
    elif deed == "checks":
        hand.bet(player, player.bet)
    elif deed == "folds":
        hand.fold(player)
    elif found := _SHOWS.fullmatch(deed):
        hand.show(player, read_cards(found[1]))
    elif found := _COLLECTS.fullmatch(deed):
        player.won += cents(found[1])
    elif _MOVES_CHIPS.match(deed):
        raise unclear(f"{player.name} {deed}")
