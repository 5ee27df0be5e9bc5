from random import Random

import pytest
from msgspec.structs import replace

from tapete.core.game import Game
from tapete.core.poker.events import BoardDealt, Dealt, Drew, HandStarted, RoundStarted, Shown
from tests.games import random_move


def seen_in_each_deal(view):
    seen = []
    for event in view.events:
        match event:
            case HandStarted() | RoundStarted():
                seen.append(set())
            case Dealt() | Shown() | BoardDealt():
                seen[-1] |= set(map(str, event.cards))
            case Drew():
                seen[-1] |= set(map(str, event.drawn))
    return seen


def with_hidden_cards_swapped(game, seat, random):
    """The same game, but for the cards that this seat never saw: discards are renamed to suit."""
    record = game.record()
    swaps = []
    for deal, seen in zip(record.deals, seen_in_each_deal(game.view(seat)), strict=True):
        hidden = [card for card in deal.split() if card not in seen]
        swaps.append(dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True)))

    def swapped(text, swap):
        return " ".join(swap.get(word, word) for word in text.split())

    other = Game(replace(record, moves=(), deals=tuple(map(swapped, record.deals, swaps))))
    for line in record.moves:
        other.play(*other.read_move(swapped(line, swaps[other.view(None).number - 1])))
    return other


@pytest.mark.parametrize(("variant", "players"), [("duel", 2), ("draw", 4), ("holdem", 3)])
def test_no_view_changes_when_hidden_cards_are_swapped(variant, players):
    for seed in range(3):
        random = Random(seed)
        game = Game.new("poker", str(seed), {"variant": variant, "players": players})
        while not game.outcome and len(game.record().moves) < 25:
            game.play(*random_move(game, random))
            seat = random.choice([None, *range(players)])
            other = with_hidden_cards_swapped(game, seat, random)
            assert other.record().deals != game.record().deals
            assert other.view(seat) == game.view(seat)


@pytest.mark.parametrize("variant", ["duel", "draw", "holdem"])
def test_a_new_hand_shows_each_seat_only_its_own_cards(variant):
    game = Game.new("poker", "1", {"variant": variant})
    assert seen_in_each_deal(game.view(None)) == [set()]
    assert seen_in_each_deal(game.view(0)) == [set(map(str, game.view(0).cards))]
