import pytest

from tapete.core.poker.export import export_hand
from tapete.core.poker.phh import hand_seats, hand_views, replay_hand
from tapete.core.refusal import Refusal
from tests.core.poker.tables import deal, holdem
from tests.games import played

HOLES = "d dh p1 KsKh", "d dh p2 AsAh", "d dh p3 ????"
ALL_IN = *HOLES, "p3 f", "p1 cbr 200", "p2 cc"
BOARD = "d db 2c7d9h", "d db Jd", "d db 3s"


def hand(*actions, **fields):
    return {
        "variant": "NT",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [200, 200, 200],
        "actions": list(actions),
        "finishing_stacks": [1, 2, 3],
        **fields,
    }


def stacks(*actions, **fields):
    return replay_hand(hand(*actions, **fields))["stacks"]


def test_stacks_come_from_playing_the_actions():
    assert stacks(*ALL_IN, "p1 sm KsKh", "# a remark", "p2 sm - # too", *BOARD) == [0, 400, 200]


def test_a_mucked_hand_loses_though_it_was_best():
    assert stacks(*ALL_IN, *BOARD, "p1 sm KsKh", "p2 sm") == [400, 0, 200]


def test_unknown_cards_count_once_they_are_shown():
    actions = *HOLES, "p3 cbr 200", "p1 f", "p2 cc", *BOARD
    assert not replay_hand(hand(*actions))["over"]
    assert stacks(*actions, "p3 sm 2d2h") == [199, 0, 401]
    assert stacks(*actions, "p3 sm ????") == [199, 401, 0]


def test_an_unfinished_hand_says_who_is_to_move():
    position = replay_hand(hand(*HOLES, "p3 cbr 6"))
    assert (position["over"], position["to_move"]) == (False, [0])
    assert position["legal"] == ["0 fold", "0 call", "0 raise 10..200"]
    assert position["stacks"] == [199, 198, 194]


def test_antes_go_in_the_main_pot():
    actions = *HOLES, "p3 f", "p1 cc", *BOARD
    assert stacks(*actions, antes=[5, 5, 5], starting_stacks=[200, 7, 200]) == [193, 19, 195]


def test_heads_up_the_lists_apply_reversed():
    two = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [50.0, 50.0]}
    assert stacks(*HOLES[:2], **two) == [45, 49]


def test_play_opens_after_a_straddle():
    assert replay_hand(hand(*HOLES, blinds_or_straddles=[1, 2, 4]))["to_move"] == [0]


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (hand(variant="FT"), "variant “FT”"),
        ({}, "“variant” is missing"),
        (hand(antes=[0]), "“antes” must have one amount"),
        (hand(starting_stacks=[9] * 10), "2 to 9 players"),
        (hand(min_bet=0.5), "“min_bet” can't be 0.5"),
        (hand(*HOLES, "p1 f"), "action 4, “p1 f”: it is the turn of p3"),
        (hand(*HOLES, "p3 cbr 3"), "from 4 to 200"),
        (hand(*HOLES, "p3 cbr 4.5"), "not a whole number"),
        (hand(*HOLES, "p4 f"), "no player “p4”"),
        (hand(*HOLES, "p3 sd"), "no such action"),
        (hand(*HOLES, BOARD[0]), "turn of p3"),
        (hand(HOLES[0], "p3 f"), "not every player"),
        (hand(HOLES[0], "d dh p2 KsQs"), "Ks appears twice"),
        (hand(*ALL_IN, "d db 2c7d"), "must be 3"),
        (hand(*ALL_IN, "p1 sm QsQh"), "not the cards that were dealt"),
        (hand(*ALL_IN, "p3 sm"), "out of the hand"),
        (hand(*ALL_IN, *BOARD, "d db 4s"), "no board cards are due"),
        (hand(*HOLES, "p3 f", "p1 f", "p2 cc"), "nobody is to bet"),
    ],
)
def test_a_fault_is_refused_by_name(table, reason):
    with pytest.raises(Refusal, match=reason):
        replay_hand(table)


def test_a_spectators_views_run_from_the_blinds_to_the_payout():
    views = hand_views(hand(*ALL_IN, *BOARD))
    assert (views[0].pot, views[0].hands) == (3, ((), (), ()))
    assert sorted({len(view.board) for view in views}) == [0, 3, 4, 5]
    assert views[-1].awards[0].shares == ((1, 400),)
    assert [seat.name for seat in hand_seats(hand())] == ["p1", "p2", "p3"]


def test_an_export_leaves_out_the_cards_that_the_player_never_saw():
    game = holdem(
        [500] * 3, "2 raise 60", "0 fold", "1 fold", deals=deal("2c 7d", "Ks Kh", "As Ah")
    )
    assert export_hand(game.view(1), "abc")["actions"] == [
        *("d dh p1 ????", "d dh p2 KsKh", "d dh p3 ????"),
        *("p3 cbr 60", "p1 f", "p2 f"),
    ]


def test_an_export_starts_from_the_small_blind_wherever_it_sits():
    game = holdem([500] * 3, "2 fold", "0 fold", "0 fold", "1 fold")
    exported = export_hand(game.view(0), "abc")
    assert (exported["hand"], exported["players"]) == (2, ["b", "c", "a"])
    assert replay_hand(exported)["stacks"] == exported["finishing_stacks"] == [500, 510, 490]


@pytest.mark.parametrize(
    ("game", "number", "reason"),
    [
        (played("poker", variant="draw"), None, "this is draw"),
        (holdem([500] * 2), None, "no hand has been finished"),
        (holdem([500] * 2, "1 fold"), 2, "1 to 1"),
        (holdem([500] * 2, "0 resign"), 1, "gave up"),
    ],
)
def test_what_cannot_be_exported_is_refused(game, number, reason):
    with pytest.raises(Refusal, match=reason):
        export_hand(game.view(0), "ab", number)
