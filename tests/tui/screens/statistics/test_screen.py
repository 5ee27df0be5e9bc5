import asyncio
import re
from threading import Event

import pytest
from textual import events

from tapete.client import background
from tapete.client.games.registry import game_client
from tapete.core.registry import GAMES
from tapete.saves.history import archive
from tapete.saves.history.pages import page_file
from tapete.saves.home import Home
from tapete.tui.screens.statistics.screen import PAGES, StatisticsScreen
from tapete.tui.widgets.chart import Chart
from tests.pilot import window
from tests.results import finish_game, result, watched, write_history
from tests.tui.screens.statistics.histories import write_review

TRUCO = {"hands": 10, "hands_won": 6, "envidos": 4, "envidos_won": 1, "bluffs_caught": 7}
POKER = {"hands": 20, "betting_hands": 20, "hands_played": 5, "hands_raised": 2, "full_house": 3}
RESULTS = [
    result(won=False, days_ago=60, opponent="hard", score=4, rival_score=15),
    result(days_ago=2, opponent="easy", rival_score=9, tallies=TRUCO),
    result(opponent="easy", rival_score=11, assisted=True, variant="1v1-30"),
    result("poker", False, variant="holdem", place=3, opponent="person", tallies=POKER, score=0),
    result("solitaire", variant="classic", seconds=125, moves=83, score=40),
    result("snake", False, variant="pillars, speed 7", score=120),
    result("snake", False, variant="pillars, speed 10", score=340),
]


def statistics(results=RESULTS, size=(80, 24), **settings):
    write_history(Home.find(), results)
    return window(size=size, opening=lambda app: app.push_screen(StatisticsScreen()), **settings)


async def shows(seen, *rows):
    """Each is some words on one row, with only spaces or a bar between them."""
    for row in rows:
        pattern = "[ ■·]+".join(map(re.escape, row.split()))
        await seen.until(lambda pattern=pattern: re.search(pattern, seen.text))


async def test_with_no_games_each_page_says_what_will_appear():
    async with window() as seen:
        await seen.press("s")
        promises = [game_client(game).statistics.when_empty for game in GAMES]
        for promise in ("a game, and", *promises, "listed"):
            await seen.sees(promise[:40])
            await seen.press("enter", "down", "p", "right")
        await seen.press("escape")
        await seen.sees("Settings")


async def test_every_tab_has_its_whole_name_in_the_smallest_window():
    async with statistics([], size=(44, 20), language="es") as seen:
        await shows(seen, "Resumen Truco Póker", "Solitario", "Viborita", "Historial")
        await seen.click("Historial")
        await seen.until(lambda: seen.screen.page == "history")


async def test_the_overview_has_each_games_figures_and_the_latest_results():
    async with statistics() as seen:
        await shows(seen, "Played 3", "Won 1", "Lost 1", "Win rate 50%", "Streak 1 win")
        await shows(seen, "Runs 2", "Best score 340", "Mean score 230", "Truco Loss 4-15", "3 days")


async def test_each_game_has_the_figures_its_players_care_about():
    async with statistics(size=(160, 60)) as seen:
        await seen.click("Best streak")  # Truco's tile
        await shows(
            seen, "Envidos 1 of 4 25%", "Bluffs you caught 7", "Easy 1 of 1 100%", "Won with help 1"
        )
        await seen.press("right")
        await shows(seen, "Played (VPIP) 5 of 20 25%", "Finished 3rd 1 of 1")
        await seen.press("right")
        await shows(seen, "Classic 2:05", "Classic 83")
        await seen.press("right")
        await shows(seen, "Pillars speed 10 340")


async def test_filters_narrow_the_figures_and_hold_from_page_to_page():
    async with statistics() as seen:
        await seen.sees("7 games")
        await seen.press("p", "down", "down", "enter")
        await shows(seen, "Last 7 days", "6 games")
        await seen.press("right")
        await seen.sees("2 games")
        await seen.press("a")
        await seen.click("Without help")
        await seen.sees("1 game in")
        await seen.press("v", "down", "down", "enter")
        await seen.sees("No game matches")
        await seen.press("x")
        await seen.sees("3 games")
        await seen.press("o", "down", "down", "enter")
        await shows(seen, "o Hard", "1 game in", "1 loss")
        await seen.press("right", "right")  # nobody is a solitaire's rival
        await shows(seen, "Classic 2:05")


async def test_the_history_sorts_by_key_and_by_click_and_reaches_its_oldest_game():
    results = [result(score=number * 7 % 130, rival_score=1) for number in range(130)]
    async with statistics(results) as seen:
        await seen.sees("130 games")
        await seen.press("left")
        await seen.sees("1 of 130")
        await seen.press("end")
        await shows(seen, "130 of 130", "Win 0-1")
        await seen.click("Score")
        await seen.until(lambda: "129-1" in seen.lines[4])
        await seen.press("r")
        await seen.until(lambda: " 0-1" in seen.lines[4])
        await seen.press("s")
        await seen.sees("Time↓")


async def test_a_slow_count_says_so_holds_no_key_and_stops_when_it_is_left(monkeypatch):
    go_on, pages, packed_page = Event(), [], archive.packed_page

    def slowly(home, number):
        pages.append(number)
        go_on.wait(30)
        return packed_page(home, number)

    monkeypatch.setattr(archive, "packed_page", slowly)
    monkeypatch.setattr(background, "PATIENCE", 0.01)
    async with statistics([result() for _ in range(101)]) as seen:
        await seen.sees("101 games")
        await seen.press("p", "down", "enter")
        await seen.sees("Reading the whole history")
        await seen.press("x")
        await shows(seen, "Played 101")
        go_on.set()
        await asyncio.get_running_loop().shutdown_default_executor()
        assert pages == [0]


async def test_a_damaged_page_and_a_missing_record_are_named():
    async with statistics([result(id=f"game{number}") for number in range(101)]) as seen:
        await seen.sees("101 games")
        page_file(Home.find(), 0).write_text("[bold")
        await seen.press("left")
        await seen.sees("000000.toml")
        await seen.press("enter")
        await shows(seen, "game100: there is no such file")


@pytest.fixture
def keys_wait_for_pages(monkeypatch):
    """However busy the machine is, a short history is not taken for a long count."""
    monkeypatch.setattr("tapete.tui.screens.statistics.screen.HOLD_SECONDS", 10)


@pytest.mark.usefixtures("keys_wait_for_pages")
async def test_keys_typed_ahead_act_on_the_page_that_was_turned_to():
    async with statistics() as seen:
        for key in ("left", "s"):
            seen.app.post_message(events.Key(key, None))
        await seen.sees("Game↑")


@pytest.mark.usefixtures("keys_wait_for_pages")
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_odd_results_break_no_page(size):
    odd = {"variant": "\x1b[2J[red]漢" * 20, "score": 10**12, "seconds": 10**12, "place": 99}
    odd |= {"opponent": "\x07", "beat": ("[b]ana",), "tallies": {"hands_won": 5, "hands": 1}}
    results = [result(game, days_ago=days, **odd) for game in PAGES for days in (-900, 9000)]
    async with statistics(results, size) as seen:
        await seen.sees("Latest games")
        for _ in PAGES:
            await seen.press("right", "end")
            assert all(line.isprintable() for line in seen.lines)
        await seen.press("right", "end")
        await shows(seen, "Head to head", "[b]ana 2 of 2")


async def test_the_help_page_says_what_the_figures_mean():
    async with statistics() as seen:
        await seen.press("question_mark")
        await seen.sees("What counts")


async def test_a_games_page_says_whether_the_player_is_improving():
    results = [result(opponent="tito"), result(opponent="tito", assisted=True)]
    kinds = {"Paying for a truco": 0.1, "Playing the wrong card": 0.3}
    write_review(Home.find(), results[0], 1.0, kinds, decisions=20)
    write_review(Home.find(), results[1], 0)
    async with statistics(results) as seen:
        await seen.press("right")
        await shows(seen, "Your rating: 1241", "+41 in the last game", "Loss per decision: 5.00%")
        await shows(seen, "Playing the wrong card 75%", "Paying for a truco 25%")


async def test_places_are_told_with_the_size_of_the_table_and_deals_by_name():
    tables = [(3, 6), (2, 6), (2, 2)]
    results = [
        *(result("poker", False, variant="holdem", place=p, players=n) for p, n in tables),
        result("solitaire", variant="classic", seed="daily-2020-03-14-2"),
        result("solitaire", variant="classic", seed="4711"),
    ]
    async with statistics(results, (160, 60)) as seen:
        await seen.press("left")
        await shows(seen, "3rd of 6", "Daily, 14 Mar 2020", "#4711")
        await seen.click("Poker")
        await shows(seen, "Table of 6 2 games 2.5", "Table of 2 1 game 2.0")


async def test_snakes_chart_does_not_wait_for_a_maze_to_be_played_twice():
    runs = [result("snake", False, variant=f"open, speed {n}", score=n) for n in range(5, 9)]
    async with statistics(runs) as seen:
        await seen.click("Snake")
        await seen.sees("Mean score over time")
        assert "The chart starts" not in seen.text


async def test_snakes_chart_keeps_to_one_variant():
    runs = [("open, speed 7", 30)] * 3 + [("pillars, speed 7", 9000)]
    async with statistics([result("snake", False, variant=v, score=n) for v, n in runs]) as seen:
        await seen.click("Snake")
        await shows(seen, "Mean score over time", "Open field · speed 7")
        assert seen.screen.query_one(Chart).series.high == 30


async def test_a_row_of_the_history_leads_to_its_review_and_its_replay():
    finish_game(Home.find(), watched("poker", variant="holdem")[0])
    async with statistics([]) as seen:
        await seen.press("left")
        await seen.sees("w Review")
        await seen.press("w")
        await seen.sees("Poker review")
        await seen.press("escape")
        await seen.click("Hold'em")
        await seen.sees("Poker replay")


async def test_rounds_won_against_rivals_are_not_counted_as_points():
    match = result("snake", variant="open, speed 10, snakes 2", score=3, rival_score=1)
    async with statistics([*RESULTS, match]) as seen:
        await shows(seen, "Mean score 230")


async def test_the_wins_that_the_headline_leaves_out_are_named_beside_it():
    async with statistics() as seen:
        await seen.sees(" 1 with help")
        await seen.press("right")
        await seen.sees("Your rating")
        await seen.sees(" 1 with help")
