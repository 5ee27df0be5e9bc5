"""What the bots held, for the replay of a game that is over."""

from collections.abc import Callable, Sequence
from functools import cached_property
from threading import Lock
from typing import Any, Self

from tapete.client.games.registry import game_client
from tapete.client.words import Words, join
from tapete.core.record import Seat
from tapete.core.replay import RecordedViews, Replay


class RivalCards:
    def __init__(self, replay: Replay, held: Callable[[Any, Sequence[Seat]], Words]) -> None:
        self._replay, self._held = replay, held
        self._lock = Lock()  # a step that is no longer wanted may still be on its way

    @classmethod
    def of(cls, replay: Replay) -> Self | None:
        """None for a game in play, and for one with other people: their cards stay theirs."""
        describer = game_client(replay.game).describer
        people = [seat for seat, sitter in enumerate(replay.seats) if not sitter.bot]
        if describer and replay.record and replay.over and people == [replay.seat]:
            held = describer.held
            return cls(replay, held) if held else None
        return None

    @cached_property
    def _views(self) -> list[RecordedViews]:
        replay = self._replay
        assert replay.record is not None
        seats = (seat for seat, sitter in enumerate(replay.seats) if sitter.bot)
        return [RecordedViews(replay.record, seat) for seat in seats]

    def at(self, step: int) -> Words:
        """A line for each bot. It replays the game: keep it off the event loop."""
        with self._lock:
            lines = [self._held(views[step], self._replay.seats) for views in self._views]
        return join("\n", filter(None, lines))
