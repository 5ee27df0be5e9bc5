from datetime import date

import pytest

from tapete.client.player import Player
from tapete.client.review.practice import Drill, Topic, costliest_topic, load_drills
from tapete.core.poker.review import grades
from tapete.core.truco.review.kinds import MistakeKind
from tapete.saves.history.practice import add_answer, copy_practice, load_answers
from tapete.saves.home import Home

OPENING = Topic("poker", "opening")


@pytest.fixture
def player():
    player = Player(Home.find())
    yield player
    player.close()


def test_the_topic_is_the_one_that_mends_most_of_what_was_lost():
    losses = [{grades.LIMP: 2, grades.LOOSE_PUSH: 3, grades.TOO_BIG: 9}, {grades.LOOSE_OPEN: 2}]
    assert costliest_topic("poker", losses) == OPENING
    assert costliest_topic("poker", [{grades.WRONG_CARDS: 1}]) is None
    losses = [{MistakeKind.PAID_TRUCO.value: 0.1, MistakeKind.WRONG_CARD.value: 0.05}]
    assert costliest_topic("truco", losses).title == "Paying for a truco"
    assert costliest_topic("solitaire", losses) is None


def test_only_a_first_try_counts_and_it_is_there_next_time(player):
    drill = load_drills(player)[OPENING]
    assert drill.score == ""
    first, second = drill.next_problem(), drill.next_problem()
    assert first.problem.record != second.problem.record
    first.answered(False)
    first.answered(True)
    second.answered(True)
    assert drill.score == "1 of 2 right"
    assert load_drills(player)[OPENING].answers == [False, True]
    assert 'answers = "ny"' in (player.home.path / "practice.toml").read_text()


def test_the_share_is_of_the_latest_answers(player):
    drill = Drill(player, OPENING, [False] * 10 + [True] * 15)
    graph = drill.progress()
    assert (drill.score, graph.caption) == ("15 of 20 right", "25 problems")
    assert (graph.series.values[0], graph.series.values[-1]) == (0, 0.75)
    assert "chart starts" in Drill(player, OPENING, [True]).progress().words


def test_merged_accounts_keep_the_days_of_both_in_order(tmp_path):
    source, target = Home(tmp_path / "a"), Home(tmp_path / "b")
    add_answer(source, date(2027, 1, 1), *OPENING, False)
    add_answer(target, date(2027, 1, 2), *OPENING, True)
    for _again in range(2):
        copy_practice(source, target)
        assert load_answers(target) == {OPENING: [False, True]}
