"""The text that PokerStars saves, in English. GGPoker's is nearly the same."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tapete.core.poker.notation import read_cards
from tapete.core.poker.sites.hand import AMOUNT, Line, SiteHand, SitePlayer, cents, unclear
from tapete.core.refusal import Refusal

# Files that were joined into one keep a byte order mark before each first hand.
HEADING = re.compile(r"^[\ufeff \t]*+(?:PokerStars [\w ]{0,20}|Poker Hand )#(\w{1,30}):", re.M)

_MONEY = rf"[$€£¥₹]?({AMOUNT})"
_HOLDEM = re.compile(r"(?<!6\+ )(?<!Split )(?<!Swap )Hold['’]em No Limit")
_STAKES = re.compile(rf"\({_MONEY}/{_MONEY}(?: - {_MONEY} Cap)?[ ()]")
_TIME = re.compile(r" - ([0-9/]{10} [0-9:]{8})$")
_BUTTON = re.compile(r"Table '.*' .*Seat #([0-9]{1,2}) is the button")
_SEAT = re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({_MONEY} in chips(?:, .*)?\).*")
_DEALT = re.compile(r"Dealt to (.+) \[(.+)\]")
_STREET = re.compile(r"\*\*\* (FIRST |SECOND |THIRD )?(?:FLOP|TURN|RIVER) \*\*\*.* \[(.+)\]")
_RETURNED = re.compile(rf"Uncalled bet \({_MONEY}\) returned to (.+)")
_TOTAL = re.compile(rf"Total pot {_MONEY}")
_FEE = re.compile(rf"\| [\w ]+ {_MONEY}")
_SUMMARY = "*** SUMMARY ***"

# These follow a player's name.
_POSTS = {
    "posts the ante": "dead",
    "posts missed blind": "dead",
    "posts small blind": "small",
    "posts big blind": "big",
    "posts straddle": "straddle",
    "straddle": "straddle",
}
_BOTH_BLINDS = "posts small & big blinds"
_VERBS = "|".join([*_POSTS, _BOTH_BLINDS, "calls", "bets", "Bet & Muck", r"raises \S+ to"])
_PAYS = re.compile(rf": ({_VERBS}) {_MONEY}(?: and .*)?")
_FOLDS = re.compile(r": (?:Bet & Muck )?folds(?: \[.*\])?")
_SHOWS = re.compile(r": shows \[(.+?)\].*")
_COLLECTS = re.compile(rf" collected {_MONEY} from (?:main |side )?pot(?:-[0-9]+)?")
_CASHES_OUT = re.compile(rf" cashed out the hand for {_MONEY}(?: .*)?")
_SETTLES_CASHOUT = re.compile(rf": (Receives|Pays) Cashout(?: Risk)? \({_MONEY}\)")
_MOVES_CHIPS = re.compile(r":? (?:posts|straddle|calls|bets|raises|collected)\b")


def split_hands(lines: Sequence[Line]) -> Iterator[tuple[str, Sequence[Line]]]:
    """Each hand's number, and its lines. One with a damaged heading is found by its next line."""
    starts = {at for at, (_, text) in enumerate(lines) if HEADING.match(text)}
    starts |= {at for at, (_, text) in enumerate(lines[1:]) if _BUTTON.fullmatch(text)}
    hands = [lines[start:end] for start, end in pairwise([*sorted(starts), len(lines)])]
    # GGPoker saves the newest hand first.
    times = [_TIME.findall(hand[0][1]) for hand in hands]
    if times[0] != times[-1] and times == sorted(times, reverse=True):
        hands.reverse()
    for hand in hands:
        number = re.search(r"#(\w{1,30})", hand[0][1])
        yield number[1] if number else "?", hand


def read_hand(lines: Sequence[Line]) -> SiteHand:
    hand, texts = SiteHand(), [text for _, text in lines]
    if not _HOLDEM.search(texts[0]):
        raise Refusal("it is not a hand of no-limit hold'em")
    summary = texts.index(_SUMMARY) if _SUMMARY in texts else len(texts)
    total = next(filter(None, map(_TOTAL.match, texts[summary:])), None)
    if total is None:
        raise Refusal("the hand stops before its end")
    hand.pot, hand.rake = cents(total[1]), sum(map(cents, _FEE.findall(total.string)))
    with hand.at(lines[0][0]):
        if not (stakes := _STAKES.findall(texts[0])):
            raise unclear(texts[0])
    small, big, cap = stakes[-1]
    hand.small_blind, hand.big_blind, hand.cap = cents(small), cents(big), cents(cap or "0")
    for number, text in lines[1:summary]:
        with hand.at(number):
            _read_line(hand, text)
    if not hand.cashed_out and any(text.endswith(": Chooses to EV Cashout") for text in texts):
        raise Refusal("the hand stops before its end")
    return hand


def _read_line(hand: SiteHand, text: str) -> None:
    """Chat, and news of who comes and goes, match nothing."""
    if found := _BUTTON.fullmatch(text):
        hand.button = int(found[1])
    elif found := _SEAT.fullmatch(text):
        hand.seat(found[2], SitePlayer(found[2], int(found[1]), cents(found[3])))
    elif text.startswith("Seat ") and " in chips" in text:
        raise unclear(text)
    elif found := _STREET.fullmatch(text):
        if found[1] in (None, "FIRST "):
            hand.deal(read_cards(found[2]))
        else:
            hand.run_twice = True
    elif (found := _DEALT.fullmatch(text)) and found[1] in hand.players and not hand.hero:
        hand.hero, hand.hero_cards = hand.players[found[1]], read_cards(found[2])
    elif (found := _RETURNED.fullmatch(text)) and found[2] in hand.players:
        hand.players[found[2]].paid -= cents(found[1])
    else:
        # One name may be the start of another.
        for name in sorted(filter(text.startswith, hand.players), key=len, reverse=True):
            if _read_deed(hand, hand.players[name], text.removeprefix(name)):
                return


def _read_deed(hand: SiteHand, player: SitePlayer, deed: str) -> bool:
    if found := _PAYS.fullmatch(deed):
        _read_payment(hand, player, found[1], cents(found[2]))
    elif deed == ": checks":
        hand.bet(player, player.bet)
    elif _FOLDS.fullmatch(deed):
        hand.fold(player)
    elif found := _SHOWS.fullmatch(deed):
        hand.show(player, read_cards(found[1]))
    elif found := _COLLECTS.fullmatch(deed):
        player.won += cents(found[1])
    elif found := _CASHES_OUT.fullmatch(deed):
        # PokerStars keeps whatever that player would have won.
        player.won += cents(found[1])
        hand.cashed_out, hand.rake = True, None
    elif found := _SETTLES_CASHOUT.fullmatch(deed):
        chips = cents(found[2]) * (1 if found[1] == "Receives" else -1)
        player.won += chips
        hand.cashed_out, hand.rake = True, (hand.rake or 0) - chips
    elif _MOVES_CHIPS.match(deed):
        raise unclear(player.name + deed)
    else:
        return False
    return True


def _read_payment(hand: SiteHand, player: SitePlayer, verb: str, chips: int) -> None:
    if verb == _BOTH_BLINDS:
        hand.post(player, "dead", max(0, chips - hand.big_blind))
        hand.post(player, "missed", min(chips, hand.big_blind))
    elif verb in _POSTS:
        hand.post(player, _POSTS[verb], chips)
    else:
        hand.bet(player, chips if verb.startswith("raises") else player.bet + chips)
