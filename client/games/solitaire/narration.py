"""Moves and deals in words."""

from tapete.client.i18n import N_, _, card_name, ngettext
from tapete.client.words import Span, Spans, Words, fill, join
from tapete.core.cards import FrenchCard, SpanishCard
from tapete.core.solitaire.daily import deal_day
from tapete.core.solitaire.deals import Deal
from tapete.core.solitaire.hints import Hint
from tapete.core.solitaire.moves import (
    CELLS,
    DEAL_ROW,
    DRAW,
    FOUNDATION,
    PILES,
    STOCK_MOVES,
    TURN,
    WASTE,
    read_move,
)
from tapete.core.solitaire.variants import Cards, Family
from tapete.core.solitaire.view import Moved, SolitaireView
from tapete.themes.cards import title

RULES = {
    Family.SPANISH: N_("Build down in another suit. Aces go up."),
    Family.KLONDIKE: N_("Go down in alternate colours. Aces go up."),
    Family.FREECELL: N_("Go down in alternate colours. Aces go up."),
    Family.SPIDER: N_("Build down, king to ace, in one suit."),
}


def rule(view: SolitaireView) -> str:
    return _(RULES[view.rules.family])


def named(cards: Cards) -> Spans:
    """One card, or the two ends of a run."""
    name = card_name if isinstance(cards[0], SpanishCard) else title
    ends = cards[:1] + cards[1:][-1:]
    return join("-", (Spans((Span(name(card), card=card),)) for card in ends))


def place_name(place: str) -> str:
    if place in PILES:
        return _("pile {pile}").format(pile=place)
    if place in CELLS:
        return _("cell {cell}").format(cell=place)
    return _("waste") if place == WASTE else _("foundation")


def nowhere(view: SolitaireView, place: str) -> Words:
    return fill(_("{card} has nowhere to go."), card=named(view.cards(place)[-1:]))


def bottom_cards(view: SolitaireView, pile: str, count: int) -> str:
    cards = " ".join(map(title, view.cards(pile)[:count]))
    return _("Pile {pile} begins: {cards}").format(pile=pile, cards=cards)


def told(moved: Moved) -> Words:
    move, cards = moved.move, moved.cards
    if move == TURN:
        return _("The waste was turned over.")
    if move == DEAL_ROW:
        return _("A new row was dealt.")
    if move == DRAW:
        return fill(_("Drew {card}."), card=named(cards[-1:]))
    target = read_move(move).target
    if target == FOUNDATION:
        words = _("{card} went up.")
    else:
        words = _("{card} went to a cell.") if target in CELLS else _("{card} went to pile {pile}.")
    return fill(words, card=named(cards), pile=target)


def move_name(view: SolitaireView, move: str) -> Words:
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
    return fill(words, card=named(view.position.moved_by(move)), pile=target)


def offer_label(view: SolitaireView, move: str) -> Words:
    """It names both places, since Spider has two of a card, and FreeCell four cells."""
    if move in STOCK_MOVES:
        return move_name(view, move)
    origin, target, _length = read_move(move)
    return fill(
        _("{card} from {origin} to {target}"),
        card=named(view.position.moved_by(move)),
        origin=place_name(origin),
        target=place_name(target),
    )


def hint(view: SolitaireView, hint: Hint) -> Words:
    facts = {
        name: named((fact,)) if isinstance(fact, SpanishCard | FrenchCard) else str(fact)
        for name, fact in hint.purpose.facts.items()
    }
    purpose = fill(_(hint.purpose.template), **facts)
    return fill(_("Hint: {move}, {purpose}."), move=move_name(view, hint.move), purpose=purpose)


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
