"""Every change takes effect at once, and is saved at once."""

from collections.abc import Sequence

from msgspec.structs import asdict

from tapete.themes.theme import builtin_theme, theme_names
from tapete.tui.screens.form import Choice, Field, Form
from tapete.tui.widgets.canvas import Canvas
from tapete.tui.words import _


class SettingsScreen(Form):
    def __init__(self) -> None:
        super().__init__(asdict(self.app.settings))

    def heading(self) -> tuple[str, str]:
        return _("Settings"), ""

    def fields(self) -> Sequence[Field]:
        themes = [Choice(name, _(builtin_theme(name).title)) for name in theme_names()]
        depths = [
            Choice("auto", _("Automatic")),
            Choice("16", "16"),
            Choice("256", "256"),
            Choice("truecolor", _("Millions")),
        ]
        paces = [
            Choice("slow", _("Slow")),
            Choice("normal", _("Normal")),
            Choice("fast", _("Fast")),
            Choice("instant", _("Instant")),
        ]
        return [
            Field("theme", _("Theme"), themes),
            Field("colours", _("Colours"), depths),
            Field("pace", _("Pace"), paces),
            Field("motion", _("Motion"), [Choice(True, _("On")), Choice(False, _("Off"))]),
        ]

    def changed(self, key: str) -> None:
        self.app.change_settings(**{key: self.chosen[key]})

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.panel(canvas.centred(48, 15), _("Settings"))
        self.paint_fields(canvas, inside.shrink((1, 0, 0, 0)))
