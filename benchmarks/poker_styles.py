"""Simple ways to play poker, as people try them against a bot. None uses the trained strategy."""

from dataclasses import dataclass

from tapete.core.poker.bots.base import PokerBot, give_up, raise_to, stay
from tapete.core.poker.bots.buckets import STRONG_DRAW
from tapete.core.poker.bots.policy import own_bucket
from tapete.core.poker.bots.strategy import strategy_for
from tapete.core.poker.drawing import sensible_keep
from tapete.core.poker.events import Acted, ActionKind

ALL_IN = 1000  # pots


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A BotMaker. Each range is a share of all hands, from the best; the defaults are a sensible
    tight-aggressive player's. At a full table the ranges of the first round are narrower.
    """

    opens: float = 0.6
    limps: float = 0
    open_size: float = 0.75  # of the pot
    defends: float = 0.45  # against a raise in the first round
    reraises: float = 0.1
    reraise_size: float = 1
    bets: float = 0.3  # in later rounds, with nothing to call
    bluffs: float = 0.15  # how often it bets any other hand
    bet_size: float = 0.66
    bluff_size: float | None = None  # if it differs
    calls: float = 0.45  # a bet of half the pot; fewer call a bigger one
    raises: float = 0.07
    bluff_raises: float = 0  # how often it raises a bet that it would have folded to
    traps: bool = False  # its best hands wait for the last round
    short: float = 12  # big blinds, at which it only goes all-in or folds
    pushes: float = 0.55
    calls_push: float = 0.35  # of ten big blinds; fewer call a bigger one
    stands_pat: float = 0  # how often it keeps five cards and bets them, whatever they are

    def __call__(self, random):
        return RuleBot(random, self)


class RuleBot(PokerBot):
    def __init__(self, random, rules):
        super().__init__(random)
        self.rules = rules

    def keep(self, view):
        pat = self.random.random() < self.rules.stands_pat
        return view.cards if pat else sensible_keep(view.cards)

    def bet(self, view):
        bucket = own_bucket(view)
        rank = strategy_for(view.variant, 2).stronger(view.street, bucket)
        if bucket.draw == STRONG_DRAW:
            rank = min(rank, 0.29)
        acts = [e for e in view.recent if isinstance(e, Acted) and e.street == view.street]
        raises = sum(act.action in (ActionKind.BET, ActionKind.RAISE) for act in acts)
        crowd = len(view.rivals) ** 0.7
        if view.street:
            size = self.later_round(view, rank * crowd, raises)
        else:
            size = self.first_round(view, rank * crowd, raises)
        if size is None:
            return give_up(view)
        return raise_to(view.raise_to(size)) if size and view.raises else stay(view)

    def first_round(self, view, rank, raises):
        """The size of its raise, 0 to call, or None to give up."""
        rules, me = self.rules, view.players[view.seat]
        cover = max(view.players[seat].stack + view.players[seat].bet for seat in view.rivals)
        depth = min(me.stack + me.bet, cover) / view.blinds[1]
        if not raises and depth <= rules.short:
            return ALL_IN if rank < rules.pushes * min(2, max(1, 10 / depth) ** 0.4) else None
        if not raises:
            return rules.open_size if rank < rules.opens else 0 if rank < rules.limps else None
        rank *= 1 if len(view.order) == 2 else 1.5
        price = (me.bet + view.owed) / view.blinds[1]
        if price > depth / 2:
            return (
                ALL_IN
                if rank < rules.calls_push * (10 / depth) ** 0.7 or view.pot_odds < 0.25
                else None
            )
        if rank < rules.reraises / 3 ** (raises - 1):
            return ALL_IN if depth < 25 else rules.reraise_size
        return 0 if rank < rules.defends * min(1.2, (3 / price) ** 0.6) else None

    def later_round(self, view, rank, raises):
        rules = self.rules
        if rules.traps and rank < 0.12 and (view.street < 3 if view.board else not raises):
            return 0
        if not raises:
            pat = view.exchanged[view.seat] == 0
            if pat or rank < rules.bets:
                return rules.bet_size
            return (rules.bluff_size or rules.bet_size) * (self.random.random() < rules.bluffs)
        if rank < rules.raises / raises**2:
            return rules.reraise_size
        if rank < rules.calls * (0.25 / view.pot_odds) ** 1.5 / raises:
            return 0
        bluffs = raises == 1 and rules.bluff_raises and self.random.random() < rules.bluff_raises
        return rules.reraise_size if bluffs else None


ANY = 100  # a range that holds every hand at any table

# The bots' settings were chosen against these.
TUNING = {
    "tight-aggressive": Rules(),
    "always min-raise": Rules(
        opens=ANY,
        open_size=0.01,
        bluffs=1,
        bet_size=0.01,
        reraise_size=0.01,
        reraises=0.3,
        raises=0.2,
    ),
    "always half pot": Rules(opens=ANY, open_size=0.5, bluffs=1, bet_size=0.5),
    "traps": Rules(opens=0.3, limps=0.85, defends=0.6, reraises=0.02, traps=True, calls=0.5),
    "push-or-fold": Rules(short=1000, pushes=0.3, reraise_size=ALL_IN, bet_size=ALL_IN, bluffs=0),
    "always all-in": Rules(
        short=1000,
        pushes=ANY,
        calls_push=ANY,
        reraises=ANY,
        reraise_size=ALL_IN,
        bets=ANY,
        bet_size=ALL_IN,
        calls=ANY,
    ),
    "always calls": Rules(
        opens=0,
        limps=ANY,
        defends=ANY,
        reraises=0,
        bets=0,
        bluffs=0,
        calls=ANY,
        raises=0,
        short=0,
        calls_push=ANY,
    ),
}
# These were only ever measured.
HELD_OUT = {
    "small stabs": Rules(opens=0.8, open_size=0.5, defends=0.65, bluffs=0.7, bet_size=0.3),
    "overbets, re-shoves": Rules(bet_size=1.75, bluffs=0.25, reraises=0.15, reraise_size=ALL_IN),
    "loose-aggressive": Rules(
        opens=0.9, defends=0.7, reraises=0.22, bets=0.4, bluffs=0.45, calls=0.55, raises=0.15
    ),
    "rock": Rules(
        opens=0.3,
        defends=0.25,
        reraises=0.04,
        bets=0.18,
        bluffs=0,
        calls=0.25,
        raises=0.03,
        pushes=0.35,
        calls_push=0.2,
    ),
    "pot bets, stands pat": Rules(opens=0.7, open_size=1, bet_size=1, bluffs=0.35, stands_pat=0.25),
}
# Each is the tight-aggressive player with one trick.
TRICKS = {
    "bluffs 2.3, bets 2.1": Rules(bet_size=2.1, bluff_size=2.3, bluffs=0.6),
    "overbets for value": Rules(bets=0.15, bet_size=2.5, bluff_size=0.4, bluffs=0.4),
    "always bets the pot": Rules(bet_size=1, bluffs=1),
    "tiny bluffs": Rules(bluff_size=0.15, bluffs=1),
    "raises every bet": Rules(bluff_raises=1),
    "opens huge": Rules(opens=0.9, open_size=2.5),
    "always 3-bets": Rules(reraises=1, reraise_size=1.5),
}
