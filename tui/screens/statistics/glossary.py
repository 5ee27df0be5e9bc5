"""The help page of the statistics."""

from tapete.tui.screens.help import Help
from tapete.tui.words import _


class Glossary(Help):
    def heading(self) -> tuple[str, str]:
        return _("Statistics"), _("What the figures mean")
