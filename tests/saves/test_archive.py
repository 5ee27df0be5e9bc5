from datetime import timedelta

import pytest

from tapete.saves.games.unfinished import now
from tapete.saves.history.archive import Archive, Order, Query, summary
from tapete.saves.history.pages import page_file
from tapete.saves.home import Home
from tests.results import result, write_history

RESULTS = [
    result(id="a", days_ago=40, opponent="easy", score=9, won=False),
    result(id="b", days_ago=7, opponent="hard", score=30, variant="1v1-30"),
    result("snake", id="c", days_ago=6, score=200, assisted=True, won=False),
    result(id="d", opponent="hard", score=9),
]


def ids(query=Query(), order=Order()):  # noqa: B008 (both are frozen)
    write_history(Home.find(), RESULTS)
    return "".join(entry.id for entry in Archive(Home.find()).report(query, order).results)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        (Query(), "dcba"),
        (Query(game="snake"), "c"),
        (Query(since=now().date() - timedelta(days=6)), "dc"),
        (Query(variant="1v1-30"), "b"),
        (Query(opponent="hard"), "db"),
        (Query(assisted=False), "dba"),
        (Query(assisted=True, opponent="hard"), ""),
    ],
)
def test_each_filter_lets_its_own_games_through(query, found):
    assert ids(query) == found


def test_ties_in_a_sort_keep_the_order_of_play():
    assert ids(order=Order("score", descending=False)) == "adbc"
    assert ids(order=Order("score", descending=True)) == "cbda"


def test_results_come_back_whole_from_any_page():
    results = [result(score=n * 37 % 250, tallies={"hands": n}) for n in range(250)]
    write_history(Home.find(), results)
    report = Archive(Home.find()).report(Query(), Order("score", descending=False))
    assert list(report.results) == sorted(results, key=lambda entry: entry.score)


def test_a_damaged_page_is_named_and_hides_no_other():
    home = Home.find()
    write_history(home, (result() for _ in range(110)))
    page_file(home, 0).write_text("?")
    report = Archive(home).report(Query(), Order())
    assert (len(report.results), len(report.statistics.damaged)) == (10, 1)


def test_a_summary_has_every_total_but_only_the_newest_results():
    results = [result() for _ in range(210)]
    write_history(Home.find(), results)
    report = summary(Home.find())
    assert report.statistics["truco"].played == 210
    assert list(report.results) == results[::-1][:50]
