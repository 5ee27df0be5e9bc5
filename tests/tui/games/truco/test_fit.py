"""The fullest positions of Truco, in every window; and its longest texts in the tightest."""

import re

import pytest
from textual.geometry import Region

from tapete.client.games.truco import guide
from tapete.client.games.truco.aids import TrucoAids, advice_note
from tapete.core.record import Seat
from tapete.core.review import Alternative
from tapete.core.table import LocalTable
from tapete.core.truco.calls import Bet
from tapete.core.truco.coach import Advice, Reason
from tapete.core.truco.events import Played
from tapete.tui.games.truco.felt import Tricks
from tapete.tui.games.truco.plate import SpeechPlate
from tapete.tui.screens.play import PlayScreen
from tests.fit import WINDOWS, assert_fits
from tests.pilot import window
from tests.tui.games.truco.matches import DEAL, SIX, against_easy, next_turn, truco

FLORES = "7o 5o 1o 4c 11c 6c"
TWO_TRICKS = "1 3e, 2 4o, 3 5e, 4 6b, 5 2o, 0 4b, 1 6c, 2 2b, 3 12o, 4 3c, 5 1c, 0 7o"


def positions():
    yield truco(FLORES, "1 truco", mano=1, flor=True, target=30)
    yield truco(FLORES, "1 flor", mano=1, flor=True, target=30)
    yield truco(DEAL, "0 5o, 1 11b, 1 4c, 0 7o, 0 truco, 1 retruco, 0 vale_cuatro", chicos=3)
    yield truco(SIX, "1 envido, 2 quiero, 1 truco", players=6, mano=1, target=24)
    yield truco(SIX, f"{TWO_TRICKS}, 0 1e, 1 10c, 2 6o, 3 11c, 4 7b, 5 truco", players=6, mano=1)
    yield truco(SIX, "2 sena 2, 2 sena envido, 2 charla que_hago", players=4, mano=2)


def assert_played_cards_can_be_told(seen, game):
    """Each is in a trick, where only its top may show, or else on its player's plate."""
    tricks = seen.screen.query_one(Tricks)
    places = {
        card: plate.region
        for plate in seen.screen.query(SpeechPlate)
        if plate.facts and plate.region
        for card in plate.facts.aside
    } | {
        one.card: Region(*tricks.region.offset + tricks.place_of(one), *tricks.card_size.value)
        for one in tricks.laid
    }
    lines = seen.lines
    for play in game.view(0).happened(Played):
        region = places[play.card]
        shown = " ".join(line[region.x : region.right] for line in lines[region.y : region.bottom])
        assert re.search(rf"{play.card.rank} +{play.card.suit.name.lower()[:3]}", shown), seen.text


@pytest.mark.parametrize(("language", "size"), [*WINDOWS, ("pt", (112, 34))])
async def test_the_table_and_its_boxes(language, size):
    async with window(size=size, language=language) as seen:
        for game in positions():
            people = [
                Seat(name=name) for name in ("Ana", "Gringa", "Flaco", "Tana", "Pocha", "Ruso")
            ]
            table = LocalTable(game, people[: game.seats])
            table.mine = (0,)
            seen.app.go(PlayScreen(TrucoAids(table, seen.app.player)))
            await seen.until(lambda: seen.screen.is_mounted and "Esc" in seen.text)
            await seen.pilot.pause()
            await assert_fits(seen)
            assert_played_cards_can_be_told(seen, game)
        for key in "sdv":
            await seen.press(key)
            await assert_fits(seen)
            assert not seen.screen.query_one("Panel").max_scroll_y, seen.text
            await seen.press("escape")
        await seen.press("g", "y")
        await assert_fits(seen)


@pytest.mark.parametrize(("language", "size"), [("es", (44, 20)), ("pt", (44, 20))])
async def test_the_form(language, size):
    games = {"truco": {"players": 6, "target": 30, "chicos": 3, "envido": "first_trick"}}
    async with window(
        opening=lambda app: app.new_game("truco"), size=size, language=language, games=games
    ) as seen:
        for _row in seen.screen.form.form.rows:
            await assert_fits(seen)
            await seen.press("down")


@pytest.mark.parametrize(("language", "size"), [("es", (44, 20)), ("pt", (80, 24))])
async def test_every_lesson(language, size):
    game = guide.guided_match()
    async with window(game, against_easy(game), size=size, language=language) as seen:
        table = seen.screen.widget
        while table.scene.view.hand <= len(guide.LESSONS):
            await seen.until(lambda: table.scene.behind or table.scene.moves)
            await assert_fits(seen)
            await seen.press(
                "enter" if table.scene.behind else next(iter(table.scene.moves.values()))
            )
        await next_turn(seen)
        await seen.until(lambda: "%" in str(table.note.text))
        await assert_fits(seen)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
async def test_the_coachs_longest_advice(language):
    game = truco(DEAL, "")
    moves = ("contraflor_al_resto", "12e", "11b", "real_envido", "truco")
    alternatives = tuple(Alternative(move, 0.5, 0.2) for move in moves)
    async with window(game, against_easy(game), language=language) as seen:
        for reason in Reason:
            advice = Advice(moves[0], reason, {Bet.TRUCO: 0.5, Bet.ENVIDO: 0.5}, alternatives)
            seen.screen.widget.note = advice_note(advice, "f")
            await assert_fits(seen)
