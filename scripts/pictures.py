"""The README's pictures, taken from the real app on a pty. Needs the DejaVu Sans Mono font."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from tapete.core.bots import new_bot
from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.solitaire.oracle import Oracle
from tapete.core.table import seat_alone
from tapete.saves.files import write_toml
from tests.core.snake.steering import step, to_food
from tests.terminal import TAPETE, Terminal

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
CELL_WIDTH, CELL_HEIGHT = 10, 20
GAP = 8
RECORDING, PHONE = (120, 44), (46, 44)
QUIET_SECONDS = 1.2
RIVALS = {"truco": "elvira"}
FONTS = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 17),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 17),
}


@contextmanager
def opened(game, size, review=False):
    """The menu, or that game resumed or reviewed."""
    with tempfile.TemporaryDirectory() as home:
        file, arguments = Path(home, "saves", "game.toml"), []
        if game:
            record = replace(game.record(), seats=seat_alone(game, RIVALS.get(game.name)))
            write_toml(file, record.to_table())
            arguments = ["review", str(file)] if review else ["resume"]
        env = {"TAPETE_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        with Terminal(TAPETE, *arguments, size=size, env=env) as terminal:
            terminal.sees("Costliest" if review else "Help", seconds=120)
            terminal.listen(1)
            yield terminal


def take(game=None, size=(80, 24), review=False):
    with opened(game, size, review) as terminal:
        return draw(terminal.cells)


def on_a_phone(game):
    with opened(game, PHONE) as terminal:
        terminal.click("Tanto")  # a tap, after which no key is named
        terminal.listen(1)
        return draw(terminal.cells)


def film(game, keys):
    """Each frame that the keys bring, with its milliseconds."""
    frames = []
    with opened(game, RECORDING) as terminal:
        for key in ("", *keys):
            terminal.send(key)
            frames.append((terminal.cells, 40))
            while terminal.read(QUIET_SECONDS if key else 0):
                terminal.listen(0.03)
                frames.append((terminal.cells, 120))
            frames[-1] = frames[-1][0], 1500
    return [(draw(cells), milliseconds) for cells, milliseconds in frames]


def first_position(name, options, wanted):
    """Bots play one seed after another, until seat 0 is to move in a position worth showing."""
    for seed in map(str, range(2000)):
        game, bot = Game.new(name, seed, options), new_bot(name, "normal", seed)
        while game.outcome is None:
            view = game.view(game.to_move[0])
            if view.seat == 0 and wanted(view):
                return game
            game.play(view.seat, bot.choose(view))
    raise LookupError(f"no game of {name} reached that position")


def a_close_truco(view):
    second_trick = view.results and view.table and view.value > 1
    return second_trick and min(view.scores) > 5 and SPANISH.card("1e") in view.cards


def a_card_to_answer(view):
    return view.table and view.envido_open and not view.pending and view.tanto > 30


def a_full_trick(view):
    return view.results and len(view.table) == 3 and not view.pending


def a_crowded_turn(view):
    return len(view.board) == 4 and len(view.rivals) > 1 and view.owed


def a_careless_match():
    game = Game.new("truco", "r5")
    bots = [new_bot("truco", level, seed=1) for level in ("easy", "normal")]
    while game.outcome is None:
        seat = game.to_move[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game


def a_klondike_under_way():
    game = Game.new("solitaire", "1", {"variant": "klondike"})
    moves = Oracle().answer(game.record()).moves
    for move in moves[: len(moves) // 3]:
        game.play(0, move)
    return game


def a_long_snake():
    game = Game.new("snake", "2", {"maze": "pillars", "growth": 3})
    while len(game.view(0).own.body) < 36:
        step(game, to_food)
    return game


def draw(rows):
    picture = Image.new("RGB", (len(rows[0]) * CELL_WIDTH, len(rows) * CELL_HEIGHT))
    pen = ImageDraw.Draw(picture)
    cells = [
        (x * CELL_WIDTH, y * CELL_HEIGHT, cell)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    for x, y, cell in cells:
        for top, block in ((y, "▀"), (y + CELL_HEIGHT // 2, "▄")):
            half = (x, top, x + CELL_WIDTH - 1, top + CELL_HEIGHT // 2 - 1)
            pen.rectangle(half, colour(cell.fg if cell.data in (block, "█") else cell.bg))
    for x, y, cell in cells:
        if cell.data not in " ▀▄█":
            pen.text((x, y), cell.data, colour(cell.fg), FONTS[cell.bold])
    return picture


def colour(name):
    return "black" if name == "default" else f"#{name}"


def grid(pictures):
    width, height = (side + GAP for side in pictures[0].size)
    sheet = Image.new("RGBA", (2 * width - GAP, len(pictures) // 2 * height - GAP))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % 2 * width, number // 2 * height))
    return sheet


def main():
    FOLDER.mkdir(exist_ok=True)
    truco = first_position("truco", {}, a_close_truco)
    holdem = first_position("poker", {"variant": "holdem", "players": 6}, a_crowded_turn)
    klondike = a_klondike_under_way()
    ace = str(truco.view(0).dealt.index(SPANISH.card("1e")) + 1)
    scenes = (None, ""), (truco, ace), (holdem, "x"), (klondike, "im")
    (first, *others), durations = zip(*(f for scene in scenes for f in film(*scene)), strict=True)
    first.save(FOLDER / "tour.gif", save_all=True, append_images=others, duration=durations, loop=0)
    on_a_phone(first_position("truco", {}, a_card_to_answer)).save(
        FOLDER / "phone.png", optimize=True
    )
    take(a_careless_match(), RECORDING, review=True).save(FOLDER / "review.png", optimize=True)
    four = first_position("truco", {"players": 4}, a_full_trick)
    games = [take(game) for game in (four, holdem, klondike, a_long_snake())]
    grid(games).save(FOLDER / "games.png", optimize=True)


if __name__ == "__main__":
    main()
