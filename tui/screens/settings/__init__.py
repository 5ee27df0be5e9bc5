"""The player's preferences."""

from tapete.tui.screens.settings.screen import SettingsScreen

__all__ = ["SettingsScreen"]
