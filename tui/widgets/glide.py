"""Pictures that slide across the screen. The game never waits for one: only the picture lags."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from tapete.themes.picture import Picture
from tapete.tui.look import look_of
from tapete.tui.terminal.compositor import Sprite, render_sparsely, show_sprites
from tapete.tui.widgets.pictures import filtered, size_of, strip_of

SECONDS = 0.2


@dataclass(eq=False)
class Glide:
    picture: Picture
    start: Offset
    end: Callable[[], Offset]  # asked at every frame, since the layout may change on the way
    landed: Callable[[], object]
    began: float = field(default_factory=monotonic)

    def launch(self, destination: Widget) -> None:
        screen = destination.screen
        assert isinstance(screen, GlidingScreen)
        look, ground = look_of(destination), screen.rich_style
        lines = [filtered(strip_of(row, look, ground), screen) for row in self.picture]
        screen.add_glide(self, lines)

    def region(self, now: float) -> Region | None:
        """None once it has arrived."""
        left = 1 - (now - self.began) / SECONDS
        way, progress = self.end() - self.start, 1 - left**2
        gone = Offset(round(way.x * progress), round(way.y * progress))
        if left <= 0 or gone == way:
            return None
        return Region(*self.start + gone, *size_of(self.picture))


class GlidingScreen(Screen[None], inherit_bindings=False):
    """All its glides move in one frame."""

    def __init__(self) -> None:
        super().__init__()
        self.glides: dict[Glide, list[Strip]] = {}
        render_sparsely(self)
        self._sprites: list[Sprite] = []
        self._frames: Timer | None = None

    def add_glide(self, glide: Glide, lines: list[Strip]) -> None:
        self.glides[glide] = lines
        if self._frames is None:
            self._frames = self.set_interval(1 / look_of(self).frame_rate, self._next_frame)

    def _next_frame(self) -> None:
        now, sprites, landed = monotonic(), [], False
        for glide, lines in list(self.glides.items()):
            if region := glide.region(now):
                sprites.append(Sprite(region, lines))
            else:
                del self.glides[glide]
                glide.landed()
                landed = True
        self._sprites = sprites
        # A card that has landed is painted first, or it would blink.
        if landed:
            self.call_after_refresh(self._show_sprites)
        else:
            self._show_sprites()
        if self._frames and not self.glides:
            self._frames.stop()
            self._frames = None

    def _show_sprites(self) -> None:
        show_sprites(self, self._sprites)
