"""Poker's widgets."""

from tapete.tui.games import Widgets
from tapete.tui.games.poker.odds import OddsControls
from tapete.tui.games.poker.table import PokerTable

WIDGETS = Widgets(PokerTable, OddsControls)
