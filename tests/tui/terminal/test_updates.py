"""Cells that are sent past the compositor must leave the picture that it would have drawn."""

import sys

import pytest

from tapete.core.game import Game
from tapete.tui.games.snake.maze_widget import MazeWidget
from tapete.tui.terminal.updates import place_in_plain_sight
from tests.pilot import window
from tests.terminal import ESC, TAPETE, Terminal

WITH_TEXTUALS_COMPOSITOR = """
from tapete.cli import main
from tapete.tui.screens import page
page.render_sparsely = lambda screen: None
main()
"""
STEPS = [("", "Your turn"), ("1", "Your answer?"), ("?", "How to play"), (ESC, "Your answer?")]


def picture(terminal):
    """A blank's ink can't be seen."""
    return [
        [(cell.data, cell.bg, cell.reverse, cell.data != " " and cell.fg) for cell in row]
        for row in terminal.cells
    ]


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}, {"LC_ALL": "C"}])
def test_a_screen_drawn_in_patches_is_the_one_that_textual_draws(tmp_path, env):
    def truco(name, *program):
        (tmp_path / name).mkdir()
        (tmp_path / name / "settings.toml").write_text('pace = "instant"')
        home = {"TAPETE_HOME": str(tmp_path / name)}
        return Terminal(*program, "play", "truco", "--seed", "7", env=env | home)

    with (
        truco("ours", TAPETE) as ours,
        truco("textuals", sys.executable, "-c", WITH_TEXTUALS_COMPOSITOR) as textuals,
    ):
        for keys, words in STEPS:
            for terminal in (ours, textuals):
                terminal.send(keys)
                terminal.sees(words)
            ours.until(lambda: picture(ours) == picture(textuals))


async def test_a_maze_under_a_notice_or_a_dialog_is_left_to_the_compositor():
    async with window(Game.new("snake", "7")) as app:
        maze, title = app.screen.query_one(MazeWidget), app.screen.title_bar
        assert place_in_plain_sight(maze)
        app.app.notify("Look here", timeout=60)
        await app.sees("Look here")
        assert not place_in_plain_sight(maze)
        assert place_in_plain_sight(title)
        await app.press("g")
        await app.sees("Give up?")
        assert not place_in_plain_sight(title)
