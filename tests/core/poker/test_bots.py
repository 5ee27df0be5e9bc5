from collections import Counter
from random import Random

import pytest

from benchmarks.poker_styles import HELD_OUT, TUNING
from tapete.core.arena import Arena
from tapete.core.bots import bot_characters, new_bot
from tapete.core.cards import FRENCH
from tapete.core.game import Game
from tapete.core.poker.bots import BOTS
from tapete.core.poker.bots.buckets import Bucket
from tapete.core.poker.bots.reads import PRIOR, Reads
from tapete.core.poker.bots.rivals import KINDS
from tapete.core.poker.bots.spots import Spot
from tapete.core.poker.bots.strategy import SOUND, counter_for
from tests.core.poker.tables import deal, holdem
from tests.games import played

RIVAL = "2c 3c 4h 6d 7d"


def choices(level, game, times=200):
    view = game.view(game.to_move[0])
    return Counter(new_bot("poker", level, seed).choose(view) for seed in range(times))


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("9s 8h 7c 6c 5s", "stand"),
        ("9s 9h 9c 9d 5s", "stand"),
        ("9s 9h 5d 5c As", "discard As"),
        ("Ks Js 8s 3s 2d", "discard Js 8s 3s 2d"),
    ],
)
def test_easy_keeps_a_made_hand_or_its_sets_or_its_highest_card(hand, move):
    assert set(choices("easy", played("poker", deal(hand, RIVAL)), 3)) == {move}


@pytest.mark.parametrize(
    ("hole", "move"), [("Js 2h", "call"), ("4s 4h", "call"), ("Ts 9s", "fold")]
)
def test_easy_raises_the_minimum_a_tenth_of_the_time_and_else_plays_its_cards(hole, move):
    made = choices("easy", holdem([500] * 2, deals=deal("2c 3c", hole)), 1000)
    assert set(made) == {move, "raise 40"}
    assert made["raise 40"] == pytest.approx(100, abs=25)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_draws_to_a_flush(level):
    game = played("poker", deal("As Js 8s 3s 2d", RIVAL))
    assert set(choices(level, game, 2)) == {"discard 2d"}


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("hole", "move"), [("As Ah", "call"), ("7s 2h", "fold")])
def test_a_good_bot_calls_an_all_in_only_with_the_odds(level, hole, move):
    game = holdem([3000] * 2, "1 raise 3000", deals=deal(hole, "3c 4c"))
    assert set(choices(level, game, 20)) == {move}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_bluffs_at_times(level):
    moves = "1 call", "0 check", *["0 check", "1 check"] * 2, "0 check"
    game = holdem([3000] * 2, *moves, deals=deal("5c 6c", "3s 2h", then="Ks Qd 9h 8c Ad"))
    assert any(new_bot("poker", level, n).choose(game.view(1)) != "check" for n in range(200))


def test_hard_learns_from_the_view_alone_to_call_a_rival_who_is_always_all_in():
    hand = deal("8s 8h", "3c 4c")
    at_once = holdem([3000] * 2, "1 raise 3000", deals=hand)
    shoves = ["1 raise 2000", "0 fold", "0 call", "1 raise 2000", "0 fold"] * 8
    later = holdem([3000] * 2, *shoves, "1 raise 3000", deals=[""] * 16 + [hand])
    assert set(choices("hard", at_once, 10)) == {"fold"}
    assert set(choices("hard", later, 10)) == {"call"}


def share(level, game, kind):
    made = choices(level, game, 60)
    return sum(times for move, times in made.items() if move.startswith(kind)) / 60


def first_to_speak(stacks, hole, *moves):
    """A game in which whoever speaks after those moves has that hand."""
    seat = holdem(stacks, *moves).to_move[0]
    spare = [card for card in map(str, FRENCH.cards) if card not in hole.split()]
    hands = [hole if n == seat else " ".join(spare[n::6][:2]) for n in range(len(stacks))]
    return holdem(stacks, *moves, deals=deal(*hands))


def test_with_eight_big_blinds_hard_raises_only_all_in_and_not_with_junk():
    good, junk = (choices("hard", first_to_speak([160] * 2, h), 40) for h in ("As 5h", "7s 2h"))
    assert good["raise 160"] > 30
    assert set(good) <= {"raise 160", "call"}
    assert set(junk) <= {"fold", "call"}


def test_with_fifteen_big_blinds_hard_calls_an_all_in_with_a_fair_ace():
    game = first_to_speak([300] * 2, "As 8h", "1 raise 300")
    assert set(choices("hard", game, 10)) == {"call"}


def test_hard_opens_more_hands_on_the_button_than_under_the_gun():
    early = first_to_speak([3000] * 6, "Ks 9h")
    late = first_to_speak([3000] * 6, "Ks 9h", "2 fold", "3 fold", "4 fold")
    assert share("hard", early, "fold") > 0.8
    assert share("hard", late, "raise") > 0.8


@pytest.mark.parametrize("hole", ["Qs 3h", "5s 4h", "7s 3h", "Js 8h"])
@pytest.mark.parametrize("before", ["2 fold", "2 raise 50"])
def test_no_counter_plays_junk_from_an_early_seat(hole, before):
    assert share("hard", first_to_speak([3000] * 6, hole, before), "fold") == 1


@pytest.mark.parametrize("raises", [1, 2, 3, 4])
def test_hard_stays_out_of_a_raising_war_with_junk(raises):
    war = ["2 raise 50", "3 raise 160", "4 raise 450", "5 raise 1200"]
    assert share("hard", first_to_speak([3000] * 6, "8s 3h", *war[:raises]), "fold") == 1


def river_bets(bettor):
    """Sixteen hands, in half of which seat 1 bets the river with that hand, and is called."""
    checks = ["0 check", "1 check"] * 2
    hands = ["1 call", "0 check", *checks, "0 check", "1 raise 30", "0 call", "0 fold"] * 8
    deals = [deal("9s 8s", bettor, then="Ks Qd 9h 5c 4d"), ""] * 8
    return holdem([3000] * 2, *hands, deals=deals, hands_per_level=99)


def test_a_read_learns_from_the_hands_shown():
    """The bets are the same in both games. Only the cards differ."""
    river, bluffers = Spot(3, 0, 0, 6, 0, 1, 0, 0, 0, 0, 0), []
    for bettor in ("Ah Kd", "7h 2d"):
        reads = Reads()
        reads.study(river_bets(bettor).view(0))
        belief = reads[1].belief(river)
        bluffers.append(1 - belief["timid"] - belief["caller"] - belief["beginner"])
    assert bluffers[0] + 0.5 < bluffers[1]


@pytest.mark.parametrize(
    ("style", "kind"),
    [
        ("always calls", "caller"),
        ("always half pot", "stabber"),
        ("tight-aggressive", "solid"),
        ("traps", "limper"),
        ("easy", "beginner"),
    ],
)
def test_a_read_names_the_kind_of_rival(style, kind):
    options = {"variant": "holdem", "stack": 200_000, "blinds": 100, "hands_per_level": 99}
    game, reads = Game.new("poker", "read", options), Reads()
    # The reader must bet, or those who call everything look like those who only check.
    bots = [TUNING["tight-aggressive"](Random(0)), (TUNING | BOTS)[style](Random(1))]
    while (view := game.view(game.to_move[0])).number <= 30:
        game.play(view.seat, bots[view.seat].choose(view))
    reads.study(game.view(0))
    assert reads[1].belief(Spot(1, 0, 0, 6, 0, 1, 0, 0, 0, 0, 0))[kind] > 0.5


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("variant", ["draw", "holdem"])
def test_every_kind_of_rival_has_a_prior_and_a_strategy_to_meet_it(variant, players):
    assert set(PRIOR) == {SOUND, *KINDS}
    spot = Spot(1, 0, 0, 6, 0, 1, 0, 1, 1, 0, 0)
    for kind in PRIOR:
        mix = counter_for(variant, players, kind, spot).mix(spot, Bucket(0))
        assert sum(mix) == pytest.approx(1)


def test_a_bot_that_resumes_a_game_plays_as_one_that_sat_through_it():
    game = Game.new("poker", "resume", {"variant": "holdem"})
    sitter = new_bot("poker", "hard")
    for number in range(80):
        view = game.view(game.to_move[0])
        if view.seat == 0:
            sitter.random.seed(number)
            assert sitter.choose(view) == new_bot("poker", "hard", number).choose(view)
        game.play(view.seat, "call" if view.owed else "check")


def test_characters_play_as_they_are_described():
    to_river = "1 call", "0 check", *["0 check", "1 check"] * 2, "0 check"
    nothing = holdem([3000] * 2, *to_river, deals=deal("5c 6c", "Js 4h", then="Ks Qd 9h 8c 2d"))
    assert share("clara", nothing, "raise") == 0
    assert share("fausto", nothing, "raise") > 0.5
    weak = first_to_speak([3000] * 2, "7s 3h", "1 raise 60")
    assert share("pancho", weak, "call") > share("bruno", weak, "call") + 0.5
    fair = first_to_speak([3000] * 2, "Qs 8h", "1 raise 60")
    assert share("olga", fair, "fold") > share("bruno", fair, "fold") + 0.5
    assert share("rayo", fair, "raise") > share("bruno", fair, "raise") + 0.3
    aces = first_to_speak([3000] * 2, "As Ah", "1 raise 60")
    assert share("ines", aces, "call") > share("bruno", aces, "call") + 0.5


@pytest.mark.parametrize("variant", ["duel", "draw", "holdem"])
def test_the_characters_can_share_a_table(variant):
    names = list(bot_characters("poker"))
    players = 2 if variant == "duel" else 4
    for seated in (names[:players], names[-players:]):
        options = {"variant": variant, "players": players, "stack": 500, "hands_per_level": 2}
        game = Game.new("poker", "mixed", options)
        bots = [new_bot("poker", name, 1) for name in seated]
        while not game.outcome:
            game.play(game.to_move[0], bots[game.to_move[0]].choose(game.view(game.to_move[0])))
        assert game.result(game.outcome.winner).won


@pytest.mark.parametrize("level", BOTS)
def test_a_big_blind_that_covers_the_only_all_in_checks(level):
    game = holdem([500, 500, 10], "2 call", "0 fold", blinds=(40, 80))
    assert set(choices(level, game, 2)) == {"check"}


@pytest.mark.parametrize(("variant", "players"), [("duel", 2), ("draw", 5), ("holdem", 9)])
def test_every_bot_plays_only_legal_moves_at_a_full_table(variant, players):
    makers = [
        BOTS["hard"],
        HELD_OUT["pot bets, stands pat"],
        TUNING["always min-raise"],
        BOTS["normal"],
        BOTS["easy"],
        TUNING["always all-in"],
    ]
    bots = [maker(Random(seat)) for seat, maker in enumerate(makers * 2)]
    for seed in "ab":
        options = {"variant": variant, "players": players, "stack": 600, "hands_per_level": 3}
        game = Game.new("poker", seed, options)
        while not game.outcome:
            game.play(game.to_move[0], bots[game.to_move[0]].choose(game.view(game.to_move[0])))
        assert game.result(game.outcome.winner).won


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_wins_most_tournaments_against_easy(level):
    """Too few to measure by: benchmarks/poker_bots.py does that."""
    arena = Arena("poker", (BOTS[level], BOTS["easy"]), {"variant": "draw"})
    assert sum(map(arena.winner, range(48))) < 18
