"""A server's screens, as Ana meets them."""

from datetime import date, timedelta

import pytest
from textual import events

from tapete.client.club.tournament_words import what_next
from tapete.client.setup import NewGame
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.saves.club.table_results import FEWEST_MOVES
from tapete.saves.history.pages import newest_first
from tapete.server.players.context import Destination
from tapete.server.protocol import news, requests
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.new_table import LOBBY_KEYS, SHARED_GAMES, games_by_key
from tapete.tui.online.shared import SharedScreen
from tapete.tui.online.tournament import Celebration
from tapete.tui.online.waiting_room import WaitingRoom
from tapete.tui.widgets.dialog import Dialog
from tests.server.people import arrive
from tests.tui.online.club import online, reaches


async def open_table(seen):
    await seen.press("t", "enter")
    await reaches(seen, WaitingRoom)
    return requests.Join(seen.app.session.connection.table.state.code)


async def against_beto(lobby, seen):
    [beto] = await arrive(lobby, "beto")
    await beto.does(await open_table(seen))
    await reaches(seen, SharedScreen)
    return beto, next(iter(lobby.tables))


@pytest.mark.parametrize("size", [(44, 20), (200, 55)])
async def test_a_chat_draft_keeps_its_cursor_and_the_keyboard_when_the_game_begins(size):
    async with online(size=size) as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        join = await open_table(seen)
        await seen.press("c", *"ya va!", "left")
        await beto.does(join)
        await reaches(seen, SharedScreen)
        await seen.press(*"mos", "end")
        seen.app.post_message(events.Paste(" [/x]"))
        await seen.press("enter")
        await seen.until(lambda: beto.heard(news.ChatLine))
        assert beto.heard(news.ChatLine) == [news.ChatLine("ana", "ya vamos! [/x]")]
        assert not next(iter(lobby.tables)).game.record().moves
        await seen.press("t")
        await seen.until(lambda: "quiero" in beto.view.legal)


async def test_chat_with_no_panel_in_sight_shows_in_the_title_until_it_is_muted():
    async with online(size=(44, 20)) as (lobby, seen):
        beto, _table = await against_beto(lobby, seen)
        await beto.does(requests.Say("che"))
        await seen.sees("beto: che")
        await seen.press("c", "tab")
        await beto.does(requests.Say("hola"), requests.Play(1, 0, "resign"))
        await seen.until(lambda: seen.screen.widget.scene.over)
        assert "Chat (muted)" in seen.text
        assert "hola" not in seen.text


async def test_a_small_lobby_counts_the_chat_that_is_out_of_sight():
    async with online(size=(44, 20)) as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.Say("che"), requests.Say("hola"))
        await seen.sees("Chat (2)")
        await seen.press("m")
        await seen.sees("beto: hola")
        await seen.press("escape")
        assert "Chat (" not in seen.text


@pytest.mark.parametrize("alerts", [True, False])
async def test_a_challenge_reaches_a_player_in_another_game(alerts):
    async with online(alerts=alerts) as (lobby, seen):
        seen.app.start(NewGame(Game.new("solitaire")))
        [beto] = await arrive(lobby, "beto")
        await seen.until(lambda: beto.lobby.people[0] == news.Presence("ana", "alone", "solitaire"))
        await beto.does(requests.Open("truco", {}, "easy", challenge="ana"))
        await seen.sees("beto challenges you to Truco")
        terminal = seen.app._driver.read()
        assert ("challenges" in terminal.title) == alerts
        await seen.press("ctrl+g", "y")
        await reaches(seen, SharedScreen)
        assert "challenges" not in seen.app._driver.read().title


async def test_a_tap_on_a_notice_answers_it():
    async with online(None) as (lobby, seen):
        seen.app.tapping = True
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.Open("truco", {}, "easy", challenge="ana"))
        await seen.sees("Tap here")
        await seen.tap("Tap here")
        await reaches(seen, Dialog)


async def test_a_tournaments_link_leads_to_it():
    async with online(None) as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.OpenTournament(requests.Open("truco", {}, "easy"), "knockout"))
    async with online(Destination("join", code := beto.lobby.tournaments[0].code)) as (lobby, seen):
        await seen.sees("Sign up")
        await seen.press("i")
        await seen.sees(f"https://games.example.org/join/{code}")


async def test_a_profile_sends_a_challenge():
    async with online() as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        await seen.click("beto")
        await seen.sees("No finished games")
        await seen.press("c", "p", "enter")
        await seen.sees("Waiting for beto to accept")
        assert "2 kept for beto" in seen.text
        assert "Invite a friend" not in seen.text
        await beto.does(requests.Withdraw(seen.app.session.connection.table.state.code))
        await seen.sees("declined your challenge")


async def test_the_menu_lists_a_slow_game_where_it_is_your_turn():
    async with online() as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        seen.app.session.connection.ask_for_table(requests.Open("truco", {}, "easy", days=1))
        await reaches(seen, WaitingRoom)
        join = requests.Join(seen.app.session.connection.table.state.code)
        await seen.press("escape", "escape")
        await beto.does(join)
        await seen.sees("Your turn · Truco · beto")
        await seen.press("r")
        await seen.sees("24 h left")
        await seen.press("t")
        await beto.does(requests.Leave())
        await seen.sees("It is beto's turn. Come back later.")
        await seen.press("escape", "escape")
        await seen.sees("Playing as ana")


async def test_the_menu_lists_a_live_game_that_was_left_on_the_rivals_turn():
    async with online() as (lobby, seen):
        await against_beto(lobby, seen)
        await seen.press("t", "escape")
        await seen.sees("Enter Open")
        await seen.press("escape")
        await seen.sees("Your seat · Truco · beto")


async def test_a_small_window_puts_the_log_away_for_the_ending():
    async with online(size=(44, 20)) as (lobby, seen):
        beto, _table = await against_beto(lobby, seen)
        await seen.press("tab")
        await beto.does(requests.Play(1, 0, "resign"))
        await seen.sees("You win!")


async def test_no_notice_covers_a_maze_and_an_announcement_is_shown_in_parts_and_later_whole():
    async with online(size=(44, 20)) as (lobby, seen):
        lobby.announce(Refusal("earlier"))
        await seen.sees("earlier")
        seen.app.start(NewGame(Game.new("snake")))
        await seen.until(lambda: "Snake" in seen.lines[0] and "earlier" not in seen.text)
        await seen.settle()
        maze = seen.lines[1:]
        [beto] = await arrive(lobby, "beto")
        await beto.does(requests.Open("truco", {}, "easy", challenge="ana"))
        await seen.until(lambda: "beto challenges you" in seen.lines[0])
        lobby.announce(Refusal("Pizza is here, for whoever gets there by nine"))
        await seen.until(lambda: "Pizza" in seen.lines[0])
        await seen.until(lambda: "nine" in seen.lines[0])
        assert seen.lines[1:] == maze
        seen.app.go()
        await seen.sees("nine")


async def test_a_claimed_game_ends_with_the_change_in_rating():
    async with online(limits={"grace_seconds": 0}) as (lobby, seen):
        beto, table = await against_beto(lobby, seen)
        while len(table.game.record().moves) < FEWEST_MOVES:
            table.playing.play(table.game.to_move[0], table.playing.turn, "mazo")
        await beto.drop()
        await seen.sees("a bot plays for beto")
        await seen.press("exclamation_mark", "y")
        await seen.sees("Rating 1516 (+16)")
        assert "beto abandoned the game" in seen.text
        await seen.press("escape", "escape", "b")
        await seen.sees("1516")


def test_each_shared_game_gets_a_key_of_its_own_in_the_lobby():
    keys = games_by_key(["truco", "poker", "snake", "nim", "spades"])
    assert keys == {"t": "truco", "p": "poker", "s": "snake", "i": "nim", "a": "spades"}
    bound = [binding.key for binding in LobbyScreen.BINDINGS]
    assert {key for key in bound if len(key) == 1} <= {*LOBBY_KEYS, *SHARED_GAMES}


async def test_a_tournament_from_its_form_to_its_champion():
    async with online() as (lobby, seen):
        [beto] = await arrive(lobby, "beto")
        await seen.press("n", "t", "enter")
        await seen.sees("Others sign up")
        await beto.does(requests.SignUp(seen.app.session.connection.lobby.tournaments[0].code))
        await seen.press("b")
        await seen.sees("Play · ana – beto")
        await seen.sees("Your game is ready. Choose it")
        await seen.sees("Enter Open")
        await seen.press("enter")
        await seen.sees("Waiting for beto. Whoever is missing")
        assert "Ctrl+G" not in seen.text
        await beto.does(requests.Join(seen.app.session.connection.table.state.code))
        await reaches(seen, SharedScreen)
        await seen.sees("Esc Tournament")
        assert "Lobby" not in dict(seen.screen.all_keys()).values()
        await beto.does(requests.Play(1, 0, "resign"))
        await reaches(seen, Celebration)
        await seen.sees("ana beat beto, 0–0, given up")
        await seen.press("enter")
        await seen.sees("You 0–0 beto")
        assert "Esc Tournament" in seen.text
        await seen.press("escape")
        await seen.sees("Champion: ana")
        await seen.press("escape")
        await reaches(seen, LobbyScreen)
        await beto.does(requests.Open("poker", {}, "easy"))
        await seen.sees("Poker: ")
        assert seen.text.index("Poker: ") < seen.text.index("Tournament of")


async def test_a_tournament_shows_its_pace_before_signing_up_and_then_what_comes_next():
    async with online(size=(44, 20)) as (lobby, seen):
        beto, caro, dani = await arrive(lobby, "beto", "caro", "dani")
        slow = requests.Open("truco", {}, "easy", days=3)
        await beto.does(requests.OpenTournament(slow, "knockout"))
        await seen.sees("Tournament of")
        await seen.press("enter")
        await seen.sees("3 days a move")
        await seen.press("s")
        await seen.sees("Withdraw")
        for person in (caro, dani):
            await person.does(requests.SignUp(code := beto.lobby.tournaments[0].code))
        await beto.does(requests.StartTournament(code))
        await seen.sees("Your game is ready.")
        [table] = lobby.tables.of(caro.account)
        table.playing.play(table.seat_of(caro.account), 0, "resign")
        await seen.sees("Your next game opens")
        server = seen.app.session.connection
        await seen.until(lambda: server.tournament(code).played)
        assert what_next(server.tournament(code), "caro").startswith("You have no games left")


async def test_a_duel_that_has_been_looked_at_is_not_dealt_again_for_free():
    async with online(None) as (_lobby, seen):
        player = seen.app.player
        for _ in range(2):
            before = player.autosave
            seen.app.start(NewGame(Game.new("poker")))
            await seen.until(lambda: player.autosave not in (None, before))  # noqa: B023
        seen.app.go()
        saves = player.unfinished().saves
        player.delete(saves[0].file)
        assert (len(saves), [entry.won for entry in newest_first(player.home)]) == (2, [False])


async def test_a_window_that_is_too_small_takes_no_seat_until_it_grows():
    async with online(Destination("join", "NOPE"), size=(30, 10)) as (_lobby, seen):
        await seen.settle()
        assert isinstance(seen.screen, LobbyScreen)
        assert not seen.app.session.connection.joining
        await seen.resize(80, 24)
        await seen.sees("There is no table NOPE")


@pytest.mark.parametrize("key", SHARED_GAMES)
async def test_a_tournaments_form_offers_only_what_it_can_run_and_takes_a_name_and_a_time(key):
    async with online() as (_lobby, seen):
        game, tomorrow = SHARED_GAMES[key], date.today() + timedelta(days=1)
        most = {"players": 6, "snakes": 4, "cash": True, "name": "Copa", "day": str(tomorrow)}
        seen.app.player.remember(f"{game}_tournament", most)
        await seen.press("n", key, "enter")
        await seen.sees("It begins by itself")
        [state] = seen.app.session.connection.lobby.tournaments
        assert (state.name, f"{state.starts.astimezone():%F %R}") == ("Copa", f"{tomorrow} 21:00")
