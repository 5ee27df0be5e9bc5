"""What the table says: the prompt, the headline by the pot, and the title bar."""

from textual.content import Content

from tapete.client.games.poker import variant_name
from tapete.client.games.poker.hand_names import why
from tapete.client.games.poker.labels import amount
from tapete.client.i18n import N_, _, ngettext
from tapete.core.poker.events import Acted, Action, BoardDealt, Event, Exchanged, Left, PotWon
from tapete.core.poker.showdown import Edge, Verdict
from tapete.core.poker.view import ChipsView, DuelView, PokerView
from tapete.tui.games.poker.fit import SeatStyle
from tapete.tui.games.poker.scene import Scene
from tapete.tui.widgets.text import styled

STREETS = (N_("The flop is dealt."), N_("The turn card is dealt."), N_("The river card is dealt."))
# Said of you, and of someone else.
ACTIONS = {
    Action.FOLD: (N_("You fold."), N_("{name} folds.")),
    Action.CHECK: (N_("You check."), N_("{name} checks.")),
    Action.CALL: (N_("You call {paid}."), N_("{name} calls {paid}.")),
    Action.BET: (N_("You bet {total}."), N_("{name} bets {total}.")),
    Action.RAISE: (N_("You raise to {total}."), N_("{name} raises to {total}.")),
}
ALL_IN = (N_("You are all-in for {total}."), N_("{name} is all-in for {total}."))


def details(view: PokerView) -> list[str]:
    """The most useful first, since a narrow window drops the last."""
    parts = [variant_name(view.variant)]
    if isinstance(view, DuelView):
        parts.append(_("first to {rounds}").format(rounds=view.rounds))
    elif isinstance(view, ChipsView):
        small, big = (amount(blind, view.decimals) for blind in view.blinds)
        parts.append(_("blinds {small}/{big}").format(small=small, big=big))
        if left := view.hands_left:
            parts.append(ngettext("up next hand", "up in {count}", left).format(count=left))
            parts.append(_("hand {number}").format(number=view.number))
    return parts


def latest(scene: Scene) -> str:
    """The last thing that happened in this hand."""
    return next(filter(None, (_sentence(e, scene) for e in reversed(scene.view.recent))), "")


def _sentence(event: Event, scene: Scene) -> str:
    view = scene.view
    match event:
        case BoardDealt() if isinstance(view, ChipsView):
            return _(STREETS[view.street - 1])
        case Acted(seat, action) if action in ACTIONS:
            yours, theirs = ALL_IN if event.all_in else ACTIONS[action]
            chips = {"paid": scene.amount(event.paid), "total": scene.amount(event.total)}
            return _(yours if seat == view.seat else theirs).format(name=scene.names[seat], **chips)
        case Exchanged(seat, 0) if view.draw:
            template = _("You stand pat.") if seat == view.seat else _("{name} stands pat.")
            return template.format(name=scene.names[seat])
        case Exchanged(seat, count) if count and seat == view.seat:
            template = ngettext("You draw {count} card.", "You draw {count} cards.", count)
            return template.format(count=count)
        case Exchanged(seat, count) if count:
            template = ngettext("{name} draws {count} card.", "{name} draws {count} cards.", count)
            return template.format(name=scene.names[seat], count=count)
        case Left(seat, resigned=True):
            template = _("You give up.") if seat == view.seat else _("{name} gives up.")
            return template.format(name=scene.names[seat])
    return ""


def whose_turn(scene: Scene) -> str:
    view = scene.view
    if not view.to_move:
        return ""
    if view.seat in view.to_move:
        return _("Your turn.")
    return _("{name} to play…").format(name=scene.names[view.to_move[0]])


def explanation(scene: Scene) -> str:
    """Why the showdown went as it did."""
    verdict = scene.verdict
    if scene.award and isinstance(scene.view, ChipsView):
        verdict = scene.view.own_verdict(scene.award)
    return why(verdict) if verdict else ""


def headline(scene: Scene) -> Content:
    view = scene.view
    if isinstance(view, DuelView) and view.verdict:
        return _band(round_winner(view.verdict, scene), "accent")
    if not isinstance(view, ChipsView):
        return styled(_("Round {number}").format(number=view.number), "accent", bold=True)
    if award := scene.award:
        words = pot_winners(award, scene)
        if len(view.awards) > 1:
            pot = _("Side pot {number}") if award.number else _("Main pot")
            if scene.fit.seats is SeatStyle.LINE:
                pot = f"{award.number + 1}/{len(view.awards)}"
            words = f"◂ {pot.format(number=award.number)} ▸  {words}"
        return _band(words, "good" if view.seat in dict(award.shares) else "accent")
    words = _("Pot {chips}").format(chips=scene.amount(view.pot))
    if len(view.pots) > 1:
        main, *sides = map(scene.amount, view.pots)
        words += " · " + _("main {main}, side {sides}").format(main=main, sides=", ".join(sides))
    return styled(_padded(words), "accent", "panel", bold=True)


def _band(words: str, colour: str) -> Content:
    return styled(_padded(words), "on_accent", colour, bold=True)


def _padded(words: str) -> Content:
    return Content(f"\N{NO-BREAK SPACE}{words}\N{NO-BREAK SPACE}")


def pot_winners(award: PotWon, scene: Scene) -> str:
    shares, you = dict(award.shares), scene.view.seat
    others = ", ".join(scene.names[seat] for seat in shares if seat != you)
    if len(shares) == 1:
        template = _("You win {chips}") if you in shares else _("{names} wins {chips}")
    elif you in shares:
        template = _("You split {chips} with {names}")
    else:
        template = _("{names} split {chips}")
    return template.format(names=others, chips=scene.amount(sum(shares.values())))


def round_winner(verdict: Verdict, scene: Scene) -> str:
    winner = verdict.winners[0]
    if verdict.edge is Edge.TIE:
        return _("Nobody takes the round")
    if winner == scene.view.seat:
        return _("You take the round")
    return _("{name} takes the round").format(name=scene.names[winner])


def is_all_in_moment(view: PokerView) -> bool:
    """Someone has just bet everything, or the betting is over because they have."""
    if not isinstance(view, ChipsView) or view.awards or view.exchanging:
        return False
    players = [player for player in view.players if player.in_hand]
    if any(player.all_in and player.bet for player in players):
        return len(players) > 1
    return any(player.all_in for player in players) and sum(p.stack > 0 for p in players) <= 1
