"""Short names for seats, amounts, places and actions. The commands use this too."""

from collections import Counter
from collections.abc import Sequence

from tapete.client.i18n import N_, _, plain
from tapete.core.bots import bot_characters
from tapete.core.poker.chips import is_unknown, write_chips
from tapete.core.poker.events import Acted, Action
from tapete.core.record import Seat

BOT_NAMES = ("Coati", "Zorro", "Puma", "Tero", "Mara", "Lobo")  # by seat, for the plain levels
ACTIONS = {
    Action.ANTE: N_("Ante"),
    Action.BLIND: N_("Blind"),
    Action.FOLD: N_("Folded"),
    Action.CHECK: N_("Check"),
    Action.CALL: N_("Call"),
    Action.BET: N_("Bet"),
    Action.RAISE: N_("Raise"),
}
UNITS = ((10**12, "T"), (10**9, "G"), (10**6, "M"), (10**3, "k"))
ROUNDED_FROM = 100_000


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    """A name that is there several times is numbered from its second."""
    names, seen = [], Counter[str]()
    for number, seat in enumerate(seats):
        name = _seat_name(seat, number)
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return tuple(names)


def _seat_name(seat: Seat, number: int) -> str:
    if name := plain(seat.name or ""):
        return name
    if not seat.bot:
        return _("Player {number}").format(number=number + 1)
    character = bot_characters("poker").get(seat.bot)
    return character.name if character else BOT_NAMES[number]


def amount(chips: int, decimals: int = 0) -> str:
    """A large one, as in a real tournament's history, is rounded to fit a seat."""
    if is_unknown(chips):
        return "?"
    whole = chips // 10**decimals
    if whole < ROUNDED_FROM:
        return write_chips(chips, decimals)
    value, unit = next((whole / size, unit) for size, unit in UNITS if whole >= size)
    return f"{value:.3g}{unit}" if value < 999 else f"{value:.0f}{unit}"


def action_name(act: Acted) -> str:
    return _("All-in") if act.all_in and act.action is not Action.ANTE else _(ACTIONS[act.action])


def exchange_name(count: int) -> str:
    return _("Drew {count}").format(count=count) if count else _("Stood pat")
