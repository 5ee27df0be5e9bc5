from datetime import date, timedelta

import pytest

from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.solitaire.daily import challenge_day, daily_deal, deal_day
from tapete.core.solitaire.deals import (
    MAX_NUMBER,
    Deal,
    deal_of,
    read_number,
    winnable_seed,
)
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import Verdict
from tests.core.solitaire.deals import IN_ORDER, LOST_SEED, solitaire


def opening(seed, variant="classic"):
    return " ".join(Game(Deal(variant, seed).record()).record().deals[0].split()[:5])


def test_a_seed_always_deals_the_same():
    assert opening("1") == "7o 4b 6o 1b 3b"
    assert opening("daily-2027-01-31") == "4o 3o 2o 2b 10b"
    assert opening("1", "klondike") == "Ah 8c 3d 4s Kd"
    assert opening("1", "spider_two") == "As As 6s 3s 7s"


def test_a_freecell_number_is_microsofts_deal():
    assert opening("1", "freecell") == "Jd 2d 9h Jc 5d"
    for seed in ("0", str(2**31), "one"):
        assert opening(seed, "freecell") == opening(seed, "klondike")


def test_the_winnable_filter_chooses_among_seeds_and_leaves_their_deals_alone():
    assert winnable_seed([LOST_SEED, "1", "2"], "classic") == "1"


def test_a_day_whose_first_deal_cannot_be_won_gets_another():
    deal = daily_deal(date(2027, 2, 2), "classic")
    assert deal.seed != "daily-2027-02-02"
    assert deal_day(deal.seed) == date(2027, 2, 2)
    assert Oracle().answer(deal.record()).verdict is Verdict.WINNABLE


def test_only_the_weekdays_own_variant_is_the_challenge_of_the_day():
    assert challenge_day(Deal("klondike", "daily-2027-02-01").record()) == date(2027, 2, 1)
    for deal in (
        ("klondike", "daily-2027-02-01-2"),
        ("classic", "daily-2027-02-01"),
        ("klondike", "daily-2027-13-01"),
        ("classic", "7"),
    ):
        assert challenge_day(Deal(*deal).record()) is None


def test_a_week_of_daily_deals_stays_the_same():
    week = [daily_deal(date(2027, 2, 1) + timedelta(days)) for days in range(7)]
    assert [deal.code for deal in week] == [
        "klondike-daily-2027-02-01",
        "two_passes-daily-2027-02-02",
        "freecell-daily-2027-02-03",
        "spider_one-daily-2027-02-04",
        "klondike_three-daily-2027-02-05",
        "spider_two-daily-2027-02-06",
        "classic-daily-2027-02-07",
    ]


@pytest.mark.parametrize("seed", [str(MAX_NUMBER), "daily-2027-01-31", "Two Words", "ab" * 16])
def test_a_code_deals_the_same_cards_again(seed):
    record = Game.new("solitaire", seed, {"variant": "spider_two"}).record()
    again = Game(Deal.from_code(deal_of(record).code).record())
    assert again.record().deals == record.deals


@pytest.mark.parametrize(
    "code", [" FreeCell-617\n", "freecell 617", "FREECELL - 617", "FreeCell #617", "freecell#617"]
)
def test_a_code_is_read_as_people_type_it(code):
    assert Deal.from_code(code) == ("freecell", "617")


@pytest.mark.parametrize("code", ["", "617", "yukon-3", "freecell-", "classic-\x1b", "a" * 9000])
def test_anything_else_is_refused(code):
    with pytest.raises(Refusal, match="not a deal's code"):
        Deal.from_code(code)


@pytest.mark.parametrize(
    "text",
    ["11982", " #11982 ", "11,982", "11.982", "11\u202f982", "Nº 11.982", "011982", "１１９８２"],
)
def test_a_number_is_read_as_people_write_it(text):
    assert read_number(text) == "11982"


@pytest.mark.parametrize("text", ["", "#", "-5", "1.5", "11,98", "6 17", "1e3", "9" * 5000])
def test_what_is_not_a_whole_number_is_not_guessed_at(text):
    assert read_number(text) is None


def test_only_a_freecell_number_can_be_past_microsofts_range():
    assert Deal.from_code("freecell 3,000,000,000").past_microsofts_range
    for code in (f"freecell-{MAX_NUMBER}", "klondike-3000000000", "freecell-friday"):
        assert not Deal.from_code(code).past_microsofts_range


def test_a_stored_seed_is_never_read_as_a_number():
    assert opening("#617", "freecell") == opening("#617", "klondike") != opening("617", "freecell")
    assert deal_of(Deal("freecell", "#617").record()) is None


def test_cards_that_were_written_out_have_no_code():
    assert deal_of(solitaire(IN_ORDER).record()) is None
