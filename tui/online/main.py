"""What the server is handed: the function that a player's process runs, and a translator."""

import socket
import sys
from collections.abc import Mapping
from contextlib import suppress

from tapete.client.crash import report_crash
from tapete.client.i18n import sentence, speaking, use_language
from tapete.core.message import Message
from tapete.server.players.context import PlayerContext


def run_player(context: PlayerContext, link: socket.socket) -> int:
    # The fork server has imported these already, and the server itself never does.
    from tapete.client.club.player import OnlinePlayer
    from tapete.client.connection import Connection
    from tapete.tui.launch import run_app
    from tapete.tui.online.club import served_app

    use_language("auto")
    try:
        return run_app(served_app(Connection(OnlinePlayer(context, link))))
    except Exception as error:
        if not sys.stdin.isatty():  # the client left while the app was starting
            return 0
        home = context.folder.home_of(context.account)
        with suppress(OSError):
            print(report_crash(home, error, remote=True), file=sys.stderr)
        return 1


def translate(words: Message, environment: Mapping[str, str]) -> str:
    with speaking(environment):
        return sentence(words)
