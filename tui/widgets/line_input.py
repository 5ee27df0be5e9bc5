"""Typing one line."""

from textual.widgets import Input

from tapete.client.i18n import plain


class LineInput(Input):
    """An Input on one line, whose cursor doesn't blink, since an idle screen sends nothing."""

    def __init__(
        self,
        value: str = "",
        placeholder: str = "",
        *,
        restrict: str | None = None,
        max_length: int = 200,
        select_on_focus: bool = False,
        id: str | None = None,
    ) -> None:
        super().__init__(
            value,
            placeholder,
            restrict=restrict,
            max_length=max_length,
            select_on_focus=select_on_focus,
            id=id,
            compact=True,
        )
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return plain(value)
