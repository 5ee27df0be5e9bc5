"""How a decision is named in the trained strategy. Training and play must agree on all of it."""

from bisect import bisect_left, bisect_right

from tapete.core.truco.bots.position import ME, Position
from tapete.core.truco.bots.sense import NO_CARD
from tapete.core.truco.calls import Bet, Call, Chain, raises, replies

PASS = "pass"  # say nothing, and play a card

TANTOS = (*range(8), *range(20, 34))

# Each score is played as the nearest of these at or below it, in points still needed.
ENVIDO_NEEDS = (*range(1, 17), 19, 22, 25, 28)
TRUCO_NEEDS = (1, 2, 3, 4, 6, 11)

# Upper ends of the grades of a chance to win. A sure loss and a sure win have their own.
CHANCE_GRADES = (0.0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.8, 0.9, 1 - 1e-9, 1.0)
LED_GRADES = (NO_CARD, 3, 6, 8, 13)  # none, up to a seven, a figure, up to a two, the rest


def grade(chance: float) -> int:
    return bisect_left(CHANCE_GRADES, chance)


def nearest(grid: tuple[int, ...], need: int) -> int:
    return grid[bisect_right(grid, need) - 1]


def score_name(grid: tuple[int, ...], mano_needs: int, pie_needs: int) -> str:
    return f"{nearest(grid, mano_needs)}-{nearest(grid, pie_needs)}"


def choices(bet: Bet, chain: Chain, answering: bool, basic: bool = False) -> tuple[str, ...]:
    quiet: tuple[str | Call, ...] = replies(chain) if answering else (PASS,)
    return (*quiet, *raises(bet, chain, basic))


def envido_spot(is_mano: bool, chain: Chain) -> str:
    return " ".join(("mano" if is_mano else "pie", *chain))


def situation(position: Position) -> str:
    """What both players can see of the cards, in outline."""
    first = {(): "", (None,): " parda", (ME,): " ahead"}.get(position.results[:1], " behind")
    return (
        f"{'mano' if position.mano == ME else 'pie'}{first} trick{len(position.results) + 1}"
        f" led{bisect_left(LED_GRADES, position.led)}"
        f" {'moving' if position.mover == ME else 'waiting'}"
    )


def truco_spot(situation: str, chain: Chain, answering: bool) -> str:
    return f"{situation} {'facing' if answering else 'worth'}{len(chain) + 1}"
