import tomllib

import pytest
from textual import events

from tapete.core.clock import Phase
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.replay import Replay
from tapete.core.snake.campaign import CAMPAIGN
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.tui.screens.replay import ReplayScreen
from tests.core.snake.steering import maze_text, snake, views
from tests.pilot import window
from tests.terminal import RIGHT, TAPETE, Terminal
from tests.tui.games.snake.playing import beat, drive


def saved_ticks(home):
    return [tomllib.loads(file.read_text())["ticks"] for file in home.glob("saves/*.toml")]


async def test_an_arrow_starts_the_snake_and_the_run_is_counted(home):
    async with window(snake(speed=60)) as seen:
        await seen.sees("Press an arrow to start")
        assert seen.screen.widget.scene.view.tick == 0
        await seen.press("up")
        await seen.sees("You ran off the edge")
        await seen.press("enter")
        await seen.sees("Press an arrow to start")
    assert load_statistics(Home(home))["snake"].played == 1


@pytest.mark.parametrize(("left", "down"), [("left", "down"), ("a", "s"), ("h", "j")])
async def test_down_then_left_inside_one_tick_and_left_alone_is_ignored(by_hand, left, down):
    async with window(snake()) as seen:
        steps = ([left], " :", 20, 12), ([down, left], "..", 20, 13), ([], ": ", 18, 13)
        for keys, face, x, y in steps:
            await seen.press(*keys)
            beat(seen)
            await seen.until(lambda: seen.lines[y][x:].startswith(face))  # noqa: B023


async def test_a_held_key_neither_speeds_the_snake_nor_delays_the_next_turn(by_hand):
    async with window(snake()) as seen:
        await seen.press(*["j"] * 5)
        assert beat(seen).tick == 1
        await seen.press(*["j"] * 5, "l")
        assert beat(seen).own.body.head == (9, 11)


async def test_the_steering_keys_can_be_changed(by_hand):
    async with window(snake(), keys={"snake.up": "i"}) as seen:
        await seen.sees("Press Space to start")
        await seen.press("space", "up")
        assert beat(seen).own.heading == "right"
        await seen.press("i")
        assert beat(seen).own.heading == "up"


async def test_a_key_that_a_player_gave_to_another_action_is_not_taken_for_steering(by_hand):
    async with window(snake(), keys={"snake.pause": "s", "give_up": "w"}) as seen:
        await seen.press("right", "s")
        await seen.sees("Press Space to go on")
        await seen.press("w")
        await seen.sees("Give up?")


async def test_a_turn_that_comes_just_after_a_crash_does_not_start_another_game(
    by_hand, monkeypatch
):
    monkeypatch.setattr("tapete.tui.games.snake.table.SETTLE_SECONDS", 600)
    async with window(snake()) as seen:
        await seen.press("w")
        beat(seen, 11)
        await seen.press("a")
        await seen.until(lambda: seen.lines[2][18:20] == "><")
        assert seen.screen.scene.over


@pytest.mark.parametrize("size", [(44, 20), (80, 24)])
async def test_a_tap_beside_the_head_turns_the_snake_that_way(by_hand, size):
    async with window(snake(), size=size) as seen:
        headings = []
        for across, down in ((9, 0), (9, -2), (-4, -1), (-3, 2), (5, 3)):
            table = seen.screen.widget
            x, y = table.maze.screen_offset(table.scene.view.own.body.head)
            await seen.click_at(x + across, y + down)
            headings.append(beat(seen).own.heading)
        assert headings == ["right", "up", "left", "down", "right"]


async def test_on_a_phone_the_pad_and_swipes_steer_and_a_tap_ends_a_pause(by_hand):
    async def stroke(*points):
        kinds = [events.MouseDown, *[events.MouseMove] * (len(points) - 1), events.MouseUp]
        for kind, at in zip(kinds, [*points, points[-1]], strict=True):
            seen.app.post_message(kind(None, *at, 0, 0, 1, False, False, False, *at))
            await seen.pilot.pause()
            await seen.settle()

    async with window(snake(), size=(46, 41)) as seen:
        await seen.tap("▲")
        assert beat(seen).own.heading == "up"
        await stroke((10, 8), (14, 8), (14, 11))
        assert [beat(seen).own.heading for _ in range(2)] == ["right", "down"]
        x, y = seen.find("▲")
        await stroke((x + 2, y), (x - 2, y))  # within one button, which is not pressed
        assert [beat(seen).own.heading for _ in range(2)] == ["left", "left"]
        await seen.tap("Pause")
        await seen.tap("Tap to go on")
        await seen.sees("Get ready")


async def test_space_pauses_saves_and_restarts_on_a_countdown(home):
    async with window(snake(wrap=True, speed=30)) as seen:
        table = seen.screen.widget
        await seen.press("right")
        await seen.until(lambda: table.scene.view.tick > 1)
        await seen.press("space")
        await seen.sees("Press Space to go on")
        paused_at = table.scene.view.tick
        await seen.until(lambda: saved_ticks(home) == [paused_at])
        await seen.press("space")
        await seen.sees("Get ready")
        await seen.until(lambda: table.scene.view.tick > paused_at)
        await seen.until(lambda: "Get ready" not in seen.text)


async def test_the_arrow_that_ends_a_pause_also_turns(by_hand):
    async with window(snake()) as seen:
        await seen.press("right", "space", "up")
        await seen.sees("Get ready")
        assert beat(seen, 4).own.body.head == (8, 9)


@pytest.mark.parametrize("key", ["g", "ctrl+n"])
async def test_covering_the_maze_pauses_the_game(by_hand, key):
    async with window(snake()) as seen:
        await seen.press("right", key, "escape")
        await seen.sees("Press Space to go on")


async def test_a_resize_below_the_mazes_size_pauses_until_there_is_room(by_hand):
    wide = maze_text("..@" + "." * 97, "." * 100)
    async with window(snake(maze=wide), size=(110, 24)) as seen:
        await seen.press("right")
        await seen.resize(90, 24)
        await seen.sees("needs a window of at least 102x20")
        await seen.press("space")
        assert seen.screen.widget.scene.view.phase is Phase.PAUSED
        await seen.resize(110, 24)
        await seen.press("space")
        await seen.sees("Get ready")


def test_a_lost_connection_saves_the_game_and_it_resumes_paused(home):
    with Terminal(TAPETE, "play", "snake", "--option", "wrap=true") as terminal:
        terminal.sees("Press an arrow to start")
        terminal.send(RIGHT)
        terminal.sees("Space Pause")
        eyes = terminal.text.index(" :")
        terminal.until(lambda: terminal.text.find(" :") > eyes)
        terminal.hang_up()
        terminal.exit_status()
    assert saved_ticks(home)[0] > 0
    with Terminal(TAPETE, "resume") as terminal:
        terminal.sees("Press Space to go on")
        terminal.send(" ")
        terminal.sees("Get ready")


async def test_a_bonus_shows_its_time_left(by_hand):
    game = snake(wrap=True, seed="7")
    next(view for view in views(game) if view.bonus)
    async with window(game) as seen:
        await seen.press("space")
        beat(seen, 3)
        await seen.sees("Bonus 30 ━━━━━━━━━━  6 s")


async def test_a_rising_speed_quickens_the_timer(by_hand):
    async with window(snake(rising=True, growth=10, seed="7")) as seen:
        await drive(seen, until=lambda view: len(view.own.body) == 13)
        await seen.sees("Speed 12")
        assert seen.screen.controls._timer._interval == 1 / 12


async def test_a_ghost_and_the_best_score_race_the_next_run_on_that_seed(by_hand):
    async with window(snake(seed="7")) as seen:
        await drive(seen, until=lambda view: view.own.score == 20)
        await seen.press("g", "y")
        await seen.sees("20 points · Length 5")
        await seen.press("r")
        await seen.sees("Ghost 0")
        await seen.sees("Best 20")
        assert seen.screen.table.record().seed == "7"
        await drive(seen, until=lambda view: view.own.score == 10)
        await seen.sees("Ghost 10")
        await drive(seen, until=lambda view: view.own.score >= 30)
        await seen.press("g", "y")
        await seen.sees("You beat your ghost!")
        await seen.sees("Your best score!")


async def test_clearing_a_stage_leads_to_the_next_and_is_remembered(by_hand):
    async with window(Game.new("snake", "7", write_fields(CAMPAIGN[0].options))) as seen:
        await seen.sees("Stage 1 of 22")
        await drive(seen, until=lambda view: view.outcome)
        await seen.sees("Enter Next stage")
        await seen.press("enter")
        await seen.sees("Stage 2 of 22")
        await seen.press("ctrl+n")
        await seen.click("Campaign")
        await seen.sees("Score 120 to clear it")
        assert "✓" in seen.lines[seen.find("1 Pillars")[1]]


async def test_two_people_steer_a_snake_each(home, by_hand):
    async with window(snake(snakes=2, rounds=1), (Seat(), Seat())) as seen:
        await seen.sees("↑←↓→ ██  wasd ══")
        await seen.press("down", "s")
        await seen.sees("Get ready")
        assert [one.heading for one in beat(seen, 4).snakes] == ["down", "down"]
        beat(seen, 3)
        await seen.sees("Player 1: 1")
        await seen.sees("Play again")
    assert load_statistics(Home(home))["snake"].played == 1


async def test_a_replay_is_drawn_from_its_views_in_any_order():
    game = snake(seed="7", goal=30)
    list(views(game))
    viewer = lambda app: app.go(ReplayScreen(Replay.of(game.record())))  # noqa: E731
    async with window(opening=viewer) as seen:
        await seen.sees("Score 0 of 30")
        start = seen.lines[1:-1]
        await seen.press("end")
        await seen.sees("30 points")
        await seen.press("home")
        await seen.until(lambda: seen.lines[1:-1] == start)
