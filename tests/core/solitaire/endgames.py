"""Endgames that are small enough to search in full, and a search that leaves nothing out."""

from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise

from tapete.core.solitaire.position import Position
from tapete.core.solitaire.variants import Family, height
from tests.core.solitaire.deals import foundations


def can_be_won(start):
    """Every legal move from every position: no safe moves, no pruning."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        for move in position.legal_moves():
            reached = position.after(move)
            piles = list(zip(reached.hidden, reached.piles, strict=True))
            order_matters = reached.rules.whole_suits and reached.stock
            key = reached._replace(
                piles=tuple(piles) if order_matters else frozenset(Counter(piles).items()),
                hidden=(),
                cells=frozenset(reached.cells),
            )
            if key not in seen:
                seen.add(key)
                waiting.append(reached)
    return False


def cards_down(rules, up):
    return [card for card in rules.deck.cards if height(card) > up[rules.suits.index(card.suit)]]


def endgame(rules, up, piles, hidden=None, stock=(), waste=(), turns_left=0):
    piles, hidden = tuple(map(tuple, piles)), tuple(map(tuple, hidden or [()] * len(piles)))
    cells = ((),) * len(rules.cells)
    return Position(
        rules, tuple(stock), tuple(waste), piles, hidden, cells, foundations(rules, up), turns_left
    )


def buried_endgame(random, rules):
    """Some twenty cards still down, with the low ones apt to be deep in the waste."""
    up = [random.randint(3, 7) for _ in rules.suits]
    cards = sorted(cards_down(rules, up), key=lambda card: height(card) + random.uniform(0, 5))
    piles = [[cards.pop(random.randrange(4, len(cards)))] for _ in range(4)]
    for card in reversed(cards[4:]):
        pile = random.choice(piles)
        if rules.accepts(pile, card):
            pile.append(card)
            cards.remove(card)
    drawn = len(cards) - random.randint(0, 2)
    turns_left = random.randrange(rules.passes)
    return endgame(rules, up, piles, None, cards[drawn:], cards[:drawn], turns_left)


def cramped_endgame(random, rules):
    """With any number of passes, only piles that take next to nothing can lose a game."""
    up = [random.choice((5, 5, 5, 5, 6)) for _ in rules.suits]
    cards = cards_down(rules, up)
    bases = [[card for card in cards if card.suit == suit][1] for suit in rules.suits]
    talon, draw = [card for card in cards if card not in bases], rules.draw
    # Of several shuffles, the one that turns up the highest cards.
    shuffles = [random.sample(talon, len(talon)) for _ in range(12)]
    talon = max(shuffles, key=lambda stock: min(map(height, stock[-draw::-draw])))
    return endgame(rules, up, [[card] for card in bases], stock=talon, turns_left=None)


def narrowed(rules, piles, **changes):
    """With fewer piles or cells, a few cards are enough to lose, and to search in full."""
    return replace(rules, dealt_to="1234"[:piles], **changes)


def klondike_endgame(random, rules):
    up = [random.randint(9, 11) for _ in rules.suits]
    cards = sorted(cards_down(rules, up), key=lambda card: height(card) + random.uniform(0, 9))
    talon = [
        cards.pop(random.randrange(len(cards))) for _ in range(random.randint(1, 2 + rules.draw))
    ]
    columns, drawn = [cards[start::3] for start in range(3)], random.randint(0, len(talon))
    piles, hidden = [column[-1:] for column in columns], [column[:-1] for column in columns]
    position = endgame(narrowed(rules, 3), up, piles, hidden, talon[drawn:], talon[:drawn], None)
    for _ in range(random.randrange(6)):  # so that some start with runs and spaces
        if moves := position.legal_moves():
            position = position.after(random.choice(moves))
    return position


def freecell_endgame(random, rules):
    up = [random.randint(7, 9) for _ in rules.suits]
    cards = random.sample(down := cards_down(rules, up), len(down))
    return endgame(narrowed(rules, 3, cells=("a", "b")), up, [cards[n::3] for n in range(3)])


def spider_endgame(random, rules):
    """The last two suits, cut into pieces."""
    left = Counter([rules.suits[0], rules.suits[-1]])
    pieces = []
    for suit in left.elements():
        run = sorted({c for c in rules.deck.cards if c.suit is suit}, key=height, reverse=True)
        cuts = [0, *sorted(random.sample(range(1, 13), 2)), 13]
        pieces += [run[start:end] for start, end in pairwise(cuts)]
    random.shuffle(pieces)
    stock = [max(pieces, key=len).pop() for _ in range(random.choice((0, 3)))]
    columns = [list(chain(*pieces[start::3])) for start in range(3)]
    piles, hidden = [column[1:] for column in columns], [column[:1] for column in columns]
    up = [rules.size // len(rules.suits) - 13 * left[suit] for suit in rules.suits]
    return endgame(narrowed(rules, 3), up, piles, hidden, stock)


ENDGAMES = {
    Family.KLONDIKE: klondike_endgame,
    Family.FREECELL: freecell_endgame,
    Family.SPIDER: spider_endgame,
}


def small_endgame(random, rules):
    make = ENDGAMES.get(rules.family, buried_endgame if rules.passes else cramped_endgame)
    return make(random, rules)
