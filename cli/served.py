"""What a server runs for a player: the screens, plain lines, or one command.

The fork server has imported all of these already, and the server itself never does.
"""

import os
import socket
from contextlib import suppress
from pathlib import Path

from tapete.client.i18n import _, use_language
from tapete.core.refusal import Refusal
from tapete.saves.settings import load_settings
from tapete.server.players.context import BROWSER, PlayerContext


def run_player(context: PlayerContext, link: socket.socket) -> int:
    from tapete.cli.plain.served import run_plain
    from tapete.tui.online import main as screens

    use_language("auto")
    if context.plain is not None:
        return run_plain(context, link, context.plain)
    if _prefers_plain(context):
        return run_plain(context, link, tuple(filter(None, context.destination or ())))
    if os.environ.get("TERM") == "dumb":
        print(
            _("This terminal can't draw the screens. For plain lines, write plain after the host.")
        )
        return 1
    return screens.run_player(context, link)


def _prefers_plain(context: PlayerContext) -> bool:
    """A browser has chosen by the page that it opened."""
    with suppress(Refusal):
        return (
            BROWSER not in os.environ
            and load_settings(context.folder.home_of(context.account)).plain
        )
    return False


def run_command(
    context: PlayerContext, link: socket.socket, words: list[str], upload: Path | None
) -> int:
    from tapete.cli import ssh_commands

    return ssh_commands.run(context, link, words, upload)
