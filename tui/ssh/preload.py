"""Imported by the fork server alone: all that a player's process will need, shared among them."""

import gc
import pkgutil
from importlib import import_module

import filelock  # noqa: F401

for package in map(import_module, ("tapete.core", "tapete.tui.screens")):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
import_module("tapete.tui.ssh.app")

gc.collect()
gc.freeze()  # else each process's collector would touch, and so copy, every shared page
