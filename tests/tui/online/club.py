"""A player's app under Pilot, connected to a lobby in this process."""

import asyncio
import socket
from contextlib import asynccontextmanager
from datetime import date

from msgspec.structs import replace

from tapete.client.club.player import OnlinePlayer
from tapete.client.connection import Connection
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.members import fingerprint
from tapete.saves.home import Home
from tapete.server.club import Club
from tapete.server.ipc import ServerEnd
from tapete.server.players.context import Destination, PlayerContext
from tapete.server.protocol import news, requests
from tapete.server.sessions.account_requests import merge_warning
from tapete.tui.online.club import served_app
from tests.pilot import running
from tests.server.people import serving

LOBBY = Destination("lobby")


def server_folder():
    return ServerFolder(Home.find().path / "server")


async def full_account(question):
    """In place of the session, which answers about accounts."""
    match question:
        case requests.GetDevices() | requests.RemoveDevice():
            let_in = tuple(fingerprint(f"{n}" * 64) for n in range(2, 10))
            keys = (
                news.DeviceFacts(fingerprint(f"{n}" * 64), date.today(), n == 1, let_in)
                for n in range(10)
            )
            return news.Devices(tuple(keys), recovery=False)
        case requests.UseCode(confirmed=False):
            return news.CodeAnswer(merge_warning("W" * 16), needs_confirming=True)
        case requests.UseCode():
            raise Refusal("you have a seat at a table or in a tournament; finish there first")
    code = "BBBB-CCCC-DDDD-FFFF-GGGG"
    command = f"ssh -p 2222 new@games.example.org link {code}"
    return news.Code(code, command, f"https://games.example.org/#code={code}")


@asynccontextmanager
async def online(
    destination=LOBBY, size=(80, 24), limits=None, ask_account=None, named=True, **settings
):
    """Yields the lobby, and Ana's window."""
    async with serving(server_folder(), **limits or {}) as lobby:
        context = PlayerContext(
            folder=server_folder(),
            account=key_account(b"ana"),
            login="ana" if named else "new",
            environment={},
            limits=lobby.limits,
            ssh_command="ssh -t -p 2222 games.example.org",
            destination=destination,
            club=Club(web_url="https://games.example.org"),
        )
        if named:
            server_folder().register(context.account, "ana")
        near, far = socket.socketpair()
        attending = asyncio.create_task(lobby.attend(context.account, ServerEnd(near), ask_account))
        player = OnlinePlayer(context, far)
        player.settings = replace(player.settings, pace="instant", motion=False, **settings)
        try:
            async with running(served_app(Connection(player)), size) as seen:
                await seen.until(lambda: seen.app.session.connection.lobby.people or not named)
                yield lobby, seen
        finally:
            player.close()
        await attending


async def reaches(seen, screen):
    await seen.until(lambda: isinstance(seen.screen, screen))
    await seen.settle()
