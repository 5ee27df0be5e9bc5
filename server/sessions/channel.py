"""What a way in, such as SSH, gives a session: what the client asked for, and a way to answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, kw_only=True)
class Opening:
    command: str  # what followed the host, if anything
    environment: Mapping[str, str]  # already through `safe_environment`
    window: tuple[int, int] | None  # columns and rows, if the client has a terminal


class Channel(Protocol):
    """Writing to one that has closed does nothing."""

    def write(self, data: bytes) -> None: ...

    def write_error(self, data: bytes) -> None: ...

    def close(self, status: int, parting_words: str = "") -> None: ...

    async def watch_silence(self, changed: Callable[[bool], None]) -> None:
        """Until cancelled, say when the client stops acknowledging output, and starts again."""
