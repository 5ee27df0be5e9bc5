"""A server's screens fit every window, with the longest names."""

from datetime import timedelta

import pytest

from tapete.core.game import Game
from tapete.core.registry import GAMES
from tapete.saves.games.unfinished import now
from tapete.server.protocol import requests
from tapete.tui.online.leaderboard import LeaderboardScreen
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.new_table import SHARED_GAMES
from tapete.tui.online.shared import SharedScreen
from tapete.tui.online.tournament import Celebration
from tapete.tui.online.waiting_room import WaitingRoom
from tapete.tui.widgets.dialog import Dialog
from tests.fit import SIZES, UPRIGHT, assert_fits, every_window
from tests.proof.kills import save_game
from tests.server.people import arrive
from tests.server.test_standings import ANA, BETO, ana_wins
from tests.tui.online.club import online, reaches, server_folder

NAMES = ("berta", "Maximiliano Paz", "Guillermina Ruiz", "dani")


@every_window
async def test_the_lobby_and_what_opens_from_it(language, size):
    ana_wins(server_folder())
    server_folder().register(BETO, "x")
    server_folder().rename(BETO, "Maximiliano Ruiz")
    for name in GAMES:
        save_game(server_folder().home_of(ANA), Game.new(name))
    async with online(size=size, language=language) as (lobby, seen):
        await assert_fits(seen)
        berta, *others = await arrive(lobby, *NAMES)
        pairs = requests.Open("truco", {"players": 4}, "easy", clock=120)
        system, starts = (
            "knockout" if language == "es" else "round_robin",
            now() + timedelta(days=3),
        )
        await berta.does(
            requests.OpenTournament(pairs, system, "Copa de los viernes del barrio", starts)
        )
        await others[0].does(requests.Open("truco", {}, "easy", days=3, challenge="ana"))
        await seen.until(lambda: seen.app.session.connection.lobby.tables)
        seen.app.clear_notifications()
        for keys in ("c", "n", *SHARED_GAMES):
            await seen.press(keys)
            await assert_fits(seen)
            await seen.press("escape")
        await seen.press("tab", "down", "enter")
        await reaches(seen, Dialog)
        await assert_fits(seen)
        await seen.press("escape")

        code = berta.lobby.tournaments[0].code
        await others[0].does(requests.AskPartner(code, "ana"))
        await seen.until(lambda: seen.app.session.connection.tournament(code).asks)
        await seen.press("ctrl+g")
        await assert_fits(seen)
        for person in others[1:]:
            await person.does(requests.SignUp(code))
        for keys in (["p"], ["escape", "y"]):
            await seen.press(*keys)
            await assert_fits(seen)
        await seen.until(lambda: berta.lobby.tournaments[0].side_of("ana") is not None)
        await berta.does(requests.StartTournament(code))
        await seen.until(lambda: seen.app.session.connection.tournament(code).tables)
        await assert_fits(seen)
        while (state := berta.lobby.tournaments[0]).champions is None:
            due = next(pairing for pairing in state.pairings if pairing.stage == "due")
            await berta.does(requests.Settle(code, due.number, due.players[0]))
        await reaches(seen, Celebration)
        await assert_fits(seen)

        await seen.press("escape", "escape", "b")
        await seen.sees("1. ")
        await assert_fits(seen)
        await seen.press("escape", "escape")
        await assert_fits(seen)
        await seen.press("b")
        await reaches(seen, LeaderboardScreen)
        await seen.sees("1516")
        await assert_fits(seen)
        assert not seen.screen.leaders.max_scroll_x, seen.text


@every_window
async def test_a_table_from_its_waiting_room_to_its_ending(language, size):
    async with online(size=size, language=language) as (lobby, seen):
        server = seen.app.session.connection
        server.ask_for_table(requests.Open("truco", {"players": 6}, "normal", clock=120))
        await reaches(seen, WaitingRoom)
        *players, spectator = await arrive(lobby, *NAMES)
        for person in players:
            await person.does(requests.Join(server.table.state.code), requests.Say("hola " * 24))
        await seen.sees("Guillermina")
        await assert_fits(seen)
        await seen.press("enter")
        await reaches(seen, SharedScreen)
        await spectator.does(requests.Join(server.table.state.code))
        await players[1].drop()
        await seen.until(lambda: server.table.state.chairs[2].away)
        await assert_fits(seen)
        await players[0].does(requests.Play(1, 0, "resign"))
        await seen.until(
            lambda: server.table.state.rated is not None and seen.screen.widget.scene.over
        )
        await assert_fits(seen)
        await seen.press("escape")
        await reaches(seen, LobbyScreen)


@pytest.mark.parametrize("size", SIZES[:2])
async def test_a_guests_menu_with_few_saves(size):
    async with online(None, size=size, language="pt") as (_lobby, seen):
        seen.app.player.guest = True
        for name in GAMES[:2]:
            save_game(seen.app.player.home, Game.new(name))
            await seen.press("t", "escape")
            await assert_fits(seen)


async def test_a_small_table_shows_its_chat_key():
    async with online(size=SIZES[0]) as (lobby, seen):
        server = seen.app.session.connection
        server.ask_for_table(requests.Open("truco", {}, "normal"))
        await reaches(seen, WaitingRoom)
        [berta] = await arrive(lobby, "berta")
        await berta.does(requests.Join(server.table.state.code))
        await reaches(seen, SharedScreen)
        await seen.until(lambda: "c Chat" in seen.lines[-1], 5)


@pytest.mark.parametrize("size", [SIZES[0], UPRIGHT])
async def test_a_newcomer_is_asked_their_name_before_anyone_sees_them(size):
    async with online(size=size, language="pt", named=False) as (lobby, seen):
        await assert_fits(seen)
        assert not lobby.presences()
        await seen.press("escape")
        await reaches(seen, LobbyScreen)
        assert list(server_folder().nicknames().values()) == ["player"]
