"""Each kind of file that Tapete writes for itself gets the same treatment."""

from datetime import date

import pytest

from tapete.saves.club.inbox import changing_inbox, load_inbox
from tapete.saves.history.daily import DailyLog, DailyResult, add_try
from tapete.saves.history.practice import add_answer, load_answers
from tapete.saves.history.reviews import load_reviews, save_review
from tapete.saves.home import Home
from tapete.saves.settings import load_settings
from tests.results import result
from tests.saves.test_repairs import CONFLICTS, copy_of, told
from tests.saves.test_reviews import review

DAY = date(2027, 3, 1)


def mute(home):
    with changing_inbox(home) as inbox:
        inbox.muted.append("beto")


KINDS = {
    "daily/2027-03.toml": (
        lambda home: add_try(home, DailyResult(day=DAY, game="truco")),
        lambda home: DailyLog(home).results(DAY),
    ),
    "reviews/a1.toml": (lambda home: save_review(home, result(id="a1"), review()), load_reviews),
    "practice.toml": (lambda home: add_answer(home, DAY, "poker", "opening", True), load_answers),
    "inbox.toml": (mute, lambda home: load_inbox(home).muted),
}


@pytest.fixture(params=KINDS)
def kind(request, home):
    write, read = KINDS[request.param]
    write(Home(home))
    return Home(home), home / request.param, write, read


def test_a_damaged_file_is_set_aside_and_named(kind):
    home, file, _write, read = kind
    file.write_text("x = [")
    assert not read(home)
    assert (home.path / "set-aside" / file.relative_to(home.path)).read_text() == "x = ["
    assert f"damaged, and is kept as set-aside/{file.relative_to(home.path)}" in told(home)


def test_a_newer_file_is_left_and_named_and_what_is_earned_meanwhile_is_kept(kind):
    home, file, write, read = kind
    file.write_text("format = 9")
    write(home)
    assert read(home)
    assert file.read_text() == "format = 9"
    assert f"{file.name} is from a newer Tapete" in told(home)


@pytest.mark.parametrize("mark", [*CONFLICTS, " (1)"])
def test_a_copy_is_set_aside_and_named_once(kind, mark):
    home, file, _write, read = kind
    before, copy = read(home), copy_of(file, mark)
    assert read(home) == before
    assert not copy.exists()
    assert copy.name in told(home)
    assert (read(home), told(home)) == (before, "")


@pytest.mark.parametrize("mark", CONFLICTS)
def test_a_conflict_of_settings_is_named_and_the_usual_file_stays_as_typed(home, mark):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.toml").write_text('pace = "fast" # mine')
    (home / f"settings{mark}.toml").write_text('pace = "slow"')
    assert load_settings(Home(home)).pace == "fast"
    assert f"set-aside/settings{mark}.toml" in told(Home(home))
    assert (home / "settings.toml").read_text() == 'pace = "fast" # mine'
