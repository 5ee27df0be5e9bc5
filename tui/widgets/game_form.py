"""The form for a new game."""

from collections.abc import Mapping, Sequence
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical

from tapete.client.fields import AnyField, Fields
from tapete.client.games.registry import LISTINGS
from tapete.client.i18n import N_, _, sentence
from tapete.client.setup import NewGame, Setup
from tapete.core.refusal import Refusal
from tapete.themes.cards import CardSize
from tapete.themes.emblem import emblem_picture
from tapete.tui.look import look_of
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Dialog, Panel
from tapete.tui.widgets.form import Form
from tapete.tui.widgets.messages import StartGame
from tapete.tui.widgets.pictures import PictureWidget
from tapete.tui.widgets.sizes import Responsive, SizeClass
from tapete.tui.widgets.text import Text


class GameForm(Responsive):
    """With `terms`, the form is for a shared table, and those fields follow the game's own."""

    DEFAULT_CSS = """
    GameForm {
        layout: horizontal;
        height: 1fr;
        align: center middle;
        #about { width: 30; height: 100%; max-height: 20; padding: 0 2; align-vertical: middle; }
        #about > Text { text-align: center; color: $table-muted; }
        #about > #title { margin-top: 1; color: $accent; text-style: bold; }
        #choices { width: 48; height: 100%; max-height: 20; padding: 1 2 0 2; }
        &.-narrow #about { display: none; }
        &.-narrow #choices { width: 100%; max-width: 56; padding: 0 1; }
        &.-upright #choices { max-height: 34; padding-top: 1; }
        &.-large #about { width: 44; max-height: 28; }
        &.-large #choices { width: 60; max-height: 28; }
    }
    """
    BINDINGS = [Binding("enter", "start", N_("Play"))]

    def __init__(
        self, setup: Setup, chosen: Mapping[str, Any], terms: Fields | None = None
    ) -> None:
        super().__init__()
        self.setup = setup
        self.shared = setup.shared
        self._listing = LISTINGS[setup.game]
        self._terms: Fields = terms or (lambda chosen: ())
        self.form = Form(lambda now: [*self.fields(now), *self._terms(now)], chosen)
        self._emblem = PictureWidget()

    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        return self.setup.fields(chosen)

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        return self.setup.choose(values)

    @property
    def terms(self) -> dict[str, Any]:
        """The values of a shared table's own fields."""
        values = self.form.values
        return {field.key: values[field.key] for field in self._terms(self.form.chosen)}

    def compose(self) -> ComposeResult:
        with Vertical(id="about"):
            yield Center(self._emblem)
            yield Text(_(self._listing.title), id="title")
            yield Text(_(self._listing.blurb))
        title, label = _("New table") if self.shared else _("New game"), _("Play")
        if self.setup.tournament:
            title, label = _("New tournament"), _("Open")
        with Panel(title, id="choices"):
            yield self.form
            yield ButtonBar([Action(_("Enter"), label, self.action_start, lit=True)])

    def on_mount(self) -> None:
        self.watch(self, "size_class", self._draw_emblem)

    def _draw_emblem(self, size_class: SizeClass) -> None:
        size = CardSize.LARGE if size_class is SizeClass.LARGE else CardSize.SMALL
        self._emblem.picture = emblem_picture(self._listing.emblem, size, look_of(self).ink)

    @on(Form.Submitted)
    def _submitted(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        terms = self.terms
        own = {key: value for key, value in self.form.values.items() if key not in terms}
        try:
            self.post_message(StartGame(self.choose(own)))
        except Refusal as refusal:
            self.app.push_screen(Dialog(_("The game can't start"), sentence(refusal)))
