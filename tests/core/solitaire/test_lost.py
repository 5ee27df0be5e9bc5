from collections import Counter
from itertools import chain, islice, permutations
from random import Random

import pytest

from tapete.core.game import Game
from tapete.core.solitaire.lost import proved_lost
from tapete.core.solitaire.variants import VARIANTS
from tests.core.solitaire.deals import DEAD_END, DRAW_ALL, layout, solitaire, view_of
from tests.core.solitaire.endgames import can_be_won, small_endgame


def every_order(position, stock_seen):
    """The positions that look the same to the player."""
    unseen = [*chain(*position.hidden), *(() if stock_seen else position.stock)]
    for order in map(iter, dict.fromkeys(permutations(unseen))):
        hidden = tuple(tuple(islice(order, len(pile))) for pile in position.hidden)
        yield position._replace(hidden=hidden, stock=position.stock if stock_seen else tuple(order))


@pytest.mark.parametrize(
    "variant", ["classic", "draw_two", "klondike_three", "freecell", "spider_two"]
)
def test_a_game_is_called_lost_just_when_an_unpruned_search_loses_every_order_of_its_cards(variant):
    random, rules, said = Random(f"lost {variant}"), VARIANTS[variant], Counter()
    losses = 2 if rules.takes_back else 6  # taking cards back makes a full search long
    while said[True] < losses or said[False] < 6:
        position, stock_seen = small_endgame(random, rules), rules.passes is None
        if position.cards_hidden + len(position.stock) * (not stock_seen) <= 4:
            view = view_of(position, stock_seen=stock_seen)
            if said[lost := proved_lost(view)] == 12:  # one answer is far commoner than the other
                continue
            assert lost == (not any(map(can_be_won, every_order(position, stock_seen))))
            assert lost or not view.stuck
            said[lost] += 1


def test_klondike_is_lost_though_a_card_can_still_be_played():
    position = layout("klondike", "2c | 9h", "3c | 9d", waste="8s")
    deck = [card for card in position.rules.deck.cards if str(card) not in {"9h", "9d", "8s"}]
    hidden = (tuple(deck[:20]), tuple(deck[20:]), *position.hidden[2:])
    view = view_of(position._replace(hidden=hidden))
    assert "w1" in view.legal
    assert proved_lost(view)


def test_a_waste_that_can_never_be_cleared_loses_before_the_stock_is_seen():
    assert not proved_lost(solitaire(DEAD_END).view(0))
    assert proved_lost(solitaire(DEAD_END, *DRAW_ALL[:-3]).view(0))


def test_a_deal_that_cannot_be_won_is_not_called_lost_on_the_strength_of_unseen_cards():
    assert not proved_lost(Game.new("solitaire", "daily-2027-02-02").view(0))
