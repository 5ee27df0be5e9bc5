"""The menu, the forms, and what all games' screens share."""

import asyncio

import pytest

from tapete.client.pacing import PACES
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history import pages as history
from tapete.saves.home import Home
from tapete.tui.screens.game import GameScreen
from tapete.tui.screens.menu.screen import Menu
from tapete.tui.widgets.title_bar import TitleBar
from tests.games import played
from tests.pilot import window


def saves():
    return load_unfinished(Home.find()).saves


def results():
    return [entry.won for entry in history.newest_first(Home.find())]


async def seated(table):
    await table.until(lambda: isinstance(table.screen, GameScreen) and table.screen.is_mounted)


async def test_the_menu_names_everything():
    async with window() as menu:
        for name in ("Truco", "Poker", "Solitaire", "Snake", "Statistics", "Settings"):
            assert name in menu.text


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_has_rules_can_be_left_resumed_and_given_up(game):
    async with window(Game.new(game, "7")) as table:
        await table.press("question_mark")
        await table.sees("How to play")
        await table.press("escape", "escape")
        await table.sees("just now")
        assert results() == []
        await table.press("enter")
        await seated(table)
        await table.press("g", "n")
        assert table.screen.widget.scene.view.result is None
        await table.press("g", "y")
        await table.until(lambda: results() == [False])
        assert saves() == ()


async def test_a_form_remembers_its_choices():
    async with window() as menu:
        await menu.press("1")
        await menu.sees("Normal")
        await menu.press("down", "left", "enter")
        await seated(menu)
    async with window() as menu:
        await menu.press("1")
        await menu.sees("Easy")


async def test_deleting_a_begun_game_asks_and_counts_a_loss():
    async with window(played("solitaire", (), "sw")) as menu:
        await menu.press("escape")
        await menu.sees("just now")
        await menu.press("d")
        await menu.sees("It counts as a loss")
        await menu.press("y")
        await menu.until(lambda: "Continue" not in menu.text)
        assert results() == [False]


async def test_a_new_game_replaces_one_that_was_never_touched():
    async with window(Game.new("truco", "7")) as table:
        first = table.screen
        await table.press("ctrl+n", "enter")
        await table.until(lambda: table.screen is not first)
        await seated(table)
        await table.until(lambda: [s.record.seed != "7" for s in saves()] == [True])
        assert results() == []


async def test_the_older_window_says_that_its_game_was_taken_and_can_take_it_back():
    async with window(played("solitaire", (), "sw")) as older:
        await older.until(saves)
        async with window() as newer:
            await newer.press("enter")
            await seated(newer)
            await newer.press("space")
        await older.sees("opened in another window")
        await older.press("t")
        await seated(older)
        assert len(older.screen.widget.scene.view.events) == 2


@pytest.mark.parametrize("name", ["broken", "[@click=app.quit]x[b", "\x1b[2Jevil"])
async def test_a_damaged_save_is_named_as_plain_text(home, name):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / f"{name}.toml").write_text('format = 2\ngame = "truco"')
    (home / "saves" / "typed.toml").write_text('game = "truco"\nmoves = ["0 envido"]')
    async with window() as menu:
        await menu.sees(name.replace("\x1b", "?"))
        await menu.press("down", "enter")
        await menu.sees("left as it is")
        assert "newer" in menu.text
        await menu.press("escape", "up", "enter")
        await seated(menu)


async def test_a_long_list_of_saves_scrolls(home):
    (home / "saves").mkdir(parents=True)
    for number in range(12):
        (home / "saves" / f"{number}.toml").write_text('game = "truco"')
    async with window() as menu:
        await menu.sees("1/12")
        await menu.press(*["down"] * 11)
        await menu.sees("12/12")
        await menu.press("down", "enter")
        await menu.sees("New game")


async def test_a_bot_waits_to_be_read_and_a_key_moves_it_on(monkeypatch):
    monkeypatch.setitem(PACES, "slow", 1e6)
    async with window(played("truco", "1e 7e 4c 3c 2c 5o"), pace="slow") as table:
        await table.press("1")
        await table.sees("Continue")
        shown = table.screen.widget.scene.view
        await table.press("enter")
        assert len(table.screen.widget.scene.view.events) > len(shown.events)


async def test_the_players_name_goes_into_their_seat():
    async with window(Game.new("truco", "7"), name="Ñata") as table:
        await table.until(saves)
        assert [seat.name for seat in saves()[0].record.seats] == ["Ñata", None]


async def test_escape_on_the_menu_stays_there():
    async with window() as menu:
        await menu.press("escape")
        assert isinstance(menu.screen, Menu)


async def test_a_game_that_ends_while_the_app_is_closing_is_no_crash():
    async def close_as_it_ends():
        seen.app.exit()
        seen.screen.table.play(0, RESIGN)

    async with window(Game.new("truco", "7"), (Seat(), Seat(bot="easy"))) as seen:
        worker = seen.app.run_worker(close_as_it_ends())
        await seen.until(lambda: worker.is_finished)
    assert seen.app.fault is None


async def test_a_screens_workers_stop_before_its_widgets_go():
    async def use_a_widget_for_ever(screen):
        while screen.query_one(TitleBar):
            await asyncio.sleep(0)

    async with window() as seen:
        await seen.press("o")
        worker = seen.screen.run_worker(use_a_widget_for_ever(seen.screen))
        await seen.press("escape")
        await seen.until(lambda: worker.is_finished)
    assert (worker.is_cancelled, seen.app.fault) == (True, None)


async def test_space_in_a_dialog_that_has_lost_the_focus_gives_it_back_and_then_answers():
    async with window() as seen:
        seen.app.explain("Title", Refusal("a reason"))
        await seen.sees("A reason")
        seen.screen.set_focus(None)
        await seen.press("space")
        assert "A reason" in seen.text
        await seen.press("space")
        assert seen.screen is seen.app.menu
