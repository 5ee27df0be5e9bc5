"""Practice, from the costliest mistake to the chart of right answers."""

from datetime import date
from functools import cache
from threading import Event

import pytest

from tapete.client.i18n import _
from tapete.client.review.practice import Topic
from tapete.core.poker.review import drills, grades
from tapete.core.review import Decision, Grade, Review, Turn
from tapete.saves.history.practice import add_answer, load_answers
from tapete.saves.history.reviews import save_review
from tapete.saves.home import Home
from tapete.tui.screens.review.practice import DrillScreen, PracticeScreen
from tapete.tui.screens.statistics.screen import StatisticsScreen
from tests.fit import UPRIGHT, assert_fits, every_window
from tests.pilot import window
from tests.results import result

OPENING = Topic("poker", "opening")
drill = drills.drill


@cache
def hand_to_fold():
    problems = (drill("opening", str(seed)) for seed in range(99))
    return next(problem for problem in problems if problem.answer == "fold")


@pytest.fixture(autouse=True)
def always_a_fold(monkeypatch):
    monkeypatch.setattr(drills, "drill", lambda kind, seed: hand_to_fold())


def practising(**settings):
    return window(opening=lambda app: app.push_screen(PracticeScreen(topic=OPENING)), **settings)


async def posed(seen):
    await seen.until(lambda: isinstance(seen.screen, DrillScreen))
    await seen.settle()


async def test_a_finger_answers_goes_on_and_sees_the_chart_with_no_key_named():
    for _each in range(4):
        add_answer(Home.find(), date(2026, 1, 1), *OPENING, True)
    async with practising(size=UPRIGHT) as seen:
        await posed(seen)
        await seen.tap("Call 10")
        await seen.sees("Better: Fold.")
        await seen.sees("Here a sound player")
        assert "Enter" not in seen.text
        assert "Esc" not in seen.text
        await seen.tap("Next")
        await posed(seen)
        await seen.tap(" Fold ")
        await seen.sees("5 of 6 right")
        await seen.tap("Done")
        await seen.sees("Right answers: 83%")
        await seen.tap("Opening · 83%")
        await posed(seen)
    assert load_answers(Home.find())[OPENING][-2:] == [False, True]


@every_window
async def test_the_reasons_and_the_whole_grid_can_be_read(language, size):
    async with practising(size=size, language=language) as seen:
        await posed(seen)
        await seen.press("x")
        await seen.sees(_("Not quite"))
        read = ""
        for _page in range(4):
            await assert_fits(seen)
            read += seen.text
            await seen.press("m")
        assert _("expert") in read
        assert "A  K  Q  J  T  9  8  7  6  5  4  3  2" in read
        assert "[·]" in read
        assert _("Suited hands are above the diagonal.") in read
        await seen.press("escape")
        await seen.sees(_("Right answers"))
        await assert_fits(seen)


async def test_no_key_waits_while_a_problem_is_being_made(monkeypatch):
    made = Event()
    monkeypatch.setattr(drills, "drill", lambda kind, seed: made.wait(30) and hand_to_fold())
    async with practising() as seen:
        await seen.sees("Dealing a problem")
        await seen.press("escape")
        assert seen.screen is seen.app.menu
        made.set()


async def test_one_key_in_the_statistics_leads_to_the_costliest_kind():
    call = Decision(
        turn=Turn(1, 1, "call"), best="fold", loss=2, grade=Grade.MISTAKE, kind=grades.LOOSE_DEFENCE
    )
    save_review(Home.find(), result(game="poker"), Review(unit="big_blinds", decisions=(call,)))
    async with window(opening=lambda app: app.push_screen(StatisticsScreen())) as seen:
        await seen.click("Poker")
        await seen.press("t")
        await posed(seen)
        await seen.sees("Defending against a raise")
