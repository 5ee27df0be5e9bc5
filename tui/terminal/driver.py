"""Textual's driver, made to survive terminals that vanish or send nonsense."""

import os
import select
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import IO, Any, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size
from textual.message import Message
from textual.messages import InBandWindowResize

MAX_SIZE = Size(400, 150)


def clamp(size: Size) -> Size:
    return Size(*(max(1, min(given, most)) for given, most in zip(size, MAX_SIZE, strict=True)))


class Driver(LinuxDriver):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._file = cast(Any, _Output(cast(IO[str], self._file)))

    def _get_terminal_size(self) -> tuple[int, int]:
        # Asks the terminal itself: COLUMNS and LINES go stale at the first resize.
        try:
            width, height = os.get_terminal_size(self.fileno)
        except OSError:
            width = height = 0
        return clamp(Size(width or 80, height or 24))

    def _query_in_band_window_resize(self) -> None:
        """Not asked for: it brings mouse reports in pixels, and SIGWINCH tells all we need."""

    def run_input_thread(self) -> None:
        parser = _Parser()
        decode = getincrementaldecoder("utf-8")(errors="replace").decode
        while not self.exit_event.is_set():
            data = self._read()
            if data == b"":  # the terminal is gone, and may have sent no SIGHUP
                self._loop.call_soon_threadsafe(self._app.exit)
                return
            try:
                text = decode(data) if data else ""
                messages = [*(parser.feed(text) if text else ()), *parser.tick()]
            except Exception:  # a sequence that trips the parser leaves it dead
                parser, messages = _Parser(), []
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes | None:
        try:
            ready, _, _ = select.select([self.fileno], [], [], 0.05)
            return os.read(self.fileno, 4096) if ready else None
        except BlockingIOError:
            return None
        except OSError:
            return b""

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Resize):
            message = events.Resize(clamp(message.size), clamp(message.size))
        if not isinstance(message, InBandWindowResize):
            super().process_message(message)


class _Parser(XTermParser):
    def parse_mouse_code(self, code: str) -> Message | None:
        self.mouse_pixels = False  # a stray in-band resize turns it on, with any size, even 0x0
        return super().parse_mouse_code(code)


class _Output:
    """Drops what can't be written. An error would kill the writer thread and block the loop."""

    def __init__(self, file: IO[str]) -> None:
        self._descriptor = file.fileno()
        self._waiting: list[str] = []

    def write(self, text: str) -> None:
        self._waiting.append(text)
        if len(self._waiting) > 100:
            self.flush()

    def flush(self) -> None:
        data = "".join(self._waiting).encode(errors="replace")
        self._waiting.clear()
        with suppress(OSError):
            while data:
                data = data[os.write(self._descriptor, data) :]

    def fileno(self) -> int:
        return self._descriptor
