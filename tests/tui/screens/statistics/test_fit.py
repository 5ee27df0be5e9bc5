from tapete.cli import main
from tapete.saves.home import Home
from tapete.tui.screens.statistics.screen import PAGES, StatisticsScreen
from tests.fit import assert_fits, every_window
from tests.pilot import window
from tests.tui.screens.statistics.histories import write_full_history


async def loaded(seen):
    await seen.app.workers.wait_for_complete()
    await seen.pilot.pause()


@every_window
async def test_every_page_fits(language, size):
    write_full_history(Home.find(), 40)
    async with window(size=size, language=language) as seen:
        await seen.app.push_screen(StatisticsScreen())
        for _page in PAGES:
            await loaded(seen)
            await assert_fits(seen)
            await seen.press("end")
            await assert_fits(seen)
            await seen.press("left")
        await seen.press("left", "o", "down", "enter", "a", "down", "enter", "p")
        await assert_fits(seen)
        await seen.press("down", "down", "down", "enter")
        await loaded(seen)
        await assert_fits(seen)


def test_the_commands_table_fits(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    write_full_history(Home.find(), 40)
    assert main(["stats"]) == 0
    table = capsys.readouterr().out
    assert len(table.splitlines()) == 11, "a heading, a rule and nine figures, none folded"
    assert "…" not in table


@every_window
async def test_the_ladders_fit(language, size):
    write_full_history(Home.find(), 40)
    async with window(size=size, language=language) as seen:
        await seen.press("v")
        for _game in range(2):
            await loaded(seen)
            for _rival in range(8):
                await assert_fits(seen)
                await seen.press("up")
            await seen.press("right")
