"""Truco's widgets."""

from tapete.tui.games import Widgets
from tapete.tui.games.truco.controls import TrucoControls
from tapete.tui.games.truco.table import TrucoTable

WIDGETS = Widgets(TrucoTable, TrucoControls)
