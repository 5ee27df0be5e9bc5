"""Every card game as a listener is told it, in random play."""

import re
from random import Random

import pytest

from tapete.client.games.registry import game_client
from tapete.client.i18n import use_language
from tapete.client.narrator import Group
from tapete.client.scene import Seating
from tapete.client.spoken import card_in_full, spoken
from tapete.core.cards import FRENCH, SPANISH
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.table import seat_alone
from tests.core.poker.tables import deal, holdem
from tests.core.test_contract import CARD_TABLES, HIDING_TABLES, positions, swapped, tables

SPEAKABLE = re.compile(r"[\w .,:;!?¡¿'“”()%+/-]*")


def narrator(game, seat=0):
    client = game_client(game.name)
    seating = Seating(seat_alone(game), () if seat is None else (seat,))
    return client.narrator(client.scene(game.view(seat), seating))


def offers(listed):
    return [one for each in listed for one in (each.offers if isinstance(each, Group) else [each])]


def all_that_is_said(game, seat, before):
    now = narrator(game, seat)
    words = [*now.told(before.scene), *now.opening(), now.turn, now.typing]
    words += [line for topic in now.topics.values() for line in topic("1")]
    words += [offer.label for offer in offers([*now.offers, *now.sayings.values()])]
    return [spoken(line) for line in words]


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_each_card_has_a_name_of_its_own(language):
    use_language(language)
    for deck in (FRENCH, SPANISH):
        assert len(set(map(card_in_full, deck.cards))) == len(deck.cards)
    assert card_in_full(FRENCH.card("7c")) != card_in_full(SPANISH.card("7c"))


@tables(CARD_TABLES)
def test_all_of_it_can_be_spoken_and_every_offer_can_be_played(name, options):
    before = {}
    for step, game in enumerate(positions(name, options, games=1, moves=30)):
        for seat in {0, None} if game.seats > 1 else {0}:
            said = all_that_is_said(game, seat, before.get(seat) or narrator(game, seat))
            assert all(map(SPEAKABLE.fullmatch, said)), said
            before[seat] = narrator(game, seat)
        listed = offers(before[0].offers)
        assert listed or not game.view(0).legal or name == "solitaire"
        for offer in listed * (step % 10 == 0):
            try:
                Game(game.record()).play(0, offer.move)
            except Refusal as refusal:
                pytest.fail(f"{offer.move}: {refusal}")


@tables(HIDING_TABLES)
def test_swapping_unseen_cards_changes_nothing_that_is_said(name, options):
    random, compared, start = Random(0), 0, None
    for game in positions(name, options, games=1, moves=12):
        start = start or narrator(game)
        if other := swapped(game, 0, random):
            assert all_that_is_said(other, 0, start) == all_that_is_said(game, 0, start)
            compared += 1
    assert compared


def heard(game, *moves):
    lines = []
    for move in moves:
        before = narrator(game).scene
        game.play(game.to_move[0], move)
        lines += map(spoken, filter(None, narrator(game).told(before)))
    return lines


def test_poker_tells_who_comes_in_and_from_where_but_not_who_stays_out():
    game = holdem([1000] * 6)
    assert heard(game, "fold", "fold", "raise 50", "fold") == ["Cutoff: Mara raises to 50."]
    assert narrator(game).turn == "Pot 80. A call needs 33%."
    assert narrator(game).turn_is_news


def test_poker_puts_no_price_on_the_blinds_and_names_no_hand_that_missed():
    game = holdem([1000] * 3, "2 fold", deals=deal("Kh 9s", "2c 7d", "4c 4d", then="Qd Qs 3c 9d"))
    assert narrator(game).turn == "Pot 30."
    assert heard(game, "call", "check")[-1].endswith("three of clubs.")
    assert heard(game, "check", "check")[-1].endswith("You have two pair (queens and nines).")
