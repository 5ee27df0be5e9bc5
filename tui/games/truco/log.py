"""The log: a line for each thing that happens."""

from collections.abc import Iterator

from textual.content import Content

from tapete.client.i18n import _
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
from tapete.themes.cards import title
from tapete.tui.games.truco.names import Names
from tapete.tui.games.truco.narration import duel_title, hand_title
from tapete.tui.games.truco.vocabulary import FACES, PHRASES, TALK, call_name, spoken_call, verse
from tapete.tui.widgets.text import styled


def log_lines(view: TrucoView, start: int, names: Names) -> Iterator[Content]:
    hand = view.hand - sum(isinstance(event, Dealt) for event in view.events[start:])
    for event in view.events[start:]:
        hand += isinstance(event, Dealt)
        if deed := _deed(event, hand):
            seat, words = deed
            name = styled(f"{names.player(seat)}:", _colour(team_of(seat), view))
            yield Content.assemble(name, " ", words)
        yield from _remarks(event, view, names)


def _colour(team: int, view: TrucoView) -> str:
    return "good" if team == view.team else "bad"


def _deed(event: Event, hand: int) -> tuple[int, Content] | None:
    """Who did or said something, and what."""
    match event:
        case Played(seat, card):
            return seat, styled(title(card))
        case Said(seat, Call.FLOR):
            return seat, styled(" / ".join(verse(seat, hand)), "accent")
        case Said(seat, call):
            return seat, styled(spoken_call(call), "accent", bold=call in BET_OF)
        case Declared(seat, _bet, points):
            return seat, styled("Son buenas" if points is None else f"Tengo {points}")
        case Shown(seat):
            return seat, styled(_("I show"), "muted")
        case Signed(seat, sena):
            return seat, styled(f"({_(FACES[sena].meaning)})", "muted")
        case Advised(seat, call):
            return seat, styled(f"({call_name(call).lower()})", "muted")
        case Talked(seat, talk):
            return seat, styled(_(TALK[talk]).partition(":")[0])
        case Remarked(seat, phrase):
            return seat, styled(_(PHRASES[phrase]))
        case Resigned(seat):
            return seat, styled(_("I give up"))
    return None


def _remarks(event: Event, view: TrucoView, names: Names) -> Iterator[Content]:
    match event:
        case Dealt(number):
            yield styled(f"── {hand_title(number)} ──", "muted")
        case DuelBegan((mano, rival)):
            yield styled(duel_title(mano, rival, names), "lit")
        case TrickEnded(None):
            yield styled("Parda", "muted")
        case FloresMet(seats):
            holders = ", ".join(map(names.player, seats))
            yield styled(_("With flor: {names}").format(names=holders), "muted")
        case Scored(team, points, bet):
            yield styled(f"{names.side(team)} +{points} {bet}", _colour(team, view), bold=True)
        case Shown(_seat, _bet, cards):
            yield from (styled(f" {title(card)}") for card in cards)
        case ChicoEnded(team):
            chico = _("Chico: {name}").format(name=names.side(team))
            yield styled(chico, _colour(team, view), bold=True)
