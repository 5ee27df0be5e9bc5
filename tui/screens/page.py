"""What every whole screen has: a title bar, a key bar, and a notice if the window is too small."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.messages import Prune
from textual.reactive import var
from textual.widget import Widget

from tapete.client.i18n import N_, _
from tapete.tui.keymap import binding_name, declared_bindings, key_names, rebind
from tapete.tui.widgets.glide import GlidingScreen
from tapete.tui.widgets.key_bar import KeyBar
from tapete.tui.widgets.sizes import SizeClass, too_small
from tapete.tui.widgets.text import Text
from tapete.tui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from tapete.tui.app import Tapete

T = TypeVar("T")


class Page(GlidingScreen, inherit_bindings=False):
    """Binding descriptions are marked with N_, and translated when they are shown."""

    app: "Tapete"
    BINDINGS = [Binding("escape", "back", N_("Back"))]
    # These lead the key bar. In a narrow window, the log's key is the only way to open the log.
    FIRST_ACTIONS: ClassVar[tuple[str, ...]] = ("sidebar",)

    size_class = var(SizeClass.STANDARD, init=False)

    def __init__(self, title: str = "", details: str = "") -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.title_bar.set_reactive(TitleBar.title, title)
        self.title_bar.set_reactive(TitleBar.details, details)
        self.set_reactive(Page.size_class, SizeClass.of(self.app.size))
        self.size_class.mark(self)

    def compose_body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def standard_bindings(self) -> list[Binding]:
        """Its own and its parts', before the player's changes."""
        return declared_bindings(type(self))

    def first_actions(self) -> tuple[str, ...]:
        return self.FIRST_ACTIONS

    def interrupted(self) -> None:
        """The player can't see this screen just now: it is covered, or the window is too small."""

    def compose(self) -> ComposeResult:
        self.app.use_bindings(self.standard_bindings())
        yield self.title_bar
        yield from self.compose_body()
        yield KeyBar(self.first_actions())
        yield self._fill_size_notice(Text(classes="too-small"))

    def hear(self, kind: type[T], take: Callable[[T], object], *, immediate: bool = False) -> None:
        """Have the server's events of that kind, for as long as this screen lasts."""

        def sift(event: object) -> None:
            if isinstance(event, kind):
                take(event)

        self.app.club_events.subscribe(self, sift, immediate)

    def key_names(self) -> dict[str, str]:
        if self.app.tapping:
            return {}
        return key_names(self.standard_bindings(), self.app.settings.keys)

    def all_keys(self) -> list[tuple[str, str]]:
        """Every key that has a description, whether or not it applies just now."""
        bindings = rebind(self.standard_bindings(), self.app.settings.keys).bindings
        keys: dict[str, str] = {}
        for binding in (*bindings, *declared_bindings(type(self.app))):
            if binding.description:
                keys.setdefault(_(binding.description), binding_name(binding))
        return [(key, label) for label, key in keys.items()]

    def on_mount(self) -> None:
        self.watch(self.app, "disk_warning", self._warn)

    def _warn(self, warning: str) -> None:
        self.title_bar.warning = warning

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # a change of theme has already restyled every screen
        self.app.use_bindings(self.standard_bindings())

    def on_screen_suspend(self) -> None:
        self.interrupted()

    @on(Prune)
    def _stop_workers(self) -> None:
        """Textual would stop the workers only after removing the widgets that they fill."""
        for node in self.walk_children(Widget, with_self=True):
            self.workers.cancel_node(node)

    def on_resize(self) -> None:
        window = self.app.size
        size_class = SizeClass.of(window)
        size_class.mark(self)
        self.size_class = size_class
        for notice in self.query_children(".too-small").results(Text):
            self._fill_size_notice(notice)
        if too_small(window):
            self.interrupted()

    def _fill_size_notice(self, notice: Text) -> Text:
        window = self.app.size
        notice.display = too_small(window)
        text = _("This window is {size}.\nMake it at least {least} to play.\nCtrl+Q quits.")
        size, least = ("{}x{}".format(*size) for size in (window, SizeClass.COMPACT.value))
        plain = _("Or: ssh HOST plain") if self.app.player.remote else _("Or: tapete --plain")
        notice.text = f"{text.format(size=size, least=least)}\n{plain}"
        return notice

    def action_back(self) -> None:
        self.app.pop_screen()
