"""The line by the player's hand: what just happened, whose turn it is, and what they can do."""

from textual.timer import Timer

from tapete.tui.widgets.text import AnyText, Text, styled

NOTICE_SECONDS = 6


class Prompt(Text):
    DEFAULT_CSS = """
    Prompt { width: 1fr; height: 1; text-align: center; text-overflow: ellipsis; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        self._usual: AnyText = ""
        self._timer: Timer | None = None

    def say(self, words: AnyText) -> None:
        self._usual = words
        self.text = styled(f" {self.notice} ", "on_accent", "bad") if self.notice else words

    def warn(self, notice: str) -> None:
        """Show a notice in place of the usual words, for a moment. An empty one ends it."""
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(NOTICE_SECONDS, lambda: self.warn("")) if notice else None
        self.notice = notice
        self.say(self._usual)
