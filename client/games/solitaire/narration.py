"""Moves, deals and verdicts in words."""

from collections.abc import Callable

from tapete.client.i18n import N_, _, card_name, ngettext
from tapete.core.cards import SpanishCard
from tapete.core.solitaire.daily import deal_day
from tapete.core.solitaire.deals import Deal
from tapete.core.solitaire.moves import CELLS, DEAL_ROW, DRAW, FOUNDATION, TURN, read_move
from tapete.core.solitaire.oracle import Rewind
from tapete.core.solitaire.shortcuts import moves_from
from tapete.core.solitaire.variants import Cards, Family
from tapete.core.solitaire.view import SolitaireView
from tapete.themes.cards import title

RULES = {
    Family.SPANISH: N_("Build down in another suit. Aces go up."),
    Family.KLONDIKE: N_("Go down in alternate colours. Aces go up."),
    Family.FREECELL: N_("Go down in alternate colours. Aces go up."),
    Family.SPIDER: N_("Build down, king to ace, in one suit."),
}


def rule(view: SolitaireView) -> str:
    return _(RULES[view.rules.family])


def how_to_take(view: SolitaireView, key_for: Callable[[str], str]) -> str:
    rules = view.rules
    keys = [key_for("solitaire.choose"), f"1-{rules.piles[-1]}"]
    keys += [key_for("solitaire.waste")] if rules.draw else []
    return _("Take a card: {keys} or a click.").format(keys=", ".join(keys))


def named(cards: Cards) -> str:
    """One card, or the two ends of a run."""
    name = card_name if isinstance(cards[0], SpanishCard) else title
    return "-".join(map(name, cards[:1] + cards[1:][-1:]))


def holding(view: SolitaireView, place: str, length: int) -> str:
    if not moves_from(view, place):
        words = _("{card} has nowhere to go. Esc puts it back.")
    elif length > 1:
        words = _("Holding {card}: choose a lit place. Down holds fewer, Esc none.")
    else:
        words = _("Holding {card}: choose a lit place. Esc puts it back.")
    return words.format(card=named(view.cards(place)[-length:]))


def nowhere(view: SolitaireView, place: str) -> str:
    return _("{card} has nowhere to go.").format(card=named(view.cards(place)[-1:]))


def bottom_cards(view: SolitaireView, pile: str, count: int) -> str:
    cards = " ".join(map(title, view.cards(pile)[:count]))
    return _("Pile {pile} begins: {cards}").format(pile=pile, cards=cards)


def last_move(view: SolitaireView) -> str:
    move, cards = view.events[-1].move, view.events[-1].cards
    if move == TURN:
        return _("The waste was turned over.")
    if move == DEAL_ROW:
        return _("A new row was dealt.")
    if move == DRAW:
        return _("Drew {card}.").format(card=named(cards[-1:]))
    target = read_move(move).target
    if target == FOUNDATION:
        words = _("{card} went up.")
    else:
        words = _("{card} went to a cell.") if target in CELLS else _("{card} went to pile {pile}.")
    return words.format(card=named(cards), pile=target)


def move_name(view: SolitaireView, move: str) -> str:
    """A legal move, as something to do."""
    if move == DRAW:
        return _("draw from the stock")
    if move == TURN:
        return _("turn the waste over")
    if move == DEAL_ROW:
        return _("deal a new row")
    target = read_move(move).target
    if target == FOUNDATION:
        words = _("send {card} up")
    else:
        words = _("move {card} to a cell") if target in CELLS else _("move {card} to pile {pile}")
    return words.format(card=named(view.position.moved_by(move)), pile=target)


def advice(view: SolitaireView, move: str, key: str) -> str:
    return _("Hint: {move}. {key} plays it.").format(move=move_name(view, move), key=key)


def passes(view: SolitaireView) -> str:
    """Only where they run out."""
    if view.passes_left is None or not view.rules.draw:
        return ""
    if view.passes_left == 0:
        return _("One pass only") if view.rules.passes == 1 else _("Last pass")
    words = ngettext("{count} more pass", "{count} more passes", view.passes_left)
    return words.format(count=view.passes_left)


def moves(view: SolitaireView) -> str:
    count = len(view.events)
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def result(view: SolitaireView) -> str:
    if view.won:
        words = _("All {total} cards up in {count} moves.")
        return words.format(total=view.rules.size, count=len(view.events))
    words = _("{count} of {total} cards went up.")
    return words.format(count=view.cards_up, total=view.rules.size)


def deal_name(deal: Deal) -> str:
    if day := deal_day(deal.seed):
        return _("daily deal of {day}").format(day=day)
    return _("deal {number}").format(number=deal.seed) if deal.seed.isdecimal() else ""


def rewound(rewind: Rewind) -> str:
    match rewind:
        case Rewind(None, True):
            return _("This deal could never be won.")
        case Rewind(None, False):
            return _("No position of this game is known to be winnable.")
        case Rewind(0, _):
            return _("No need to go back: this position can still be won.")
    assert rewind.moves is not None
    if rewind.sure:
        words = ngettext(
            "Back {count} move, to the last position that can be won.",
            "Back {count} moves, to the last position that can be won.",
            rewind.moves,
        )
    else:
        words = ngettext(
            "Back {count} move, to the last position known to be winnable.",
            "Back {count} moves, to the last position known to be winnable.",
            rewind.moves,
        )
    return words.format(count=rewind.moves)
