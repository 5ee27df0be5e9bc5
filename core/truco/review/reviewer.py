"""The review of a match: every choice of one seat, its chance over time, and its luck."""

from tapete.core.cards import SPANISH
from tapete.core.record import Record
from tapete.core.review import Decision, Grade, Playthrough, Progress, Review, Turn
from tapete.core.truco.bots.talk import move_asked_for
from tapete.core.truco.cards import HAND_SIZE
from tapete.core.truco.guided import SCRIPTED_HANDS, is_guided
from tapete.core.truco.review.kinds import kind_of_mistake
from tapete.core.truco.review.reasons import Reasons
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.strategy.translate import CODES
from tapete.core.truco.values.duel import worth_of_duel_deal
from tapete.core.truco.values.judgement import Judgement, grade_of
from tapete.core.truco.values.match_chance import MatchChance
from tapete.core.truco.values.teams import worth_of_team_deal
from tapete.core.truco.view import TrucoView


def review(game: Playthrough[TrucoView], progress: Progress) -> Review:
    turns = {turn.step: turn for turn in game.turns}
    decisions: list[Decision] = []
    graph: dict[int, float] = {}
    luck, opening = 0.0, None
    # In a lesson the guide chose the cards and the moves, so neither is luck or a mistake.
    scripted = SCRIPTED_HANDS if game.record and is_guided(game.record) else 0
    for step, view in enumerate(game.views):
        progress(step / len(game.views))
        if opening is None:
            opening = view
            graph[step] = MatchChance(view).before()
        if view.outcome:
            graph[step] = float(view.outcome.winner == view.team)
        elif view.hand_over:
            graph[step] = MatchChance(view).with_points()
        if view.hand_over:
            luck += _luck_of_the_deal(opening, game.record) if view.hand > scripted else 0
            opening = None
        if view.hand <= scripted:
            continue
        if (turn := turns.get(step)) and turn.played in view.legal and not view.consultation:
            judgement = Judgement(view, move_asked_for(view))
            decisions.append(_decision(judgement, turn))
            graph[step] = judgement.values[judgement.best]
    return Review(
        unit="match",
        decisions=tuple(decisions),
        graph=tuple(graph.items()),
        luck=luck,
        exhaustive=True,
    )


def _decision(judgement: Judgement, turn: Turn) -> Decision:
    played = judgement.action(turn.played)
    grade = grade_of(judgement.loss(played))
    return Decision(
        turn=turn,
        best=judgement.seen.moves[judgement.best],
        loss=judgement.loss(played),
        grade=grade,
        error=judgement.error(played),
        kind="" if grade is Grade.GOOD else kind_of_mistake(judgement, played).value,
        alternatives=judgement.alternatives,
        reasons=Reasons(judgement).about(played),
    )


def _luck_of_the_deal(view: TrucoView, record: Record | None) -> float:
    """What a deal's cards were worth in sound play. With no record, only one seat's count."""
    if view.seat not in view.playing:
        return 0.0
    dealt = None
    if record:
        deck = [CODES[card] for card in SPANISH.read(record.deals[view.hand - 1])]
        dealt = tuple(tuple(deck[HAND_SIZE * seat :][:HAND_SIZE]) for seat in view.playing)
    worth = worth_of_duel_deal if len(view.playing) == 2 else worth_of_team_deal
    return worth(SeenHand(view), dealt) - MatchChance(view).before()
