"""Reduces the betting to a spot: the few facts that the trained strategy tells apart.

The trainer compiles these same functions with numba, so they keep to integers and plain loops.
"""

from typing import NamedTuple

FOLD, CALL, SMALL, BIG, ALL_IN = range(5)  # with nothing owed, CALL is a check
MOVES = 5
NOBODY = -1

PRICES = (0.17, 0.22, 0.27, 0.315, 0.36, 0.41, 0.45)  # pot odds
BLINDS_DEEP = (
    3.0,
    4.5,
    6.0,
    8.0,
    10.0,
    13.0,
    17.0,
    24.0,
    40.0,
    75.0,
)  # until the first raise of a hand
POTS_DEEP = (0.0, 0.6, 1.3, 2.5, 5.0, 11.0)  # after it: what a call would leave, in pots
PUSH_OR_FOLD = 4  # the depth of ten big blinds
MAY_OPEN_ALL_IN = 6  # the depth of seventeen


class Chips(NamedTuple):
    """A hand's betting. Players are numbered from the button's left."""

    stacks: list[int]
    bets: list[int]  # in this round
    live: list[int]  # 1 until the player folds
    spoken: list[int]  # 1 once the player has acted in this round
    drew: list[int]  # cards exchanged
    raises: list[int]  # by round
    raisers: list[int]  # by round: the last, or NOBODY


class Spot(NamedTuple):
    street: int
    raises: int  # in this round
    price: int  # 0 with nothing owed; else it rises with the pot odds
    depth: int  # of the stacks; 0 when a call is all-in for either side
    behind: int  # in the first round, the players yet to speak
    position: int  # 1 for the player who will speak last
    crowd: int  # 1 with a caller already in, or later with several rivals
    lead: int  # the raiser's place at the table; later, who raised last in the round before
    earlier: int  # 1 for a player who has already acted; later, the raises in past rounds
    drew: int
    rival_drew: int


def grade(value: float, cuts: tuple[float, ...]) -> int:
    count = 0
    for cut in cuts:
        count += value > cut
    return count


def stakes(chips: Chips, players: int, me: int, street: int) -> tuple[int, int]:
    """What a call costs, and the most that can be lost after it to the raiser, or else anyone."""
    price = cover = 0
    raiser = chips.raisers[street]
    for other in range(players):
        price = max(price, chips.bets[other])
        if other != me and chips.live[other] and (raiser == NOBODY or raiser == other):  # noqa: SIM109
            cover = max(cover, chips.bets[other] + chips.stacks[other])
    reach = chips.bets[me] + chips.stacks[me]
    return min(price, reach) - chips.bets[me], max(0, min(reach, cover) - price)


def find_spot(chips: Chips, players: int, me: int, street: int, pot: int, blind: int) -> Spot:
    """`pot` is every chip in play, and `blind` the big blind."""
    owed, left = stakes(chips, players, me, street)
    called = chips.bets[me] + owed
    rivals = behind = callers = after = 0
    raiser, fewest_drawn = chips.raisers[street], 3
    for other in range(players):
        pot -= max(0, chips.bets[other] - called)
        if other != me and chips.live[other]:
            rivals += 1
            behind += 1 - chips.spoken[other]
            callers += chips.spoken[other] and other != raiser and chips.bets[other] >= called
            after += other > me
            fewest_drawn = min(fewest_drawn, chips.drew[other])
    raises, crowd = chips.raises[street], min(callers, 1)
    price = 1 + grade(owed / (pot + owed), PRICES) if owed else 0
    depth = grade(left / (pot + owed), POTS_DEEP)
    if street == 0 and raises == 0:
        depth = grade((left + called) / blind, BLINDS_DEEP)
        return Spot(0, 0, min(price, 1), depth, behind, int(after == 0), crowd, 0, 0, 0, 0)
    if street == 0:
        opener = me if raises > 1 and chips.spoken[me] else raiser
        place = 0 if opener < 2 else 1 if opener >= players - 2 else 2  # a blind, late or early
        late, again = int(me > raiser), chips.spoken[me]
        return Spot(
            0, min(raises, 3), price, depth, min(behind, 3), late, crowd, place, again, 0, 0
        )
    led = chips.raisers[street - 1]
    earlier = 0
    for past in range(street):
        earlier += chips.raises[past]
    return Spot(
        street,
        min(raises, 2),
        price,
        depth,
        0,
        int(after == 0),
        int(rivals > 1),
        0 if led == NOBODY else 1 if led == me else 2,
        min(earlier, 3),
        min(chips.drew[me], 3),
        fewest_drawn if raiser == NOBODY else min(chips.drew[raiser], 3),
    )


def priced(spot: Spot, pot_odds: float, pots_left: float) -> Spot:
    """The same spot after a bet of another size, which leaves so many pots behind."""
    price = 1 + grade(pot_odds, PRICES) if pot_odds > 0 else 0
    return spot._replace(price=price, depth=grade(pots_left, POTS_DEEP))


def allows(spot: Spot, move: int) -> bool:
    """Whether the strategy considers a move. Fewer choices train better, and read as sound."""
    opening = spot.street == 0 and spot.raises == 0
    if move == FOLD:
        return spot.price > 0
    if move == CALL:
        return not (opening and spot.behind > 1 and not spot.crowd)  # only the small blind limps
    if opening:
        if move == ALL_IN:
            return spot.depth <= MAY_OPEN_ALL_IN
        return spot.depth > PUSH_OR_FOLD and (
            move == BIG if spot.crowd else move == SMALL or spot.behind < 2
        )
    last_raise = spot.raises >= (2 if spot.street else 3)
    if move == ALL_IN:
        return spot.depth > 0 and (last_raise or spot.depth <= (3 if spot.street else 4))
    if spot.raises:
        return move == BIG and spot.depth > 3 and not last_raise
    return spot.depth > (1 if move == SMALL else 2)


def pot_share(street: int, move: int) -> float:
    """The size of a SMALL or BIG raise."""
    if move == SMALL:
        return 0.4 if street else 0.55
    return 0.8 if street else 0.95
