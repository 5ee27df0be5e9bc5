"""The floor: the least that a Textual app can do, which is to show the last key."""

from textual.app import App
from textual.widgets import Static


class Minimal(App):
    def compose(self):
        yield Static("Ready")

    def on_key(self, event):
        self.query_one(Static).update(f"Ready {event.key}")


Minimal().run()
