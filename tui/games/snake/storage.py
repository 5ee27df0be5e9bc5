"""What Snake's screens read and write, in order and off the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tapete.client.games.snake.maze_files import OwnMazes, load_mazes
from tapete.core.record import Record
from tapete.core.snake.ghost import Ghost
from tapete.saves.history.totals import load_statistics
from tapete.tui.games.snake import ghost_files

if TYPE_CHECKING:
    from tapete.client.player import Player

T = TypeVar("T")


async def best_scores(player: "Player") -> dict[str, int]:
    def load() -> dict[str, int]:
        player.flush()
        return load_statistics(player.home)["snake"].best_scores

    return await _in_turn(player, load)


async def own_mazes(player: "Player") -> OwnMazes:
    return await _in_turn(player, partial(load_mazes, player.home))


async def ghost(player: "Player", variant: str, seed: str | None = None) -> Ghost | None:
    return await _in_turn(player, partial(ghost_files.load_ghost, player.home, variant, seed))


def keep_ghost(player: "Player", record: Record) -> None:
    def keep() -> None:
        with suppress(OSError):  # the title bar already warns of a failing disk
            ghost_files.keep_ghost(player.home, record)

    player.queue_disk_job(keep)


async def _in_turn(player: "Player", job: Callable[[], T]) -> T:
    return await asyncio.wrap_future(player.queue_disk_job(job))
