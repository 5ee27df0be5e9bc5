"""The moves on offer in a view, each with its key's id and its label."""

from collections.abc import Collection

from tapete.client.games.poker.hand_names import arranged
from tapete.client.games.poker.labels import Names
from tapete.client.i18n import N_, _, ngettext
from tapete.client.scene import Offer
from tapete.client.words import card_labels
from tapete.core.cards import FrenchCard
from tapete.core.poker.betting import CALL, CHECK, FOLD, RAISE
from tapete.core.poker.events import ActionKind
from tapete.core.poker.holding import DISCARD, STAND, exchange_move
from tapete.core.poker.view import ChipsView, PokerView

# A label, a shorter one, and a share of the pot. Their keys count from 1.
SIZES = (
    (N_("Min {total}"), N_("Min"), 0.0),
    (N_("A third of the pot: {total}"), "1/3", 1 / 3),
    (N_("Half the pot: {total}"), "1/2", 0.5),
    (N_("Three quarters of the pot: {total}"), "3/4", 0.75),
    (N_("Pot {total}"), N_("Pot"), 1.0),
    (N_("All-in {total}"), N_("All-in"), None),
)


def is_all_in(view: ChipsView, move: str) -> bool:
    if move == CALL and view.seat is not None:
        return view.owed == view.players[view.seat].stack
    return any(move == f"{RAISE} {most}" for most in view.raises[-1:])


def answers(view: ChipsView, names: Names) -> list[Offer]:
    if not view.owed:
        return [Offer(CHECK, _("Check"), "poker.call")]
    chips = names.amount(view.owed)
    call = Offer(CALL, _("Call {chips}").format(chips=chips), "poker.call", chips)
    if is_all_in(view, CALL):
        call = Offer(
            CALL, _("Call {chips}, all-in").format(chips=chips), call.action, _("All-in"), True
        )
    return [Offer(FOLD, _("Fold"), "poker.fold"), call]


def raise_to(view: ChipsView, names: Names, total: int) -> Offer:
    """Of any size. If it isn't allowed, the rules' refusal will say why."""
    move = f"{RAISE} {total}"
    label = _("Raise to {total}") if is_raise(view) else _("Bet {total}")
    confirm = is_all_in(view, move)
    return Offer(move, label.format(total=names.amount(total)), "poker.raise", confirm=confirm)


def is_raise(view: ChipsView) -> bool:
    """Rather than the round's first bet."""
    return any(player.bet for player in view.players)


def size_total(view: ChipsView, number: int) -> int:
    """0 where no raise is allowed."""
    if not view.raises:
        return 0
    share = SIZES[number][2]
    return view.raises[-1] if share is None else view.raise_to(share)


def sizes(view: ChipsView, names: Names) -> dict[int, Offer]:
    """By their totals. A share that the rules round to the least or the most is left out."""
    offers = {}
    for number, (label, brief, share) in enumerate(SIZES if view.raises else ()):
        total = size_total(view, number)
        if total not in offers or share is None:
            words = _(label).format(total=names.amount(total))
            move = f"{RAISE} {total}"
            offers[total] = Offer(move, words, f"poker.{number + 1}", _(brief), share is None)
    return offers


def exchange(view: PokerView, marked: Collection[FrenchCard]) -> Offer:
    """Of just those cards."""
    if not marked:
        label = _("Keep all five") if DISCARD in view.legal else _("Show the hands")
        return Offer(STAND, label, "poker.call")
    cards, count = [card for card in arranged(view.cards) if card in marked], len(marked)
    brief = ngettext("Change {count} card", "Change {count} cards", count).format(count=count)
    return Offer(exchange_move(cards), f"{brief}: " + card_labels(cards), "", brief)


def exchanges(view: PokerView) -> list[Offer]:
    """Keeping them all, and then changing more and more of the weakest."""
    weakest = arranged(view.cards)[::-1] if DISCARD in view.legal else ()
    return [exchange(view, weakest[:count]) for count in range(len(weakest) + 1)]


def ahead(view: ChipsView) -> list[Offer]:
    """What this seat may decide while another is betting."""
    if view.seat is None or view.exchanging or not view.to_move or view.seat in view.to_move:
        return []
    me = view.players[view.seat]
    if not me.in_hand or me.all_in:
        return []
    if view.owed:
        return [Offer(FOLD, _("Fold in turn"), "poker.fold", _("Fold"))]
    if me.last and me.last.action is not ActionKind.BLIND:
        return [Offer(FOLD, _("Fold to a raise"), "poker.fold", _("Fold"))]
    return [
        Offer(FOLD, _("Check or fold"), "poker.fold", _("Fold")),
        Offer(CHECK, _("Check in turn"), "poker.call", _("Check")),
    ]
