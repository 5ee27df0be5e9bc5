"""All-in luck: what a seat won, less what it stood to win when the betting ended."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from tapete.core.cards import FRENCH
from tapete.core.poker.bots.buckets import board_at
from tapete.core.poker.bots.history import HandHistory
from tapete.core.poker.bots.ranges import winnings
from tapete.core.poker.drawing import discards, prospects
from tapete.core.poker.evaluator import HAND_SIZE, encode, strength
from tapete.core.poker.events import Acted, Drew, Event, PotWon
from tapete.core.poker.pots import Pot

BOARDS = 3000  # sampled before the flop; later, every one is counted


def all_in_luck(seat: int, events: Sequence[Event]) -> float:
    """In chips, for one finished hand. In draw only the seat's own exchange counts, since the
    cards that a rival threw away are never seen.
    """
    hand = HandHistory(events)
    awards = [event for event in events if isinstance(event, PotWon) and event.verdict]
    pots = [Pot(sum(dict(one.shares).values()), one.contenders) for one in awards]
    pots = [pot for pot in pots if seat in pot.seats]
    seats = {other for pot in pots for other in pot.seats}
    if not pots or not seats <= hand.shown.keys():
        return 0.0
    street = max(event.street for event in events if isinstance(event, Acted))
    holes = {other: encode(hand.shown[other]) for other in seats}
    finals = {other: strength(hole + encode(hand.board)) for other, hole in holes.items()}
    drew = next((event for event in events if isinstance(event, Drew)), None)
    if hand.board:
        expected = fmean(
            winnings(seat, pots, {other: strength(board + hole) for other, hole in holes.items()})
            for board in _boards(hand, street)
        )
    elif drew and street == 0:
        kept = discards(hand.shown[seat], drew.drawn)
        ways = prospects(kept + drew.discarded, kept)
        results = [winnings(seat, pots, finals | {seat: value}) for value in ways]
        expected = fmean(results, list(ways.values()))
    else:
        return 0.0
    return winnings(seat, pots, finals) - expected


def _boards(hand: HandHistory, street: int) -> Iterable[list[int]]:
    """The ways in which the board could have ended, from that round."""
    dealt = board_at(hand.board, street)
    seen = {*dealt, *(card for cards in hand.shown.values() for card in cards)}
    unseen = encode(card for card in FRENCH.cards if card not in seen)
    if not dealt:
        random = Random(0)
        return (random.sample(unseen, HAND_SIZE) for _ in range(BOARDS))
    board = encode(dealt)
    return ([*board, *rest] for rest in combinations(unseen, HAND_SIZE - len(board)))
