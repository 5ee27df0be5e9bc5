from tapete.client.games.poker.statistics import sections
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.rating import rate_player
from tests.core.poker.tables import holdem
from tests.results import result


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


def test_a_cash_game_counts_in_big_blinds_and_is_no_win_or_loss():
    win = result("poker", True, opponent="easy")
    cash = result("poker", False, opponent="easy", big_blinds=-15.0, tallies={"hands": 60})
    totals = Totals()
    totals.add([win, cash, win])
    assert (totals.played, totals.lost, totals.streak, totals.finished) == (2, 0, 2, 3)
    assert sections(totals)[0].figures[0][:2] == ("Big blinds per 100 hands", "-25.0")
    assert rate_player([cash], {"easy": 1100}).games == 0
