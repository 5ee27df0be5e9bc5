"""The base of every game's table: a scene goes in, and a PlayMove comes out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from tapete.client.i18n import _
from tapete.client.scene import Scene
from tapete.client.words import Words
from tapete.tui.widgets.buttons import Action
from tapete.tui.widgets.card import CardSurface
from tapete.tui.widgets.ending import EndingPanel
from tapete.tui.widgets.prompt import Prompt
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.text import AnyText, styled

SceneT = TypeVar("SceneT", bound=Scene[Any])


@dataclass
class PlayMove(Message):
    move: str


@dataclass
class Sit(Message):
    """Show another seat's view, as when a keyboard is passed on."""

    seat: int


class SkipPause(Message):
    """Go on to the next view now, if one is waiting."""


class ScenePart(Widget, Generic[SceneT]):
    """A part of a table. It composes its widgets once, and `show` keeps them up to date."""

    scene: var[SceneT] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, scene: SceneT) -> None:
        super().__init__()
        self.set_reactive(ScenePart.scene, scene)  # type: ignore[misc]

    @property
    def size_class(self) -> SizeClass:
        return SizeClass.of(self.app.size)

    def show(self, scene: SceneT) -> None:
        raise NotImplementedError

    def watch_scene(self, scene: SceneT) -> None:
        self.show(scene)

    def on_mount(self) -> None:
        self.show(self.scene)


class GameTable(CardSurface, Generic[SceneT], can_focus=True):
    """A game composes its parts, with `prompt_line` and `ending_panel` among them, and binds them
    to `scene`. The play, shared and replay screens each contain one.
    """

    DEFAULT_CSS = "GameTable { width: 1fr; height: 1fr; }"
    # The width of the column beside the table. At any other size it is one key away.
    SIDEBAR: ClassVar[Mapping[SizeClass, int]] = {}
    HAS_LOG: ClassVar[bool] = False
    FIRST_ACTIONS: ClassVar[tuple[str, ...]] = ()  # the last to leave a crowded key bar

    scene: var[SceneT] = var(None, init=False)  # type: ignore[arg-type]
    status: var[AnyText] = var("", init=False)  # from the screen, in place of the game's prompt

    def __init__(self, scene: SceneT) -> None:
        super().__init__()
        self.set_reactive(GameTable.scene, scene)  # type: ignore[misc]
        self.prompt_line = Prompt()
        self.ending_panel = EndingPanel()

    # For a game to override

    @property
    def prompt_room(self) -> int:
        """In cells."""
        return self.size.width

    @property
    def pointed_at(self) -> Widget:
        """Where the terminal's cursor goes."""
        return self.prompt_line

    def side_panels(self) -> Iterable[Widget]:
        """Widgets to go above the log. Asked once."""
        return ()

    # For a game to use

    def play(self, move: str) -> None:
        if self.scene.can_act:
            self.post_message(PlayMove(move))

    def tell(self, notice: str) -> None:
        """Say why not, in the prompt's place, for a moment or until the view changes."""
        self.prompt_line.warn(notice)

    def continue_action(self) -> Action:
        """A button for a pause that waits for a key, since the key bar may have no room for it."""
        return Action(_("Enter"), _("Continue"), lambda: self.post_message(SkipPause()), lit=True)

    def prompt(self) -> Words:
        """The fullest wording that fits, or else the shortest."""
        wordings = self.scene.prompts
        return next((w for w in wordings if len(str(w)) <= self.prompt_room), wordings[-1])

    # For the screen

    def show(self, scene: SceneT) -> None:
        if scene.view is not self.scene.view:
            self.note_card_places()
            self.tell("")
        self.scene = scene

    def update_prompt(self) -> None:
        scene = self.scene
        self.prompt_line.say(styled(self.status or self.prompt(), bold=scene.can_act))
        self.ending_panel.ending = scene.ending if scene.over else None
        self.set_class(scene.over, "-over")
        self.refresh_bindings()

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Textual would restyle every card and button, and no table's look depends on it."""

    def on_mount(self) -> None:
        for name in ("scene", "status", "size_class"):
            self.watch(self, name, self.update_prompt, init=False)
        self.call_next(self.update_prompt)
