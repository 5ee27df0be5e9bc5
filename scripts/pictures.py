"""The README's pictures, taken from the real app on a pty. Needs the DejaVu Sans Mono font."""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.terminal import ENTER, TAPETE, Terminal

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
CELL_WIDTH, CELL_HEIGHT = 10, 20
GAP = 8
FONTS = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 17),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 17),
}
HOLDEM = "play poker --seed 3 --option variant=holdem --option players=6"


def take(command, keys="", size=(80, 24), seconds=0.8):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text('pace = "instant"')
        env = {"TAPETE_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        with Terminal(TAPETE, *command.split(), size=size, env=env) as terminal:
            terminal.sees("? Help")
            for key in keys:
                terminal.send(key)
                terminal.listen(0.3)
            terminal.listen(seconds)
            return draw(terminal.cells)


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
    take("play truco --seed 21", "eq1q", size=(120, 40)).save(FOLDER / "truco.png", optimize=True)
    others = [
        take(""),
        take(HOLDEM, "x"),
        take("play solitaire --seed 1", "   " + ENTER),
        take("play snake --option maze=combs --seed 1"),
    ]
    grid(others).save(FOLDER / "games.png", optimize=True)


if __name__ == "__main__":
    main()
