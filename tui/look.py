"""A theme as this terminal can show it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol, Self, cast

from rich.style import Style
from textual.dom import DOMNode
from textual.theme import Theme as TextualTheme

from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tapete.saves.settings import Settings
from tapete.saves.themes import own_themes, read_own_theme
from tapete.themes.picture import Ink
from tapete.themes.theme import DEFAULT, Theme, builtin_theme, read_theme, theme_names
from tapete.tui.terminal.ascii import lacks_utf8
from tapete.tui.terminal.depth import Depth, colour_depth

SIXTEEN_COLOURS = "ansi"
# Without colour, whatever lies on one of these is drawn in reverse.
HIGHLIGHTS = {"accent", "lit", "good", "bad"}


def load_theme(home: Home, name: str) -> Theme | Refusal:
    """A built-in theme, one of the player's own, or the reason why it can't be had."""
    if name in theme_names():
        return builtin_theme(name)
    try:
        return read_theme(read_own_theme(home, name))
    except Refusal as cause:
        return cause


def load_themes(home: Home, in_use: str) -> dict[str, Theme | Refusal]:
    """All of them. The one in use is there under that name, even if its file has gone."""
    names = [*theme_names(), *own_themes(home)]
    if in_use not in names:
        names = [*(name for name in names if name != f"{in_use}.toml"), in_use]
    return {name: load_theme(home, name) for name in names}


def in_sixteen_colours(theme: Theme) -> Theme:
    """The nearest of 16 colours makes mud of a palette, so one made for them stands in for it.

    A theme whose own colours are all among the 16 is laid over that one.
    """
    default, sixteen = builtin_theme(DEFAULT), builtin_theme(SIXTEEN_COLOURS)
    own = dict(theme.colours.items() - default.colours.items())
    if not own or any(colour.startswith("#") for colour in own.values()):
        return sixteen
    return Theme(theme.title, sixteen.colours | own)


@dataclass(frozen=True)
class Look:
    theme: Theme
    ink: Ink
    depth: Depth
    colourless: bool  # as Ink.MONO always is, and Ink.ASCII may be
    motion: bool
    frame_rate: int  # of gliding cards
    _styles: dict[tuple[str | None, str | None, bool], Style] = field(
        default_factory=dict, compare=False
    )

    @classmethod
    def of(
        cls,
        settings: Settings,
        theme: Theme | Refusal,
        environment: Mapping[str, str],
        served: bool = False,
    ) -> Self:
        depth = colour_depth(environment) if settings.colours == "auto" else settings.colours
        if isinstance(theme, Refusal):
            theme = builtin_theme(DEFAULT)
        if depth == "16":
            theme = in_sixteen_colours(theme)
        colourless = bool(environment.get("NO_COLOR"))
        only_ascii = lacks_utf8(environment) if settings.ascii is None else settings.ascii
        ink = Ink.ASCII if only_ascii else Ink.MONO if colourless else Ink.COLOUR
        frame_rate = 20 if served else 30  # one table's gliding would else hold up another's keys
        return cls(theme, ink, depth, colourless, settings.motion, frame_rate)

    @property
    def has_plain_colours(self) -> bool:
        """Whether the theme names any of the terminal's own 16."""
        return any(not colour.startswith("#") for colour in self.theme.colours.values())

    def style(self, fg: str | None, bg: str | None, bold: bool = False) -> Style:
        key = fg, bg, bold
        if key not in self._styles:
            self._styles[key] = self._new_style(*key)
        return self._styles[key]

    def _new_style(self, fg: str | None, bg: str | None, bold: bool) -> Style:
        if self.colourless:
            return Style(bold=bold, reverse=bg in HIGHLIGHTS)
        colour, ground = (role and self.theme.colours[role] for role in (fg, bg))
        return Style(color=colour, bgcolor=ground, bold=bold)

    def for_textual(self, name: str) -> TextualTheme:
        """Every role is a stylesheet variable too: `table_text` is `$table-text`."""
        css = {
            role.replace("_", "-"): colour if colour.startswith("#") else f"ansi_{colour}"
            for role, colour in self.theme.colours.items()
        }
        return TextualTheme(
            name=name,
            ansi=True,
            primary=css["accent"],
            foreground=css["text"],
            background=css["table"],
            surface=css["panel"],
            variables=css | {"ansi-background": css["panel"], "ansi-foreground": css["text"]},
        )


class HasLook(Protocol):
    look: Look
    tapping: bool
    kept_keys: Collection[str]


def look_of(widget: DOMNode) -> Look:
    """Like a theme's CSS variables, it reaches every widget from the root of the tree."""
    return cast(HasLook, widget.app).look


def can_press(widget: DOMNode, key: str) -> bool:
    """Whether the key is worth naming."""
    return not is_tapping(widget) and key not in cast(HasLook, widget.app).kept_keys


def is_tapping(widget: DOMNode) -> bool:
    """Whether the player plays by touch, so that no key should be named."""
    return cast(HasLook, widget.app).tapping
