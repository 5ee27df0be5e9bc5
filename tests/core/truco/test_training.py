import pytest

np = pytest.importorskip("numpy", reason="only training needs it")

from scripts.truco.cfr import MANO, MOST_CHOICES, PIE, Choice, End, Solver, expected  # noqa: E402


def test_the_solver_finds_the_known_value_of_kuhn_poker():
    """Three cards, one each, an ante and one bet: the first player loses 1/18 of a chip."""
    cards = np.array([(a, b) for a in range(3) for b in range(3) if a != b]).T
    wins = np.where(cards[MANO] > cards[PIE], 1, -1)
    faces_bet = Choice(MANO, 3 + cards[MANO], [End(np.array(-1)), End(2 * wins)])
    after_check = Choice(PIE, 6 + cards[PIE], [End(wins), faces_bet])
    after_bet = Choice(PIE, 9 + cards[PIE], [End(np.array(1)), End(2 * wins)])
    tree, chips = Choice(MANO, cards[MANO], [after_check, after_bet]), np.array([0, 1, 2, -2, -1])

    solver = Solver(np.full(12, 2), np.zeros((MOST_CHOICES, 12)), plus=True)
    for _ in range(1000):
        solver.improve([(tree, np.full(6, 1 / 6))], chips)
    assert expected(tree, solver.strategy, chips).mean() == pytest.approx(-1 / 18, abs=0.002)
