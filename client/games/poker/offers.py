"""The bets on offer in a view, each with its key's id and its label."""

from typing import NamedTuple

from tapete.client.i18n import N_, _
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.events import Action
from tapete.core.poker.view import ChipsView

# A label and a share of the pot. Their keys count from 1.
PRESETS = (
    (N_("Min {total}"), 0.0),
    (N_("Half {total}"), 0.5),
    (N_("Pot {total}"), 1.0),
    (N_("All-in {total}"), None),
)
TYPED = "typed"


class Offer(NamedTuple):
    binding: str
    label: str
    move: str  # or TYPED


def preset_move(view: ChipsView, number: int) -> str:
    """Where no raise is allowed it is still a move, whose refusal will say why."""
    if not view.raises:
        return f"{RAISE} 0"
    share = PRESETS[number][1]
    return f"{RAISE} {view.raises[-1] if share is None else view.raise_to(share)}"


def is_all_in(view: ChipsView, move: str) -> bool:
    if move == CALL and view.seat is not None:
        return view.owed == view.players[view.seat].stack
    return any(move == f"{RAISE} {most}" for most in view.raises[-1:])


def answers(view: ChipsView) -> list[Offer]:
    if not view.owed:
        row = [Offer("poker.call", _("Check"), CHECK)]
    else:
        call = _("Call {chips}, all-in") if is_all_in(view, CALL) else _("Call {chips}")
        row = [
            Offer("poker.fold", _("Fold"), FOLD),
            Offer("poker.call", call.format(chips=view.owed), CALL),
        ]
    if view.raises[1:]:
        opening = not any(player.bet for player in view.players)
        row.append(Offer("poker.raise", _("Bet…") if opening else _("Raise…"), TYPED))
    return row


def presets(view: ChipsView) -> list[Offer]:
    """Where two come to the same, the later one stands: all-in is never called anything else."""
    by_move = {}
    for number, (label, _share) in enumerate(PRESETS if view.raises else ()):
        move = preset_move(view, number)
        by_move[move] = Offer(f"poker.{number + 1}", _(label).format(total=move.split()[1]), move)
    return list(by_move.values())


def moves_ahead(view: ChipsView) -> list[Offer]:
    """What this seat may decide while another is betting."""
    if view.seat is None or view.exchanging or not view.to_move or view.seat in view.to_move:
        return []
    me = view.players[view.seat]
    if not me.in_hand or me.all_in:
        return []
    if view.owed:
        return [Offer("poker.fold", _("Fold in turn"), FOLD)]
    if me.last and me.last.action is not Action.BLIND:
        return [Offer("poker.fold", _("Fold to a raise"), FOLD)]
    return [
        Offer("poker.fold", _("Check or fold"), FOLD),
        Offer("poker.call", _("Check in turn"), CHECK),
    ]
