from tests.core.snake.steering import maze_text, play_until, snake
from tests.pilot import window


def form(**settings):
    return window(opening=lambda app: app.new_game("snake"), **settings)


async def test_a_maze_is_picked_from_a_list_with_a_preview_and_the_choices_are_remembered():
    async with form() as seen:
        empty = seen.text.count("▀") + seen.text.count("▄")
        await seen.click("Pillars")
        await seen.press("down")
        assert seen.text.count("▀") + seen.text.count("▄") > empty
        await seen.press("right", "s", "e", "enter")
        await seen.sees("Corners · speed 15 · speeding up · edges wrap")
    async with form() as seen:
        await seen.click("Enter Play")
        await seen.sees("Corners · speed 15 · speeding up · edges wrap")


async def test_own_mazes_are_listed_and_a_faulty_one_is_named_with_its_line_and_cause(home):
    (home / "mazes").mkdir(parents=True)
    wide = maze_text("#" * 78, "#@".ljust(77) + "#", *["#".ljust(77) + "#"] * 18, "#" * 78)
    (home / "mazes" / "wide.nsnake").write_text("name = [/b]Wide\x1b\n" + wide)
    (home / "mazes" / "bad.txt").write_text(maze_text("@..", "..@"))
    async with form() as seen:
        await seen.click("bad.txt")
        await seen.sees("bad.txt: line 3: column 3 has a second")
        await seen.press("enter", "up", "enter")
        await seen.sees("[/b]Wide? · speed 10")
        assert seen.screen.widget.maze.size == (78, 11)


async def test_a_locked_stage_cannot_be_played():
    async with form() as seen:
        await seen.press("tab", "down", "enter")
        await seen.sees("Locked: clear stage 1 first.")
        await seen.press("up", "enter")
        await seen.sees("Score 0 of 100")


async def test_the_best_run_in_a_maze_can_be_raced_from_the_list(home):
    game = snake(seed="lucky")
    play_until(game, lambda view: view.own.score == 20)
    async with window(game) as seen:
        await seen.press("g", "y", "ctrl+n")
        await seen.until(lambda: " 20 " in seen.lines[seen.find("Open field")[1]])
        await seen.click("Race your ghost")
        await seen.sees("Ghost 0")
        assert seen.screen.table.record().seed == "lucky"


async def test_a_game_with_a_friend_and_bots_is_set_up_by_keys_alone():
    async with form() as seen:
        await seen.press(
            "tab", "tab", "down", "o", "left", "down", "right", "down", "right", "enter"
        )
        await seen.sees("Round 1, first to 3 · Pillars")
        assert [seat.bot for seat in seen.screen.table.seats] == [None, None, "hard", "hard"]


async def test_a_narrow_window_names_the_keys_for_the_mode_and_the_options():
    async with form(size=(44, 20)) as seen:
        await seen.sees("Tab Mode")
        await seen.sees("o Options")


async def test_two_at_one_keyboard_keep_their_numbers_in_a_narrow_window():
    chosen = {"mode": "rivals", "snakes": 4, "people": 2}
    async with form(size=(44, 20), games={"snake": chosen}) as seen:
        await seen.sees("Enter Play")
        await seen.press("enter")
        await seen.sees("P1: 0")
        await seen.sees("P2: 0")
