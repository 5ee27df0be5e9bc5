"""A page in headless Chromium, as a phone or a desktop. The benchmarks use it too."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.terminal import Terminal, wait_for

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
# With these, it asks nothing of any other host.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1000, "height": 520}}

READ_SCREEN = """async () => {
    const { terminal } = await import("/static/terminal.js");
    const { buffer, cols } = terminal;
    const line = (_, y) => buffer.active.getLine(y).translateToString(false, 0, cols);
    return Array.from({ length: terminal.rows }, line);
}"""


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*FLAGS, *flags])


class Tab:
    def __init__(self, context, url):
        self.page = page = context.new_page()
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        self._devtools = context.new_cdp_session(page)
        page.goto(url)

    def enter(self, nickname):
        """As a newcomer does, with no tap first."""
        self.page.wait_for_selector("#nickname:focus")
        self.page.keyboard.type(f"{nickname}\n")
        return self

    @property
    def lines(self):
        """Nothing, while the page covers the screen."""
        return [] if self.page.is_visible("#cover") else self.page.evaluate(READ_SCREEN)

    @property
    def text(self):
        return "\n".join(self.lines)

    def until(self, condition, seconds=30):
        def step():
            for terminal in Terminal._open:  # a program whose output nobody reads would stop
                terminal.read(0)
            self.page.wait_for_timeout(60)  # Playwright takes its events only within a call
            return condition()

        try:
            return wait_for(step, seconds)
        except AssertionError:
            shown = self.page.inner_text("body") + self.text
            raise AssertionError(f"still waiting, on this page:\n{shown}") from None

    def sees(self, words):
        self.until(lambda: words in self.text)

    def says(self, words):
        """In the page's own text."""
        self.until(lambda: words in self.page.inner_text("body"))

    def find(self, words):
        """Once they have stopped moving, as on a screen that is still opening."""
        looks = [[]]

        def at_rest():
            lines = enumerate(self.lines)
            looks.append([(line.index(words), y) for y, line in lines if words in line])
            return looks[-1] == looks[-2] and looks[-1]

        return self.until(at_rest)[-1]

    def point(self, x, y):
        box, lines = self.page.locator(".xterm-screen").bounding_box(), self.lines
        return {
            "x": box["x"] + (x + 0.5) * box["width"] / len(lines[0]),
            "y": box["y"] + (y + 0.5) * box["height"] / len(lines),
        }

    def tap(self, words):
        self.stroke(self.find(words))

    def stroke(self, start, end=None):
        """A finger from one cell to another."""
        points = [self.point(*start)]
        if end:
            first, last = points[0], self.point(*end)
            points += [
                {k: first[k] + (last[k] - first[k]) * n / 4 for k in "xy"} for n in (1, 2, 3, 4)
            ]
        for number, point in enumerate(points):
            self._touch("touchMove" if number else "touchStart", point)
        self._touch("touchEnd")

    def _touch(self, kind, *points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
