"""A theme as this terminal can show it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from rich.style import Style
from textual.theme import Theme as TextualTheme

from tapete.saves.settings import Settings
from tapete.themes.picture import Ink
from tapete.themes.theme import DEFAULT, Theme, builtin_theme, theme_names
from tapete.tui.terminal.depth import Depth, colour_depth

SIXTEEN_COLOURS = "ansi"
# Without colour, whatever lies on one of these is drawn in reverse.
HIGHLIGHTS = {"accent", "lit", "good", "bad"}


@dataclass(frozen=True)
class Look:
    theme: Theme
    ink: Ink
    depth: Depth
    motion: bool
    _styles: dict[tuple[str | None, str | None, bool], Style] = field(default_factory=dict)

    @classmethod
    def of(cls, settings: Settings, environment: Mapping[str, str]) -> Self:
        depth = colour_depth(environment) if settings.colours == "auto" else settings.colours
        name = settings.theme if settings.theme in theme_names() else DEFAULT
        if depth == "16" and name == DEFAULT:
            name = SIXTEEN_COLOURS
        ink = Ink.MONO if "NO_COLOR" in environment else Ink.COLOUR
        return cls(
            builtin_theme(name), Ink.ASCII if settings.ascii else ink, depth, settings.motion
        )

    def style(self, fg: str | None, bg: str | None, bold: bool = False) -> Style:
        key = fg, bg, bold
        if key not in self._styles:
            colours = self.theme.colours
            self._styles[key] = (
                Style(bold=bold, reverse=bg in HIGHLIGHTS)
                if self.ink is Ink.MONO
                else Style(
                    color=fg and colours[fg],
                    bgcolor=bg and colours[bg],
                    bold=bold and self.theme.takes_bold(fg),
                )
            )
        return self._styles[key]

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
