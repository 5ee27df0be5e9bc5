"""A state is one integer: the number of its talon, then the number of its piles' group."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from tapete.core.solitaire.moves import PILES, Line
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.solver.card_sets import bits, each_bit
from tapete.core.solitaire.solver.space import Cache, SearchSpace
from tapete.core.solitaire.solver.spanish.codes import encode, next_up, safe_to_send_up
from tapete.core.solitaire.solver.spanish.piles import Groups
from tapete.core.solitaire.solver.spanish.talon import Talon, TalonCosts

WIDEN_AFTER = 20_000  # a deal that takes more gets a queue for each count of cards up, too
HOPELESS = 3_000  # the cost of a talon that can't be cleared

WIDTH = 28
GROUP = (1 << WIDTH) - 1


@dataclass(slots=True)
class TalonState:
    """A talon that the search has met."""

    talon: Talon
    cards: int  # the set of them
    loose: int  # the set of those that could leave it with no effect on the rest
    cost: int
    hopeless: bool
    tries: int = 0
    taken: int | None = None  # the stages that follow, once they are known
    drawn: int | None = None


class SpanishSpace(SearchSpace[int]):
    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._costs = TalonCosts()
        self._groups = Groups()
        self._stages: list[TalonState] = []
        self._stage_numbers: dict[Talon, int] = {}

    def state(self, position: Position) -> int:
        talon = Talon(encode(position.waste), encode(position.stock[::-1]), position.turns_left)
        piles = tuple(sorted(map(encode, position.piles)))
        return self._stage(talon) << WIDTH | self._groups.number(piles, bits(b"".join(piles)))

    def won(self, state: int) -> bool:
        on_piles = self._groups.numbered[state & GROUP].cards
        return not (on_piles or self._stages[state >> WIDTH].cards)

    def plays(self, state: int) -> Iterator[int]:
        here, piles = state >> WIDTH, state & GROUP
        stage, groups = self._stages[here], self._groups
        if stage.hopeless:
            return
        _, on_piles, takes, tops, _ = groups.numbered[piles]
        wanted = next_up(stage.cards | on_piles)
        for bit in each_bit(tops & wanted):
            for lifted in groups.changed(piles, bit.bit_length() - 1):
                yield here << WIDTH | lifted
        for card in stage.talon.waste[-1:]:
            if wanted >> card & 1:
                yield self._taken(stage) << WIDTH | piles
            if takes >> card & 1:
                for placed in groups.changed(piles, card):
                    yield self._taken(stage) << WIDTH | placed

    def drawn(self, state: int) -> int | None:
        stage = self._stages[state >> WIDTH]
        drawn = self._drawn(stage) << WIDTH | state & GROUP
        return None if stage.hopeless or drawn == state else drawn

    def hopeless(self, state: int) -> bool:
        return self._stages[state >> WIDTH].hopeless

    def after_safe_move(self, state: int) -> int | None:
        stage, piles = self._stages[state >> WIDTH], state & GROUP
        _, on_piles, _, tops, _ = self._groups.numbered[piles]
        safe = safe_to_send_up(stage.cards | on_piles)
        if safe & tops:
            return state - piles | next(self._groups.lifted(piles, (safe & tops).bit_length() - 1))
        return self._taken(stage) << WIDTH | piles if safe & stage.loose else None

    def moves_to(self, position: Position, successor: int) -> Line:
        """The fewest moves between piles, and then the one that leaves their group."""
        ways: list[tuple[Line, Position]] = [((), position)]
        seen = {frozenset(position.piles)}
        for line, rearranged in ways:  # the list grows meanwhile
            for move in rearranged.legal_moves():
                reached = rearranged.after(move)
                if move[0] not in PILES or move[1] not in PILES:
                    if self.state(reached) == successor:
                        return *line, move
                elif (piles := frozenset(reached.piles)) not in seen:
                    seen.add(piles)
                    ways.append(((*line, move), reached))
        raise AssertionError("not a successor")

    def cost(self, state: int) -> int:
        return self._stages[state >> WIDTH].cost + self._groups.numbered[state & GROUP].cost

    def priority(self, state: int, met: int) -> tuple[Hashable, int]:
        stage = self._stages[state >> WIDTH]
        piles = self._groups.numbered[state & GROUP]
        down = (stage.cards | piles.cards).bit_count() if met > WIDEN_AFTER else 0
        stage.tries += 1  # the more often a talon is tried, the less another try promises
        queue = stage.talon.turns_left, len(stage.talon.stock), down
        return queue, stage.cost + stage.tries + piles.cost

    def caches(self) -> Iterable[Cache]:
        return self._stage_numbers, self._stages, *self._costs.caches, *self._groups.caches

    def _drawn(self, stage: TalonState) -> int:
        if stage.drawn is None:
            stage.drawn = self._stage(stage.talon.drawn(self.start.rules.draw))
        return stage.drawn

    def _taken(self, stage: TalonState) -> int:
        if stage.taken is None:
            stage.taken = self._stage(stage.talon.taken())
        return stage.taken

    def _stage(self, talon: Talon) -> int:
        number = self._stage_numbers.setdefault(talon, len(self._stages))
        if number == len(self._stages):
            appraisal = self._costs.of(talon)
            cost, cards = appraisal or (HOPELESS, bits(talon.waste + talon.stock))
            # Where cards come in twos or threes, taking one from the waste regroups the others.
            loose = 1 << talon.waste[-1] if talon.waste and self.start.rules.draw == 1 else 0
            self._stages.append(TalonState(talon, cards, loose, cost, hopeless=appraisal is None))
        return number
