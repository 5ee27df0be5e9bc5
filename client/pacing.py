"""Showing a table's views at a pace that a person can read."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from time import monotonic
from typing import Any

from tapete.client.scene import UNTIL_A_KEY, Scene
from tapete.core.engine import View

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}


def paced(pause: float, pace: str) -> float:
    return pause if pause == UNTIL_A_KEY else pause * PACES[pace]


class Pacer:
    """A table sends views as fast as the bots move. They queue here, each is shown for its pause,
    and a key cuts a pause short. So no key waits on a bot, and nothing goes by unseen.
    """

    def __init__(self, seconds: Callable[[Scene[Any]], float]) -> None:
        """`seconds` gives a scene's pause, at the player's pace."""
        self.queue: deque[View] = deque()
        self.next_at_once = False  # the next view answers the player's own key
        self._seconds = seconds
        self._shown_at = monotonic()
        self._running = False

    def resume(self) -> None:
        """The table is in sight, so the present pause starts again."""
        self._running, self._shown_at = True, monotonic()

    def suspend(self) -> None:
        self._running = False

    def advance(self, scene: Scene[Any]) -> tuple[Scene[Any], float]:
        """The scene that is due after this one, and the seconds until the next is."""
        while self.queue:
            wait = 0.0 if self.next_at_once else self._wait(scene)
            # A move that this seat may not know of, such as a rival's seña, changes nothing.
            if wait > 0 and self.queue[0] != scene.view:
                return scene if scene.behind else replace(scene, behind=True), wait
            scene = scene.showing(self.queue.popleft())
            self.next_at_once, self._shown_at = False, monotonic()
        return replace(scene, behind=False) if scene.behind else scene, UNTIL_A_KEY

    def _wait(self, scene: Scene[Any]) -> float:
        pause = self._seconds(scene)
        if pause and not self._running:
            return UNTIL_A_KEY
        return self._shown_at + pause - monotonic()
