"""The floor: an app of Textual's stock widgets.

With a number, each key updates that many Statics. Without, it is a menu: a list and ten buttons.
"""

import sys

from textual.app import App
from textual.widgets import Button, Footer, OptionList, Static


class Keys(App):
    def compose(self):
        self.statics = [Static("Ready") for _ in range(int(sys.argv[1]))]
        yield from self.statics

    def on_key(self, event):
        for static in self.statics:
            static.update(f"Ready {event.key}")


class Menu(App):
    BINDINGS = [("q", "quit", "Ready")]

    def compose(self):
        yield OptionList("One", "Two", "Three")
        yield from (Button(f"Button {number}", compact=True) for number in range(10))
        yield Footer()


(Keys if sys.argv[1:] else Menu)().run()
