"""Games set up from a deal and some moves."""

from tapete.core.cards import write_cards
from tapete.core.game import Game
from tapete.core.record import Record


def played(game, deals=(), *moves, seed="", **options):
    """`played("truco", "1e 7e 4c 3c 2c 5o", "0 envido", target=30)`"""
    deals = (deals,) if isinstance(deals, str) else tuple(deals)
    return Game(Record(game=game, seed=seed, deals=deals, moves=moves, options=options))


def random_move(game, random):
    """A seat, and any move that it may make."""
    seat = random.choice(game.to_move)
    move = random.choice(game.legal_moves(seat) or ["resign"])  # a dead solitaire has no other
    if move == "discard":
        cards = random.sample(game.view(seat).cards, random.randint(1, 5))
        return seat, f"discard {write_cards(cards)}"
    if move.startswith("raise"):
        least, most = map(int, move.removeprefix("raise ").split(".."))
        return seat, f"raise {random.choice([least, least, least, random.randint(least, most)])}"
    return seat, move
