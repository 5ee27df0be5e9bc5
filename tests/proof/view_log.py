"""The real `tapete`, logging each view as a table hands it to a screen.

That is before anything can be drawn, so the log never has less than the player saw, whatever the
screens do. Run it as `python -m tests.proof.view_log ARGUMENTS`, with VIEW_LOG in the environment.
"""

import json
import os
import sys
from pathlib import Path

VIEW_LOG = "TAPETE_VIEW_LOG"
RESULT = sys.maxsize  # the progress of a game that is over


class LoggingWatcher:
    """It compares equal to the watcher that it wraps, so a table can still drop that one."""

    def __init__(self, watcher, log):
        self.watcher, self.log = watcher, log

    def __call__(self, view):
        self.log(view)
        self.watcher(view)

    def __eq__(self, other):
        return self.watcher == (other.watcher if isinstance(other, LoggingWatcher) else other)

    def __hash__(self):
        return hash(self.watcher)


def log_views(log):
    from tapete.client.club.remote_table import RemoteTable
    from tapete.core.table import LocalTable
    from tapete.tui.terminal.app import TerminalApp

    file = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    apps = []

    def on_ready(app):
        if resume_file(log).exists():
            app.resume(Path(resume_file(log).read_text()))

    def write(game, view):
        line = {"pid": os.getpid(), "game": game, "seat": view.seat, "progress": progress(view)}
        os.write(file, json.dumps(line | {"warned": bool(apps[0].disk_warning)}).encode() + b"\n")

    async def log_readiness():
        await apps[0].input_settled()
        os.write(file, json.dumps({"pid": os.getpid(), "ready": True}).encode() + b"\n")

    def log_watchers(kind, identify):
        watch = kind.watch

        def logged(table, seat, watcher):
            game = identify(table)
            watch(table, seat, LoggingWatcher(watcher, lambda view: write(game, view)))
            apps[0].run_worker(log_readiness())

        kind.watch = logged

    TerminalApp.on_ready = on_ready
    TerminalApp.on_compose = lambda app: apps.append(app)
    log_watchers(LocalTable, lambda table: apps[0].player.autosave.ownership.save.id)
    log_watchers(RemoteTable, lambda table: table.state.code)


def resume_file(log):
    """It names a save for the app to open at once, as no SSH command does that."""
    return Path(log).with_name("resume")


def progress(view):
    """It grows with every move and every tick."""
    return RESULT if view.result else getattr(view, "tick", len(view.events))


def read_log(log):
    return [line for line in _lines(log) if "ready" not in line]


def ready_processes(log):
    """Those whose game is on the screen, and takes keys."""
    return list(dict.fromkeys(line["pid"] for line in _lines(log) if "ready" in line))


def _lines(log):
    lines = Path(log).read_text().split("\n") if Path(log).exists() else []
    return [json.loads(line) for line in lines[:-1]]


if __name__ == "__mp_main__" and VIEW_LOG in os.environ:  # a player's process, under `serve`
    log_views(os.environ[VIEW_LOG])
elif __name__ == "__main__":
    from tapete.cli import main

    sys.exit(main())
