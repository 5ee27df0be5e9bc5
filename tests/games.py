"""Games set up from a deal and some moves."""

from tapete.core.game import Game
from tapete.core.record import Record


def played(game, deals=(), *moves, seed="", **options):
    """`played("truco", "1e 7e 4c 3c 2c 5o", "0 envido", target=30)`"""
    deals = (deals,) if isinstance(deals, str) else tuple(deals)
    return Game(Record(game=game, seed=seed, deals=deals, moves=moves, options=options))
