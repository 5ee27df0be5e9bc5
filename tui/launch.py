"""Running the app on this process's terminal, and what is said after it closes."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from tapete.client.crash import report_crash
from tapete.client.player import Player
from tapete.core.refusal import Refusal
from tapete.tui.app import Tapete

# After each system call of a key, its save or its frame, a busy bot keeps the GIL for this long.
SWITCH_SECONDS = 0.0005
GC_THRESHOLD = 10_000  # a move makes thousands of objects, and frees most of them itself


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("playing needs a terminal; over SSH, connect with ssh -t, or add --plain")
    if os.environ.get("TERM") == "dumb":
        raise Refusal("this terminal can't draw the screens; for plain lines, run tapete --plain")


def launch(player: Player, opening: Callable[[Tapete], object] | None = None) -> int:
    need_terminal()
    app = Tapete(player, opening)
    app.may_suspend = True
    return run_app(app)


def run_app(app: Tapete) -> int:
    player = app.player
    app.call_after_refresh(_tune_interpreter)
    try:
        app.run()
    finally:
        saved = player.close()
    with suppress(OSError):  # the terminal may be gone
        if app.fault:
            print(report_crash(player.home, app.fault, remote=player.remote), file=sys.stderr)
        if not saved:
            print(app.session.unsaved_at_exit, file=sys.stderr)
    return 1 if app.fault or not saved else 0


def _tune_interpreter() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # what start-up made is here to stay, and visiting it all would hold up a key
    gc.set_threshold(GC_THRESHOLD)
