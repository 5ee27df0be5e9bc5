"""A day's challenges never change."""

from datetime import date, timedelta
from hashlib import blake2b

import pytest

from scripts import dailies
from tapete.core.daily import CYCLE_DAYS, FIRST_DAY, daily_name
from tapete.core.game import Game
from tapete.core.snake.daily import daily_text
from tapete.core.solitaire.daily import challenge_day, daily_deal
from tapete.core.solitaire.deals import Deal
from tapete.core.truco.daily import daily_problem

RELEASED = [FIRST_DAY + timedelta(days) for days in range(371)]


def test_the_days_of_the_first_release_offer_what_they_did():
    digest = blake2b(digest_size=8)
    for day in RELEASED:
        problem = daily_problem(day)
        cards = Game(problem.record).record().deals
        offered = cards, problem.record.moves, problem.answer, daily_deal(day).code
        digest.update(f"{offered} {daily_text(daily_name(day))}".encode())
    assert digest.hexdigest() == "ec225c6d2d8d691b"


def test_every_stored_problem_values_each_legal_move():
    for line in (dailies.CORE / "truco" / dailies.FILE).read_text().splitlines():
        problem = daily_problem(date.fromisoformat(line[:10]))
        legal = Game(problem.record).legal_moves(problem.seat)
        assert sorted(other.move for other in problem.alternatives) == sorted(legal)
        assert [move for move in legal if problem.is_solved_by(move)] == [problem.answer]


@pytest.mark.parametrize("cycles", [-60, 200])
def test_a_day_outside_the_data_repeats_one_of_the_first_year_under_its_own_name(cycles):
    for repeated in RELEASED[:7]:
        day = repeated + timedelta(cycles * CYCLE_DAYS)
        assert daily_problem(day) == daily_problem(repeated)
        game = Game(Deal.from_code(daily_deal(day).code).record())
        assert game.record().deals == Game(daily_deal(repeated).record()).record().deals
        assert challenge_day(game.record()) == day


def test_the_script_remakes_only_the_days_asked_for_and_never_one_that_has_begun(monkeypatch):
    monkeypatch.setitem(dailies.MADE, "truco", lambda day: "new")
    before = (dailies.CORE / "truco" / dailies.FILE).read_text().splitlines()
    day = max(FIRST_DAY + timedelta(len(before)), date.today()) + timedelta(3)
    *kept, unreached, made = dailies.remake("truco", day, day).splitlines()
    assert (kept[: len(before)], made) == (before, f"{day} new")
    assert unreached[11:] == dailies.OFFERED["truco"](day - timedelta(1))
    with pytest.raises(SystemExit, match="played already"):
        dailies.remake("truco", date.today() + timedelta(1), day)
