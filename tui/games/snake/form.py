"""Choosing a mode, a maze from a list with a preview, and the options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import OptionList

from tapete.client.fields import Fields
from tapete.client.games.snake import records
from tapete.client.games.snake.setup import MODES, MazeChoice, SnakeSetup
from tapete.client.i18n import N_, _, sentence
from tapete.client.setup import NewGame, Setup
from tapete.core.refusal import Refusal
from tapete.tui.games.snake.maze_widget import MazePreview
from tapete.tui.keymap import arrows, declared_bindings, key_names
from tapete.tui.look import is_tapping
from tapete.tui.widgets.buttons import Action, ButtonBar
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.form import Chooser, Form
from tapete.tui.widgets.game_form import GameForm
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.messages import HoldInput, StartGame
from tapete.tui.widgets.text import Text, content, styled

TITLE_WIDTH = 16


class MazeList(ChoiceList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select"  # A click only points at a maze, and Enter is the form's.


class SnakeForm(GameForm):
    setup: SnakeSetup
    DEFAULT_CSS = """
    SnakeForm {
        #sheet { width: 100%; height: 100%; max-width: 84; max-height: 26; }
        #columns { layout: horizontal; height: 1fr; }
        #mazes { width: 30; height: 1fr; }
        MazeList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        MazeList > .option-list--option-highlighted { text-style: bold underline; }
        MazePreview { height: 12; }
        #details { height: 1fr; }
        #note { color: $muted; }
        Form > #hint { display: none; }
        &.-narrow #columns { layout: vertical; }
        &.-narrow #mazes { width: 1fr; }
        &.-narrow #side { height: 7; }
        &.-narrow MazePreview { display: none; }
        &.-upright #sheet { max-height: 100%; }
        &.-upright #side { height: 10; }
        &.-large #sheet { max-width: 150; max-height: 43; }
        &.-large #mazes { width: 32; }
        &.-large MazePreview { height: 1fr; }
        &.-large #details { height: 10; max-height: 30%; }
    }
    """
    BINDINGS = [
        Binding("tab", "mode(1)", N_("Mode")),
        Binding("shift+tab", "mode(-1)", show=False),
        Binding("o", "options", N_("Options"), id="snake.options"),
        *arrows("speed", N_("Speed"), down=False),
        Binding("s", "change('rising')", N_("Speeding up"), show=False, id="snake.rising"),
        Binding("e", "change('wrap')", N_("Edges"), show=False, id="snake.wrap"),
        Binding("r", "race", N_("Race your ghost"), show=False, id="snake.race"),
    ]

    def __init__(
        self, setup: Setup, chosen: Mapping[str, Any], terms: Fields | None = None
    ) -> None:
        assert isinstance(setup, SnakeSetup)
        super().__init__(setup.in_mode(chosen.get("mode")), chosen, terms)
        self._choices: list[MazeChoice] = []
        self._rows: dict[str, int] = {}  # the one last pointed at, in each mode
        self._remembered_maze = chosen.get("maze")
        self._modes, self._buttons = ButtonBar(), ButtonBar()
        self._list, self._preview, self._note = MazeList(), MazePreview(), Text(id="note")
        self._details = Panel(id="details")
        self._playable = False

    def compose(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield self._modes
            with Container(id="columns"):
                with Panel(_("Maze"), id="mazes"):
                    yield from (self._list, self._buttons)
                with Vertical(id="side"):
                    yield self._preview
                    with self._details:
                        yield from (self._note, self.form)

    def on_mount(self) -> None:
        self._list_mazes()
        if not self.shared:
            self.post_message(HoldInput(self._load()))

    async def _load(self) -> None:
        self.setup = await self.setup.with_players_files()
        self._rows.clear()
        self._list_mazes()

    def _key(self, action: str) -> str:
        return key_names(declared_bindings(SnakeForm), self.setup.player.settings.keys)[action]

    # Showing

    @property
    def choice(self) -> MazeChoice:
        return self._choices[self._list.highlighted or 0]

    @on(Form.Changed)
    def _list_mazes(self) -> None:
        self._choices, current = self.setup.mazes(self.form.values), self.setup.mode
        self._modes.actions = [
            Action("", _(name), partial(self.call_next, self._show_mode, mode), mode == current)
            for mode, name in MODES.items()
            if not self.shared
        ]
        self._list.set_options(map(self._line, self._choices))
        first = self.setup.first_choice(self._choices, self._remembered_maze)
        self._list.highlighted = self._rows.get(current, first)
        self._describe()

    def _line(self, choice: MazeChoice) -> Content:
        title = content(choice.title).truncate(TITLE_WIDTH, ellipsis=True, pad=True)
        return title + self.setup.mark(choice).rjust(9)

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        choice, note = self.choice, self.choice.note
        self._rows[self.setup.mode] = self._list.highlighted or 0
        try:
            maze = choice.as_played()
        except Refusal as refusal:
            maze, note = None, sentence(refusal)
        self._playable = maze is not None and not choice.locked
        self._preview.show(maze, choice.options.snakes, choice.options.wrap)
        self._details.border_title = content(choice.title.strip())
        self._note.text, self._note.display = styled(note, None if maze else "bad"), bool(note)
        play = Action(_("Enter"), _("Play"), self.action_start, lit=True)
        race = Action(self._key("snake.race"), _("Race your ghost"), self.action_race)
        self._buttons.actions = [play] * self._playable + [race] * self.check_action("race", ())
        self._name_keys()
        self.refresh_bindings()

    def _name_keys(self) -> None:
        """On the frames, since a narrow window's key bar has no room for them."""
        mode = f"Tab {_('Mode')}" if not self.shared else ""
        options = f"{self._key('snake.options')} {_('Options')}" if self.form.rows else ""
        if is_tapping(self):
            mode = options = ""
        self.query_one("#mazes").border_subtitle = content(mode)
        self._details.border_subtitle = content(options)

    # Choosing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "mode":
                return not self.shared
            case "options" | "speed" | "change":
                return bool(self.form.rows)
            case "race":
                return self._playable and bool(self.setup.best(self.choice))
        return self._playable

    async def action_mode(self, step: int) -> None:
        modes = list(MODES)
        await self._show_mode(modes[(modes.index(self.setup.mode) + step) % len(modes)])

    async def _show_mode(self, mode: str) -> None:
        self.setup = self.setup.in_mode(mode)
        self.screen.set_focus(self._list)
        await self.form.update_fields()
        self._list_mazes()

    def action_options(self) -> None:
        self.screen.set_focus(self._list if self.form.current else self.form.rows[0].editor)

    def action_speed(self, dx: int, dy: int) -> None:
        self.action_change("speed", dx)

    def action_change(self, key: str, step: int = 1) -> None:
        for row in self.form.rows:
            if row.field.key == key and isinstance(row.editor, Chooser):
                row.editor.action_step(step, 0)

    def choose(self, values: Mapping[str, Any], seed: str | None = None) -> NewGame:
        return self.setup.play(self.choice, values, seed)

    def action_race(self) -> None:
        self.post_message(HoldInput(self._race()))

    async def _race(self) -> None:
        if ghost := await records.ghost(self.setup.player, self.choice.variant):
            self.post_message(StartGame(self.choose(self.form.values, ghost.record.seed)))
        else:
            self.notify(_("There is no ghost here yet: finish a run to leave one."))
