from datetime import date

import pytest

from tapete.client.fields import field_values
from tapete.client.games.solitaire import LISTING
from tapete.client.games.solitaire.aids import SolitaireAids
from tapete.client.games.solitaire.setup import SolitaireSetup, deal
from tapete.client.games.solitaire.statistics import sections
from tapete.client.player import Player
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.refusal import Refusal
from tapete.core.solitaire.deals import deal_of, difficulty_of
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.solver import Verdict
from tapete.core.table import LocalTable
from tapete.saves.history.game_totals import Totals
from tapete.saves.home import Home
from tests.core.solitaire.deals import LOST_SEED, result_of


def from_the_form(**chosen):
    """The aids of the game that the form starts."""
    player = Player(Home.find())
    setup = SolitaireSetup("solitaire", player)
    new = setup.choose(field_values(setup.fields, chosen))
    player.remember("solitaire", new.remember)
    return SolitaireAids(LocalTable(deal(player, new.seed, new.options), (Seat(),)), player)


@pytest.mark.parametrize(("typed", "seed"), [("#617", "617"), (" 11,982", "11982"), ("", "1")])
def test_the_form_reads_a_number_as_people_write_it(typed, seed):
    aids = from_the_form(variant="freecell", deal="numbered", number=typed)
    assert (aids.deal.seed, aids.opening_remark) == (seed, "")


def test_what_is_no_number_is_refused():
    with pytest.raises(Refusal, match="“6l7” is not a deal's number"):
        from_the_form(deal="numbered", number="6l7")


@pytest.mark.parametrize("chosen", [{"deal": "numbered"}, {"deal": "code"}])
def test_a_number_past_microsofts_range_is_dealt_with_a_word_about_it(chosen):
    typed = {"number": "3,000,000,000", "code": "freecell-3000000000"}
    aids = from_the_form(variant="freecell", **typed, **chosen)
    assert aids.deal.seed == "3000000000"
    assert "2,147,483,647" in aids.opening_remark


def test_fresh_deals_are_winnable_unless_the_player_says_otherwise(monkeypatch):
    for module in ("core.solitaire.deals", "client.games.solitaire.setup"):
        monkeypatch.setattr(f"tapete.{module}.fresh_number", iter([LOST_SEED, "1"]).__next__)
    assert from_the_form().deal.seed == "1"
    unfiltered = from_the_form(winnable=False)
    assert (unfiltered.deal.seed, unfiltered.difficulty) == (LOST_SEED, "")


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_form_deals_the_difficulty_that_is_asked_for(difficulty):
    aids = from_the_form(variant="klondike", difficulty=difficulty)
    assert aids.details.startswith(difficulty.title())
    assert difficulty_of(aids.deal) == difficulty
    assert Oracle().answer(aids.table.record()).verdict is Verdict.WINNABLE


def test_after_a_deal_of_any_difficulty_the_next_is_any_too():
    aids = from_the_form(variant="klondike")
    assert aids.table.record().options["difficulty"] == difficulty_of(aids.deal)
    assert aids.again().options == {"variant": "klondike"}


def test_a_difficulty_cannot_be_pinned_on_a_chosen_deal():
    with pytest.raises(Refusal, match="only with a fresh deal"):
        deal(Player(Home.find()), "1", {"difficulty": "hard"})


def test_the_days_challenge_is_graded_and_its_result_keeps_the_grade():
    game = Game(LISTING.daily.make(date(2027, 2, 1)).record())
    game.play(0, "resign")
    assert game.result(0).difficulty == difficulty_of(deal_of(game.record()))


def test_statistics_are_kept_by_difficulty_without_the_wins_that_had_help():
    totals = Totals()
    totals.add(
        [
            result_of(difficulty="easy"),
            result_of(difficulty="hard", won=False),
            result_of(difficulty="hard", assisted=True),
            result_of(difficulty="hard"),
            result_of(),
        ]
    )
    figures = [(figure.label, figure.note) for figure in sections(totals)[0].figures]
    assert figures == [("Easy", "1 of 1"), ("Medium", ""), ("Hard", "1 of 2")]
