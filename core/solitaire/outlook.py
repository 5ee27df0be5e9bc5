"""What anyone can tell by looking: that a game is plainly lost, or plainly won.

Both read the stock, so they are fair only once every card in it has been seen.
"""

from collections import deque
from collections.abc import Iterator

from tapete.core.solitaire.position import FOUNDATION, WASTE, Position

Line = tuple[str, ...]


def is_progress(move: str) -> bool:
    """Whether a card's move is one of those that can never be played backwards."""
    return move[0] == WASTE or move[1] == FOUNDATION


def rearrangements(start: Position) -> Iterator[tuple[Line, Position]]:
    """Every position that moves between work piles can reach, with the way there; nearest first."""
    queue: deque[tuple[Line, Position]] = deque([((), start)])
    seen = {frozenset(start.piles)}
    while queue:
        line, position = queue.popleft()
        yield line, position
        for move in position.card_moves():
            if not is_progress(move):
                reached = position.after(move)
                if (piles := frozenset(reached.piles)) not in seen:
                    seen.add(piles)
                    queue.append(((*line, move), reached))


def draws(position: Position) -> Iterator[tuple[Line, Position]]:
    """Every position that drawing and turning can reach, with the way there; nearest first."""
    line: Line = ()
    seen = set()
    while (state := (len(position.stock), position.turns_left)) not in seen:
        seen.add(state)
        yield line, position
        if move := position.stock_move():
            line, position = (*line, move), position.after(move)


def is_stuck(position: Position) -> bool:
    """Whether only back-and-forth moves are left: no card can ever go up or leave the waste."""
    wastes = [drawn.waste for _, drawn in draws(position)]
    return not position.won and not any(
        is_progress(move)
        for _, rearranged in rearrangements(position)
        for waste in wastes
        for move in rearranged._replace(waste=waste).card_moves()
    )


def plain_finish(position: Position) -> Line:
    """The moves that win by just drawing and sending cards up; none if it takes more than that."""
    finish: Line = ()
    while not position.won:
        line = _next_card_up(position)
        if not line:
            return ()
        finish += line
        for move in line:
            position = position.after(move)
    return finish


def _next_card_up(position: Position) -> Line:
    for line, drawn in draws(position):
        for move in drawn.card_moves():
            if move[1] == FOUNDATION:
                return (*line, move)
    return ()
