"""A fault goes to a log, never to the screen, where it could show paths or a rival's cards."""

import traceback
from datetime import datetime

from tapete.client.i18n import _, plain
from tapete.saves.home import Home

LOG = "crash.log"


def report_crash(home: Home, error: BaseException, *, remote: bool = False) -> str:
    """Log the latest fault, and return the one line to show in its place."""
    line = _("Tapete stopped because of a fault of its own. Saved games are safe.")
    try:
        home.path.mkdir(parents=True, exist_ok=True)
        details = "".join(traceback.format_exception(error))
        (home.path / LOG).write_text(f"{datetime.now()}\n{details}", "utf-8", "replace")
    except OSError:
        return line
    return line if remote else line + " " + _("Details: {file}").format(file=plain(home.path / LOG))
