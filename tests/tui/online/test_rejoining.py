"""News that is on its way when a player leaves a table."""

from tapete.client.club.remote_table import RemoteTable
from tapete.server.protocol import requests
from tapete.tui.online.lobby import LobbyScreen
from tapete.tui.online.waiting_room import WaitingRoom
from tests.tui.online.club import online, reaches


async def test_a_player_who_comes_straight_back_gets_only_whole_views(monkeypatch):
    views, see = [], RemoteTable.see

    def noting(table, seen):
        see(table, seen)
        views.append(table.view)

    monkeypatch.setattr(RemoteTable, "see", noting)
    async with online() as (lobby, seen):
        server = seen.app.session.connection
        server.ask_for_table(requests.Open("poker", {"variant": "holdem"}, "easy", clock=60))
        server.send(requests.Start())
        await seen.until(lambda: server.table and server.table.view and server.table.view.legal)
        (table,) = lobby.tables

        table.playing.table.play(0, "call" if "call" in server.table.view.legal else "check")
        seen.app.go(LobbyScreen(server))
        server.ask_for_table(requests.Join(table.terms.code))
        await seen.until(lambda: server.table and server.table.view == table.game.view(0))
    assert {view.events[0] for view in views} == {table.game.view(0).events[0]}


async def test_news_of_a_table_that_was_left_is_dropped():
    async with online() as (lobby, seen):
        server = seen.app.session.connection
        server.ask_for_table(requests.Open("truco", {}, "easy"))
        await reaches(seen, WaitingRoom)
        state = server.table.state

        seen.app.go(LobbyScreen(server))
        assert not list(server.take(state))  # it was sent before the server heard of the leaving
        assert server.table is None
        await seen.until(lambda: not lobby.tables.get(state.code).attendees)
        await reaches(seen, LobbyScreen)
