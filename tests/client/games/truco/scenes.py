"""Truco positions as scenes."""

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.scene import Seating
from tapete.core.record import Seat


def scene_of(game, mine=(0,)):
    seats = tuple(Seat() if seat in mine else Seat(bot="normal") for seat in range(game.seats))
    return TrucoScene(game.view(0), Seating(seats, mine))
