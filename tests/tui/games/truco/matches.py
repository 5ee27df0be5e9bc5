"""Truco positions, and playing them by keys."""

from tapete.core.record import Seat
from tests.games import played

DEAL = "7o 5o 1e 4c 11b 6e"
SIX = "1e 7o 4b 6c 10c 3e 4o 6o 2b 5e 12o 11c 7b 6b 3c 1c 12c 2o"
PEOPLE = (Seat(), Seat())
EASY = Seat(bot="easy")


def truco(deal, moves="", **options):
    return played("truco", deal, *filter(None, moves.split(", ")), **options)


def against_easy(game):
    return (Seat(), *[EASY] * (game.seats - 1))


async def next_turn(seen):
    """Skip pauses and take the keyboard, until there are moves on offer or the match is over."""
    table = seen.screen.widget
    while True:
        await seen.until(
            lambda: (
                table.scene.behind
                or table.scene.over
                or table.scene.moves
                or table.scene.next_up is not None
            )
        )
        if not table.scene.behind and table.scene.next_up is None:
            return table.scene.moves
        await seen.press("enter")


async def play_to_the_end(seen, random):
    while moves := await next_turn(seen):
        await seen.press(random.choice(list(moves.values())))
