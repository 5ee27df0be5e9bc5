"""A player's best scores, and their ghosts: a variant's best run on each seed, and on any."""

import asyncio
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path

from tapete.client.player import Player
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.snake.ghost import Ghost, outruns
from tapete.core.snake.view import SnakeView
from tapete.saves.files import read_record
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind


def _replayed(record: Record) -> Ghost:
    """A faulty record raises Refusal here, never in the middle of a race."""
    if record.game != "snake":
        raise Refusal("it is not a game of Snake")
    game = Game(record)
    return Ghost(game.record(), game.view(None).as_a(SnakeView))


def _better(holder: Ghost | None, run: Ghost) -> Ghost:
    if holder is None or holder.last.variant != run.last.variant:
        return run
    return run if outruns(run.last, holder.last) else holder


_GHOSTS = StoredKind(
    lambda path: _replayed(read_record(path)), lambda ghost: ghost.record.to_table(), _better
)


async def best_scores(player: Player) -> dict[str, int]:
    def load() -> dict[str, int]:
        player.flush()
        return load_statistics(player.home)["snake"].best_scores

    return await asyncio.wrap_future(player.queue_disk_job(load))


async def ghost(player: Player, variant: str, seed: str | None = None) -> Ghost | None:
    return await asyncio.wrap_future(player.queue_disk_job(load_ghost, player.home, variant, seed))


def load_ghost(home: Home, variant: str, seed: str | None = None) -> Ghost | None:
    """The best run on that seed, or on any. It replays the run: keep it off the loop."""
    ghost = _GHOSTS.load(home, _file(home, variant, seed))
    return ghost if ghost and ghost.last.variant == variant else None


def keep_ghost(home: Home, record: Record) -> None:
    """Keep a finished run wherever it is the best so far."""
    run = _replayed(record)
    if record.assisted or not run.last.own.score:
        return
    with suppress(OSError), home.lock():  # the title bar already warns of a failing disk
        for seed in (record.seed, None):
            _GHOSTS.change(home, _file(home, run.last.variant, seed), partial(_better, run=run))


def _file(home: Home, variant: str, seed: str | None) -> Path:
    name = "best" if seed is None else _digest(seed)
    return home.path / "ghosts" / _digest(variant) / f"{name}.toml"


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
