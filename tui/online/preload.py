"""Imported by the fork server alone: all that a player's process will need, shared among them.

The app is not run here first. Each process would copy the pages of the caches that it filled.
"""

import gc
import pkgutil
from importlib import import_module

from rich.cells import cell_len

PACKAGES = (
    "tapete.core",
    "tapete.client",
    "tapete.cli.plain",
    "tapete.tui.screens",
    "tapete.tui.games",
    "tapete.tui.online",
)
MODULES = ("tapete.cli.serve", "tapete.cli.served", "tapete.cli.ssh_commands", "tapete.tui.launch")
IMPORTED_LATE = (
    "filelock",
    "importlib.resources.readers",
    "multiprocessing.popen_forkserver",
    "tapete.server.players.child",
    "textual.layouts.factory",
    "textual.pilot",
    "textual.scrollbar",
)

gc.disable()  # it would leave gaps in the shared pages, which each process would then fill
for package in map(import_module, PACKAGES):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
for name in (*MODULES, *IMPORTED_LATE):
    import_module(name)
cell_len("♠")  # loads the table of character widths

gc.freeze()  # else each process's collector would touch, and so copy, every shared page
gc.enable()
