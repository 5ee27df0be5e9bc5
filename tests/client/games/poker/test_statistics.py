from tapete.client.games.poker.statistics import sections
from tapete.saves.history.game_totals import Totals
from tests.core.poker.tables import holdem


def test_a_game_shows_its_three_bets_continuation_bets_and_positions():
    first = "1 raise 60", "0 raise 200", "1 call", "0 raise 200", "1 fold"
    game = holdem([3000] * 2, *first, "0 fold", "1 resign")
    shown = {
        figure.label: (figure.value, figure.note)
        for section in sections(Totals(tallies=dict(game.result(0).tallies)))
        for figure in section.figures
    }
    assert shown["3-bet"] == shown["C-bet"] == ("100%", "1 of 1")
    assert shown["BTN"] == ("0% / 0%", "1 hand")
    assert "Fold to c-bet" not in shown
