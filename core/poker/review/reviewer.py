"""Lists the hands that a seat played, and grades its decisions."""

from tapete.core.engine import RESIGN
from tapete.core.poker.bots.history import HandHistory, split_hands
from tapete.core.poker.bots.reads import Reads
from tapete.core.poker.chips import is_unknown
from tapete.core.poker.events import Acted, ActionKind, Event, PotWon
from tapete.core.poker.ledger import CashMove
from tapete.core.poker.review import draw, holdem
from tapete.core.poker.review.luck import all_in_luck
from tapete.core.poker.view import ChipsView, PokerView
from tapete.core.review import (
    Decision,
    HandSummary,
    Playthrough,
    Progress,
    Review,
    Turn,
)

NO_DECISION = (RESIGN, *CashMove)


def review(playthrough: Playthrough[PokerView], progress: Progress) -> Review:
    """It never looks at the record, so no hidden card can change a grade."""
    seat, views = playthrough.seat, playthrough.views
    turns = {turn.step: turn for turn in playthrough.turns if turn.played not in NO_DECISION}
    reads, first_steps = Reads(), dict[int, int]()
    graded: list[Decision | None] = []
    last_steps: dict[int, int] = {}
    for step in range(len(views)):
        view = views[step]
        first_steps.setdefault(view.number, step)
        last_steps[view.number] = step
        if step in turns and (view.draw or isinstance(view, ChipsView)):
            graded.append(_grade(view, turns[step], reads))
        progress(step / len(views))
    decisions, ungraded = tuple(filter(None, graded)), graded.count(None)
    if not isinstance(view, ChipsView):
        return Review(unit="match", decisions=decisions, ungraded=ungraded)

    hands, stacks, luck, net = [], [], 0.0, 0.0
    for events in split_hands(view.events):
        hand = HandHistory(events)
        if hand.start.number in first_steps and seat in hand.start.order:
            step = first_steps[hand.start.number]
            stacks.append((step, hand.start.stacks[seat]))
            summary = _summary(seat, events, hand, step, last_steps[hand.start.number])
            net += summary.net if summary else 0
            if summary and _played(seat, events, hand):
                hands.append(summary)
                luck += all_in_luck(seat, events) / hand.big_blind
    if view.cash and view.result:
        stacks.append((len(views) - 1, view.result.score))
    elif view.awards:
        stacks.append((len(views) - 1, view.players[seat].stack))
    graph = [(step, chips / 10**view.decimals) for step, chips in stacks if not is_unknown(chips)]
    return Review(
        unit="big_blinds",
        decisions=decisions,
        ungraded=ungraded,
        graph=tuple(graph),
        luck=luck,
        hands=tuple(hands),
        net=net,
    )


def _summary(
    seat: int, events: list[Event], hand: HandHistory, step: int, last_step: int
) -> HandSummary | None:
    """None for a hand that is not over."""
    shares = [share for event in events if isinstance(event, PotWon) for share in event.shares]
    acts = [event for event in events if isinstance(event, Acted) and event.seat == seat]
    if not shares:
        return None
    ante = sum(act.paid for act in acts if act.action is ActionKind.ANTE)
    won = sum(chips for winner, chips in shares if winner == seat)
    return HandSummary(
        number=hand.start.number,
        step=step,
        last_step=last_step,
        pot=sum(chips for _, chips in shares) / hand.big_blind,
        net=(won - hand.paid[seat] - ante) / hand.big_blind,
        folded=any(act.action is ActionKind.FOLD for act in acts),
    )


def _played(seat: int, events: list[Event], hand: HandHistory) -> bool:
    """Whether it did more than post and fold."""
    acts = {event.action for event in events if isinstance(event, Acted) and event.seat == seat}
    return seat in hand.shown or bool(acts - {ActionKind.ANTE, ActionKind.BLIND, ActionKind.FOLD})


def _grade(view: PokerView, turn: Turn, reads: Reads) -> Decision | None:
    if view.variant == "holdem":
        return holdem.grade(view.as_a(ChipsView), turn)
    return draw.grade(view, turn, reads)
