"""The words around a maze: scores, the bonus's time, and the notice that play has stopped."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content

from tapete.client.i18n import _
from tapete.client.scene import Seating
from tapete.core.clock import Phase
from tapete.core.snake.options import MOST_SNAKES
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake.narration import seat_name, swatch
from tapete.tui.widgets.banner import Banner
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import AnyText, Text, content, styled

BONUS_BAR = 10


class Label(Text):
    """As wide as its words. Unlike `width: auto`, it needs no layout while their length holds."""

    DEFAULT_CSS = "Label { width: 0; height: 1; text-align: center; text-wrap: nowrap; }"

    def say(self, words: AnyText) -> None:
        self.text = words
        length = content(words).cell_length
        self.styles.width = length + 2 if length else 0


class Scoreboard(HorizontalGroup):
    DEFAULT_CSS = "Scoreboard { width: auto; height: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._labels = [Label() for _seat in range(MOST_SNAKES + 1)]

    def compose(self) -> ComposeResult:
        yield from self._labels

    def show(self, figures: Sequence[Content], room: int) -> None:
        """The last figures are left out if they don't fit."""
        for label, figure in zip_longest(self._labels, figures):
            room -= figure.cell_length + 2 if figure else 0
            label.say(figure if figure and room >= 0 else "")


def own_figures(view: SnakeView, best: int, ghost_score: int | None) -> list[Content]:
    words = _("Score {score} of {goal}") if view.options.goal else _("Score {score}")
    score = view.own.score
    figures = [styled(words.format(score=score, goal=view.options.goal), "accent", bold=True)]
    if best:
        figures.append(styled(_("Best {score}").format(score=max(best, score)), "table_muted"))
    if ghost_score is not None:
        figures.append(styled(_("Ghost {score}").format(score=ghost_score), "table_muted"))
    figures.append(content(_("Length {length}").format(length=len(view.own.body))))
    if view.options.rising:
        figures.append(content(_("Speed {speed}").format(speed=view.speed)))
    return figures


def rival_figures(view: SnakeView, seating: Seating, room: int) -> list[Content]:
    """Each snake's pattern, name and rounds won. One that has crashed is dimmed and crossed."""
    figures = []
    for seat, snake in enumerate(view.snakes):
        full = seat_name(seating, seat)
        colon = room > SizeClass.COMPACT.value.width or full[-1:].isdigit()
        wins = f"{':' if colon else ''} {snake.rounds_won}"
        name = _shortened(full, room // len(view.snakes) - 5 - len(wins))
        words = Content.assemble("×" if snake.crash else " ", name, wins)
        role = "table_muted" if snake.crash else "accent" if seat in seating.mine else None
        figures.append(swatch(seat) + styled(words, role, bold=not snake.crash))
    return figures


def _shortened(name: str, width: int) -> Content:
    """A numbered name keeps its number, which is what tells it from the next: "P1" and "P2"."""
    number = name.rpartition(" ")[2]
    if content(name).cell_length > width and number.isdigit() and number != name:
        name = name[0] + number
    return content(name).truncate(width)


def bonus_time(view: SnakeView) -> AnyText:
    if not view.bonus or view.outcome or view.round_over or view.phase is not Phase.RUNNING:
        return ""
    # The bar goes by whole seconds too, since new words cost far more than a tick does.
    ends = view.bonus.expires
    left, whole = (ceil((ends - tick) / view.speed) for tick in (view.tick, view.bonus.appeared))
    bar = ("━" * ceil(BONUS_BAR * left / whole)).ljust(BONUS_BAR, "·")
    words = _("Bonus {points} {bar} {seconds:>2} s")
    return words.format(points=view.bonus.points, bar=bar, seconds=left)


class Notice(Panel):
    """A pause, a countdown, or the end of a round."""

    DEFAULT_CSS = (
        "Notice { display: none; border: round $accent; & > Text { text-align: center; } }"
    )

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._text = Banner(), Text()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._text)

    def show(self, headline: str = "", text: AnyText = "") -> None:
        self.display = bool(headline)
        self._banner.text, self._text.text = headline, text
