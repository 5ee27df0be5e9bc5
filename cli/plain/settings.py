"""The settings that matter in plain lines."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from tapete.cli.plain.console import Console
from tapete.cli.plain.forms import fill_in
from tapete.client import settings_fields as fields
from tapete.client.fields import AnyField
from tapete.client.i18n import _, use_language


async def settings(console: Console) -> None:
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
