"""Deals whose course is easy to follow."""

from datetime import UTC, datetime

from msgspec import structs

from tapete.core.cards import SPANISH, write_cards
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.stuck_or_won import is_stuck
from tapete.core.solitaire.variants import VARIANTS, height
from tapete.core.solitaire.view import SolitaireView
from tapete.saves.history.pages import Entry
from tests.games import played

SPANISH_VARIANTS = ("classic", "two_passes", "draw_two", "draw_three")

LOST_SEED = "daily-2027-02-02"  # in classic, whatever is played

OPENING = "5c 4c 4b 1o 3e 12b 2o"  # piles 1 to 4, the waste, then the top of the stock
IN_ORDER = write_cards(sorted(SPANISH.cards))
ALL_UP = ("1f", "2f", "3f", "4f", "wf", *("sw", "wf") * 35)  # wins IN_ORDER

LADDER = "12o 5o 5c 5e 11c 10o 7c 6o 5b 4o 3c 2o 1c"
TEN_HIGH = ("w1", *("sw", "w1") * 8)  # stacks LADDER on pile 1

# Drawing it all buries the rest under a rey that has nowhere to go.
_PILES = SPANISH.read("4o 5c 5e 7b")
DEAD_END = write_cards([*_PILES, *sorted(set(SPANISH.cards) - set(_PILES))])
DRAW_ALL = ("sw",) * 35

# Drawn in threes it can't be won: only an as could move, and none is ever the third of a draw.
_NO_ACES = [card for card in SPANISH.cards if card.rank > 2]
for _place, _ace in enumerate(SPANISH.read("1o 1c 1e 1b")):
    _NO_ACES.insert(3 * _place + 1, _ace)
BURIED_ACES = "2o 2c 2e 2b " + write_cards(_NO_ACES)


def solitaire(deal, *moves, variant="classic"):
    return played("solitaire", deal, *moves, variant=variant)


def layout(variant, *piles, stock="", waste="", cells="", up=(), turns_left=None):
    """A position of any cards. In a pile, those before a `|` are face down."""
    rules = VARIANTS[variant]

    def cards(text):
        return tuple(map(rules.deck.card, text.split()))

    piles = [pile.rpartition("|") for pile in piles + ("",) * (len(rules.piles) - len(piles))]
    held = [(card,) for card in cards(cells)]
    return Position(
        rules,
        stock=cards(stock),
        waste=cards(waste),
        piles=tuple(cards(shown) for _, _, shown in piles),
        hidden=tuple(cards(hidden) for hidden, _, _ in piles),
        cells=(*held, *[()] * (len(rules.cells) - len(held))),
        foundations=foundations(rules, up or [0] * len(rules.suits)),
        turns_left=turns_left,
    )


def view_of(position, *, stock_seen=True):
    """What the player would see of any position, even one under rules of a test's own."""

    class View(SolitaireView):
        rules = position.rules
        passes_left = position.turns_left

    return View(
        seat=0,
        to_move=(0,),
        legal=position.legal_moves(),
        events=(),
        outcome=None,
        result=None,
        variant="",
        stock=len(position.stock),
        seen_stock=position.stock if stock_seen else (),
        waste=position.waste,
        piles=position.piles,
        face_down=tuple(map(len, position.hidden)),
        cells=position.cells,
        foundations=position.foundations,
        pass_number=1,
        stuck=(stock_seen or not position.stock) and is_stuck(position),
        finish=(),
    )


def foundations(rules, counts):
    ordered = sorted(set(rules.deck.cards), key=height) * 8
    suits = zip(rules.suits, counts, strict=True)
    return tuple(tuple(c for c in ordered if c.suit is suit)[:count] for suit, count in suits)


def wander(game, random, count):
    """Random legal moves, with a liking for those that get somewhere."""
    for _ in range(count):
        if legal := game.legal_moves(0):
            weights = [6 if move[1] == "f" else 2 if "w" in move else 1 for move in legal]
            game.play(0, random.choices(legal, weights)[0])
    return game


def result_of(**facts):
    won = Entry(
        id="1",
        game="solitaire",
        variant="classic",
        finished=datetime(2027, 1, 1, tzinfo=UTC),
        won=True,
        reason="all_up",
        score=40,
    )
    return structs.replace(won, **facts)
