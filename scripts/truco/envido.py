"""The envido as a game of its own: every tanto against every other, with no sampling."""

from collections import Counter

import numpy as np

from scripts.truco.cfr import MANO, PIE, Choice, End, Node, expected
from scripts.truco.honest import PAIRING_SHARES, PAIRINGS
from scripts.truco.index import Index
from tapete.core.truco.bots.ranges import every_holding
from tapete.core.truco.bots.spots import PASS, TANTOS, choices, envido_spot
from tapete.core.truco.calls import Bet, Call, Chain, stake

FALTA = 8  # stands for the falta among the points, since no other chain is worth as much


class EnvidoGame:
    def __init__(self, *, basic: bool) -> None:
        ways = Counter(holding.tanto for holding in every_holding())
        share = np.array([ways[tanto] for tanto in TANTOS]) / ways.total()
        self.index = Index(share.cumsum() - share / 2)
        self._basic = basic
        pairing, *self._tantos = np.indices((len(PAIRINGS), len(TANTOS), len(TANTOS))).reshape(
            3, -1
        )
        self._holdings = self._tantos + len(TANTOS) * PAIRINGS[pairing].T
        self._weights = (
            PAIRING_SHARES[pairing] * share[self._tantos[MANO]] * share[self._tantos[PIE]]
        )
        self._tree = self._turn(MANO, ())

    def solve(self, payoff: np.ndarray, rounds: int) -> np.ndarray:
        solver = self.index.solver(plus=True)
        for _ in range(rounds):
            solver.improve([(self._tree, self._weights)], payoff)
        return solver.strategy

    def value(self, strategy: np.ndarray, payoff: np.ndarray) -> float:
        return float(expected(self._tree, strategy, payoff) @ self._weights)

    def _turn(self, player: int, chain: Chain) -> Node:
        moves = choices(Bet.ENVIDO, chain, bool(chain), self._basic)
        start = self.index.start(
            envido_spot(player == MANO, chain), moves, chain[-1] if chain else None
        )
        children = [self._after(player, chain, move) for move in moves]
        return Choice(player, start + self._holdings[player], children)

    def _after(self, player: int, chain: Chain, move: str) -> Node:
        if move == PASS:
            return self._turn(PIE, ()) if player == MANO else End(np.array(0))
        if move == Call.QUIERO:
            mano_wins = self._tantos[MANO] >= self._tantos[PIE]
            return End(np.where(mano_wins, 1, -1) * stake(chain, FALTA).accepted)
        if move == Call.NO_QUIERO:
            return End(np.array(stake(chain, FALTA).declined * (-1 if player == MANO else 1)))
        return self._turn(1 - player, (*chain, Call(move)))
