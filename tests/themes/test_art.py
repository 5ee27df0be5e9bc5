import re
from itertools import product

import pytest

from tapete.core.bots import bot_characters
from tapete.core.cards import FRENCH, SPANISH
from tapete.themes.cards import PLAIN_SIZES, CardSize, back, face, slot, suit_role
from tapete.themes.picture import Ink
from tapete.themes.sheet import legend, sheet
from tapete.themes.sprites import portrait, sprite
from tapete.themes.theme import DEFAULT, builtin_theme

CARDS = (*SPANISH.cards, *FRENCH.cards)
DRAWN = (CardSize.SMALL, CardSize.LARGE)
ROOM = {"logo": (48, 4), "logo_large": (72, 7), "snake_small": (14, 6), "snake_large": (20, 10)}

every_ink = pytest.mark.parametrize("ink", Ink)
every_size = pytest.mark.parametrize("size", DRAWN)


def text(picture):
    return tuple("".join(cell.char for cell in row) for row in picture)


def cells(*pictures):
    return [cell for picture in pictures for row in picture for cell in row]


def faces(size, ink):
    return [face(card, size, ink, dim=dim) for card in CARDS for dim in (False, True)]


def everything(ink):
    for size in CardSize:
        yield from (*faces(size, ink), back(size, ink), slot(size, ink))
    yield from (sprite(name, ink) for name in ROOM)


def inside(picture):
    return tuple(row[1:-1] for row in picture[1:-1])


@every_ink
@every_size
def test_cards_fill_their_size_and_hide_what_they_cover(size, ink):
    for picture in (*faces(size, ink), back(size, ink)):
        assert [len(row) for row in picture] == [size.width] * size.height
        assert all(cell.bg for cell in cells(picture))


@every_ink
@every_size
def test_a_slot_is_an_outline_that_the_table_shows_through(size, ink):
    picture = slot(size, ink)
    assert {(cell.char, cell.bg) for cell in cells(inside(picture))} == {(" ", None)}
    assert sum(cell.char != " " for cell in cells(picture)) == 2 * (size.width + size.height - 2)


@every_ink
def test_every_role_is_in_the_palette(ink):
    used = {role for cell in cells(*everything(ink)) for role in (cell.fg, cell.bg) if role}
    used |= {*legend().values(), *map(suit_role, CARDS)}
    assert used <= builtin_theme(DEFAULT).colours.keys()


def test_ascii_pictures_hold_only_ascii():
    assert {cell.char for cell in cells(*everything(Ink.ASCII)) if not cell.char.isascii()} == set()


@every_ink
@every_size
def test_the_top_row_tells_a_spanish_card(size, ink):
    for card in SPANISH.cards:
        number, name = re.findall(r"\w+", text(face(card, size, ink))[0])
        assert int(number) == card.rank
        assert card.suit.name.lower() in (name, name + "s")


@every_ink
@every_size
def test_the_top_left_three_cells_tell_a_french_card(size, ink):
    corners = {str(card): text(face(card, size, ink))[0][:3] for card in FRENCH.cards}
    assert len(set(corners.values())) == 52
    assert corners["Th"] == ("10h" if ink is Ink.ASCII else "10♥")


@every_ink
@every_size
def test_the_pinta_has_a_gap_more_for_each_suit(size, ink):
    feet = [text(face(card, size, ink))[-1] for card in SPANISH.read("3o 3c 3e 3b")]
    assert [foot.count(" ") for foot in feet] == [0, 1, 2, 3]


@every_ink
@every_size
def test_figures_differ_from_each_other_and_from_the_pips(size, ink):
    hands = [SPANISH.read(f"7{suit} 10{suit} 11{suit} 12{suit}") for suit in "oceb"]
    hands += [FRENCH.read(f"7{suit} J{suit} Q{suit} K{suit}") for suit in "shdc"]
    for hand in hands:
        assert len({text(inside(face(card, size, ink))) for card in hand}) == 4


def test_no_two_large_cards_share_a_drawing():
    assert len({inside(face(card, CardSize.LARGE)) for card in CARDS}) == len(CARDS)


@every_size
def test_with_no_colour_a_card_has_an_outline_and_a_drawing(size):
    for picture in (*faces(size, Ink.MONO), back(size, Ink.MONO)):
        rows = text(picture)
        assert all(row[0] == row[-1] == "│" for row in rows[1:-1])
        assert sum(cell.char in "▀▄█" for cell in cells(inside(picture))) >= 10


def test_dim_changes_the_paper_and_nothing_else():
    for card, size in product(CARDS, DRAWN):
        plain, dim = face(card, size), face(card, size, dim=True)
        assert {cell.bg for cell in plain[0]} == {"paper"}
        assert {cell.bg for cell in dim[0]} == {"paper_dim"}
        assert text(dim) == text(plain)


@every_ink
@pytest.mark.parametrize("name", ROOM)
def test_the_menu_pictures_fit_their_room(name, ink):
    picture = sprite(name, ink)
    (width,) = {len(row) for row in picture}
    assert width <= ROOM[name][0]
    assert len(picture) == ROOM[name][1]


@pytest.mark.parametrize(
    "name",
    [
        f"{deck}_{size}{kind}"
        for deck, size, kind in product(["spanish", "french"], ["small", "large"], ["", "_ascii"])
    ],
)
def test_every_drawing_is_named_for_a_card_a_rank_or_a_suit(name):
    deck = SPANISH if name.startswith("spanish") else FRENCH
    assert sheet(name).keys() <= {key for card in deck.cards for key in (str(card), *str(card))}


@every_ink
@pytest.mark.parametrize("size", PLAIN_SIZES)
def test_a_plain_card_is_told_by_its_rank_and_suit_alone(size, ink):
    pictures = [text(face(card, size, ink)) for card in CARDS]
    assert len(set(pictures)) == len(CARDS)
    pictures += [text(back(size, ink)), text(slot(size, ink))]
    assert {(len(row), len(rows)) for rows in pictures for row in rows} == {size.value}


@every_ink
def test_a_compact_card_spells_its_suit_out(ink):
    assert text(face(SPANISH.card("12e"), CardSize.COMPACT, ink))[1] == "espadas"


@every_ink
def test_every_rival_has_a_face_of_their_own(ink):
    faces = {portrait(rival, ink) for game in ("truco", "poker") for rival in bot_characters(game)}
    assert len(faces) == 16
    assert {(len(row), len(face)) for face in faces for row in face} == {(11, 6)}


@every_ink
def test_no_two_small_cards_of_a_suit_look_alike(ink):
    drawings = {(card.suit.name, inside(face(card, CardSize.SMALL, ink))) for card in CARDS}
    assert len(drawings) == len(CARDS)
