"""What any widget may ask of the app, and what the app tells any widget."""

from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any

from textual.message import Message
from textual.worker import Worker

from tapete.client.setup import NewGame


@dataclass
class StartGame(Message):
    new_game: NewGame


@dataclass
class HoldInput(Message):
    """Keep keys and clicks waiting for work that will change the screen."""

    work: Worker[Any] | Awaitable[object]


class ConnectionSilent(Message, bubble=False):
    """The player's SSH client has not acknowledged its output for a second or so.

    It is sent to the current screen and to each widget on it, so that a clock can stop.
    """
