"""Dealing a game, or taking up a saved one."""

import asyncio
from pathlib import Path

from tapete.cli.plain.console import Console, GoTo
from tapete.cli.plain.forms import fill_in
from tapete.client.games.registry import game_client, game_title, narrator_of
from tapete.client.i18n import _
from tapete.client.setup import NewGame
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save


class SitDown(GoTo):
    """Leaves everything for that game."""

    def __init__(self, ownership: Ownership) -> None:
        super().__init__()
        self.ownership = ownership


async def new_game(console: Console, game: str) -> None:
    narrator_of(game)
    setup = game_client(game).setup(game, console.player)
    chosen = console.player.remembered(game)
    values = await fill_in(console, game_title(game), setup.fields, chosen, _("Play"))
    await start(console, setup.choose(values))


async def start(console: Console, new: NewGame) -> None:
    narrator_of(new.game if isinstance(new.game, str) else new.game.name)
    raise SitDown(await console.session.start(new))


async def resume(console: Console, save: Save) -> None:
    narrator_of(save.game.name)
    await resume_file(console, save.file)


async def resume_file(console: Console, file: Path) -> None:
    raise SitDown(await asyncio.to_thread(console.player.take_over, file))
