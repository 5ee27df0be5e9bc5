"""Moving cards. OPENING has 5c, 4c, 4b and 1o on the piles, and 3e on the waste."""

import re
from random import Random

import pytest
from textual import events

from tapete.client.games.solitaire.selection import destination
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.solitaire.moves import STOCK_MOVES, read_move
from tests.core.solitaire.deals import DRAW_ALL, IN_ORDER, LADDER, OPENING, TEN_HIGH, solitaire
from tests.fit import UPRIGHT
from tests.pilot import window


def moves(game):
    return " ".join(game.record().moves)


async def mouse(app, kind, at, button=1):
    app.app.post_message(kind(None, *at, 0, 0, button, False, False, False, *at))
    await app.pilot.pause()
    await app.settle()


async def drag(app, start, end, *, motion=True):
    await mouse(app, events.MouseDown, start)
    if motion:
        await mouse(app, events.MouseMove, end)
    midway = app.lines
    await mouse(app, events.MouseUp, end)
    return midway


async def test_keys_name_places_or_point_at_them():
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.press("3", "1", "f", "w", "1", "space")
        assert moves(game) == "31 4f w1 sw"
        await app.press("left", "enter", "right", "right", "right", "enter")
        await app.press("right", "right", "up", "enter", "down", "enter", "left", "enter")
        assert moves(game) == "31 4f w1 sw w3 sw wf"
        await app.sees("2 de oros went up.")


async def test_legal_targets_are_lit_and_esc_on_a_held_card_changes_nothing():
    game = solitaire(OPENING)
    async with window(game) as app:
        before = app.text
        await app.press("w")
        await app.sees("Holding 3 de espadas")
        lit = app.lines[app.find("▼")[1]]
        assert lit.split() == ["1", "▼", "2", "▼", "▼", "3", "▼", "4"]
        await app.press("escape")
        await app.until(lambda: app.text == before)
        assert moves(game) == ""


async def test_click_then_click():
    game = solitaire(OPENING)
    async with window(game) as app:
        for words in ("4 basto", "5 copa", "1 oro", "espadas", "Stock"):
            await app.click(words)
        assert moves(game) == "31 4f sw"


async def test_on_a_phone_taps_play_and_a_tap_on_the_felt_puts_a_card_back():
    game = solitaire(OPENING)
    async with window(game, size=(46, 41)) as app:
        await app.tap("5 copa")
        await app.sees("5 de copas has nowhere to go.")
        assert "Esc" not in app.text
        x, y = app.find("5 copa")
        await app.tap_at(x, y + 9)
        assert app.screen.widget.selection.held is None
        await app.tap("4 basto")
        await app.tap_at(x, y + 9)
        for words in ("1 oro", "1 oro", "Stock", "Undo"):
            await app.tap(words)
        assert moves(game) == "31 4f"
        assert app.find("Stock")[1] > y


@pytest.mark.parametrize("variant", ["draw_three", "klondike", "freecell", "spider_two"])
async def test_on_a_phone_any_move_is_made_by_two_taps_or_a_drag(variant):
    game, random = Game.new("solitaire", "3", {"variant": variant}), Random(2)
    by_hand = {"safe_up_klondike": False, "safe_up_freecell": False}
    async with window(game, size=UPRIGHT, games={"solitaire": by_hand}) as app:
        places = app.screen.widget.area.places
        for number in range(8):
            move = random.choice(game.legal_moves(0))
            if move in STOCK_MOVES:
                await app.tap_at(*places["s"].stack.region.offset)
            else:
                origin, _target, length = read_move(move)
                start = places[origin].stack.screen_offset_of(length)
                end = places[destination(game.view(0), move)].stack.region.offset
                if number % 2:
                    await drag(app, start, end)
                else:
                    await app.tap_at(*start)
                    await app.tap_at(*end)
            assert game.record().moves[number:] == (move,)


async def test_a_double_click_sends_a_card_to_its_best_place():
    game = solitaire(OPENING)
    async with window(game) as app:
        await app.click("5 copa", times=2)
        await app.sees("5 de copas has nowhere to go.")
        await app.click("1 oro", times=2)
        await app.click("4 basto", times=2)
        assert moves(game) == "4f 31"


@pytest.mark.parametrize("motion", [True, False])
async def test_dragging_works_even_where_the_terminal_reports_no_motion(motion):
    game = solitaire(OPENING)
    async with window(game) as app:
        x, y = app.find("4 copa")
        midway = await drag(app, app.find("3 espada"), (x, y + 8), motion=motion)
        assert midway[y + 8][x:].startswith("3 espada") == motion
        assert moves(game) == "w2"


async def test_a_card_dropped_in_a_wrong_place_returns():
    game = solitaire(OPENING)
    async with window(game) as app:
        home = app.find("3 espada")
        for wrong in (app.find("5 copa"), (0, 0)):
            await drag(app, home, wrong)
            await app.until(lambda: app.find("3 espada") == home)
        assert moves(game) == ""


async def test_space_turns_the_waste_and_the_passes_left_are_shown():
    async with window(solitaire(IN_ORDER, *DRAW_ALL, variant="two_passes")) as app:
        assert all(words in app.text for words in ("Stock 0", "Waste 36", "1 more pass", "turn"))
        await app.press("space")
        await app.sees("Last pass")
        assert "Stock 36" in app.text


async def test_restart_undo_and_redo_survive_a_resume():
    game = solitaire(OPENING, "31", "4f", "sw")
    async with window(game) as app:
        await app.click("More")
        await app.click("Restart")
        await app.sees("Stock 35")
    game = Game(game.record())
    async with window(game) as app:
        await app.press("r", "r", "r", "u")
        assert moves(game) == "31 4f"


@pytest.mark.parametrize("size", [(44, 20), (80, 24)])
async def test_a_pile_of_ten_is_readable(size):
    async with window(solitaire(LADDER, *TEN_HIGH), size=size) as app:
        x, y = app.find("12 ")
        column = [line[x - 1 : x + 12] for line in app.lines[y:]]
        titles = [title for line in column for title in re.findall(r"(\d+) +([a-z])", line)]
        assert " ".join(map("".join, titles[:10])) == "12o 11c 10o 7c 6o 5b 4o 3c 2o 1c"


async def test_a_key_that_the_player_chose_wins_over_one_that_is_newer():
    game = solitaire(OPENING)
    keys = {"solitaire.draw": "5", "solitaire.undo": "m", "solitaire.redo": "o"}
    async with window(game, keys=keys) as app:
        await app.press("5", "5", "m", "m", "o")
        assert moves(game) == "sw"


def freecell(*played):
    """Deal 1, whose piles end in 6s, 9c, 2h, 6h, 6c, 3d, 8c and Tc."""
    return Game(Record(game="solitaire", seed="1", moves=played, options={"variant": "freecell"}))


RUN_OF_THREE = ("5a", "5b", "5c", "5d", "5f", "b2", "8b", "a8", "7a", "b7", "58", "a5")


async def test_a_run_is_dragged_by_its_first_card():
    game = freecell(*RUN_OF_THREE)
    async with window(game) as app:
        x, y = app.find("8♣")
        midway = await drag(app, app.find("7♦"), (x, y + 7))
        assert [line[x : x + 2] for line in midway[y + 7 : y + 10]] == ["7♦", "6♣", "5♦"]
        assert moves(game).endswith("a5 85x3")


async def test_a_right_click_or_one_key_finds_the_best_place():
    game = freecell()
    async with window(game) as app:
        for kind in (events.MouseDown, events.MouseUp):
            await mouse(app, kind, app.find("2♥"), button=3)
        await app.press("m")
        assert moves(game) == "3a 32"


async def test_one_click_moves_a_card_for_a_player_who_chose_that():
    game = freecell()
    async with window(game, games={"solitaire": {"click_moves": True}}) as app:
        await app.click("2♥")
        assert moves(game) == "3a"


async def test_safe_cards_go_up_by_themselves_and_one_undo_takes_them_back():
    game = freecell("6a")
    async with window(game) as app:
        await app.press("6", "c", "space")
        assert moves(game) == "6a 6b 6f 6f bf"
        await app.press("u")
        assert moves(game) == "6a"
        await app.press("r", "space")
        assert moves(game) == "6a 6b 6f 6f bf"
        await app.press("u", "o", "t", "r", "space")
        assert moves(game) == "6a 6b"


async def test_gliding_cards_land_and_leave_the_table_as_it_would_be_without_them():
    pictures = []
    for motion in (False, True):
        game = Game.new("solitaire", "2", {"variant": "spider_two"})
        async with window(game, motion=motion) as app:
            await app.press("space", "i")
            await app.sees("Hint")
            await app.until(lambda: app.screen.widget.selection.hint)
            await app.press("m", "u", "r")
            await app.until(lambda: not app.screen.glides)
            await app.settle()
            pictures.append(app.lines[:21])
    assert pictures[0] == pictures[1]
