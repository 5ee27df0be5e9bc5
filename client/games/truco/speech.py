"""What each player is saying just now."""

from collections.abc import Iterator

from tapete.client.games.truco.names import Names
from tapete.client.games.truco.quips import Occasion, quip, retort
from tapete.client.games.truco.vocabulary import (
    FACES,
    PHRASES,
    TALK,
    brief_talk,
    call_name,
    spoken_call,
)
from tapete.client.i18n import _
from tapete.core.truco.calls import ACCEPTS, BET_OF, Bet, Call
from tapete.core.truco.events import (
    Advised,
    Declared,
    Event,
    Played,
    Remarked,
    Said,
    Scored,
    Signed,
    Talked,
)
from tapete.core.truco.senas import Sena, sena_for
from tapete.core.truco.teams import members, team_of
from tapete.core.truco.view import TrucoView

Wordings = tuple[str, ...]  # of one thing, longest first


def since_last_card(view: TrucoView) -> tuple[Event, ...]:
    events = view.hand_events
    cards = [place for place, event in enumerate(events) if isinstance(event, Played)]
    return events[cards[-1] + 1 :] if cards else events


def speeches(view: TrucoView, names: Names) -> dict[int, Wordings]:
    """Each seat's last words since a card was played."""
    recent = since_last_card(view)
    said: dict[int, Wordings] = {}
    caller = None
    for count, event in enumerate(recent, len(view.events) - len(recent)):
        if isinstance(event, Said):
            # A new call sweeps away all but another player's call that it answers.
            answered = caller if caller != view.seat and event.call not in BET_OF else None
            said = {seat: words for seat, words in said.items() if seat == answered}
            caller = event.seat
        for seat, wordings in _words(event, count, view, names):
            if isinstance(event, Declared) and seat == caller:
                wordings = (f"¡Quiero! {wordings[0]}", *wordings)
            elif isinstance(event, Scored) and seat in said:
                continue
            said[seat] = wordings
    return said


def _words(
    event: Event, count: int, view: TrucoView, names: Names
) -> Iterator[tuple[int, Wordings]]:
    match event:
        case Said(seat, call):
            moment = _moment(call)
            form = "{}." if moment is Occasion.GIVES_WAY else "¡{}!"
            whole, brief = form.format(spoken_call(call)), form.format(call_name(call))
            yield seat, (quip(names.seats[seat].bot, moment, count, whole), whole, brief)
        case Declared(seat, _bet, points):
            yield seat, ("Son buenas." if points is None else f"Tengo {points}.",)
        case Advised(seat, call):
            advice = _("I'd say “{call}”.").format(call=call_name(call).lower())
            yield seat, (advice, f"({call_name(call).lower()})")
        case Signed(seat, sena) if seat != view.seat and count == len(view.events) - 1:
            yield seat, (f"({_(FACES[sena].gesture)})", "")
        case Talked(seat, talk):
            yield seat, (_(TALK[talk]), brief_talk(talk))
        case Remarked(seat, phrase):
            yield seat, (_(PHRASES[phrase]),)
            if (bot := rival_bot(seat, view, names)) is not None:
                yield bot, (retort(phrase, count),)
        case Scored(team, _points, Bet.TRUCO, True):
            rival = members(1 - view.team, view.playing)[0]
            moment = Occasion.WINS if team == team_of(rival) else Occasion.LOSES
            yield rival, (quip(names.seats[rival].bot, moment, count), "")


def _moment(call: Call) -> Occasion:
    if call in BET_OF:
        return Occasion.BETS
    return Occasion.ACCEPTS if call in ACCEPTS else Occasion.GIVES_WAY


def rival_bot(seat: int, view: TrucoView, names: Names) -> int | None:
    """The bot that answers this seat's phrases."""
    rivals = members(1 - team_of(seat), range(view.options.players))
    return next((rival for rival in rivals if names.seats[rival].bot), None)


def signalled(view: TrucoView, seat: int) -> Wordings:
    """What a partner's señas say that it still holds."""
    spent = {sena_for(play.card) for play in view.happened(Played) if play.seat == seat}
    senas = [sena for sena in Sena if sena in view.senas_of(seat) and sena not in spent]
    brief = [_(FACES[sena].brief) for sena in senas]
    cut = [words.replace("espada", "esp").replace("basto", "bas") for words in brief]
    cards = [words for sena, words in zip(senas, cut, strict=True) if sena is not Sena.ENVIDO]
    wordings = [_(FACES[sena].meaning) for sena in senas], brief, cut, cards
    # No-break spaces keep each seña whole when the words are wrapped.
    return tuple(
        ", ".join(words.replace(" ", "\N{NO-BREAK SPACE}") for words in wording)
        for wording in wordings
        if wording
    )
