from pathlib import Path

from tapete.core.review import Alternative, Decision, Grade, Review, Turn
from tapete.saves.history.reviews import Blunder, load_reviews, mark_solved, save_review
from tapete.saves.home import Home
from tests.results import result

CHOICES = (Alternative("quiero", 0.6), Alternative("no_quiero", 0.4))


def review(*graded):
    decisions = tuple(
        Decision(
            turn=Turn(move, move, "no_quiero"),
            best="quiero",
            loss=loss,
            grade=grade,
            kind="declining",
            alternatives=CHOICES,
        )
        for move, (grade, loss) in enumerate(graded, 1)
    )
    return Review(unit="match", decisions=decisions, exhaustive=True)


def test_a_summary_adds_the_losses_and_keeps_the_blunders_until_solved(home):
    entry, found = result(), review((Grade.GOOD, 0.01), (Grade.BLUNDER, 0.2), (Grade.MISTAKE, 0.05))
    save_review(Home(home), entry, found)
    [summary] = load_reviews(Home(home))
    assert (summary.decisions, summary.loss, summary.kinds) == (3, 0.26, {"declining": 0.25})
    assert summary.blunders == (Blunder(2, "quiero", {"quiero": 0.6, "no_quiero": 0.4}),)
    mark_solved(Home(home), entry.id, 2)
    save_review(Home(home), entry, found)
    assert [blunder.solved for blunder in load_reviews(Home(home))[0].blunders] == [True]


def test_a_shared_game_leaves_no_problem(home):
    save_review(Home(home), result(shared=True), review((Grade.BLUNDER, 0.2)))
    assert load_reviews(Home(home))[0].blunders == ()


def test_the_stored_sample_opens():
    [summary] = load_reviews(Home(Path(__file__).parents[1] / "fixtures/learning"))
    assert summary.blunders[0].values == {"quiero": 0.62, "no_quiero": 0.47}
