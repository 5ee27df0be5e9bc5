"""A played hand of hold'em, as a PHH table. It is made from a view, so it can't tell a secret."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap
from typing import Any

from tapete.core.poker.events import (
    Acted,
    ActionKind,
    BoardDealt,
    CashMoved,
    Dealt,
    Event,
    HandStarted,
    Left,
    PotWon,
    Returned,
    Shown,
)
from tapete.core.poker.ledger import CashMove
from tapete.core.poker.phh.history import NO_LIMIT_HOLDEM, UNKNOWN_CARD
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import PokerView
from tapete.core.refusal import Refusal


def finished_hands(view: PokerView) -> list[list[Event]]:
    """Each one's events, up to its last pot."""
    hands: list[list[Event]] = []
    for event in view.events:
        if isinstance(event, HandStarted):
            hands.append([])
        if hands:
            hands[-1].append(event)
    return [events for events in hands if any(isinstance(event, PotWon) for event in events)]


def export_hand(view: PokerView, names: Sequence[str], number: int | None = None) -> dict[str, Any]:
    """That hand, counted from 1, or else the last one finished. `names` is by seat."""
    if view.variant != "holdem":
        raise Refusal("only hold'em can be exported, and this is {variant}", variant=view.variant)
    hands = finished_hands(view)
    if not hands:
        raise Refusal("no hand has been finished yet")
    if number is not None and not 1 <= number <= len(hands):
        raise Refusal("the finished hands are numbered 1 to {count}", count=len(hands))
    start, *events = hands[-1 if number is None else number - 1]
    assert isinstance(start, HandStarted)
    if any(starmap(_walked_out, pairwise(events))):
        raise Refusal(
            "someone gave up during hand {number}, which PHH can't record", number=start.number
        )
    seats = len(start.order)
    return {
        "variant": NO_LIMIT_HOLDEM,
        "antes": [start.ante] * seats,
        "blinds_or_straddles": [*start.blinds, *[0] * (seats - 2)],
        "min_bet": start.blinds[1],
        "starting_stacks": [start.stacks[seat] for seat in start.order],
        "actions": list(_actions(start.order, events)),
        "hand": start.number,
        "players": [names[seat] for seat in start.order],
        "finishing_stacks": [start.stacks[seat] + _gain(seat, events) for seat in start.order],
    }


def _walked_out(before: Event, event: Event) -> bool:
    match before, event:
        case Acted(seat, ActionKind.FOLD), CashMoved(leaver, CashMove.LEAVE):
            return seat == leaver
    return isinstance(event, Left) and event.resigned


def _actions(order: Sequence[int], events: Sequence[Event]) -> Iterator[str]:
    player = {seat: f"p{place}" for place, seat in enumerate(order, 1)}
    seen = {event.seat: event.cards for event in events if isinstance(event, Dealt | Shown)}
    for seat in order:
        yield f"d dh {player[seat]} {_write(seen[seat]) if seat in seen else UNKNOWN_CARD * 2}"
    for event in events:
        match event:
            case Acted(seat, ActionKind.FOLD):
                yield f"{player[seat]} f"
            case Acted(seat, ActionKind.CHECK | ActionKind.CALL):
                yield f"{player[seat]} cc"
            case Acted(seat, ActionKind.BET | ActionKind.RAISE, total=total):
                yield f"{player[seat]} cbr {total}"
            case BoardDealt(cards):
                yield f"d db {_write(cards)}"
            case Shown(seat, cards):
                yield f"{player[seat]} sm {_write(cards)}"


def _gain(seat: int, events: Sequence[Event]) -> int:
    gain = 0
    for event in events:
        match event:
            case Acted() if event.seat == seat:
                gain -= event.paid
            case Returned() if event.seat == seat:
                gain += event.chips
            case PotWon():
                gain += dict(event.shares).get(seat, 0)
    return gain


def _write(cards: Cards) -> str:
    return "".join(map(repr, cards))
