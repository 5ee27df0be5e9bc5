"""What the table says: the news, the headline by the pot, the title and the ending."""

from tapete.client.figures import ordinal
from tapete.client.games.poker import cash, variant_name
from tapete.client.games.poker.labels import Names, amount
from tapete.client.i18n import N_, _, ngettext
from tapete.client.scene import Ending
from tapete.client.words import Words, joined, span
from tapete.core.engine import RESIGN
from tapete.core.poker.events import (
    Acted,
    ActionKind,
    BoardDealt,
    CashMoved,
    Event,
    Exchanged,
    Left,
    PotWon,
)
from tapete.core.poker.ledger import CashTable
from tapete.core.poker.showdown import Edge, HandVerdict
from tapete.core.poker.view import ChipsView, DuelView, PokerView

STREETS = (N_("The flop is dealt."), N_("The turn card is dealt."), N_("The river card is dealt."))
# Said of you, and of someone else.
ACTIONS = {
    ActionKind.FOLD: (N_("You fold."), N_("{name} folds.")),
    ActionKind.CHECK: (N_("You check."), N_("{name} checks.")),
    ActionKind.CALL: (N_("You call {paid}."), N_("{name} calls {paid}.")),
    ActionKind.BET: (N_("You bet {total}."), N_("{name} bets {total}.")),
    ActionKind.RAISE: (N_("You raise to {total}."), N_("{name} raises to {total}.")),
}
ALL_IN = (N_("You are all-in for {total}."), N_("{name} is all-in for {total}."))


def details(view: PokerView) -> str:
    """The most useful first, since a narrow window drops the last."""
    parts = [variant_name(view.variant)]
    if isinstance(view, DuelView):
        parts.append(_("first to {rounds}").format(rounds=view.rounds))
    elif isinstance(view, ChipsView):
        small, big = (amount(blind, view.decimals) for blind in view.blinds)
        parts.append(_("blinds {small}/{big}").format(small=small, big=big))
        if view.ante:
            parts.append(_("ante {chips}").format(chips=amount(view.ante)))
        if view.cash:
            if not view.awards and (view.cash.closing or view.cash.paused):
                parts.insert(1, _("last hand") if view.cash.closing else _("pausing"))
            parts += [_("cash game"), _("hand {number}").format(number=view.number)]
        if left := view.hands_left:
            parts.append(ngettext("up next hand", "up in {count}", left).format(count=left))
            parts.append(_("hand {number}").format(number=view.number))
    return joined(*parts)


def latest(view: PokerView, names: Names) -> str:
    """The last thing that happened in this hand."""
    return next(filter(None, (event_sentence(e, view, names) for e in reversed(view.recent))), "")


def event_sentence(event: Event, view: PokerView, names: Names) -> str:
    match event:
        case BoardDealt() if isinstance(view, ChipsView):
            return _(STREETS[view.street - 1])
        case Acted(seat, action) if action in ACTIONS:
            yours, theirs = ALL_IN if event.all_in else ACTIONS[action]
            chips = {"paid": names.amount(event.paid), "total": names.amount(event.total)}
            return _(yours if seat == view.seat else theirs).format(name=names.seats[seat], **chips)
        case Exchanged(seat, 0) if view.draw:
            template = _("You stand pat.") if seat == view.seat else _("{name} stands pat.")
            return template.format(name=names.seats[seat])
        case Exchanged(seat, count) if count and seat == view.seat:
            template = ngettext("You draw {count} card.", "You draw {count} cards.", count)
            return template.format(count=count)
        case Exchanged(seat, count) if count:
            template = ngettext("{name} draws {count} card.", "{name} draws {count} cards.", count)
            return template.format(name=names.seats[seat], count=count)
        case CashMoved():
            return cash.news(event, names)
        case Left(seat, resigned=True):
            template = _("You give up.") if seat == view.seat else _("{name} gives up.")
            return template.format(name=names.seats[seat])
    return ""


def whose_turn(view: PokerView, names: Names) -> str:
    if not view.to_move:
        return ""
    if view.seat in view.to_move:
        return _("Your turn.")
    return _("{name} to play…").format(name=names.seats[view.to_move[0]])


def again_for_all_in(key: str) -> str:
    text = _("Press {key} again to go all-in.") if key else _("Tap again to go all-in.")
    return text.format(key=key)


def again_to_call(key: str) -> str:
    if not key:
        return _("There is a bet now. Tap again to call.")
    return _("There is a bet now. Press {key} again to call.").format(key=key)


def headline(view: PokerView, names: Names, award: PotWon | None) -> Words:
    if isinstance(view, DuelView) and view.verdict:
        return span(round_winner(view.verdict, names), "on_accent", "accent", bold=True)
    if not isinstance(view, ChipsView):
        return span(_("Round {number}").format(number=view.number), "accent", bold=True)
    if award:
        colour = "good" if view.seat in dict(award.shares) else "accent"
        return span(_award(view, award, names), "on_accent", colour, bold=True)
    words = _("Pot {chips}").format(chips=names.amount(view.pot))
    return span(joined(words, side_pots(view, names)), "accent", "panel", bold=True)


def side_pots(view: ChipsView, names: Names) -> str:
    if len(view.pots) < 2:
        return ""
    main, *sides = map(names.amount, view.pots)
    return _("main {main}, side {sides}").format(main=main, sides=", ".join(sides))


def results(view: PokerView, names: Names) -> str:
    """Who took the round, or each pot."""
    if isinstance(view, DuelView):
        return f"{round_winner(view.verdict, names)}." if view.verdict else ""
    chips = view.as_a(ChipsView)
    return " ".join(f"{_award(chips, award, names)}." for award in chips.awards)


def _award(view: ChipsView, award: PotWon, names: Names) -> str:
    if len(view.awards) == 1:
        return pot_winners(award, names)
    pot = _("Side pot {number}") if award.number else _("Main pot")
    return f"{pot.format(number=award.number)}: {pot_winners(award, names)}"


def pot_winners(award: PotWon, names: Names) -> str:
    shares, you = dict(award.shares), names.you
    others = ", ".join(names.seats[seat] for seat in shares if seat != you)
    if len(shares) == 1:
        template = _("You win {chips}") if you in shares else _("{names} wins {chips}")
    elif you in shares:
        template = _("You split {chips} with {names}")
    else:
        template = _("{names} split {chips}")
    return template.format(names=others, chips=names.amount(sum(shares.values())))


def round_winner(verdict: HandVerdict, names: Names) -> str:
    winner = verdict.winners[0]
    if verdict.edge is Edge.TIE:
        return _("Nobody takes the round")
    if winner == names.you:
        return _("You take the round")
    return _("{name} takes the round").format(name=names.seats[winner])


def is_all_in_moment(view: ChipsView) -> bool:
    """Someone has just bet everything, or the betting is over because they have."""
    if view.awards or view.exchanging:
        return False
    players = [player for player in view.players if player.in_hand]
    if any(player.all_in and player.bet for player in players):
        return len(players) > 1
    return any(player.all_in for player in players) and sum(p.stack > 0 for p in players) <= 1


def ending(view: PokerView, names: Names) -> Ending:
    result, lines = view.result, []
    if isinstance(view, ChipsView) and view.cash:
        return _cash_ending(view.cash, view.seat)
    if isinstance(view, ChipsView):
        lines += _standings(view, names)
    elif isinstance(view, DuelView):
        near = view.seat or 0
        mine, theirs = view.scores[near], view.scores[1 - near]
        lines.append(_("Rounds: {mine} to {theirs}.").format(mine=mine, theirs=theirs))
    if result is None:
        return Ending(_("Game over"), "accent", lines)
    if result.reason == RESIGN:
        lines.append(_("Your rival gave up.") if result.won else _("You gave up."))
    elif result.place:
        dealt, won = result.tallies["hands"], result.tallies.get("hands_won", 0)
        lines.append(_("Hands dealt: {dealt}. Hands won: {won}.").format(dealt=dealt, won=won))
    if result.won:
        return Ending(_("You win!"), "good", lines)
    if result.place is None:
        return Ending(_("You lose"), "bad", lines)
    place = _("{place} of {count}").format(place=ordinal(result.place), count=len(view.hands))
    return Ending(place, "bad", lines)


def _cash_ending(table: CashTable, seat: int | None) -> Ending:
    if seat is None:
        return Ending(_("Game over"), "accent")
    net = table.accounts[seat].net
    words = _("{chips} up") if net > 0 else _("{chips} down") if net else _("Even")
    return Ending(words.format(chips=abs(net)), "good" if net > 0 else "accent")


def _standings(view: ChipsView, names: Names) -> list[str]:
    """Those still playing, by their chips, and then the places that are settled."""
    playing = [(p.stack + p.bet, seat) for seat, p in enumerate(view.players) if not p.place]
    placed = sorted((p.place, seat) for seat, p in enumerate(view.players) if p.place)
    entries = (
        *(f"{names.short(s)} {names.amount(chips)}" for chips, s in sorted(playing, reverse=True)),
        *(f"{ordinal(place)} {names.short(seat)}" for place, seat in placed),
    )
    return [joined(*entries[at : at + 3]) for at in range(0, len(entries), 3)]
