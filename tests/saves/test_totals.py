from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.core.game import Game
from tapete.core.registry import GAMES
from tapete.saves.history import cache, finish, totals
from tapete.saves.history import pages as history
from tapete.saves.history.archive import Archive, Order, Query
from tapete.saves.history.pages import add_result, newest_first, page_file
from tapete.saves.history.totals import Statistics, load_statistics
from tapete.saves.history.trend import MONTHS_KEPT, MOST_STRETCHES
from tapete.saves.home import Home
from tests.results import finish_game, result, write_history


@pytest.fixture
def here():
    return Home.find()


def counted(*results):
    statistics = Statistics()
    statistics.add(results)
    return statistics


def give_up(home, name):
    game = Game.new(name)
    game.play(0, "resign")
    finish_game(home, game)


def assert_a_recount_agrees(home):
    """Against the same count from nothing, and against one that shares no code with it."""
    statistics = load_statistics(home)
    assert statistics == Archive(home).report(Query(), Order()).statistics
    results = list(newest_first(home))[::-1]
    for game in GAMES:
        own, found = [entry for entry in results if entry.game == game], statistics[game]
        runs = [len([*run]) * (1 if won else -1) for won, run in groupby(e.won for e in own)]
        assert (found.played, found.won) == (len(own), sum(entry.won for entry in own))
        assert (found.streak, found.best_streak) == ([0, *runs][-1], max([0, *runs]))
        assert found.worst_streak == -min([0, *runs])
        assert +Counter(found.tallies) == sum((Counter(e.tallies) for e in own), Counter())
    return results


def test_only_wins_without_help_set_a_best_time_or_fewest_moves():
    found = counted(
        result(seconds=300, moves=70),
        result(seconds=200, moves=90),
        result(seconds=5, moves=5, won=False, score=3),
        result(seconds=9, moves=9, assisted=True, score=99),
    )["truco"]
    assert (found.best_times, found.fewest_moves) == ({"1v1-15": 200}, {"1v1-15": 70})
    assert (found.best_score, found.won, found.assisted) == (15, 3, 1)


def test_a_win_with_help_earns_nothing_and_a_loss_with_help_still_ends_a_streak():
    helped = result(assisted=True, opponent="hard")
    found = counted(result(), helped, result(), helped)["truco"]
    assert (found.won, found.streak, found.opponents.won) == (4, 4, {"hard": 2})
    assert (found.earned.won, found.earned.streak, found.earned.opponents.won) == (2, 2, {})
    assert found.trend.games == 2
    assert counted(result(), result(won=False, assisted=True))["truco"].earned.streak == -1


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=200), st.integers(1, 70))
@settings(max_examples=25)
def test_results_add_up_the_same_however_many_are_added_at_once(outcomes, batch):
    results = [
        result(won=won, assisted=helped, days_ago=600 - 3 * number, score=number, seconds=number)
        for number, (won, helped) in enumerate(outcomes)
    ]
    statistics = Statistics()
    for start in range(0, len(results), batch):
        statistics.add(results[start : start + batch])
    assert statistics == counted(*results)


def test_head_to_head_counts_each_person():
    people = counted(
        result("poker", False, beat=("ana",), lost_to=("bo",)),
        result("poker", True, beat=("ana", "bo")),
    )["poker"].people
    assert (people.played, people.won) == ({"ana": 2, "bo": 2}, {"ana": 2, "bo": 1})


def test_the_chart_and_the_calendar_take_bounded_room():
    found = counted(*(result(won=day < 500, days_ago=day) for day in reversed(range(1000))))[
        "truco"
    ]
    rates = found.trend.win_rates()
    assert len(rates) <= MOST_STRETCHES
    assert (rates[0], rates[-1], sum(found.trend.wins)) == (0, 1, 500)
    assert rates == sorted(rates)
    assert len(found.calendar.months) == MONTHS_KEPT
    widest = [found.trend.last_day - timedelta(days) for days in range(53 * 7)]
    assert {found.calendar.games_on(day) for day in widest} == {1}


def test_a_crowded_day_spills_into_no_other():
    today, yesterday = result(), result(days_ago=1)
    calendar = counted(*[yesterday] * 12, today)["truco"].calendar
    assert [calendar.games_on(entry.finished.date()) for entry in (yesterday, today)] == [9, 1]


def test_each_point_of_a_young_chart_is_the_last_ten_games():
    trend = counted(*(result(won=number < 10) for number in range(20)))["truco"].trend
    assert trend.win_rates() == [wins / 10 for wins in range(10, -1, -1)]


def test_stored_totals_spare_reading_any_page_but_the_last(here):
    write_history(here, (result(place=1, tallies={"hands": 3}) for _ in range(250)))
    first = load_statistics(here)
    with mock.patch.object(totals, "packed_page", wraps=totals.packed_page) as read:
        assert load_statistics(here) == first
    assert [call.args[1] for call in read.call_args_list] == [2]


def test_a_page_that_is_taken_away_leaves_the_totals(here):
    write_history(here, (result() for _ in range(150)))
    load_statistics(here)
    page_file(here, 0).unlink()
    assert load_statistics(here)["truco"].played == 50


def test_a_damaged_page_is_named_and_counts_again_once_mended(here):
    write_history(here, (result() for _ in range(150)))
    file = page_file(here, 0)
    text = file.read_text()
    file.write_text("results = [")
    statistics = load_statistics(here)
    assert (statistics["truco"].played, [bad.file for bad in statistics.damaged]) == (50, [file])
    file.write_text(text)
    assert load_statistics(here)["truco"].played == 150


class Crash(Exception):
    pass


STEPS = st.tuples(
    st.sampled_from(["win", "lose", "crash_before", "crash_after", "look", "delete", "restore"]),
    st.sampled_from(GAMES),
)


@settings(max_examples=25)
@given(st.lists(STEPS, min_size=5, max_size=14))
def test_the_statistics_equal_a_recount_after_any_mix_of_games_and_crashes(steps):
    with TemporaryDirectory() as folder, mock.patch.object(history, "PAGE_SIZE", 3):
        home, games, older = Home(Path(folder)), 0, b""
        file = home.path / cache.FOLDER / "totals"
        for step, game in steps:
            if step == "win":
                add_result(home, result(game, tallies={"hands": 2}))
            elif step == "lose":
                give_up(home, game)
            elif step.startswith("crash"):
                load_statistics(home)

                def crash(home, entry, after=step == "crash_after"):
                    if after:
                        add_result(home, entry)
                    raise Crash

                with mock.patch.object(finish, "add_result", crash), pytest.raises(Crash):
                    give_up(home, game)
                finish.recover(home)
            elif step == "look":
                load_statistics(home)
                older = older or (file.read_bytes() if file.exists() else b"")
            elif step == "delete":
                file.unlink(missing_ok=True)
            else:  # a slower window writes totals that are behind
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(older)
            games += step not in ("look", "delete", "restore")
        assert len(assert_a_recount_agrees(home)) == games


def test_the_statistics_equal_a_recount_after_two_windows_at_once(here, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 4)

    def window(game):
        for _ in range(12):
            give_up(here, game)
            load_statistics(here)

    with ThreadPoolExecutor(2) as windows:
        list(windows.map(window, ["truco", "snake"]))
    assert len(assert_a_recount_agrees(here)) == 24
