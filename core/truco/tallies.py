"""What the statistics count in a match, from one seat's own events."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tapete.core.truco.calls import BET_OF, Bet
from tapete.core.truco.cards import FALSE_ACE, HAND_SIZE, HONEST_TANTO, Cards, strength, tanto
from tapete.core.truco.events import (
    Dealt,
    Declared,
    DuelBegan,
    Event,
    Played,
    Received,
    Said,
    Scored,
    TrickEnded,
)
from tapete.core.truco.teams import team_of

TALLIES = (
    "hands",
    "hands_won",
    "envidos",
    "envidos_won",
    "trucos",
    "trucos_won",
    "bluffs",
    "bluffs_won",
    "bluffs_caught",
)


def tally(seat: int, events: Sequence[Event]) -> dict[str, int]:
    hands = (own_part(seat, hand) for hand in split_hands(events))
    counts = Counter(name for hand in hands for name in _count_hand(seat, hand))
    return {name: counts[name] for name in TALLIES}


def split_hands(events: Sequence[Event]) -> list[list[Event]]:
    hands: list[list[Event]] = []
    for event in events:
        if isinstance(event, Dealt):
            hands.append([])
        hands[-1].append(event)
    return hands


def own_part(seat: int, deal: Sequence[Event]) -> list[Event]:
    """A deal's events, less those of the duels that this seat was not in."""
    part, involved = [], True
    for event in deal:
        if isinstance(event, DuelBegan):
            involved = seat in event.seats
        if involved:
            part.append(event)
    return part


def _count_hand(seat: int, hand: Sequence[Event]) -> Iterator[str]:
    for scored in hand:
        if not isinstance(scored, Scored) or scored.bet is Bet.FLOR:
            continue
        calls = {
            moment: event.seat
            for moment, event in enumerate(hand)
            if isinstance(event, Said) and BET_OF.get(event.call) is scored.bet
        }
        bluffers = {
            caller
            for moment, caller in calls.items()
            if _known_bluff(seat, caller, scored.bet, hand, moment)
        }
        won = scored.team == team_of(seat)
        played = {
            "hands": scored.bet is Bet.TRUCO,
            f"{scored.bet}s": bool(calls),
            "bluffs": seat in bluffers,
        }
        for name in filter(played.get, played):
            yield from (name, f"{name}_won") if won else (name,)
        if won and scored.contested and any(team_of(other) != scored.team for other in bluffers):
            yield "bluffs_caught"


def _known_bluff(seat: int, caller: int, bet: Bet, hand: Sequence[Event], moment: int) -> bool:
    """Whether `seat` can tell, by the end of the hand, that the call at that moment was a bluff."""
    if caller == seat:
        cards = next(event.cards for event in hand if isinstance(event, Received))
    else:
        cards = tuple(e.card for e in hand if isinstance(e, Played) and e.seat == caller)
    if len(cards) == HAND_SIZE:
        if bet is Bet.ENVIDO:
            return tanto(cards) < HONEST_TANTO
        return _nothing_to_show(cards, hand[:moment])
    return bet is Bet.ENVIDO and _most_declared(caller, hand) < HONEST_TANTO


def _most_declared(seat: int, hand: Sequence[Event]) -> int:
    """The number that a seat said, or else the one to which it said "son buenas"."""
    best = 0
    for event in hand:
        if isinstance(event, Declared) and event.bet is Bet.ENVIDO:
            best = event.points or best
            if event.seat == seat:
                return best
    return HONEST_TANTO


def _nothing_to_show(cards: Cards, before: Sequence[Event]) -> bool:
    """No card still in play is as good as a false ace, or beats the one led."""
    live, table = set(cards), []
    for event in before:
        if isinstance(event, Played):
            table.append(event.card)
        elif isinstance(event, TrickEnded):
            live.difference_update(table)
            table.clear()
    to_beat = max((strength(card) for card in table if card not in cards), default=FALSE_ACE)
    return all(strength(card) < min(FALSE_ACE, to_beat + 1) for card in live)
