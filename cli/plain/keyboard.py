"""The lines that a player types, from a terminal or a pipe."""

import asyncio
import codecs
import os
import re
import signal
import termios
import tty
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from operator import eq
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

LONGEST_LINE, MOST_LINES, HISTORY = 500, 1000, 100
KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|O?.?)|\r\n|.", re.DOTALL)
UNFINISHED_KEY = re.compile(r"\x1b(\[[0-?]{0,20}|O)?\Z")
INTERRUPT, END_OF_INPUT = "\x03", "\x04"


class TypedLine(NamedTuple):
    text: str
    typed_at: float


class Draft:
    """The line being typed, with the usual keys for editing and history.

    readline can't do this job: it blocks, and on a server its keys reach the host's files.
    """

    def __init__(self) -> None:
        self.before = self.after = ""  # the cursor
        self._history: deque[str] = deque(maxlen=HISTORY)  # the latest first
        self._recalled = -1

    def take(self) -> str:
        line, self.before, self.after, self._recalled = self.before + self.after, "", "", -1
        if line.strip():
            self._history.appendleft(line)
        return line

    def press(self, key: str) -> None:
        before, after = self.before, self.after
        match key.replace("\x1bO", "\x1b["):
            case "\x7f" | "\b":
                before = before[:-1]
            case "\x1b[3~":
                after = after[1:]
            case "\x15":  # Ctrl+U
                before = ""
            case "\x0b":  # Ctrl+K
                after = ""
            case "\x17":  # Ctrl+W
                before = re.sub(r"\S*\s*\Z", "", before)
            case "\x1b[D":
                before, after = before[:-1], before[-1:] + after
            case "\x1b[C":
                before, after = before + after[:1], after[1:]
            case "\x01" | "\x1b[H" | "\x1b[1~":
                before, after = "", before + after
            case "\x05" | "\x1b[F" | "\x1b[4~":
                before, after = before + after, ""
            case "\x1b[A" | "\x1b[B" as arrow:
                wanted = self._recalled + (1 if arrow.endswith("A") else -1)
                self._recalled = max(-1, min(wanted, len(self._history) - 1))
                before, after = (*self._history, "")[self._recalled], ""
            case _ if len(before + after) < LONGEST_LINE:
                before += key * key.isprintable() or " " * (key == "\t")
        self.before, self.after = before, after

    def drawn_over(self, before: str = "", after: str = "") -> str:
        """What turns an earlier draft into this one, with nothing but backspaces."""
        old, new = before + after, self.before + self.after
        same = len(list(takewhile(bool, map(eq, before, self.before))))
        rest = new[same:].ljust(len(old) - same)
        return "\b" * (len(before) - same) + rest + "\b" * (same + len(rest) - len(self.before))


class Keyboard:
    def __init__(self, echo: Callable[[str], None] | None, changed: Callable[[], None]) -> None:
        """Without `echo`, something else shows and edits what is typed."""
        self.lines: deque[TypedLine] = deque()
        self.ended = False
        self.draft = Draft()
        self._echo, self._changed = echo, changed
        self._room = Event()
        self._unread = ""

    def take(self, line: TypedLine) -> str:
        self.lines.remove(line)
        if len(self.lines) < MOST_LINES:
            self._room.set()
        return line.text

    def stop(self) -> None:
        """Even what was typed ahead is dropped."""
        self.lines.clear()
        self.ended = True
        self._changed()

    @contextmanager
    def listening(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        modes = termios.tcgetattr(0) if self._echo else None
        if self._echo:
            tty.setcbreak(0, termios.TCSANOW)
            loop.add_signal_handler(signal.SIGCONT, tty.setcbreak, 0, termios.TCSANOW)
        Thread(target=self._read, args=(loop,), daemon=True).start()
        try:
            yield
        finally:
            if modes:
                with suppress(termios.error):  # the terminal may be gone
                    termios.tcsetattr(0, termios.TCSANOW, modes)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        """In a thread, since an event loop can't watch a file."""
        decode = codecs.getincrementaldecoder("utf-8-sig")("replace").decode
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError):
                while data := os.read(0, 4096):
                    self._room.clear()
                    loop.call_soon_threadsafe(self._type, decode(data))
                    self._room.wait()
            loop.call_soon_threadsafe(self._end)

    def _type(self, text: str) -> None:
        text = self._unread + text
        unfinished = UNFINISHED_KEY.search(text)
        self._unread = unfinished[0] if unfinished else ""
        for key in KEY.findall(text.removesuffix(self._unread)):
            if not self.ended:
                self._press(key)
        if len(self.lines) < MOST_LINES:
            self._room.set()
        self._changed()

    def _press(self, key: str) -> None:
        draft, shown = self.draft, "\n"
        before, after = draft.before, draft.after
        if key == INTERRUPT:
            self.stop()
        elif key == END_OF_INPUT and not (self._echo and before + after):
            self._end()
        elif key in ("\r\n", "\n") or (key == "\r" and self._echo):
            self.lines.append(TypedLine(draft.take(), monotonic()))
        else:
            draft.press(key)
            shown = draft.drawn_over(before, after) if self._echo else ""
        if self._echo:
            self._echo(shown)

    def _end(self) -> None:
        if last := self.draft.take():
            self.lines.append(TypedLine(last, monotonic()))
        self.ended = True
        self._changed()
