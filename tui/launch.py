"""Running the app on this process's terminal, and what is said after it closes."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from tapete.core.refusal import Refusal
from tapete.tui.app import Tapete
from tapete.tui.crash import report_crash
from tapete.tui.player import Player
from tapete.tui.words import _


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("playing needs a terminal; over SSH, connect with ssh -t")


def launch(player: Player, opening: Callable[[Tapete], object] | None = None) -> int:
    need_terminal()
    app = Tapete(player, opening)
    try:
        app.run()
    finally:
        for number in (signal.SIGHUP, signal.SIGTERM):  # a second one mustn't cut the last write
            signal.signal(number, signal.SIG_IGN)
        saved = player.close()
    with suppress(OSError):  # the terminal may be gone
        if app.fault:
            print(report_crash(player.home, app.fault), file=sys.stderr)
        if not saved:
            print(
                f"tapete: {app.warning or _('the last moves could not be saved')}", file=sys.stderr
            )
    return 1 if app.fault or not saved else 0
