"""The user interface, as the server is handed it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tapete.core.message import Message
from tapete.server.players.child import PlayerMain
from tapete.server.players.command import CommandMain


@dataclass(frozen=True, kw_only=True)
class Frontend:
    main: PlayerMain  # what a player's process runs
    command: CommandMain  # what it runs instead for `ssh HOST stats` and the like
    preload: str  # a module that the fork server imports, so that no process has to
    # A sentence, in the language of a client's environment.
    translate: Callable[[Message, Mapping[str, str]], str]
