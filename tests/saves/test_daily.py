import shutil
from datetime import date, timedelta
from pathlib import Path

from tapete.saves.history.daily import DailyLog, DailyResult, add_try
from tapete.saves.home import Home

DAY = date(2027, 3, 1)
SAMPLES = Path(__file__).parents[1] / "fixtures/learning"


def attempt(days_ago=0, game="truco", done=True, **fields):
    usual = {"on_time": done}
    return DailyResult(day=DAY - timedelta(days_ago), game=game, done=done, **usual | fields)


def test_a_streak_crosses_a_month_and_waits_for_today(home):
    for days_ago in (1, 2, 3, 5):
        add_try(Home(home), attempt(days_ago))
    assert DailyLog(Home(home)).streak(DAY) == 3
    add_try(Home(home), attempt())
    assert DailyLog(Home(home)).streak(DAY) == 4
    assert DailyLog(Home(home)).streak(DAY + timedelta(2)) == 0


def test_a_day_made_up_later_gets_its_tick_but_mends_no_streak(home):
    for late in (attempt(0), attempt(1, on_time=False), attempt(2)):
        add_try(Home(home), late)
    log = DailyLog(Home(home))
    assert log.results(DAY - timedelta(1))["truco"].done
    assert log.streak(DAY) == 1


def test_tries_are_counted_until_it_is_done_and_then_only_the_score_rises(home):
    for done, score in ((False, 0), (True, 30), (True, 80), (False, 0)):
        add_try(Home(home), attempt(game="snake", done=done, score=score))
    assert DailyLog(Home(home)).results(DAY) == {"snake": attempt(game="snake", tries=2, score=80)}


def test_a_conflict_copy_is_merged_and_a_damaged_month_is_kept(home):
    add_try(Home(home), attempt())
    month = home / "daily/2027-03.toml"
    month.rename(month.with_name("2027-03 (conflicted copy).toml"))
    month.write_text("results = [")
    add_try(Home(home), attempt(game="snake"))
    assert DailyLog(Home(home)).results(DAY).keys() == {"truco", "snake"}
    assert [file.read_text() for file in home.glob("daily/*.damaged")] == ["results = ["]


def test_the_stored_sample_opens(home):
    log = DailyLog(Home(shutil.copytree(SAMPLES, home)))
    assert log.results(date(2026, 12, 24))["snake"].score == 120
    assert log.streak(date(2026, 12, 25)) == 2
