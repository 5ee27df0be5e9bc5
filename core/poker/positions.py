"""What players call each place at the table."""

from collections.abc import Sequence
from enum import StrEnum

from tapete.core.message import N_
from tapete.core.poker.events import Acted, ActionKind, Event


class TablePosition(StrEnum):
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
    TablePosition.UNDER_THE_GUN: N_("Under the gun"),
    TablePosition.MIDDLE: N_("Middle position"),
    TablePosition.LOJACK: N_("Lojack"),
    TablePosition.HIJACK: N_("Hijack"),
    TablePosition.CUTOFF: N_("Cutoff"),
    TablePosition.BUTTON: N_("Button"),
    TablePosition.SMALL_BLIND: N_("Small blind"),
    TablePosition.BIG_BLIND: N_("Big blind"),
}
_LATE = TablePosition.LOJACK, TablePosition.HIJACK, TablePosition.CUTOFF, TablePosition.BUTTON


def positions(order: Sequence[int], events: Sequence[Event] = ()) -> dict[int, TablePosition]:
    """By seat. `order` has the seats dealt in, from the button's left to the button.

    The hand's events tell whether the small blind is dead, as it may be in a hand history.

    >>> " ".join(positions(range(6)).values())
    'SB BB UTG HJ CO BTN'
    """
    if len(order) == 2:
        return {order[0]: TablePosition.BIG_BLIND, order[1]: TablePosition.BUTTON}
    posts = (
        one.seat for one in events if isinstance(one, Acted) and one.action is ActionKind.BLIND
    )
    dead = [*posts] == [order[0]]
    blinds = [TablePosition.SMALL_BLIND, TablePosition.BIG_BLIND][dead:]
    others = len(order) - len(blinds)
    names = [*[TablePosition.MIDDLE] * others, *_LATE][-others:]
    if others >= len(_LATE):
        names[0] = TablePosition.UNDER_THE_GUN
    return dict(zip(order, [*blinds, *names], strict=True))
