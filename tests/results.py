"""Histories made to order."""

import random
from datetime import timedelta
from itertools import count, islice

from tapete.core.engine import RESIGN
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import FORMAT
from tapete.core.table import seat_alone
from tapete.saves.files import write_toml
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save, new_id, now
from tapete.saves.history.pages import PAGE_SIZE, Entry, page_file


def result(game="truco", won=True, days_ago=0, **fields):
    usual = {
        "id": new_id(),
        "variant": "1v1-15",
        "finished": now() - timedelta(days=days_ago),
        "reason": "points",
        "score": 15,
    }
    return Entry(game=game, won=won, **usual | fields)


def write_history(home, results):
    """A page at a time, which is far quicker than finishing each game."""
    results = iter(results)
    for number in count():
        page = [write_fields(entry) for entry in islice(results, PAGE_SIZE)]
        if not page:
            return
        write_toml(page_file(home, number), {"format": FORMAT, "results": page})


def watched(name, **options):
    """A game played at random and then given up, with every view that seat 0 had of it."""
    game, chance = Game.new(name, "watched", options), random.Random(3)
    seen = [game.view(0)]
    game.on_linger(lambda: seen.append(game.view(0)))
    for _ in range(150):
        if game.result(0) or not game.legal_moves(game.to_move[0]):
            break
        seat = game.to_move[0]
        if not game.spec.clocked or chance.random() < 0.2:
            game.play(seat, any_move(game, seat, chance))
        if game.spec.clocked:
            game.engine.run_to(seen[-1].tick + 1)
        seen.append(game.view(0))
    if not game.result(0):
        game.play(0, RESIGN)
        seen.append(game.view(0))
    return game, seen


def any_move(game, seat, chance):
    """Of those that need no amount or cards, and don't end a match of Truco at once."""
    left_out = "raise", "discard", "falta_envido"
    return chance.choice([m for m in game.legal_moves(seat) if not m.startswith(left_out)])


def finish_game(home, game):
    """Count a game that is over, and keep its record."""
    ownership = Ownership(home, Save.new(home, game, seat_alone(game)))
    ownership.write(ownership.snapshot())
