"""What lies before each player and stands beside their name, and how the hand stands."""

from typing import NamedTuple

from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.speech import Wordings, signalled, speeches
from tapete.client.i18n import N_, _
from tapete.client.words import Spans, span
from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import HAND_SIZE, strength
from tapete.core.truco.events import Played, Shown
from tapete.core.truco.teams import team_of
from tapete.core.truco.tricks import Trick
from tapete.core.truco.view import TrucoView

TRICKS = N_("1st 2nd 3rd")  # not poker's places, which other languages give another gender


class SeatFacts(NamedTuple):
    name: str
    rival: str | None  # the id of the named rival who sits here
    colour: str
    role: str  # mano, pie, mazo or nothing
    partner: bool
    to_move: bool
    held: int  # cards that the viewer can't see
    speech: Wordings
    senas: Wordings
    aside: tuple[SpanishCard, ...]  # face up, and not in a trick that is on show


def seat_facts(scene: TrucoScene, seat: int) -> SeatFacts:
    view, near = scene.view, seat == scene.near
    role, laid = _role(view, seat), laid_by(view, seat)
    on_show = view.tricks if view.options.players == 2 else view.tricks[-1:]
    in_tricks = {play.card for trick in on_show for play in trick.plays}
    return SeatFacts(
        name=scene.names.player(seat),
        rival=scene.names.character(seat),
        colour=scene.colour(seat) if seat in view.active else "muted",
        role=role,
        partner=not near and team_of(seat) == view.team,
        to_move=seat in view.to_move,
        held=0 if near or role == "mazo" else HAND_SIZE - len(laid),
        speech=speeches(view, scene.names).get(seat, ()),
        senas=() if near or view.hand_over else signalled(view, seat),
        aside=tuple(card for card in laid if card not in in_tricks),
    )


def _role(view: TrucoView, seat: int) -> str:
    if seat in view.playing and seat not in view.active:
        return "mazo"
    if seat == view.mano:
        return "mano"
    return "pie" if len(view.playing) > 2 and seat == view.pie(team_of(seat)) else ""


def laid_by(view: TrucoView, seat: int) -> list[SpanishCard]:
    """Its cards in the order of the tricks, and then any that it had to show."""
    tricks = [*(trick for duel in view.earlier_duels for trick in duel), *view.tricks]
    played = (play.card for trick in tricks for play in trick.plays if play.seat == seat)
    proofs = (card for shown in view.happened(Shown) if shown.seat == seat for card in shown.cards)
    return list(dict.fromkeys((*played, *proofs)))


def newest_card(view: TrucoView) -> SpanishCard | None:
    played = view.happened(Played)
    return played[-1].card if played else None


def trick_result(scene: TrucoScene, number: int) -> Spans:
    """Which trick it is, and who took it."""
    label = span(_(TRICKS).split()[number], "table_muted")
    if number >= len(scene.view.results):
        return label
    if (winner := scene.view.tricks[number].winner) is None:
        return label + span(" parda", "accent", bold=True)
    return label + span(f" {scene.names.side(team_of(winner))}", scene.colour(winner), bold=True)


def hand_facts(scene: TrucoScene) -> list[Spans]:
    """What the hand and the viewer's cards are worth. Teams see only the latest trick, so they are
    told who took the two before.
    """
    view = scene.view
    worth = {_("Worth"): view.value}
    if scene.face_up and view.tanto is not None:
        worth |= {"Flor": view.flor} if view.flor else {"Tanto": view.tanto}
    decided = range(len(view.results))[-2:] if view.options.players > 2 else ()
    return [trick_result(scene, number) for number in decided] + [
        span(label, "table_muted") + span(f" {number}", bold=True)
        for label, number in worth.items()
    ]


def is_beaten(card: SpanishCard, trick: Trick) -> bool:
    return any(strength(play.card) > strength(card) for play in trick.plays)
