"""A cash game in words: its moves, why someone isn't playing, and the ledger."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tapete.client.games.poker.labels import Names
from tapete.client.i18n import N_, _
from tapete.client.scene import Offer
from tapete.client.words import Words, span
from tapete.core.poker.events import CashMoved
from tapete.core.poker.ledger import CashMove, CashTable, Status

NAME_WIDTH = 14  # with it, the ledger fits the narrowest window
# The word that is typed for each, and its label.
MOVES = {
    CashMove.REBUY: (N_("rebuy"), N_("Rebuy to {chips}")),
    CashMove.SIT_IN: (N_("sit in"), N_("Sit in")),
    CashMove.SIT_OUT: (N_("sit out"), N_("Sit out")),
    CashMove.LEAVE: (N_("leave"), N_("Cash out")),
    CashMove.PAUSE: (N_("pause"), N_("Pause table")),
    CashMove.RESUME: (N_("resume"), N_("Resume play")),
    CashMove.CLOSE: (N_("close"), N_("Close table")),
}
WARNINGS = {
    CashMove.LEAVE: N_("You fold any hand that you are in, and leave with your chips."),
    CashMove.CLOSE: N_("This hand is the last. Then everyone leaves with their chips."),
}
# Said of you, and of someone else.
NEWS = {
    CashMove.ARRIVE: (N_("You join the table."), N_("{name} joins the table.")),
    CashMove.REBUY: (N_("You rebuy."), N_("{name} rebuys.")),
    CashMove.SIT_IN: (N_("You sit in."), N_("{name} sits in.")),
    CashMove.SIT_OUT: (N_("You sit out."), N_("{name} sits out.")),
    CashMove.AWAY: (N_("You sit out."), N_("{name} sits out.")),
    CashMove.LEAVE: (N_("You leave with {chips}."), N_("{name} leaves with {chips}.")),
    CashMove.PAUSE: (N_("You pause the table."), N_("{name} pauses the table.")),
    CashMove.RESUME: (N_("You resume play."), N_("{name} resumes play.")),
    CashMove.CLOSE: (N_("This is the last hand."), N_("{name} closes the table.")),
}


def cash_offers(table: CashTable, shared: bool) -> list[Offer]:
    """Bots wait for a person anyway, and closing their table is the way to leave it."""
    labels = {move: label for move, (_word, label) in MOVES.items() if move in table.moves}
    if not shared:
        if CashMove.CLOSE in labels:
            labels[CashMove.CLOSE] = labels.pop(CashMove.LEAVE, MOVES[CashMove.LEAVE][1])
        labels = {m: labels[m] for m in labels if m not in (CashMove.SIT_OUT, CashMove.PAUSE)}
    return [
        Offer(move.value, _(label).format(chips=table.stack), "poker.call", "", move in WARNINGS)
        for move, label in labels.items()
    ]


def warning(offer: Offer) -> str:
    return _(WARNINGS[CashMove(offer.move)])


def news(event: CashMoved, names: Names) -> str:
    template = NEWS[event.move][event.seat != names.you]
    return _(template).format(name=names.seats[event.seat], chips=names.amount(event.chips))


def hold_up(table: CashTable, seat: int | None, shared: bool) -> str:
    """Why this seat is not playing, or nobody is."""
    account = None if seat is None else table.accounts[seat]
    if account and table.resting and account.status is not Status.LEFT:
        sits_out = account.status in (Status.SITTING_OUT, Status.AWAY)
        return _("You are sitting out.") if sits_out else _("You have no chips left.")
    if table.stalled and table.paused:
        return _("The table is paused.")
    if table.stalled and shared:
        return _("Waiting for another player.")
    if account and account.status is Status.WAITING and not table.closing:
        return _("You are dealt in at the big blind.")
    return ""


class LedgerLine(NamedTuple):
    name: str
    bought: int
    chips: int

    @property
    def net(self) -> int:
        return self.chips - self.bought


def ledger(table: CashTable, names: Names) -> list[LedgerLine]:
    """The best result first. Someone who left and came back has one line."""
    bought, chips = Counter[str](), Counter[str]()
    for seat, account in enumerate(table.accounts):
        bought[names.short(seat)] += account.bought
        chips[names.short(seat)] += account.chips
    lines = sorted(
        (LedgerLine(name, bought[name], chips[name]) for name in bought), key=lambda x: -x.net
    )
    return (
        [*lines, LedgerLine(_("In the pot"), 0, table.left_in_pot)] if table.left_in_pot else lines
    )


def signed(chips: int) -> str:
    return f"{chips:+}" if chips else "0"


def ledger_rows(lines: Sequence[LedgerLine], final: bool) -> list[Words]:
    """In columns, under their headings and over their sums."""
    total = LedgerLine(_("Total"), sum(x.bought for x in lines), sum(x.chips for x in lines))
    cells = [(_("Ledger"), _("Bought"), _("Left with") if final else _("Chips"), _("Net"))]
    cells += [(x.name[:NAME_WIDTH], f"{x.bought}", f"{x.chips}", signed(x.net)) for x in lines]
    cells += [(total.name, f"{total.bought}", f"{total.chips}", signed(total.net))]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    roles = ["muted", *("good" if x.net > 0 else "bad" if x.net else None for x in lines), "muted"]
    return [
        span("  ".join([name.ljust(first), *map(str.rjust, figures, widths)]), role)
        for (name, *figures), role in zip(cells, roles, strict=True)
    ]


def ledger_sentences(lines: Sequence[LedgerLine], final: bool) -> list[str]:
    text = (
        _("{name}: bought {bought}, left with {chips}, net {net}.")
        if final
        else _("{name}: bought {bought}, has {chips}, net {net}.")
    )
    return [text.format(**line._asdict(), net=signed(line.net)) for line in lines]
