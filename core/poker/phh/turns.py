"""One player's moves in a PHH hand, for the review."""

from collections.abc import Sequence

from tapete.core.poker.betting import RAISE
from tapete.core.poker.events import Acted, ActionKind
from tapete.core.poker.phh.history import PhhHand
from tapete.core.poker.view import ChipsView
from tapete.core.review import Turn

BETS = (["f"], ["cc"], ["cbr"])


def hand_turns(history: PhhHand, seat: int, views: Sequence[ChipsView]) -> list[Turn]:
    """A turn's `move` counts the file's actions from 1, the dealer's too, or a site's lines."""
    actions = [action.partition("#")[0].split() for action in history.actions]
    numbers = (
        history.site.lines[number - 1] if history.site else number
        for number, words in enumerate(actions, 1)
        if words[:1] == [f"p{seat + 1}"] and words[1:2] in BETS
    )
    turns = []
    for step, view in enumerate(views[:-1]):
        news = views[step + 1].events[len(view.events) :]
        act = next((one for one in news if isinstance(one, Acted) and one.seat == seat), None)
        # A file may leave out a check that was the only possible move.
        if act and (number := next(numbers, None)):
            raised = act.action in (ActionKind.BET, ActionKind.RAISE)
            turns.append(Turn(step, number, f"{RAISE} {act.total}" if raised else act.action.value))
    return turns
