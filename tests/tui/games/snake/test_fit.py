from dataclasses import replace

import pytest

from tapete.client.setup import NewGame
from tapete.core.record import Seat
from tests.core.snake.steering import play_until, snake
from tests.fit import SIZES, UPRIGHT, WINDOWS, assert_fits
from tests.pilot import window
from tests.tui.games.snake.playing import beat


async def assert_all_fits(seen):
    table = getattr(seen.screen, "widget", None)
    if over := table and table.scene.over:
        await seen.until(lambda: table.has_class("-ended"))
    await assert_fits(seen)
    if over:
        maze = seen.screen.find_widget(table.maze)
        assert maze.visible_region.size == table.maze.maze_picture.size
        assert not maze.region.overlaps(table.ending_panel.region)


@pytest.mark.parametrize(("language", "size"), [*WINDOWS, ("es", UPRIGHT)])
async def test_the_form_and_the_table_fit(by_hand, language, size):
    alone = snake(seed="7", rising=True, goal=900)
    play_until(alone, lambda view: view.bonus)
    people = (Seat(), Seat(name="Maximiliano Ezequiel"), Seat(name="Ana"), Seat())
    async with window(alone, size=size, language=language) as seen:
        seen.screen.widget.scene = replace(seen.screen.scene, best=1200)
        for keys in ([], ["space"], ["g", "y"], ["ctrl+n"], ["tab"], ["tab"]):
            await seen.press(*keys)
            await assert_all_fits(seen)
        seen.app.start(NewGame(snake(snakes=4, rounds=2, speed=2), people))
        await assert_fits(seen)
        await seen.press("space")
        await assert_fits(seen)
        for reached in (lambda view: view.round_over, lambda view: view.outcome):
            while not reached(beat(seen)):
                for seat in (1, 2, 3):  # They run off the top edge.
                    seen.screen.table.play(seat, "0 up")
            await assert_all_fits(seen)


@pytest.mark.parametrize("size", [(44, 36), UPRIGHT])
async def test_on_a_phone_the_countdown_covers_neither_the_pad_nor_the_maze(by_hand, size):
    async with window(snake(snakes=2), (Seat(), Seat(bot="easy")), size=size) as seen:
        await seen.press("space")
        await seen.sees("Get ready")
        await seen.settle()
        table = seen.screen.widget
        panel, pad = table.query_one("StoppagePanel"), table.query_one("SteeringPad")
        assert pad.region
        assert not panel.region.overlaps(pad.region)
        assert not panel.region.overlaps(table.maze.region)


@pytest.mark.parametrize("size", SIZES[:2])
async def test_the_first_frame_already_has_the_maze_and_its_words_in_place(size, monkeypatch):
    async with window(size=size) as seen:
        driver, frames = seen.app._driver, []

        def write(data):
            driver.written.append(data)
            frames.append(driver.read().display)

        monkeypatch.setattr(driver, "write", write)
        seen.app.start(NewGame(snake(), (Seat(),)))
        await seen.sees("Press an arrow")
        await seen.settle()
        table = seen.lines[1:-1]
    assert all(frame[1:-1] == table for frame in frames if "Press an arrow" in "".join(frame))
