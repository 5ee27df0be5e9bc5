"""Real finished games in a player's folder."""

from io import BufferedReader, BytesIO

from tapete.core.game import Game
from tapete.core.table import seat_alone
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save
from tapete.saves.transfer import import_games


def finish_alone(home, seed, name="solitaire"):
    """Gives it up at once. Returns its id."""
    return _write(home, name, seed, "resign")


def leave_unfinished(home, seed, name="truco"):
    return _write(home, name, seed)


def _write(home, name, seed, *moves):
    game = Game.new(name, seed=seed)
    ownership = Ownership(home, Save.new(home, game, seat_alone(game)))
    for move in moves:
        game.play(0, move)
    ownership.write(ownership.snapshot())
    return ownership.save.id


def import_text(home, text, encoding="utf-8", **limits):
    return import_games(home, BufferedReader(BytesIO(text.encode(encoding))), **limits)
