"""What a Truco player is told and offered."""

import pytest

from tapete.client.games.truco import narration
from tapete.client.games.truco.names import NICKNAMES, Names
from tapete.client.games.truco.seats import hand_facts, seat_facts
from tapete.core.bots import bot_characters
from tapete.core.record import Seat
from tapete.core.replay import Replay
from tapete.core.truco.events import Scored
from tapete.saves.settings import Settings
from tests.client.games.truco.scenes import scene_of
from tests.tui.games.truco.matches import DEAL, SIX, truco


@pytest.mark.parametrize(
    ("moves", "turn", "labels"),
    [
        (
            "",
            "Your turn: play a card, or call.",
            "7 oros, 5 oros, 1 espadas, Envido +2, Real envido +3, Falta envido +8, Truco +2, "
            "Me voy al mazo -2",
        ),
        (
            "0 5o, 1 11b, 1 4c, 0 truco, 1 retruco",
            "Tana calls retruco. Your answer?",
            "Quiero +3, No quiero -2, Quiero vale cuatro +4",
        ),
        (
            "0 truco, 1 quiero, 0 5o, 1 11b, 1 4c",
            "Your turn: play a card.",
            "7 oros, 1 espadas, Me voy al mazo -2",
        ),
        ("0 envido", "Tana to answer…", ""),
    ],
)
def test_the_turn_and_the_offers_say_what_is_at_stake(moves, turn, labels):
    scene = scene_of(truco(DEAL, moves, scores=[7, 3]))
    assert scene.turn == turn
    assert ", ".join(str(offer.label) for offer in scene.offers) == labels


def test_at_one_keyboard_nothing_is_offered_or_told_until_the_cards_are_taken():
    scene = scene_of(truco(DEAL), mine=(0, 1))
    assert (scene.turn, scene.offers) == ("Pass the keyboard to South.", [])
    assert [*map(str, hand_facts(scene))] == ["Worth 1"]
    assert [*map(str, hand_facts(scene.handed_to(0)))] == ["Worth 1", "Tanto 32"]


def test_with_teams_the_cards_of_earlier_tricks_go_to_their_players():
    scene = scene_of(truco(SIX, "1 3e, 2 4o, 3 5e, 0 4b, 1 6c, 2 truco", players=4, mano=1))
    mano, partner = seat_facts(scene, 1), seat_facts(scene, 2)
    assert (mano.role, mano.held, [*map(str, mano.aside)]) == ("mano", 1, ["3e"])
    assert (partner.partner, partner.speech[-1]) == (True, "¡Truco!")
    assert str(hand_facts(scene)[0]) == "1st Them"


def test_true_senas_are_due_one_by_one_and_only_if_they_were_asked_for():
    game, made = truco(SIX, players=4), []
    assert scene_of(game).automatic_move(Settings()) is None
    while move := scene_of(game).automatic_move(Settings(senas=True)):
        game.play(0, move)
        made.append(move)
    assert made == ["sena 1e", "sena 7o"]


@pytest.mark.parametrize(
    ("moves", "you", "news"),
    [
        ("0 envido, 3 no_quiero", 0, "You take the envido: +1."),
        ("0 envido, 3 no_quiero", 2, "The envido goes to Ana: +1."),
        ("0 truco, 3 no_quiero", 0, "You take the duel: +1."),
        ("0 truco, 3 no_quiero", 2, "The duel goes to Ana: +1."),
    ],
)
def test_a_duels_points_go_to_the_one_who_played_it(moves, you, news):
    views = Replay.of(truco(SIX, moves, players=6, scores=[5, 0]).record()).views
    scored = next(view for view in views if view.happened(Scored))
    names = Names([Seat(name="Ana"), *[Seat()] * 5], you)
    assert narration.news(scored, names) == news


def test_no_bot_sits_down_under_a_characters_name():
    taken = {word for each in bot_characters("truco").values() for word in each.name.split()}
    assert not taken & {name for names in NICKNAMES.values() for name in names}
