"""Solitaire's widgets."""

from tapete.tui.games import Widgets
from tapete.tui.games.solitaire.controls import SolitaireControls
from tapete.tui.games.solitaire.table import SolitaireTable

WIDGETS = Widgets(SolitaireTable, SolitaireControls)
