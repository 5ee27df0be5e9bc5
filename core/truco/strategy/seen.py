"""The hand under way as one seat has seen it, to be replayed with any guess at the hidden cards."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from tapete.core.truco.calls import Bet, Call
from tapete.core.truco.cards import FALSE_ACE, HAND_SIZE, STRENGTH, THREE
from tapete.core.truco.events import FloresMet, Played, Said, Scored, Talked
from tapete.core.truco.senas import Sena, sena_for
from tapete.core.truco.strategy.rules import deal_to, make_senas, play
from tapete.core.truco.strategy.state import GOOD, NONE, POOR, State
from tapete.core.truco.strategy.translate import CALL_ACTIONS, CODES, action_of
from tapete.core.truco.talk import Talk
from tapete.core.truco.teams import team_of
from tapete.core.truco.view import TrucoView

Holding = tuple[int, ...]  # the three cards dealt to a seat
Made = tuple[int, int, int]  # a move: a place, with its card or else its call

# The strength that each seña, and each answer about one's cards, promises.
PROMISES: dict[str, int] = {
    **{sena: height for card, height in STRENGTH.items() if (sena := sena_for(card))},
    Talk.TENGO_BUENA: THREE,
    Talk.TENGO_ALGO: FALSE_ACE,
}
TANTO_ANSWERS = {Talk.TENGO_TANTO: GOOD, Talk.ALGO_DE_TANTO: POOR, Talk.SIN_TANTO: POOR}
CARD_ANSWERS = (Talk.TENGO_BUENA, Talk.TENGO_ALGO, Talk.ESTOY_CIEGO)


class SeenHand:
    """A place is a seat counted from the mano, as a State has it."""

    def __init__(self, view: TrucoView) -> None:
        assert view.seat is not None
        self.view = view
        self.places = {seat: place for place, seat in enumerate(view.playing)}
        self.place = self.places[view.seat]
        self.own: Holding = tuple(CODES[card] for card in view.dealt)
        self.played: list[Holding] = [() for _ in view.playing]
        self.made: list[Made] = []
        for event in view.hand_events:
            if isinstance(event, Played):
                self.played[self.places[event.seat]] += (CODES[event.card],)
                self.made.append((self.places[event.seat], CODES[event.card], NONE))
            elif isinstance(event, Said):
                self.made.append((self.places[event.seat], NONE, CALL_ACTIONS[event.call]))

    @cached_property
    def state(self) -> State:
        """The present moment. The hidden cards in it are stand-ins, which nothing may read."""
        state = self.opening(self.stand_ins)
        for place in self.places.values():
            if place != self.place:
                self.assume_declared(state, place)
        for _ in self.replay(state):
            pass
        return state

    @cached_property
    def stand_ins(self) -> list[Holding]:
        return [
            self.own if place == self.place else (*cards, 0, 0, 0)[:HAND_SIZE]
            for place, cards in enumerate(self.played)
        ]

    @cached_property
    def moves(self) -> dict[int, str]:
        """The seat's legal moves, by action."""
        return {action_of(self.state, self.place, move): move for move in self.view.legal}

    @cached_property
    def sung(self) -> set[int]:
        """The seats that are known to have a flor."""
        met = {seat for event in self.view.happened(FloresMet) for seat in event.seats}
        return met | {said.seat for said in self.view.happened(Said) if said.call is Call.FLOR}

    def opening(self, holdings: Sequence[Holding], *, all_sign: bool = False) -> State:
        """The hand before its first move, had those cards been dealt. Rivals make their señas."""
        state = self._before_the_deal.copy()
        for place, holding in enumerate(holdings):
            deal_to(state, place, *holding)
            if state.seats > 2 and (all_sign or place & 1 != self.place & 1):
                make_senas(state, place)
        return state

    def replayed(self, holdings: Sequence[Holding]) -> State:
        """The present moment, had those cards been dealt."""
        state = self.opening(holdings)
        for _ in self.replay(state):
            pass
        return state

    def replay(self, state: State) -> Iterator[tuple[int, int]]:
        """Makes the moves so far. It yields each place and action just before it is played."""
        for place, card, call in self.made:
            action = call if card == NONE else state.cards.index(card, 3 * place) - 3 * place
            yield place, action
            play(state, place, action)

    def assume_declared(self, state: State, place: int) -> None:
        """Give a stand-in the numbers that lead to the showdowns that were heard."""
        seat = self.view.playing[place]
        said = {event.bet: event.points for event in self.view.declared if event.seat == seat}
        state.tanto[place] = NONE if (points := said.get(Bet.ENVIDO)) is None else points
        state.flor[place] = said.get(Bet.FLOR) or 0
        state.unsung = state.unsung & ~(1 << place) | (seat in self.sung) << place

    def with_overheard(self) -> State | None:
        """The present moment, believing what was said aloud about tantos. None if nothing was."""
        answers = [said for said in self.view.happened(Talked) if said.talk in TANTO_ANSWERS]
        if not answers:
            return None
        state = self.state.copy()
        for said in answers:
            state.overheard_tanto[self.places[said.seat]] = TANTO_ANSWERS[said.talk]
        return state

    @cached_property
    def _before_the_deal(self) -> State:
        view, options = self.view, self.view.options
        needs = [options.target - points for points in view.scores]
        for scored in view.happened(Scored):
            needs[scored.team] += scored.points
        first, second = (options.target - need for need in needs)
        state = State(
            seats=len(view.playing),
            with_flor=options.flor,
            basic_bets=options.bets == "basic",
            late_envido=options.envido == "first_trick",
            falta=options.falta_points((first, second), duel=bool(view.duel)),
            needs=needs[::-1] if team_of(view.mano) else needs,
        )
        for seat in view.playing:
            if state.seats > 2 and team_of(seat) == view.team:
                self._note_what_was_told(state, seat)
        return state

    def _note_what_was_told(self, state: State, seat: int) -> None:
        place, senas, talk = self.places[seat], self.view.senas_of(seat), self.view.talk_of(seat)
        about_cards: Sequence[str] = senas or [said for said in talk if said in CARD_ANSWERS]
        state.signed |= bool(about_cards) << place
        for told in about_cards:
            state.signed_cards[place] |= 1 << PROMISES[told] if told in PROMISES else 0
        if senas:
            state.signed_tanto[place] = GOOD if Sena.ENVIDO in senas else POOR
        for said in talk:
            state.signed_tanto[place] = TANTO_ANSWERS.get(said, state.signed_tanto[place])
