"""Poker games set up from the hands that each seat holds."""

from tapete.core.cards import FRENCH
from tapete.core.poker.showdown import rank_hand
from tests.games import played


def deal(*hands, then=""):
    """The deck that gives each seat its hand, one card at a time."""
    in_turn = zip(*(hand.split() for hand in hands), strict=True)
    return " ".join([*(card for cards in in_turn for card in cards), then])


def holdem(stacks, *moves, deals=(), blinds=(10, 20), **options):
    options |= {"variant": "holdem", "players": len(stacks), "stack": stacks, "blinds": blinds}
    return played("poker", deals, *moves, **options)


def ranked(cards):
    return rank_hand(FRENCH.read(cards))


def events(game, kind, seat=None):
    return [event for event in game.view(seat).events if isinstance(event, kind)]


def lingering(game, seat=None):
    """A list that fills with the views shown in mid-move."""
    views = []
    game.on_linger(lambda: views.append(game.view(seat)))
    return views
