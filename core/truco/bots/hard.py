"""The trained strategy against a sound player, and the best reply to one whose habits show."""

from collections.abc import Iterator
from random import Random

from tapete.core.truco.bots.blueprint import Mix, envido_mix, truco_mix
from tapete.core.truco.bots.habits import Reading
from tapete.core.truco.bots.odds import Odds
from tapete.core.truco.bots.partner import TrucoBot
from tapete.core.truco.bots.sense import calls_of, must_accept
from tapete.core.truco.bots.spots import PASS
from tapete.core.truco.bots.weigh import Scales
from tapete.core.truco.calls import ACCEPTS, DECLINES, Bet, Call
from tapete.core.truco.view import TrucoView


class Hard(TrucoBot):
    def choose(self, view: TrucoView) -> str:
        for mix in Thought(view, self.random).questions():
            (move,) = self.random.choices(list(mix), list(mix.values()))
            if move != PASS:
                break
        return move


class Thought:
    """One decision."""

    def __init__(self, view: TrucoView, random: Random) -> None:
        self._view = view
        self.reading = Reading(view)
        self.odds = Odds(view, random, trusted=self.reading.wildness < 0.5)

    def questions(self) -> Iterator[Mix]:
        """Flor? Envido? Truco? Which card? The first answer that is not PASS is the move."""
        view = self._view
        if Call.FLOR in view.legal:
            yield {Call.FLOR: 1.0}
        for bet in (Bet.FLOR, Bet.ENVIDO, Bet.TRUCO):
            if (view.pending and view.pending.bet is bet) or calls_of(view, bet):
                yield self._mix(bet)
        by_card = self.odds.by_card
        yield {str(max(by_card, key=by_card.__getitem__)): 1.0}

    def _mix(self, bet: Bet) -> Mix:
        chance = self.odds.of(bet)
        values = Scales(self._view, bet, chance, self.reading.habits(bet)).values()
        moves = [move for move in values if not self._is_blunder(move, chance)]
        reply = max(moves, key=values.__getitem__)
        trained = self._trained(bet, chance) or {}
        mix = {move: trained.get(move, 0) * (1 - self.reading.oddness) for move in moves}
        mix[reply] += 1 - sum(mix.values())
        return mix

    def _trained(self, bet: Bet, chance: float) -> Mix | None:
        if self._view.options.players > 2 or bet is Bet.FLOR:
            return None
        return envido_mix(self._view) if bet is Bet.ENVIDO else truco_mix(self._view, chance)

    def _is_blunder(self, move: str, chance: float) -> bool:
        if move in DECLINES:
            return chance == 1 or must_accept(self._view)
        return move in ACCEPTS and chance == 0 and not must_accept(self._view)
