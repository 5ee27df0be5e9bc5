"""What players call each place at the table."""

from collections.abc import Sequence
from enum import StrEnum

from tapete.core.message import N_
from tapete.core.poker.events import Acted, Action, Event


class Position(StrEnum):
    """In the order of the first round. Players use the same short names in every language."""

    UNDER_THE_GUN = "UTG"
    MIDDLE = "MP"
    LOJACK = "LJ"
    HIJACK = "HJ"
    CUTOFF = "CO"
    BUTTON = "BTN"
    SMALL_BLIND = "SB"
    BIG_BLIND = "BB"


POSITION_NAMES = {
    Position.UNDER_THE_GUN: N_("Under the gun"),
    Position.MIDDLE: N_("Middle position"),
    Position.LOJACK: N_("Lojack"),
    Position.HIJACK: N_("Hijack"),
    Position.CUTOFF: N_("Cutoff"),
    Position.BUTTON: N_("Button"),
    Position.SMALL_BLIND: N_("Small blind"),
    Position.BIG_BLIND: N_("Big blind"),
}
_LATE = Position.LOJACK, Position.HIJACK, Position.CUTOFF, Position.BUTTON


def positions(order: Sequence[int], events: Sequence[Event] = ()) -> dict[int, Position]:
    """By seat. `order` has the seats dealt in, from the button's left to the button.

    The hand's events tell whether the small blind is dead, as it may be in a hand history.

    >>> " ".join(positions(range(6)).values())
    'SB BB UTG HJ CO BTN'
    """
    if len(order) == 2:
        return {order[0]: Position.BIG_BLIND, order[1]: Position.BUTTON}
    posts = (one.seat for one in events if isinstance(one, Acted) and one.action is Action.BLIND)
    dead = [*posts] == [order[0]]
    blinds = [Position.SMALL_BLIND, Position.BIG_BLIND][dead:]
    others = len(order) - len(blinds)
    names = [*[Position.MIDDLE] * others, *_LATE][-others:]
    if others >= len(_LATE):
        names[0] = Position.UNDER_THE_GUN
    return dict(zip(order, [*blinds, *names], strict=True))
