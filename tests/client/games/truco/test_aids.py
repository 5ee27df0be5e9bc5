from random import Random

import pytest
from msgspec.structs import replace

from tapete.client.games.truco import guide
from tapete.client.games.truco.aids import TrucoAids, advice, advice_note
from tapete.client.games.truco.narrator import TrucoNarrator
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.scene import Seating
from tapete.client.spoken import spoken
from tapete.core.game import Game
from tapete.core.replay import Replay
from tapete.core.review import Alternative
from tapete.core.table import LocalTable
from tapete.core.truco.coach import Advice, Reason
from tests.core.truco.test_rules import truco

SEATING = Seating(guide.GUIDED_SEATS, (guide.PUPIL,))


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_pupil_chooses_every_lesson_happens(seed):
    game, random = guide.guided_match(), Random(seed)
    while lesson := guide.lesson_of(game.view(guide.PUPIL)):
        if guide.RIVAL in game.to_move:
            game.play(guide.RIVAL, guide.rivals_move(lesson, game.view(guide.RIVAL)))
        else:
            game.play(guide.PUPIL, random.choice(guide.step(game.view(guide.PUPIL)).moves))
    moves = ", ".join(game.record().moves)
    for exchange in ("0 truco, 1 quiero", "0 envido, 1 quiero", "0 truco, 1 no_quiero", "1 truco"):
        assert exchange in moves
    assert moves.endswith("1 1e, 0 mazo, 0 3b, 1 3o, 0 2c, 1 12e")
    assert game.view(0).scores in ((10, 1), (8, 2))


def test_a_player_with_no_keys_is_told_the_move_by_its_name():
    game, views = guide.guided_match(), []
    aids = TrucoAids(LocalTable(game, guide.GUIDED_SEATS), player=None)
    game.on_linger(lambda: views.append(game.view(guide.PUPIL)))
    while lesson := guide.lesson_of(view := game.view(guide.PUPIL)):
        views.append(view)
        if guide.RIVAL in game.to_move:
            game.play(guide.RIVAL, guide.rivals_move(lesson, game.view(guide.RIVAL)))
        else:
            game.play(guide.PUPIL, guide.step(view).moves[0])
    told = " ".join(str(aids.note(TrucoScene(view, SEATING)).brief) for view in views)
    assert "Press" not in told
    assert "Choose Truco" in told
    assert "changes every hand. Tap to go on." in told
    assert "Parda: nobody takes it" in told
    scene = TrucoScene(truco("7o 6o 5o 4c 11b 6c", flor=True).view(0), SEATING)
    assert str(advice(scene).brief).startswith("Choose Flor.")


def test_a_listener_is_told_how_to_hear_the_order_of_the_cards():
    game = guide.guided_match()
    game.play(guide.PUPIL, "3o")
    game.play(guide.RIVAL, "12b")
    aids = TrucoAids(LocalTable(game, guide.GUIDED_SEATS), player=None)
    narrator = TrucoNarrator(TrucoScene(game.view(guide.PUPIL), SEATING), aids=aids)
    assert narrator.turn == "The order is odd: a 3 beats a 12. Type order to hear it."
    [order] = map(spoken, narrator.topics["order"](""))
    assert "seven of coins; any 3; any 2; ace of coins, ace of cups; any 12;" in order


def test_the_coach_shows_no_move_as_better_than_the_one_that_it_advises():
    moves = Alternative("falta_envido", 0.453, 0.6), Alternative("envido", 0.456, 0.4)
    note = advice_note(Advice("falta_envido", next(iter(Reason)), {}, moves), "f")
    assert str(note.text).count("~45%") == 2


def test_a_review_starts_after_the_lessons():
    game = guide.guided_match()
    while game.view(guide.PUPIL).hand <= len(guide.LESSONS) + 2:
        game.play(game.to_move[0], "mazo")
    replay = Replay.of(game.record(), guide.PUPIL)
    decisions = replay.review(lambda share: None).decisions
    assert [replay.views[each.turn.step].hand for each in decisions] == [len(guide.LESSONS) + 2]


def test_a_match_saved_with_six_lessons_goes_on_with_the_coach():
    game = guide.guided_match()
    game = Game(replace(game.record(), deals=game.record().deals[:6]))
    while (view := game.view(guide.PUPIL)).hand <= 6:
        assert guide.step(view)
        game.play(game.to_move[0], "mazo")
    assert guide.step(view) is None
