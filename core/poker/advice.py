"""Help for a player, worked out from their view alone."""

from random import Random

from tapete.core.cards import FRENCH
from tapete.core.poker.drawing import (
    KeepAdvice,
    best_keep,
    dealt_strengths,
    every_keep,
    typical_finals,
    weigh_keep,
)
from tapete.core.poker.evaluator import HAND_SIZE, encode, strength
from tapete.core.poker.view import PokerView

SAMPLES = 4000  # for a standard error of under one point


def advise_exchange(view: PokerView) -> KeepAdvice:
    """The best of all 32 ways to exchange, against rivals who draw sensibly."""
    return best_keep(view.cards, every_keep(view.cards), rival_finals(view))


def rival_finals(view: PokerView) -> list[list[int]]:
    """What each rival might end with, going by how many cards they took."""
    if not view.draw:
        return [dealt_strengths()]
    return [typical_finals(view.exchanged[seat]) for seat in view.rivals]


def chance_to_win(view: PokerView) -> float:
    """If everyone still in stayed to the end. It reads nothing into their bets."""
    if view.variant == "holdem":
        return _holdem_chance(view)
    if view.may_exchange:
        return advise_exchange(view).chance
    return weigh_keep(view.cards, view.cards, rival_finals(view)).chance


def _holdem_chance(view: PokerView) -> float:
    """The share of the pot that it takes, over random hands for those not yet shown."""
    hole, board = encode(view.cards), encode(view.board)
    shown = [encode(view.hands[seat]) for seat in view.rivals if view.hands[seat]]
    seen = {*view.board, *(card for hand in view.hands for card in hand)}
    unseen = encode(card for card in FRENCH.cards if card not in seen)
    to_come, hidden = HAND_SIZE - len(board), len(view.rivals) - len(shown)
    random = Random(0)  # so that one position always shows one figure
    won = 0.0
    for _ in range(SAMPLES):
        cards = random.sample(unseen, to_come + 2 * hidden)
        full = board + cards[:to_come]
        rivals = shown + [cards[at : at + 2] for at in range(to_come, len(cards), 2)]
        strengths = [strength(full + hand) for hand in (hole, *rivals)]
        if strengths[0] == max(strengths):
            won += 1 / strengths.count(strengths[0])
    return won / SAMPLES
