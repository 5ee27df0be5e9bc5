"""Moves and positions in words, for the review."""

from collections.abc import Sequence

from tapete.client.games.poker.grid import grid_lines
from tapete.client.games.poker.hand_names import arranged, why
from tapete.client.games.poker.labels import LOUD, action_name, amount, seat_names
from tapete.client.games.poker.log import STREETS
from tapete.client.games.poker.offers import is_all_in, is_raise
from tapete.client.games.spec import Describer
from tapete.client.i18n import N_, _
from tapete.client.words import Words, card_labels, fill
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.events import Acted
from tapete.core.poker.holding import DISCARD, STAND
from tapete.core.poker.notation import read_cards
from tapete.core.poker.positions import positions
from tapete.core.poker.view import ChipsView, PokerView
from tapete.core.record import Seat

PLAIN_MOVES = {FOLD: N_("Fold"), CHECK: N_("Check"), STAND: N_("Keep all five")}


def describe_move(view: PokerView, move: str) -> Words:
    word, _space, rest = move.partition(" ")
    if word == DISCARD:
        kept = tuple(card for card in arranged(view.cards) if card not in read_cards(rest))
        return (_("Keep") + " ") + card_labels(kept) if kept else _("Change all five")
    if isinstance(view, ChipsView) and word == CALL:
        return _("Call {chips}").format(chips=amount(view.owed, view.decimals))
    if isinstance(view, ChipsView) and word == RAISE:
        name = _("Raise") if is_raise(view) else _("Bet")
        name = _("All-in") if is_all_in(view, move) else name
        return f"{name} {amount(int(rest), view.decimals)}"
    return _(PLAIN_MOVES[word]) if word in PLAIN_MOVES else _("Give up")


def describe_place(view: PokerView) -> str:
    template = _("hand {number}") if isinstance(view, ChipsView) else _("round {number}")
    place = template.format(number=view.number)
    if isinstance(view, ChipsView) and view.board and not view.awards:
        return f"{place}, {_(STREETS[view.street - 1]).lower()}"
    return place


def describe_position(view: PokerView) -> Words:
    """The cards, and under them what was at stake, or why the showdown went as it did."""
    cards: Words = card_labels(arranged(view.cards) or view.board)
    if view.cards and view.board:
        cards = fill(_("{cards} on {board}"), cards=cards, board=card_labels(view.board))
    if not isinstance(view, ChipsView):
        return cards
    if view.awards and view.seat is not None and not view.players[view.seat].in_hand:
        return cards + ("\n" + _("You gave up the hand."))
    if view.awards:
        verdict = view.own_verdict(view.awards[0])
        return cards + (f"\n{why(verdict)}" if verdict else "")
    stakes = [*_last_bet(view), _("Pot {chips}").format(chips=amount(view.winnable, view.decimals))]
    if view.owed:
        stakes.append(_("{chips} to call").format(chips=amount(view.owed, view.decimals)))
    return cards + ("\n" + " · ".join(stakes))


def _last_bet(view: ChipsView) -> list[str]:
    """The one to answer, and the position that it came from."""
    acts = (event for event in view.recent if isinstance(event, Acted))
    bets = [act for act in acts if act.action in LOUD and act.street == view.street]
    places = positions(view.order, view.recent)
    return [
        f"{places[bet.seat]}: {action_name(bet)} {amount(bet.total, view.decimals)}"
        for bet in bets[-1:]
    ]


def describe_held(view: PokerView, seats: Sequence[Seat]) -> Words:
    """From that rival's own view."""
    if view.seat is None or not view.cards:
        return ""
    words = _("{name} had").format(name=seat_names(seats)[view.seat])
    return (f"{words} ") + card_labels(arranged(view.cards))


DESCRIBER = Describer(describe_move, describe_place, describe_position, describe_held, grid_lines)
