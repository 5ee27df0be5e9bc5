"""Poker's widgets."""

from tapete.tui.games import Widgets
from tapete.tui.games.poker.controls import PokerControls
from tapete.tui.games.poker.table import PokerTable

WIDGETS = Widgets(PokerTable, PokerControls)
