"""The log: a line for each thing that happens."""

from collections.abc import Iterator

from tapete.client.games.truco.names import Names
from tapete.client.games.truco.narration import duel_title, hand_title, team_colour
from tapete.client.games.truco.vocabulary import (
    FACES,
    PHRASES,
    brief_talk,
    call_name,
    spoken_call,
    verse,
)
from tapete.client.i18n import _
from tapete.client.words import Words, card_word, span
from tapete.core.truco.calls import BET_OF, Call
from tapete.core.truco.events import (
    Advised,
    ChicoEnded,
    Dealt,
    Declared,
    DuelBegan,
    Event,
    FloresMet,
    Played,
    Remarked,
    Resigned,
    Said,
    Scored,
    Shown,
    Signed,
    Talked,
    TrickEnded,
)
from tapete.core.truco.teams import team_of
from tapete.core.truco.view import TrucoView


def log_lines(view: TrucoView, start: int, names: Names) -> Iterator[Words]:
    hand = view.hand - sum(isinstance(event, Dealt) for event in view.events[start:])
    for event in view.events[start:]:
        hand += isinstance(event, Dealt)
        if deed := _deed(event, hand):
            seat, words = deed
            name = span(f"{names.player(seat)}:", team_colour(team_of(seat), view))
            yield name + " " + words
        yield from _remarks(event, view, names)


def _deed(event: Event, hand: int) -> tuple[int, Words] | None:
    """Who did or said something, and what."""
    match event:
        case Played(seat, card):
            return seat, card_word(card)
        case Said(seat, Call.FLOR):
            return seat, span(" / ".join(verse(seat, hand)), "accent")
        case Said(seat, call):
            return seat, span(spoken_call(call), "accent", bold=call in BET_OF)
        case Declared(seat, _bet, points):
            return seat, span("Son buenas" if points is None else f"Tengo {points}")
        case Shown(seat):
            return seat, span(_("I show"), "muted")
        case Signed(seat, sena):
            return seat, span(f"({_(FACES[sena].meaning)})", "muted")
        case Advised(seat, call):
            return seat, span(f"({call_name(call).lower()})", "muted")
        case Talked(seat, talk):
            return seat, span(brief_talk(talk))
        case Remarked(seat, phrase):
            return seat, span(_(PHRASES[phrase]))
    return None


def _remarks(event: Event, view: TrucoView, names: Names) -> Iterator[Words]:
    match event:
        case Dealt(number):
            yield span(f"── {hand_title(number)} ──", "muted")
        case DuelBegan((mano, rival)):
            yield span(duel_title(mano, rival, names), "lit")
        case TrickEnded(None):
            yield span("Parda", "muted")
        case FloresMet(seats):
            holders = ", ".join(map(names.player, seats))
            yield span(_("With flor: {names}").format(names=holders), "muted")
        case Scored(team, points, bet):
            yield span(f"{names.side(team)} +{points} {bet}", team_colour(team, view), bold=True)
        case Shown(_seat, _bet, cards):
            yield from (" " + card_word(card) for card in cards)
        case Resigned(seat):  # it may stand for a forfeit, so no words are put in their mouth
            yield span(_("Out of the match: {name}").format(name=names.player(seat)), "muted")
        case ChicoEnded(team):
            chico = _("Chico: {name}").format(name=names.side(team))
            yield span(chico, team_colour(team, view), bold=True)
