"""What any widget may ask of the app, by posting a message."""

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
