"""The menu, with the saved games and the settings."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from tapete.cli.plain.console import Action, Console, GoTo, Options, Quit, throw
from tapete.cli.plain.forms import fill_in
from tapete.cli.plain.starting import new_game, resume
from tapete.client import settings_fields as fields
from tapete.client.fields import AnyField
from tapete.client.games.registry import LISTINGS, describe_save, game_title
from tapete.client.i18n import N_, _, ago, say, use_language
from tapete.core.refusal import Refusal
from tapete.saves.games.unfinished import Save


def menu_options(console: Console, more: Options[Action] = ()) -> Options[Action]:
    """The numbers never change, so that they can be learnt."""
    return [
        *((game_title(game), partial(new_game, console, game)) for game in LISTINGS),
        (_("Continue"), partial(_continue, console)),
        (_("Today"), partial(_today, console)),
        (_("Statistics"), partial(_statistics, console)),
        (_("Settings"), partial(_settings, console)),
        *more,
        (_("Quit"), partial(throw, Quit())),
    ]


# These are imported when first opened, so that the menu starts sooner.


async def _today(console: Console) -> None:
    from tapete.cli.plain.problems import today

    await today(console)


async def _statistics(console: Console) -> None:
    from tapete.cli.plain.statistics import statistics

    await statistics(console)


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


async def _settings(console: Console) -> None:
    player = console.player

    async def rename() -> None:
        await asyncio.to_thread(player.rename, await console.ask_text(_("Name")))

    def rows(chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        return [
            fields.terse_field(),
            fields.plain_field(),
            fields.language_field(),
            fields.name_field(player.settings.name, rename),
            fields.senas_field(),
        ]

    def change(key: str, value: Any) -> None:
        player.change_settings(partial(replace, **{key: value}))
        use_language(player.settings.language)

    await fill_in(console, _("Settings"), rows, asdict(player.settings), _("Done"), change)
