"""What every game must do, checked by playing it at random."""

import dataclasses
import pickle
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tests.games import random_move

TABLES = [
    ("truco", {}),
    ("truco", {"target": 30, "flor": True}),
    ("truco", {"players": 4, "flor": True}),
    ("truco", {"players": 6, "target": 24, "pica_pica": False}),
    ("truco", {"players": 6, "target": 18, "scores": [5, 3], "flor": True}),
    ("truco", {"envido": "first_trick", "chicos": 3, "scores": [12, 12]}),
    ("poker", {"rounds": 3}),
    ("poker", {"variant": "draw", "players": 5}),
    ("poker", {"variant": "holdem", "players": 3}),
    ("solitaire", {}),
    ("solitaire", {"variant": "two_passes"}),
    ("solitaire", {"variant": "draw_two"}),
    ("solitaire", {"variant": "draw_three"}),
    ("solitaire", {"variant": "klondike_three"}),
    ("solitaire", {"variant": "freecell"}),
    ("solitaire", {"variant": "spider_two"}),
    ("snake", {}),
    ("snake", {"wrap": True, "growth": 3}),
    ("snake", {"snakes": 4, "foods": 3, "portals": True}),
]
CARD_TABLES = [table for table in TABLES if Game.new(table[0], "1", table[1]).record().deals]
HIDING_TABLES = [table for table in CARD_TABLES if table[1].get("variant") != "freecell"]
NONSENSE = ["", "   ", "xyzzy", "9z", "raise", "raise -5", "discard zz", "99", "² up", "9" * 5000]


def tables(chosen=TABLES):
    names = [" ".join([game, *map(str, options.values())]) for game, options in chosen]
    return pytest.mark.parametrize(("name", "options"), chosen, ids=names)


def positions(name, options, games=3, moves=70):
    """The same Game, after each of its moves."""
    for number in range(games):
        game, random = Game.new(name, f"a-secret-seed-{number}", options), Random(number)
        yield game
        for _ in range(moves):
            if game.outcome is None:
                game.play(*random_move(game, random))
                if game.spec.clocked and game.outcome is None:
                    game.engine.run_to(game.summary()["ticks"] + random.randrange(4))
                yield game


def views(game):
    return [game.view(seat) for seat in (None, *range(game.seats))]


def test_every_game_is_in_the_suite():
    assert {name for name, _ in TABLES} == set(GAMES)


@tables()
def test_a_record_replays_to_the_same_position_after_any_move(name, options):
    for game in positions(name, options):
        again = Game(Record.from_table(game.record().to_table()))
        assert again.summary() == game.summary()
        assert views(again) == views(game)
        assert again.record() == game.record()


def truco_cards_add_up(game):
    held = [card for seat in range(game.seats) for card in game.view(seat).cards]
    view = game.view(None)
    tricks = [trick for duel in (*view.earlier_duels, view.tricks) for trick in duel]
    laid = [play.card for trick in tricks for play in trick.plays]
    dealt = game.record().deals[-1].split()[: 3 * game.seats]
    assert sorted(map(str, held + laid)) == sorted(dealt)


def poker_cards_add_up(game):
    view = game.view(None)
    views = [game.view(seat) for seat in range(game.seats)]
    # Only someone just knocked out may still be looking at the hand before.
    assert all(own.number == view.number or own.result for own in views)
    hands = [own.cards if own.number == view.number else () for own in views]
    cards = [*view.board, *(card for hand in hands for card in hand)]
    assert len(set(cards)) == len(cards)
    for seat in game.to_move:
        assert len(hands[seat]) == (2 if view.variant == "holdem" else 5)
    assert set(map(str, cards)) <= set(game.record().deals[-1].split())


def solitaire_cards_add_up(game):
    view = game.view(0)
    places = (view.waste, *view.piles, *view.cells, *view.foundations)
    cards = Counter(card for place in places for card in place)
    assert cards <= Counter(view.rules.deck.cards)
    assert cards.total() == view.rules.size - view.stock - sum(view.face_down)


def snake_adds_up(game):
    body = list(game.view(0).own.body)
    assert len(set(body)) == len(body) == game.summary()["length"]


ADDS_UP = {
    "truco": truco_cards_add_up,
    "poker": poker_cards_add_up,
    "solitaire": solitaire_cards_add_up,
    "snake": snake_adds_up,
}


@tables()
def test_no_card_is_made_or_lost(name, options):
    for game in positions(name, options, games=5):
        ADDS_UP[name](game)


def swapped(game, seat, random):
    """The same game with a card that `seat` can't see changed for the deck's last, if that fits."""
    record = game.record()
    deal = record.deals[-1].split()
    if game.name == "solitaire":
        view = game.view(0)
        hidden = deal[-view.stock : -1] if view.stock and view.pass_number == 1 else []
    else:
        others = [other for other in range(game.seats) if other != seat]
        hidden = [str(card) for other in others for card in game.view(other).cards]
    if not hidden or game.outcome:
        return None
    index = -1 - deal[::-1].index(random.choice(hidden))  # the last copy, where cards repeat
    deal[index], deal[-1] = deal[-1], deal[index]
    try:
        other = Game(replace(record, deals=(*record.deals[:-1], " ".join(deal))))
    except Refusal:
        return None
    # What was declared aloud must still be true.
    public = ("declared", "scores", "to_move", "hand")
    return other if all(other.summary().get(k) == game.summary().get(k) for k in public) else None


@tables(HIDING_TABLES)
def test_no_view_changes_when_cards_hidden_from_it_are_swapped(name, options):
    random, compared = Random(0), 0
    for game in positions(name, options, games=5, moves=30):
        seat = random.choice([None, *range(game.seats)])
        if other := swapped(game, seat, random):
            assert other.view(seat) == game.view(seat)
            compared += 1
    assert compared > 20


@tables()
def test_views_are_frozen_and_hold_no_seed(name, options):
    for game in positions(name, options, games=1, moves=20):
        for view in views(game):
            assert b"secret-seed" not in pickle.dumps(view)
            with pytest.raises(dataclasses.FrozenInstanceError):
                view.legal = ()


@tables()
def test_a_refused_move_changes_nothing(name, options):
    for game in positions(name, options, games=1, moves=30):
        before = game.record(), views(game)
        waiting = [seat for seat in range(-1, game.seats + 1) if seat not in game.to_move]
        out_of_turn = [
            (s, move) for m in game.to_move for move in game.legal_moves(m) for s in waiting
        ]
        for seat, move in [*out_of_turn, *((0, move) for move in NONSENSE)]:
            with pytest.raises(Refusal) as refusal:
                game.play(seat, move)
            assert 5 < len(str(refusal.value)) < 300
        assert (game.record(), views(game)) == before


@tables()
def test_giving_up_is_always_allowed_never_listed_and_loses(name, options):
    for game in positions(name, options, games=1, moves=12):
        if game.result(0) is None:
            assert "resign" not in game.legal_moves(0)
            quitter = Game(game.record())
            quitter.play(0, "resign")
            assert not quitter.result(0).won
            assert quitter.summary()["winner"] != 0
            assert Game(quitter.record()).summary() == quitter.summary()
