"""The menu, with the saved games and the settings."""

import asyncio
from functools import partial

from tapete.cli.plain.console import Action, Console, GoTo, Options, Quit, throw
from tapete.cli.plain.starting import new_game, resume
from tapete.client.games.registry import LISTINGS, describe_save, game_title
from tapete.client.i18n import N_, _, ago, say
from tapete.core.refusal import Refusal
from tapete.saves.games.unfinished import Save


def menu_options(console: Console, more: Options[Action] = ()) -> Options[Action]:
    """The numbers never change, so that they can be learnt."""
    return [
        *((game_title(game), partial(new_game, console, game)) for game in LISTINGS),
        (_("Continue"), partial(_continue, console)),
        (_("Today"), partial(_today, console)),
        (_("Practice"), partial(_practice, console)),
        (_("Statistics"), partial(_statistics, console)),
        (_("Settings"), partial(_settings, console)),
        *more,
        (_("Quit"), partial(throw, Quit())),
    ]


# These are imported when first opened, so that the menu starts sooner.


async def _today(console: Console) -> None:
    from tapete.cli.plain.problems import today

    await today(console)


async def _practice(console: Console) -> None:
    from tapete.cli.plain.problems import practice

    await practice(console)


async def _statistics(console: Console) -> None:
    from tapete.cli.plain.statistics import statistics

    await statistics(console)


async def _settings(console: Console) -> None:
    from tapete.cli.plain.settings import settings

    await settings(console)


async def resume_by_id(console: Console, start_of_id: str | None) -> None:
    await resume(console, (await asyncio.to_thread(console.player.unfinished)).find(start_of_id))


async def _continue(console: Console) -> None:
    unfinished = await asyncio.to_thread(console.player.unfinished)
    for bad in unfinished.damaged:
        console.say(f"{_('Unreadable')}, {bad.file.name}: {say(bad.cause)}")
    if not unfinished.saves:
        raise Refusal("there are no unfinished games")
    saves = [(_save_words(save), save) for save in unfinished.saves]
    delete = {N_("delete"): lambda rest: _delete(console, saves)}
    await resume(console, await console.choose(_("Which game?"), saves, delete))


def _save_words(save: Save) -> str:
    return f"{game_title(save.game.name)}, {describe_save(save)}, {ago(save.record.saved)}"


async def _delete(console: Console, saves: Options[Save]) -> None:
    save = await console.choose(_("Delete which game?"), saves)
    question = (
        _("Delete it? It counts as a loss.") if console.player.is_begun(save) else _("Delete it?")
    )
    if await console.confirm(question, _("Delete"), _("Keep it"), costly=True):
        await asyncio.to_thread(console.player.delete, save.file)
        raise GoTo
