"""Running plain play on this process's input and output."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from tapete.cli.plain.console import Action, Back, Console, GoTo, Options, Quit, race
from tapete.cli.plain.menu import menu_options
from tapete.cli.plain.starting import SitDown
from tapete.client.i18n import _, sentence
from tapete.client.player import Player
from tapete.client.session import Session

Opening = Callable[[Console], Coroutine[Any, Any, None]]


def launch_plain(player: Player, opening: Opening | None = None) -> int:
    """`opening` leads somewhere other than the menu. A refusal of it is raised."""
    editing = os.isatty(0) and os.isatty(1) and os.environ.get("TERM") != "dumb"
    return run(Console(Session(player), editing=editing), partial(wander, opening=opening))


def run(console: Console, main: Opening) -> int:
    gc.set_threshold(10_000)
    try:
        asyncio.run(_converse(console, main))
    finally:
        saved = console.player.close()
    if not saved:
        with suppress(OSError):  # the terminal may be gone
            print(console.session.unsaved_at_exit, file=sys.stderr)
    return 0 if saved else 1


async def _converse(console: Console, main: Opening) -> None:
    loop, stopped, player = asyncio.get_running_loop(), asyncio.Event(), console.player
    for number in (signal.SIGHUP, signal.SIGTERM):
        loop.add_signal_handler(number, stopped.set)

    def from_thread(callback: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(callback, *arguments)

    player.on_repair = lambda repair: from_thread(console.tell, sentence(repair))
    player.on_disk_trouble = partial(from_thread, console.tell_of_disk)
    player.on_settings_failure = partial(from_thread, console.tell)
    console.say(player.settings_warning)
    with suppress(Quit), console.keyboard.listening():
        await race(main(console), stopped.wait())


async def wander(
    console: Console, opening: Opening | None = None, more: Callable[[], Options[Action]] = tuple
) -> None:
    """The menu, and wherever it leads. An opening that just ends, as a replay does, ends it all."""
    going: Action | None = None
    if not console.terse:
        console.say(_("Tapete. Type a number to choose, or help."))
    try:
        if opening:
            return await opening(console)
    except GoTo as leaving:
        going = _destination(console, leaving)
    except Back:
        pass
    menu = partial(console.menu, _("Menu"), lambda: menu_options(console, more()))
    while True:
        try:
            await console.attempt(going or menu)
            going = None
        except GoTo as leaving:
            going = _destination(console, leaving)


def _destination(console: Console, leaving: GoTo) -> Action | None:
    if isinstance(leaving, SitDown):
        from tapete.cli.plain.local import sit_down  # the menu starts without it

        return partial(sit_down, console, leaving.ownership)
    return leaving.action
