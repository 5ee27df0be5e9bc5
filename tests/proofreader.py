"""Finding words that a screen means to show and doesn't, by watching its canvases."""

from collections import defaultdict

import pytest
from rich.cells import cell_len

from tapete.tui.screens import base
from tapete.tui.widgets import canvas as drawing
from tapete.tui.widgets.board import Board
from tapete.tui.widgets.canvas import Canvas


class Proofreader:
    """A fill, such as a panel's, may cover words: it is how a box is laid over the table."""

    def __init__(self, monkeypatch):
        self.faults = {}  # each with the first picture that had it
        self._begin()
        watched = {
            Canvas: ("text", "fill", "stamp", "buttons"),
            drawing: ("set_cell_size", "wrap"),
            base: ("paint_hints",),
        }
        for owner, names in watched.items():
            for name in names:
                check = getattr(self, f"_before_{name}")
                monkeypatch.setattr(owner, name, _after(check, getattr(owner, name)))

    def read(self, screen):
        """Paint each board of a screen as it stands now, without waiting for the terminal."""
        boards = screen.query(Board)
        for board in boards:
            assert board.size.area, "it has not been laid out yet"
            assert board.region in screen.region, "it is larger than the window"
        return "\n".join(self.read_painting(board._paint) for board in boards)

    def read_painting(self, paint):
        self._begin()
        rows = paint().rows
        written = "\n".join(self._written)
        self._found += [f"dropped: {line}" for line in self._wrapped if line not in written]
        for fault in self._found:
            self.faults.setdefault(fault, "\n".join("".join(c.char for c in row) for row in rows))
        return written

    def approve(self):
        by_picture = defaultdict(list)
        for fault, picture in self.faults.items():
            by_picture[picture].append(fault)
        report = ["\n".join([*faults, picture]) for picture, faults in by_picture.items()]
        if report:
            pytest.fail("\n\n".join(report), pytrace=False)

    def _begin(self):
        self._found, self._wrapped, self._written = [], [], []
        # For each canvas, line and column: the character there, and the text that it is part of.
        self._rows = defaultdict(lambda: defaultdict(dict))

    def _before_set_cell_size(self, text, width):
        self._found.append(f"shortened to {width + 1}: {text}")

    def _before_wrap(self, text, width):
        self._wrapped += drawing.wrap.unwatched(text, width)
        if any(cell_len(word) > width for word in text.replace("-", "- ").split()):
            self._found.append(f"a word is broken at {width}: {text}")

    def _before_text(self, canvas, x, y, text, *colours, **style):
        self._written.append(text)
        row = self._rows[canvas][y]
        for column, char in enumerate(text, x):
            was, owner = row.get(column, (" ", ""))
            if was != char and (was.isalnum() or (was == "│" and char.isalnum())):
                self._found.append(f"overwritten: {owner} by {text}")
            if char.isalnum() and not canvas.region.contains(column, y):
                self._found.append(f"clipped: {text}")
            row[column] = char, text

    def _before_fill(self, canvas, region, bg):
        for y in region.line_range:
            if row := self._rows[canvas][y]:
                row.update(dict.fromkeys(region.column_range, (" ", "")))

    def _before_stamp(self, canvas, picture, x, y):
        """A card may cover a word whole, as in its empty place, but not cut through one."""
        for line, cells in enumerate(picture, y):
            row = self._rows[canvas][line]
            for edge in (x, x + len(cells)) if row else ():
                (left, owner), (right, _owner) = (row.get(n, (" ", "")) for n in (edge - 1, edge))
                if (left + right).isalnum():
                    self._found.append(f"under a picture: {owner}")

    def _before_buttons(self, canvas, within, y, buttons):
        if sum(button.width + 1 for button in buttons) - 1 > within.width:
            labels = " | ".join(button.label for button in buttons)
            self._found.append(f"buttons wider than {within.width}: {labels}")

    def _before_paint_hints(self, canvas, own, common):
        self._wrapped += [f" {hint.label} " for hint in own]


def _after(check, function):
    def watched(*arguments, **options):
        check(*arguments, **options)
        return function(*arguments, **options)

    watched.unwatched = function
    return watched
