"""Every face-up card can be read, and every word is shown, in each window."""

import re
from dataclasses import replace
from itertools import cycle

import pytest
from textual.geometry import Size

from tapete.client.setup import NewGame
from tapete.core.cards import FrenchCard, Suit
from tapete.core.game import Game
from tapete.core.solitaire.solver import Verdict
from tapete.core.solitaire.variants import VARIANTS, height
from tapete.themes.cards import title
from tapete.themes.picture import Ink
from tapete.tui.games.solitaire.card_pictures import face
from tapete.tui.games.solitaire.folding import fold
from tapete.tui.games.solitaire.layout import SLIM_HEIGHT
from tapete.tui.games.solitaire.spreads import column
from tests.core.solitaire.deals import ALL_UP, DEAD_END, DRAW_ALL, IN_ORDER, layout, solitaire
from tests.fit import SIZES, UPRIGHT, assert_fits, every_window
from tests.pilot import window


@every_window
async def test_the_form_and_a_game_from_its_start_to_its_end(language, size):
    opening = lambda app: app.new_game("solitaire")  # noqa: E731
    async with window(opening=opening, size=size, language=language) as seen:
        await seen.press("left")
        await assert_fits(seen)
        for game, keys in (
            (Game.new("solitaire", "1", {"variant": "klondike_three"}), ("o",)),
            (solitaire(DEAD_END, *DRAW_ALL, "12", "w1"), ("g", "y")),
            (solitaire(IN_ORDER, *ALL_UP[:-1]), ("f",)),
        ):
            seen.app.start(NewGame(game))
            await seen.settle()
            controls = seen.screen.controls
            controls.light_on, controls.aids.verdict = True, Verdict.WINNABLE
            controls.update_bar()
            await assert_fits(seen)
            await seen.press(*keys)
            await assert_fits(seen)


def show(table, **changes):
    table.show(table.scene.showing(replace(table.view, **changes)))


def descending(variant, count):
    """Cards that go down in rank and keep changing suit, so that no run can be folded."""
    rules = VARIANTS[variant]
    places = zip(cycle(range(13, 0, -1)), cycle(rules.suits[:2]), strict=False)
    cards = {(height(card), card.suit): card for card in rules.deck.cards}
    return tuple(cards[next(places)] for _ in range(count))


@pytest.mark.parametrize(
    ("variant", "face_up", "face_down"),
    [("klondike", 13, 6), ("freecell", 19, 0), ("spider_two", 19, 5)],
)
async def test_every_card_of_a_longest_pile_can_be_read(variant, face_up, face_down):
    async with window(Game.new("solitaire", "1", {"variant": variant})) as seen:
        table, cards = seen.screen.widget, descending(variant, face_up)
        count = len(table.view.piles)
        show(table, piles=(cards,) * count, face_down=(face_down,) * count)
        for size in (*SIZES, UPRIGHT):
            await seen.resize(*size)
            await assert_fits(seen)
            lines = seen.lines
            for pile in table.view.rules.piles:
                x, y, width, rows = table.area.places[pile].stack.region
                text = "".join(line[x : x + width] for line in lines[y : y + rows])
                shown = re.findall(r"(?:10|\w)[♠♥]", text.replace("T", "10"))
                assert shown[:face_up] == list(map(title, cards))


async def test_what_not_even_folding_can_show_is_spelt_out_below():
    async with window(Game.new("solitaire", "1", {"variant": "spider_two"}), size=SIZES[0]) as seen:
        table = seen.screen.widget
        show(table, piles=(descending("spider_two", 22),) * 10)
        await seen.sees("Pile 1 begins: K♠ Q♥ J♠")


def test_runs_of_one_suit_fold_first_and_no_more_than_is_needed():
    position = layout("spider_two", "Ks Qs Js 5h 9h 8h 7h 2s 4h")

    def folded(rows):
        labels = fold(position.rules, position.piles[0], rows, per_row=2)
        return [[len(label) for label in row] for row in labels]

    assert folded(9) == [[1]] * 9
    assert folded(7) == [[3]] + [[1]] * 6
    assert folded(5) == [[3], [1], [3], [1], [1]]


@pytest.mark.parametrize("rows", [6, 20])
def test_only_the_run_that_can_move_is_bright_whether_folded_or_not(rows):
    position = layout("spider_two", "Ks Qs 2s 5h 9s 8h 7h 6h")
    pieces = column(position.rules, position.piles[0], 0, Size(7, SLIM_HEIGHT), rows, Ink.COLOUR)
    bright = [card for piece in pieces if piece.picture[0][0].bg == "paper" for card in piece.cards]
    assert bright == [5, 6, 7]


@pytest.mark.parametrize("width", range(3, 7))
def test_a_slim_card_has_one_index_and_as_many_pips_as_its_number(width):
    for number in range(2, 11):
        card = FrenchCard(number, Suit.CLUBS)
        for rows in (2, 3, SLIM_HEIGHT):
            picture = face(card, Size(width, rows), Ink.COLOUR)
            assert {len(row) for row in picture} == {width}
            index, *below = ("".join(cell.char for cell in row).replace(" ", "") for row in picture)
            assert index == title(card)
            assert "".join(below) == "♣" * (number if rows == SLIM_HEIGHT else 1)
