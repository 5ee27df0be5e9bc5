"""The envido as a game of its own: every tanto against every other, with no sampling."""

from collections import Counter

import numpy as np

from scripts.truco.cfr import MANO, PIE, Choice, End, Node, Solver, expected
from scripts.truco.index import Index
from tapete.core.truco.bots.ranges import every_holding
from tapete.core.truco.bots.spots import PASS, TANTOS, choices, envido_spot
from tapete.core.truco.calls import Bet, Call, Chain, stake

FALTA = 8  # stands for the falta among the points, since no other chain is worth as much


class EnvidoGame:
    def __init__(self, *, basic: bool) -> None:
        self.index = Index(len(TANTOS))
        self._basic = basic
        self._holdings = np.divmod(np.arange(len(TANTOS) ** 2), len(TANTOS))
        ways = Counter(holding.tanto for holding in every_holding())
        share = np.array([ways[tanto] for tanto in TANTOS]) / ways.total()
        self._weights = np.outer(share, share).ravel()
        self._tree = self._turn(MANO, ())

    def solve(self, payoff: np.ndarray, rounds: int) -> np.ndarray:
        solver = Solver(self.index.widths, plus=True)
        for _ in range(rounds):
            solver.improve([(self._tree, self._weights)], payoff)
        return solver.strategy

    def value(self, strategy: np.ndarray, payoff: np.ndarray) -> float:
        return float(expected(self._tree, strategy, payoff) @ self._weights)

    def _turn(self, player: int, chain: Chain) -> Node:
        moves = choices(Bet.ENVIDO, chain, bool(chain), self._basic)
        start = self.index.start(envido_spot(player == MANO, chain), len(moves))
        children = [self._after(player, chain, move) for move in moves]
        return Choice(player, start + self._holdings[player], children)

    def _after(self, player: int, chain: Chain, move: str) -> Node:
        if move == PASS:
            return self._turn(PIE, ()) if player == MANO else End(np.array(0))
        if move == Call.QUIERO:
            mano_wins = self._holdings[MANO] >= self._holdings[PIE]
            return End(np.where(mano_wins, 1, -1) * stake(chain, FALTA).accepted)
        if move == Call.NO_QUIERO:
            return End(np.array(stake(chain, FALTA).declined * (-1 if player == MANO else 1)))
        return self._turn(1 - player, (*chain, Call(move)))
