"""What a move is for, read from the plan that it begins. Each phrase follows the move's name."""

from tapete.core.message import Message
from tapete.core.solitaire.hints.plans import Plan
from tapete.core.solitaire.moves import (
    CELLS,
    DEAL_ROW,
    FOUNDATION,
    PILES,
    STOCK_MOVES,
    WASTE,
    Line,
    read_move,
)
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.shortcuts import is_safe
from tapete.core.solitaire.solver import Verdict

SOON = 10  # moves: a player can't see the point of anything further off


def purpose(position: Position, plan: Plan) -> Message:
    move, later = plan.moves[0], plan.moves[1:]
    if plan.verdict is Verdict.UNKNOWN:
        return Message("as a guess, since no sure way was found")
    if move in STOCK_MOVES:
        return _of_the_stock(position, plan)
    return (
        _at_once(position, move, later)
        or _for_a_later_move(position, move, later[:SOON])
        or _in_general(position, move)
    )


def _of_the_stock(position: Position, plan: Plan) -> Message:
    if plan.moves[0] == DEAL_ROW:
        return Message("as no move gains more")
    passes_a_card = _comes_round(position) and any(position.moves_from(WASTE))
    for move in plan.moves:
        if move[0] == WASTE and move not in STOCK_MOVES:
            return Message("to reach {card}", card=position.waste[-1])
        position = position.after(move)
    if passes_a_card:
        return Message("to see it all first, as this card comes round again")
    return Message("to see more cards")


def _comes_round(position: Position) -> bool:
    """Whether a card that is passed over on the waste is sure to be on top again."""
    return position.rules.passes is None and position.rules.draw == 1 and bool(position.stock)


def _at_once(position: Position, move: str, later: Line) -> Message | None:
    origin, target, _ = read_move(move)
    after = position.after(move)
    if position.rules.whole_suits and after.cards_up > position.cards_up:
        return Message("to complete a suit")
    if position.turns_up(move):
        return Message("to turn a card up")
    if is_safe(position, move):
        return Message("as no card needs it")
    if DEAL_ROW in later and not position.cards(target):
        for step in later[: later.index(DEAL_ROW)]:
            if after.cards(read_move(step).target):
                break
            after = after.after(step)
        else:
            return Message("so that a row can be dealt")
    if origin in PILES and not position.after(move).cards(origin):
        return Message("to empty pile {pile}", pile=origin)
    return None


def _for_a_later_move(position: Position, move: str, later: Line) -> Message | None:
    """The first that uses a card which this one uncovers, or builds on the cards that it moves."""
    origin, target, _ = read_move(move)
    moved, position = position.moved_by(move), position.after(move)
    beneath = position.cards(origin) if origin[0] != FOUNDATION else ()
    for step in later:
        if step in STOCK_MOVES:
            if step == DEAL_ROW or origin == WASTE:
                break
        else:
            start, end, length = read_move(step)
            card, there = position.moved_by(step)[0], position.cards(origin)
            parked = end in CELLS or (end in PILES and not position.cards(end))
            digs = start == origin and len(there) - length < len(beneath)
            if digs and (not parked or position.turns_up(step)):
                return Message("to free {card}", card=card)
            if end == origin and 0 < len(there) <= len(beneath):
                return Message("to uncover {card}", card=there[-1])
            if end == target == FOUNDATION and card.suit is moved[0].suit:
                return Message("so that {card} can follow", card=card)
            if end == target and end in PILES and position.cards(end)[-1:] == moved[-1:]:
                return Message("to make a place for {card}", card=card)
        position = position.after(step)
    return None


def _in_general(position: Position, move: str) -> Message:
    origin, target, _ = read_move(move)
    if origin in CELLS:
        return Message("to free a cell")
    if origin == WASTE:
        return Message("to get it out of the waste")
    pile = position.cards(target) if target in PILES else ()
    if pile and position.rules.joins(position.moved_by(move)[0], pile[-1]):
        return Message("to make a longer run")
    if origin in PILES:
        return Message("to uncover {card}", card=position.after(move).cards(origin)[-1])
    return Message("to build on {card}", card=position.moved_by(move)[0])
