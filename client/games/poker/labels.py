"""Short names for seats, amounts, places and actions. The commands use this too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from tapete.client import opponents
from tapete.client.i18n import N_, _, plain
from tapete.core.bots import bot_characters
from tapete.core.poker.chips import is_unknown, write_chips
from tapete.core.poker.events import Acted, ActionKind
from tapete.core.poker.view import ChipsView, PokerView
from tapete.core.record import Seat

# By seat, for the plain levels.
BOT_NAMES = ("Coati", "Zorro", "Puma", "Tero", "Mara", "Lobo", "Tatu", "Chaja", "Huemul")
ACTIONS = {
    ActionKind.ANTE: N_("Ante"),
    ActionKind.BLIND: N_("Blind"),
    ActionKind.FOLD: N_("Folded"),
    ActionKind.CHECK: N_("Check"),
    ActionKind.CALL: N_("Call"),
    ActionKind.BET: N_("Bet"),
    ActionKind.RAISE: N_("Raise"),
}
LOUD = (ActionKind.BET, ActionKind.RAISE)  # which stand out
UNITS = ((10**12, "T"), (10**9, "G"), (10**6, "M"), (10**3, "k"))
ROUNDED_FROM = 100_000


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    def nickname(number: int) -> str:
        if not (bot := seats[number].bot):
            return _("Player {number}").format(number=number + 1)
        return "" if bot in bot_characters("poker") else BOT_NAMES[number % len(BOT_NAMES)]

    return opponents.seat_names("poker", seats, nickname)


def amount(chips: int, decimals: int = 0) -> str:
    """A large one, as in a real tournament's history, is rounded to fit a seat."""
    if is_unknown(chips):
        return "?"
    whole = chips // 10**decimals
    if whole < ROUNDED_FROM:
        return write_chips(chips, decimals)
    value, unit = next((whole / size, unit) for size, unit in UNITS if whole >= size)
    return f"{value:.3g}{unit}" if value < 999 else f"{value:.0f}{unit}"


@dataclass(frozen=True)
class Names:
    """How one player is told of the seats, and of amounts."""

    seats: tuple[str, ...]
    you: int | None
    decimals: int = 0
    big_blind: int | None = None  # if amounts are counted in those

    @classmethod
    def of(cls, seats: Sequence[Seat], view: PokerView, in_blinds: bool = False) -> Self:
        if not isinstance(view, ChipsView):
            return cls(seat_names(seats), view.seat)
        big_blind = view.blinds[1] if in_blinds else None
        names = seat_names(seats)
        if view.cash:  # whoever comes back has a new seat, and still their own name
            names = tuple(plain(s.name or "") or name for s, name in zip(seats, names, strict=True))
        return cls(names, view.seat, view.decimals, big_blind)

    def short(self, seat: int) -> str:
        return _("You") if seat == self.you else self.seats[seat]

    def amount(self, chips: int) -> str:
        if not self.big_blind or is_unknown(chips):
            return amount(chips, self.decimals)
        blinds = chips / self.big_blind
        figure = f"{blinds:.1f}".removesuffix(".0") if blinds < 100 else amount(round(blinds))
        return f"{figure}bb"


def action_name(act: Acted) -> str:
    return (
        _("All-in") if act.all_in and act.action is not ActionKind.ANTE else _(ACTIONS[act.action])
    )


def exchange_name(count: int) -> str:
    return _("Drew {count}").format(count=count) if count else _("Stood pat")
