"""The statistics: an overview, a page for each game, and the history."""

from tapete.tui.screens.statistics.screen import StatisticsScreen

__all__ = ["StatisticsScreen"]
