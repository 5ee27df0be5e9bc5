"""What can be done in a tournament or a waiting room, as questions that end in a request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tapete.client.club.tournament_words import has_games_left, pairing_words, side_words
from tapete.client.i18n import _
from tapete.server.protocol import requests
from tapete.server.protocol.news import TableState, TournamentState


@dataclass(frozen=True)
class Step:
    label: str
    then: "requests.Action | Sequence[Step]"  # what to send, or the answers to `question`
    question: str = ""
    key: str = ""
    costly: bool = False  # its one answer is a yes that can't be taken back


def _confirmed(label: str, request: requests.Action, question: str, key: str = "") -> Step:
    return Step(label, [Step(label, request)], question, key, costly=True)


def tournament_steps(state: TournamentState, own: str, members: Iterable[str]) -> Iterator[Step]:
    code, side = state.code, state.side_of(own)
    withdraw = requests.SignUp(code, entering=False)
    if state.rounds:
        if side is not None and has_games_left(state, side):
            text = _("{name} will lose any game that is left, and can't come back.")
            yield _confirmed(
                _("Withdraw"), withdraw, text.format(name=side_words(state, side)), "s"
            )
        if state.organiser == own and state.tables:
            yield Step(_("Settle a pairing"), list(_settlements(state)), _("Which pairing?"), "o")
        return
    for asker in [asker for asker, asked in state.asks.items() if asked == own][:1]:
        accept = _("Play with {name}").format(name=asker)
        yield Step(accept, requests.AskPartner(code, asker), key="y")
        yield Step(_("Decline"), requests.AskPartner(code, asker, wanted=False), key="n")
    if side is None:
        yield Step(_("Sign up"), requests.SignUp(code), key="s")
    if partners := [
        Step(name, requests.AskPartner(code, name)) for name in _free(state, own, members)
    ]:
        yield Step(_("Ask a partner"), partners, _("Whom?"), "p")
    if state.organiser == own:
        begin = requests.StartTournament(code)
        early = _("Begin before its time? Whoever doesn't come to their table will forfeit.")
        yield (
            _confirmed(_("Begin"), begin, early, "b")
            if state.starts
            else Step(_("Begin"), begin, key="b")
        )
        yield Step(_("Organise"), list(_arrangements(state)), key="o")
    if side is not None:
        yield Step(_("Withdraw"), withdraw, key="s")


def _free(state: TournamentState, own: str, members: Iterable[str]) -> list[str]:
    """Those who would fit on the reader's side. Those who have signed up come first."""
    sides = {name: side for side in state.entrants for name in side}
    ours = sides.get(own, (own,))
    others = (name for name in dict.fromkeys([*sides, *members]) if name not in ours)
    return [name for name in others if len(ours + sides.get(name, (name,))) <= state.side_size]


def _arrangements(state: TournamentState) -> Iterator[Step]:
    code, sides = state.code, range(len(state.entrants))
    if sum(len(side) < state.side_size for side in state.entrants) > 1:
        yield Step(_("Draw the partners now"), requests.DrawPartners(code))

    def places(side: int) -> list[Step]:
        name = state.entrants[side][0]
        return [
            Step(f"{at + 1}. {side_words(state, at)}", requests.Seed(code, name, at))
            for at in sides
        ]

    if len(sides) > 1:
        moves = [
            Step(side_words(state, side), places(side), _("To which place?")) for side in sides
        ]
        yield Step(_("Change the seeding"), moves, _("Whom?"))
    yield _confirmed(_("Cancel it"), requests.CancelTournament(code), _("Cancel this tournament?"))


def _settlements(state: TournamentState) -> Iterator[Step]:
    question = _("Who wins it? A game that has begun will count for nobody.")
    for pairing in state.pairings:
        if pairing.number in state.tables:
            winners = [
                Step(side_words(state, side), requests.Settle(state.code, pairing.number, side))
                for side in pairing.players
            ]
            yield Step(pairing_words(state, pairing), winners, question, costly=True)


def swap_step(state: TableState) -> Step | None:
    """For the opener of a table where it matters who sits where."""
    seats = {n: f"{n + 1}. {chair.name or _('free')}" for n, chair in enumerate(state.chairs)}
    taken = [seat for seat in seats if state.chairs[seat].name]
    if state.seat is None or state.seat != state.host or len(seats) < 3 or len(taken) < 2:
        return None

    def others(one: int) -> list[Step]:
        return [Step(seats[seat], requests.SwapSeats(one, seat)) for seat in seats if seat != one]

    people = [Step(seats[seat], others(seat), _("To which seat?")) for seat in taken]
    return Step(_("Swap seats"), people, _("Whom?"), "s")
