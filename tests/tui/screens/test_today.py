from datetime import date, timedelta

from tapete.client.club.time_zone import use_time_zone
from tapete.client.games.registry import DAILIES
from tapete.client.i18n import _
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history.daily import DailyLog, DailyResult, add_try, day_of
from tapete.saves.home import Home
from tapete.tui import app
from tests.fit import assert_fits, every_window
from tests.pilot import window


def keep_up(days):
    for days_ago in days:
        for game in DAILIES:
            day = date.today() - timedelta(days_ago)
            result = DailyResult(day=day, game=game, done=True, on_time=True, score=120)
            add_try(Home.find(), result)


async def test_solving_the_problem_ticks_it_and_lengthens_the_streak():
    keep_up([1, 2])
    async with window() as seen:
        await seen.sees("2 days in a row")
        await seen.press("5")
        await seen.until(lambda: "Find the best move" in seen.text, seconds=120)
        await seen.press(seen.screen.widget.scene.moves[seen.screen.problem.answer])
        await seen.sees("Right!")
        await seen.press("enter")
        await seen.sees("Truco problem ✓")
        await seen.sees("3 days in a row")
        await seen.press("y", "c")
        line = f"Tapete {date.today()}: Truco problem 1 try, Solitaire -, Maze -"
        assert seen.app.clipboard == line


async def test_a_daily_is_resumed_and_one_given_up_gets_no_tick():
    async with window() as seen:
        for _visit in range(2):
            await seen.press("6")
            await seen.until(lambda: "Give up" in seen.text, seconds=120)
            await seen.press("escape")
        assert len(load_unfinished(Home.find()).saves) == 1
        await seen.press("6", "g", "y")
        await seen.until(lambda: DailyLog(Home.find()).results(date.today()))
        await seen.press("escape", "y")
        await seen.sees("tried")
        assert "✓" not in seen.text


async def test_a_past_day_can_be_opened_and_tomorrow_cannot():
    async with window() as seen:
        await seen.press("y", "right", "left", "down", "down", "enter")
        await seen.until(lambda: load_unfinished(Home.find()).saves)
    [save] = load_unfinished(Home.find()).saves
    assert day_of(save.record) == date.today() - timedelta(1)


async def test_a_small_window_closes_the_calendar_and_keeps_a_copied_line_in_sight():
    keep_up([0])
    async with window(size=(44, 20)) as seen:
        await seen.press("y")
        await seen.sees("Maze 120 points")
        assert seen.lines[seen.find("Tapete 2")[1] - 1].startswith("╰")
        await seen.press("c")
        await seen.sees("Copied")
        assert "Maze 120 points" in seen.text


async def test_the_menu_and_the_calendar_move_on_at_midnight(monkeypatch):
    monkeypatch.setattr(app, "DAY_CHECK_SECONDS", 0.02)
    try:
        use_time_zone("Pacific/Pago_Pago")  # 25 hours behind Kiritimati
        keep_up([0])
        async with window() as seen:
            await seen.sees("Maze ✓")
            use_time_zone("Pacific/Kiritimati")
            await seen.until(lambda: "Maze ✓" not in seen.text)
            use_time_zone("Pacific/Pago_Pago")
            await seen.press("y")
            await seen.sees("Maze 120 points")
            use_time_zone("Pacific/Kiritimati")
            await seen.until(lambda: "120 points" not in seen.text)
    finally:
        use_time_zone("")


@every_window
async def test_today_fits(language, size):
    keep_up(range(12))
    async with window(size=size, language=language) as seen:
        await seen.sees("12")
        await assert_fits(seen)
        await seen.press("y")
        await assert_fits(seen)
        weekdays = " ".join(f"{name:>3}" for name in _("Mo Tu We Th Fr Sa Su").split())
        assert weekdays in seen.text
