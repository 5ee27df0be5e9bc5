"""The base of every game's form for a new game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.message import Message

from tapete.client.i18n import N_, _
from tapete.client.opponents import LEVEL_HINTS, opponent_name
from tapete.core.bots import bot_characters, bot_levels
from tapete.core.game import Game
from tapete.core.record import Seat
from tapete.core.table import USUAL_LEVEL
from tapete.themes.cards import CardSize
from tapete.themes.emblem import emblem_picture
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.form import AnyField, Choice, Field, Form
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import Responsive, SizeClass
from tapete.tui.widgets.text import Text

if TYPE_CHECKING:
    from tapete.tui.app import Tapete
    from tapete.tui.games.spec import GameUI

Fields = Callable[[Mapping[str, Any]], Sequence[AnyField]]


@dataclass
class Start(Message):
    """The player has chosen. `remember` is what the form should open with next time."""

    options: Mapping[str, Any]
    remember: Mapping[str, Any]
    rivals: tuple[Seat, ...] | str | None = None  # all the seats, or the bots' level
    seed: str | None = None
    game: Game | None = None  # ready made, in place of the options and the seed


class GameForm(Responsive):
    """A game overrides `fields`, and `start` if they are more than its options and a `bot`.

    With `terms`, the form is for a shared table, and those fields follow the game's own.
    """

    app: "Tapete"
    DEFAULT_CSS = """
    GameForm {
        layout: horizontal;
        height: 1fr;
        align: center middle;
        #about { width: 30; height: 100%; max-height: 20; padding: 0 2; align-vertical: middle; }
        #about > Text { text-align: center; color: $table-muted; }
        #about > #title { margin-top: 1; color: $accent; text-style: bold; }
        #choices { width: 48; height: 100%; max-height: 20; padding: 1 2 0 2; }
        &.-compact #about { display: none; }
        &.-compact #choices { width: 100%; max-width: 56; padding: 0 1; }
        &.-large #about { width: 44; max-height: 28; }
        &.-large #choices { width: 60; max-height: 28; }
    }
    """
    BINDINGS = [Binding("enter", "start", N_("Play"))]

    def __init__(
        self, ui: "GameUI", chosen: Mapping[str, Any], terms: Fields | None = None
    ) -> None:
        super().__init__()
        self.ui = ui
        self.shared = terms is not None
        self._terms: Fields = terms or (lambda chosen: ())
        self.form = Form(lambda now: [*self.fields(now), *self._terms(now)], chosen)
        self._emblem = PictureWidget()

    # For a game to override

    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        raise NotImplementedError

    def start(self, values: dict[str, Any]) -> Start:
        options = {key: value for key, value in values.items() if key != "bot"}
        return Start(options, values, values.get("bot"))

    # For a game to use

    def bot_field(self) -> Field:
        """The levels, and then the named rivals."""
        name = self.ui.spec.name
        choices = [
            Choice(level, opponent_name(name, level), _(LEVEL_HINTS[level]))
            for level in bot_levels(name)
        ]
        choices += [Choice(c.id, c.name, _(c.style)) for c in bot_characters(name).values()]
        if self.shared:
            hint = _("They take the seats that stay empty.")
            return Field("bot", _("Bots"), [c._replace(hint=hint) for c in choices], USUAL_LEVEL)
        return Field("bot", _("Opponent"), choices, USUAL_LEVEL)

    @property
    def terms(self) -> dict[str, Any]:
        """The values of a shared table's own fields."""
        values = self.form.values
        return {field.key: values[field.key] for field in self._terms(self.form.chosen)}

    def compose(self) -> ComposeResult:
        with Vertical(id="about"):
            yield Center(self._emblem)
            yield Text(_(self.ui.title), id="title")
            yield Text(_(self.ui.blurb))
        with Panel(_("New table") if self.shared else _("New game"), id="choices"):
            yield self.form
            yield ButtonBar([Action(_("Enter"), _("Play"), self.action_start, lit=True)])

    def on_mount(self) -> None:
        self.watch(self, "size_class", self._draw_emblem)

    def _draw_emblem(self, size_class: SizeClass) -> None:
        size = CardSize.LARGE if size_class is SizeClass.LARGE else CardSize.SMALL
        self._emblem.picture = emblem_picture(self.ui.emblem, size, self.app.look.ink)

    @on(Form.Submitted)
    def _submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        terms = self.terms
        own = {key: value for key, value in self.form.values.items() if key not in terms}
        self.post_message(self.start(own))
