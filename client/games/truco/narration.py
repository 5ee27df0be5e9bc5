"""The match in sentences: the prompt, the big moments and the ending."""

from collections.abc import Collection

from tapete.client.games.truco.names import Names
from tapete.client.games.truco.speech import since_last_card
from tapete.client.games.truco.vocabulary import call_name, verse
from tapete.client.i18n import N_, _
from tapete.client.scene import Ending
from tapete.client.words import span
from tapete.core.cards import SPANISH
from tapete.core.engine import RESIGN
from tapete.core.truco.calls import BET_OF, Bet, Call
from tapete.core.truco.events import (
    ChicoEnded,
    DuelBegan,
    Played,
    Resigned,
    Said,
    Scored,
)
from tapete.core.truco.options import Scores
from tapete.core.truco.talk import Talk
from tapete.core.truco.teams import members
from tapete.core.truco.view import TrucoView

YOU_TAKE = {
    Bet.TRUCO: N_("You take the hand: +{points}."),
    Bet.ENVIDO: N_("You take the envido: +{points}."),
    Bet.FLOR: N_("You take the flor: +{points}."),
}
GOES_TO = {
    Bet.TRUCO: N_("The hand goes to {name}: +{points}."),
    Bet.ENVIDO: N_("The envido goes to {name}: +{points}."),
    Bet.FLOR: N_("The flor goes to {name}: +{points}."),
}
YOU_TAKE_THE_DUEL = N_("You take the duel: +{points}.")
DUEL_GOES_TO = N_("The duel goes to {name}: +{points}.")
BIG_CALLS = (Call.VALE_CUATRO, Call.FALTA_ENVIDO, Call.CONTRAFLOR_AL_RESTO)


def team_colour(team: int, view: TrucoView) -> str:
    return "good" if team == view.team else "bad"


def hand_title(number: int) -> str:
    return _("hand #{number}").format(number=number)


def duel_title(mano: int, rival: int, names: Names) -> str:
    return _("Duel: {one} v {other}.").format(one=names.player(mano), other=names.player(rival))


def _duel_points(scored: Scored, view: TrucoView, names: Names) -> str:
    """They go to one player, and the hand goes on."""
    [seat] = members(scored.team, view.playing)
    yours, theirs = YOU_TAKE[scored.bet], GOES_TO[scored.bet]
    if scored.bet is Bet.TRUCO:
        yours, theirs = YOU_TAKE_THE_DUEL, DUEL_GOES_TO
    words = yours if seat == names.you else theirs
    return _(words).format(name=names.player(seat), points=scored.points)


def news(view: TrucoView, names: Names) -> str:
    """The points just scored, or the duel just begun, if nothing has happened since."""
    for event in reversed(view.hand_events):
        match event:
            case Scored() if view.duel:
                return _duel_points(event, view, names)
            case Scored(team, points, bet):
                words = (YOU_TAKE if names.is_yours(team) else GOES_TO)[bet]
                return _(words).format(name=names.team(team), points=points)
            case DuelBegan((mano, rival)):
                return duel_title(mano, rival, names)
            case Played() | Said():
                break
    return ""


def waiting_for(view: TrucoView, names: Names) -> str:
    if not view.to_move:
        return ""
    waiting = _("{name} to answer…") if view.pending or view.consultation else _("{name} to play…")
    if names.you in view.to_move:
        return ""
    return waiting.format(name=names.player(view.to_move[0]))


def your_turn(view: TrucoView, names: Names, offered: Collection[str]) -> str:
    # At a shared keyboard, "you" could be either.
    whom = "" if names.you is not None else f"{names.player(view.seat or 0)} · "
    if asked := view.consultation:
        staking = asked.talk is Talk.ME_LA_JUEGO
        question = (
            _("{name} asks whether to bet the match.")
            if staking
            else _("{name} asks you what to do.")
        )
        return question.format(name=names.player(asked.seat))
    if view.pending:
        return whom + _("{name} calls {call}. Your answer?").format(
            name=names.player(view.pending.seat), call=call_name(view.pending.call).lower()
        )
    if not any(move in SPANISH for move in offered):
        return whom + _("Your turn.")
    if any(move in BET_OF for move in offered):
        return whom + _("Your turn: play a card, or call.")
    return whom + _("Your turn: play a card.")


def big_moment(view: TrucoView, names: Names) -> tuple[str, str]:
    """Words for a banner, and their colour."""
    if view.outcome:
        return "", "accent"
    if chicos := view.happened(ChicoEnded):
        team = chicos[0].team
        words = _("Chico: {name}").format(name=names.side(team))
        return words, team_colour(team, view)
    if view.pending and view.pending.call in BIG_CALLS:
        return f"¡{call_name(view.pending.call)}!", "accent"
    begun = view.tricks or view.happened(Said)
    return "Pica-pica" if view.duel == 1 and not begun else "", "lit"


def sung_verse(view: TrucoView) -> tuple[str, ...]:
    """While a flor is the last thing called."""
    calls = [event for event in since_last_card(view) if isinstance(event, Said)]
    sung = calls and calls[-1].call is Call.FLOR and not view.outcome
    return verse(calls[-1].seat, view.hand) if sung else ()


def ending(view: TrucoView, names: Names) -> Ending:
    assert view.outcome is not None
    assert view.outcome.winner is not None
    winner = view.outcome.winner
    first = winner if names.you is None else view.team

    def score(points: Scores) -> str:
        return f"{points[first]}–{points[1 - first]}"

    scores = ", ".join(map(score, (*view.earlier_chicos, view.scores)))
    standing = f"{names.side(first)} {scores} {names.side(1 - first)}"
    how = hand_title(view.hand)
    if view.outcome.reason == RESIGN:
        quitter = view.happened(Resigned)[-1].seat
        gave_up = _("You gave up") if quitter == names.you else _("{name} gave up")
        how = gave_up.format(name=names.player(quitter))
    lines = [span(standing, bold=True) + span(f" · {how}", "muted")]
    if names.you is None:
        headline = _("{name} wins!") if view.options.players == 2 else _("{name} win!")
        return Ending(headline.format(name=names.team(winner)), "accent", lines)
    if names.is_yours(winner):
        return Ending(_("You win!"), "good", lines)
    return Ending(_("You lose"), "bad", lines)
