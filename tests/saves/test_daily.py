import errno
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from tapete.core.daily import daily_name
from tapete.core.game import Game
from tapete.core.solitaire.daily import daily_deal
from tapete.saves import stored
from tapete.saves.club.leaderboard import Tally, count_figures
from tapete.saves.games.unfinished import load_unfinished, now
from tapete.saves.history.daily import DailyLog, DailyResult, add_try
from tapete.saves.history.finish import finish
from tapete.saves.home import Home
from tests.results import result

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
    assert DailyLog(Home(home)).results(DAY) == {
        "snake": attempt(game="snake", tries=2, score=80, first_score=0)
    }


def test_a_conflict_copy_is_merged_and_a_damaged_month_is_kept(home):
    add_try(Home(home), attempt())
    month = home / "daily/2027-03.toml"
    month.rename(month.with_name("2027-03 (conflicted copy).toml"))
    month.write_text("results = [")
    add_try(Home(home), attempt(game="snake"))
    assert DailyLog(Home(home)).results(DAY).keys() == {"truco", "snake"}
    assert (home / "set-aside/daily/2027-03.toml").read_text() == "results = ["


def test_the_stored_sample_opens(home):
    log = DailyLog(Home(shutil.copytree(SAMPLES, home)))
    assert log.results(date(2026, 12, 24))["snake"].score == 120
    assert log.streak(date(2026, 12, 25)) == 2


def finish_daily(home, game, day, days_early=0, **outcome):
    name = daily_name(day)
    maze = Game.new("snake", name, {"maze": name}).record()
    entry = result(game, finished=now() - timedelta(days_early), **outcome)
    with home.lock():
        finish(
            home, Path("save.toml"), maze if game == "snake" else daily_deal(day).record(), entry
        )


def todays_board(home):
    return count_figures(home).tallies[date.today().isoformat()]


def test_a_tick_that_the_disk_refused_is_written_from_the_journal(home, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(stored, "write_toml", full)
        with pytest.raises(OSError, match="No space"):
            finish_daily(Home(home), "solitaire", date.today())
    assert DailyLog(Home(home)).streak(date.today()) == 0
    load_unfinished(Home(home))
    log = DailyLog(Home(home))
    assert (log.streak(date.today()), log.results(date.today())["solitaire"].tries) == (1, 1)


def test_a_daily_won_early_can_still_be_won_on_its_day_but_not_for_the_board(home):
    finish_daily(Home(home), "solitaire", date.today(), days_early=1)
    assert DailyLog(Home(home)).streak(date.today()) == 0
    finish_daily(Home(home), "solitaire", date.today())
    assert DailyLog(Home(home)).streak(date.today()) == 1
    assert todays_board(Home(home))["solitaire"].won == 0


@pytest.mark.parametrize("first", [{"won": False}, {"assisted": True}])
def test_todays_board_takes_the_first_go_alone(home, first):
    finish_daily(Home(home), "solitaire", date.today(), score=0, **first)
    finish_daily(Home(home), "solitaire", date.today(), seconds=9)
    for score in (30, 80):
        finish_daily(Home(home), "snake", date.today(), score=score)
    assert todays_board(Home(home)) == {"solitaire": Tally(1, 0, 0, 0), "snake": Tally(1, 1, 30, 0)}
