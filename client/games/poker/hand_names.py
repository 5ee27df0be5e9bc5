"""What a hand is called, and why it wins. The commands use this too."""

from collections.abc import Iterator

from tapete.client.i18n import N_, _, capital, ngettext
from tapete.client.words import Words, join, span
from tapete.core.cards import FRENCH
from tapete.core.poker.evaluator import HAND_SIZE, Category
from tapete.core.poker.showdown import Cards, Edge, HandVerdict, Ranking, rank_hand
from tapete.core.poker.view import PokerView
from tapete.themes.cards import suit_role, title

RANKS = {
    2: (N_("two"), N_("twos")),
    3: (N_("three"), N_("threes")),
    4: (N_("four"), N_("fours")),
    5: (N_("five"), N_("fives")),
    6: (N_("six"), N_("sixes")),
    7: (N_("seven"), N_("sevens")),
    8: (N_("eight"), N_("eights")),
    9: (N_("nine"), N_("nines")),
    10: (N_("ten"), N_("tens")),
    11: (N_("jack"), N_("jacks")),
    12: (N_("queen"), N_("queens")),
    13: (N_("king"), N_("kings")),
    14: (N_("ace"), N_("aces")),
}
CATEGORIES = {
    Category.HIGH_CARD: N_("High card"),
    Category.PAIR: N_("Pair"),
    Category.TWO_PAIR: N_("Two pair"),
    Category.THREE_OF_A_KIND: N_("Three of a kind"),
    Category.STRAIGHT: N_("Straight"),
    Category.FLUSH: N_("Flush"),
    Category.FULL_HOUSE: N_("Full house"),
    Category.FOUR_OF_A_KIND: N_("Four of a kind"),
    Category.STRAIGHT_FLUSH: N_("Straight flush"),
    Category.ROYAL_FLUSH: N_("Royal flush"),
}
HANDS = {
    Category.HIGH_CARD: N_("{rank} high"),
    Category.PAIR: N_("a pair of {ranks}"),
    Category.TWO_PAIR: N_("two pair ({ranks} and {others})"),
    Category.THREE_OF_A_KIND: N_("three of a kind ({ranks})"),
    Category.STRAIGHT: N_("a straight ({rank} high)"),
    Category.FLUSH: N_("a flush ({rank} high)"),
    Category.FULL_HOUSE: N_("a full house ({ranks} over {others})"),
    Category.FOUR_OF_A_KIND: N_("four of a kind ({ranks})"),
    Category.STRAIGHT_FLUSH: N_("a straight flush ({rank} high)"),
    Category.ROYAL_FLUSH: N_("a royal flush"),
}
# For hands that share their category and their top rank.
FURTHER_DOWN = {
    Category.TWO_PAIR: N_("Both have a pair of {top}, so the other decides: {highs} beat {lows}."),
    Category.FULL_HOUSE: N_("Both have three {top}, so the pair decides: {highs} beat {lows}."),
    Category.FLUSH: N_("Both have {best}: further down, the {high} beats the {low}."),
}
EXAMPLES = (
    "As Ks Qs Js Ts",
    "9h 8h 7h 6h 5h",
    "Qs Qh Qd Qc 4s",
    "Ks Kh Kd 7c 7h",
    "Ad Jd 8d 6d 2d",
    "Tc 9d 8s 7h 6c",
    "8s 8h 8c Kd 3s",
    "Js Jd 4h 4c As",
    "Th Tc Ks 7d 2c",
    "Ac Qh 9s 5d 3c",
)
NAME_WIDTH = 20


def one(rank: int) -> str:
    return _(RANKS[rank][0])


def many(rank: int) -> str:
    return _(RANKS[rank][1])


def hand_name(hand: Ranking) -> str:
    top, second = hand.cards[0].rank, hand.cards[3].rank
    return _(HANDS[hand.category]).format(rank=one(top), ranks=many(top), others=many(second))


def why(verdict: HandVerdict) -> str:
    best, other, place = verdict.best, verdict.runner_up, verdict.place or 0
    if verdict.edge is Edge.TIE and best.kickers:
        template = ngettext(
            "The hands are equal, with {best} and the same kicker ({kickers}).",
            "The hands are equal, with {best} and the same kickers ({kickers}).",
            len(best.kickers),
        )
    elif verdict.edge is Edge.TIE:
        template = _("The hands are equal, with {best}. Suits never break a tie.")
    elif not place:
        template = _("{best} beats {other}.")
    elif verdict.edge is Edge.KICKER:
        template = _("Both have {best}: the {high} kicker beats the {low}.")
    else:
        template = _(FURTHER_DOWN[best.category])
    high, low = best.cards[place].rank, other.cards[place].rank
    ranks = {"high": one(high), "low": one(low), "highs": many(high), "lows": many(low)}
    names = {"best": hand_name(best), "other": hand_name(other)}
    kickers = ", ".join(one(card.rank) for card in best.kickers)
    return capital(template.format(top=many(best.cards[0].rank), kickers=kickers, **ranks, **names))


def holding_name(view: PokerView, seat: int) -> str:
    """What that seat has so far, or nothing if its cards are hidden."""
    if ranking := view.ranking(seat):
        if ranking.category > Category.HIGH_CARD and set(ranking.made_of) <= set(view.board):
            return _("{hand}, on the board").format(hand=_(CATEGORIES[ranking.category]))
        return hand_name(ranking)
    if len(view.hands[seat]) != 2:
        return ""
    high, low = sorted(view.hands[seat], reverse=True)
    if high.rank == low.rank:
        return _(HANDS[Category.PAIR]).format(ranks=many(high.rank))
    template = _("{high}-{low} suited") if high.suit == low.suit else _("{high}-{low} offsuit")
    return template.format(high=one(high.rank), low=one(low.rank))


def arranged(cards: Cards) -> Cards:
    """As a player would hold them: sets first, then high to low."""
    if len(cards) == HAND_SIZE:
        return rank_hand(cards).cards
    return tuple(sorted(cards, reverse=True))


def ranking_lines(held: Category | None) -> Iterator[Words]:
    """The ten kinds of hand, best first, each with an example."""
    for hand in (rank_hand(FRENCH.read(example)) for example in EXAMPLES):
        yours = hand.category == held
        name = f"{'▸' if yours else ' '} {_(CATEGORIES[hand.category])}".ljust(NAME_WIDTH)
        cards = (
            span(f"{title(c):>3}", suit_role(c), "paper" if c in hand.made_of else "paper_dim")
            for c in hand.cards
        )
        yield join(" ", [span(name, "accent" if yours else "text", bold=yours), *cards])
