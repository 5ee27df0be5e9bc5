"""A list whose lines change under the reader."""

from collections.abc import Mapping

from textual.binding import Binding
from textual.content import Content
from textual.widgets.option_list import Option

from tapete.client.i18n import N_
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.text import content, styled


def two_lines(title: str, details: str, marked: bool = False) -> Content:
    mark = "●" if marked else " "
    return Content.assemble(styled(f"{mark} {title}", bold=True), "\n  ", content(details))


class KeyedList(ChoiceList):
    """Each line has a key, so the cursor stays on the same thing as others come and go."""

    DEFAULT_CSS = """
    KeyedList { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [Binding("enter", "select", N_("Open"))]

    @property
    def current(self) -> str | None:
        return self.highlighted_option.id if self.highlighted_option else None

    def show(self, lines: Mapping[str, Content]) -> None:
        if [(option.id, option.prompt) for option in self.options] != list(lines.items()):
            keys, current = list(lines), self.current or ""
            self.set_options(Option(line, key) for key, line in lines.items())
            self.highlighted = keys.index(current) if current in lines else 0 if keys else None
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "select" or self.option_count > 0
