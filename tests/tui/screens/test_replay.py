import pytest
from msgspec.structs import replace

from tapete.cli import main
from tapete.cli.replay import read_games
from tapete.client.i18n import _
from tapete.core.replay import Replay
from tapete.saves.files import write_toml
from tapete.saves.games.unfinished import load_unfinished
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.tui.screens.replay import ReplayScreen
from tests.games import played
from tests.pilot import window
from tests.results import finish_game, watched
from tests.tui.games.truco.matches import SIX, against_easy

HAND = """
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
players = ["[red]Ana", "Bo", "Cy"]
actions = ["d dh p1 AsKs", "d dh p2 ????", "d dh p3 7h2c", "p3 f", "p1 cbr 6", "p2 f"]
"""


def watching(*replays, **settings):
    return window(opening=lambda app: app.push_screen(ReplayScreen(*replays)), **settings)


async def reaches(seen, step):
    await seen.sees(f" {step}/{seen.screen.replay.last}")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("truco", {"players": 4}),
        ("poker", {}),
        ("poker", {"variant": "holdem", "players": 4, "stack": 100}),
        ("solitaire", {}),
        ("snake", {"wrap": True}),
    ],
)
async def test_the_history_opens_each_game_on_its_own_screen(name, options):
    game, views = watched(name, **options)
    finish_game(Home.find(), game)
    async with window() as seen:
        await seen.press("s", "left")
        await seen.sees("1 of 1")
        await seen.press("enter")
        await seen.sees(f"{name.title()} replay")
        await seen.settle()
        opening = seen.lines
        last, jump = len(views) - 1, seen.screen.replay.jump
        keys = [(["right", "right"], 2), (["left"], 1), (["down"], jump(1, 1)), (["end"], last)]
        for pressed, step in [*keys, (["right", "left"], last - 1), (["home"], 0)]:
            await seen.press(*pressed)
            await reaches(seen, step)
            assert seen.screen.widget.scene.view == views[step]
        await seen.press("1", "e", "g", "u", "f", "ctrl+n")  # the game's own keys do nothing
        for place in (30, 16), (40, 18), (5, 5):
            await seen.click_at(*place)
        assert seen.lines == opening
        await seen.press("escape")
        await seen.sees("1 of 1")
    assert load_statistics(Home.find())[name].played == 1
    assert load_unfinished(Home.find()).saves == ()


async def test_it_plays_by_itself_to_the_end_and_then_from_the_start():
    game = played("snake", speed=60)
    game.engine.run_to(1000)
    async with watching(Replay.of(game.record())) as seen:
        await seen.press("space")
        await seen.until(lambda: seen.screen.widget.scene.view.outcome)
        await seen.sees("Space Watch")
        assert "Race your ghost" not in seen.text
        await seen.press("minus", "space")
        await seen.until(lambda: seen.screen.widget.scene.view.outcome is None)


async def test_stepping_or_a_page_on_top_stops_the_playing():
    async with watching(Replay.of(watched("truco")[0].record())) as seen:
        screen = seen.screen
        for key in "left", "question_mark":
            await seen.press("space")
            await seen.sees("Space Pause")
            await seen.press(key)
            await seen.until(lambda: not screen.playing)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
async def test_in_the_smallest_window_a_tap_on_an_arrow_steps_its_way(language):
    replay = Replay.of(watched("truco")[0].record())
    async with watching(replay, size=(44, 20), language=language) as seen:
        for words, step in ("→", 1), (_("Step"), 2), ("←", 1):
            await seen.click(words)
            await reaches(seen, step)


async def test_the_cards_of_five_bots_all_fit_the_smallest_window():
    game = played("truco", SIX, "0 resign", players=6)
    record = replace(game.record(), seats=against_easy(game))
    async with watching(Replay.of(record), size=(44, 20)) as seen:
        await seen.press("c")
        await seen.sees("Lalo had 1 copas 12 copas 2 oros")
        assert seen.text.count(" had ") == 5


async def test_a_solo_deal_is_played_again_as_assisted():
    game, views = watched("solitaire")
    async with watching(Replay.of(game.record())) as seen:
        await seen.press("end", "a")
        await seen.sees("You have seen what comes")
        await seen.press("y")
        await seen.until(lambda: not isinstance(seen.screen, ReplayScreen))
        assert seen.screen.widget.scene.view == views[0]
    [save] = load_unfinished(Home.find()).saves
    assert save.record.assisted


async def test_a_phh_hand_and_then_a_typed_record_open_in_the_viewer(tmp_path):
    (tmp_path / "hand.phh").write_text(HAND)
    write_toml(tmp_path / "typed.toml", {"game": "truco", "moves": ["0 envido"]})
    files = tmp_path / "hand.phh", tmp_path / "typed.toml"
    async with watching(*(read_games(file)[0].replay() for file in files)) as seen:
        await seen.sees("[red]Ana")
        await seen.press("end")
        await seen.sees("202")
        await seen.press("n", "right")
        await seen.sees("Truco replay")
        assert "Next game" not in seen.text


def test_the_command_names_a_faulty_file_and_what_to_do_without_a_terminal(tmp_path, capsys):
    write_toml(tmp_path / "good.toml", {"game": "snake"})
    assert main(["replay", str(tmp_path / "none.toml"), str(tmp_path / "good.toml")]) == 1
    missing, no_terminal = capsys.readouterr().err.splitlines()
    assert missing.endswith("none.toml: there is no such file")
    assert no_terminal.endswith("add --plain or --json")
