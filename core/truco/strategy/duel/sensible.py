"""The actions that the strategy thinks about: all but those that another beats outright."""

import numpy as np

from tapete.core.truco.strategy.duel.clues import best_card_clues
from tapete.core.truco.strategy.duel.rules import (
    ME,
    RIVAL,
    Array,
    Duels,
    hand_winner,
    legal_actions,
    stake_after,
)
from tapete.core.truco.strategy.sensible import SIDE_CALLS
from tapete.core.truco.strategy.state import (
    ACCEPT,
    ACTIONS,
    DECLINE,
    ENVIDO,
    FLOR,
    MAZO,
    NONE,
    TOP_STRENGTH,
    TRUCO,
)


def sensible_actions(duels: Duels) -> Array:
    """A row for each action."""
    allowed = legal_actions(duels)
    ours, theirs = duels.needs
    side, strengths = duels.side_pending, duels.cards[0] >> 2
    # Once the hand is worth the match to a player, raising it can only help the rival.
    allowed[TRUCO] &= duels.value + duels.truco_pending < ours

    least, _, greatest = best_card_clues(duels, 1)
    shown, laid = duels.table[1] != NONE, duels.table[0] != NONE
    own = np.where(laid, duels.table[0], strengths[0])
    greatest = np.minimum(greatest, TOP_STRENGTH - (own == TOP_STRENGTH))
    least, greatest = np.where(shown, duels.table[1], [least, greatest])
    lost = hand_winner(duels, np.sign(own - least)) == RIVAL
    won = hand_winner(duels, np.sign(own - greatest)) == ME

    last_stand = np.where(side, duels.refusal, duels.value) >= theirs
    # A falta may stake no more than declining it would cost.
    free = side & (duels.stake == duels.refusal)
    allowed[DECLINE] &= ~last_stand & ~won & ~free
    allowed[ACCEPT] &= (last_stand | ~lost) & ~(won & laid & allowed[TRUCO])
    # With every card shown there is nothing left to bluff with.
    allowed[TRUCO] &= ~(lost & (strengths[0] == NONE))
    allowed[MAZO] &= lost & shown
    # A sure winner waits for the call, which costs nothing.
    winners = hand_winner(duels, np.sign(strengths - greatest)) == ME
    allowed[:ENVIDO] &= _worth_laying(duels) & ~(winners & allowed[TRUCO]) & ~allowed[MAZO]
    if (duels.trick == 0).any():
        allowed[SIDE_CALLS,] = _unbeaten_side_calls(duels, allowed[SIDE_CALLS,])
        sings = allowed[FLOR].copy()
        allowed &= ~sings
        allowed[FLOR] = sings
    return allowed


def wasteful_cards(duels: Duels) -> Array:
    """A row for each action: the replies that do no more to the trick than a cheaper card would.

    Such a card tells a lie about the others. A strategy that never met one would believe it.
    """
    strengths, theirs = duels.cards[0] >> 2, duels.table[1]
    result, wasteful = np.sign(strengths - theirs), np.zeros((ACTIONS, len(duels)), bool)
    wasteful[:2] = (theirs != NONE) & (result[:2] == result[1:]) & (strengths[1:] != NONE)
    return wasteful


def _worth_laying(duels: Duels) -> Array:
    """One of two equal cards, and none that loses the hand."""
    strengths, theirs = duels.cards[0] >> 2, duels.table[1]
    replies = theirs != NONE
    winner = hand_winner(duels, np.sign(strengths - theirs)) * replies
    worth: Array = (winner == 0) | ((winner == ME) & ~wasteful_cards(duels)[:ENVIDO])
    # After a parda this trick decides.
    decides = (duels.trick == 1) & (duels.first_trick == 0) & ~replies
    worth[:2] &= (strengths[:2] != strengths[1:]) | decides
    worth[1] &= ~decides
    return worth


def _unbeaten_side_calls(duels: Duels, legal: Array) -> Array:
    ours, theirs = duels.needs
    stakes = np.array([stake_after(duels, call) for call in SIDE_CALLS])
    gains, losses = np.minimum(stakes, ours), np.minimum(stakes, theirs)
    idle = (gains <= duels.stake) & (losses >= np.minimum(duels.stake, theirs))
    more, less = gains[:, None] - gains, losses - losses[:, None]
    beaten = (legal[:, None] & (more >= 0) & (less >= 0) & (more + less > 0)).any(axis=0)
    return np.asarray(legal & ~idle & ~beaten)
