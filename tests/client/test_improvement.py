from datetime import UTC, datetime

from tapete.client.statistics.improvement import review_figures
from tapete.saves.history.reviews import ReviewSummary


def test_a_handful_of_decisions_gives_no_average():
    about = {"id": "0" * 8, "game": "poker", "finished": datetime.now(UTC), "unit": "big_blinds"}
    review = ReviewSummary(**about, decisions=10, loss=0)
    [remark] = review_figures([review])
    assert remark.words.startswith("Decisions graded: 10.")
    assert review_figures([review] * 2)[0].title == "Loss per decision: 0.00 BB"
