"""The screens that all games share, at the three sizes. Each game has its own tour."""

import shutil

import pytest

from tapete.core.game import Game
from tapete.tui.widgets.text import Text
from tests.fit import assert_fits, every_window
from tests.pilot import window
from tests.proof.folder_contents import FOLDER


@every_window
async def test_a_full_menu_and_the_settings_fit(home, language, size):
    shutil.copytree(FOLDER / "saves", home / "saves")
    async with window(size=size, language=language) as seen:
        seen.app.player.remote = True  # a test's folder has a longer path than a player's
        await seen.sees("1/")
        for keys in ([], ["d"], ["escape", "question_mark"], ["escape", "o"]):
            await seen.press(*keys)
            await assert_fits(seen)
        for _row in seen.screen.form.rows:
            await seen.press("down")
            await assert_fits(seen)
        for keys in (["down", "enter"], ["escape", "up", "up", "enter"], ["left"], ["enter"]):
            await seen.press(*keys)
            await assert_fits(seen)


async def test_the_check_notices_words_that_are_cut_off():
    async with window() as seen:
        seen.screen.query_one("#blurb", Text).text = "too long " * 20
        with pytest.raises(pytest.fail.Exception, match="not all shown"):
            await assert_fits(seen)


async def test_a_window_that_is_too_small_says_so_and_takes_no_key():
    async with window(Game.new("solitaire", "7"), size=(43, 20)) as seen:
        await seen.sees("Make it at least 44x20")
        await seen.press("space")
        await seen.resize(44, 20)
        assert "Make it" not in seen.text
        assert seen.screen.widget.scene.view.events == ()


@pytest.mark.parametrize(
    ("game", "keys"), [(None, ["v"]), (None, ["o", "space"]), ("solitaire", [])]
)
async def test_a_window_dragged_down_to_nothing_and_back_keeps_its_screen(game, keys):
    async with window(game and Game.new(game, "7")) as seen:
        await seen.press(*keys)
        screen = seen.screen
        for width in [*range(30, 12, -3), *range(12, 0, -1)]:
            await seen.resize(width, 24)
        await seen.resize(80, 24)
        assert seen.screen is screen
        assert "Make it" not in seen.text
